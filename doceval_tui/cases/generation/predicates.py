"""Columns that say something of their row with a verb, such as "Reviewed by", "Is refundable" or "Stands for"."""

from dataclasses import dataclass

from doceval_tui.cases.generation import grammar, nouns, table_words
from doceval_tui.cases.generation.attributes import attribute_of, entity_of, role_of
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.labels import common_noun, is_noun_phrase, is_plural, noun_of
from doceval_tui.cases.generation.naming import LETTERED_CODE, details_of, entity_phrase
from doceval_tui.cases.generation.wording import quoted
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.words import base_of, is_verb
from doceval_tui.graph.vocabulary import PLAN_NAMES
from doceval_tui.values.words import singular

MOST_BARE_WORDS = 3
MOST_ENTRIES_READ = 40
DOES = "do"


@dataclass(frozen=True, slots=True)
class Predication:
    subject: str
    auxiliary: str
    rest: str
    """What follows the subject in a question."""
    third_person: str = ""
    """What follows it in a statement, where that has no auxiliary."""

    @property
    def question(self) -> str:
        return f"{self.auxiliary} {self.subject} {self.rest}"

    @property
    def statement(self) -> str:
        return f"{self.subject} {self.third_person or f'{self.auxiliary} {self.rest}'}"

    @property
    def denial(self) -> str:
        return f"{self.subject} {'cannot' if self.auxiliary == 'can' else f'{self.auxiliary} not'} {self.rest}"


def leading_to_value(index: FactIndex, fact: Fact) -> Predication | None:
    """Where the cell completes a sentence that its row and column begin."""
    if fact.kind != "table":
        return _explained(index, fact) if fact.group in index.glossaries else None
    label = attribute_of(fact).casefold()
    names_short_forms = role_of(fact).key_label.casefold() in table_words.SHORT_FORMS
    if label in table_words.LONG_FORMS or (names_short_forms and label in table_words.DESCRIPTIONS):
        label = "stands for"
    first, *rest = label.split() or [""]
    if not rest or rest[-1] not in grammar.PREPOSITIONS:
        return None
    return _predication(_subject(index, fact), first, rest, is_finite=len(rest) == 1 and first.endswith("s"))


def _explained(index: FactIndex, term: Fact) -> Predication:
    """A glossary of commands or switches says what each does, and one of terms what each is."""
    if lists_commands(index, term):
        return Predication(quoted(term.relation), "does", DOES, "is described as")
    return Predication(quoted(term.relation), "does", "refer to", "refers to")


def lists_commands(index: FactIndex, term: Fact) -> bool:
    entries = index.groups[term.group][:MOST_ENTRIES_READ]
    is_timed = any(entry.relation[:1].isdigit() for entry in entries)
    return not is_timed and 2 * sum(opens_with_verb(entry.tail) for entry in entries) > len(entries)


def opens_with_verb(text: str) -> bool:
    first, second, *_ = (*text.casefold().split(), "", "")
    verb = base_of(first, "s", english()) or first
    is_told = verb != first and english().has("verbs", verb)
    has_object = second in grammar.DETERMINERS or (second == "to" and english().has("verbs", verb))
    return is_told or (is_verb(verb, english()) and has_object)


def of_flag(index: FactIndex, fact: Fact, state: str) -> Predication | None:
    """What a yes or a check mark says. `state` is the cell's own word for it, such as `required`.

    Nothing where no verb is known to fit.
    """
    label = attribute_of(fact).rstrip("?")
    label = label if any(map(str.isdigit, label)) else common_noun(index, label)
    words = label.split() or [""]
    name = label if len(words) <= MOST_BARE_WORDS else quoted(label)
    be, do, applies = ("are", "do", "apply") if is_plural(label) else ("is", "does", "applies")
    if fact.kind != "table":
        if state:
            return Predication(name, be, state)
        return Predication(name, do, "apply", applies) if _can_apply(label) else None
    subject, first = _subject(index, fact), words[0].casefold()
    if (
        len(words) > 1
        and words[-1].casefold() in table_words.YES_CELLS
        and first not in grammar.AUXILIARIES
        and not state
    ):
        thing = common_noun(index, " ".join(words[:-1]))
        return Predication(thing, "are" if is_plural(thing) else "is", f"{words[-1].lower()} for {subject}")
    if state and label.casefold() in table_words.STATE_COLUMNS:
        return Predication(subject, "is", state)
    is_whole_question = attribute_of(fact).endswith("?") and len(words) > MOST_BARE_WORDS
    said = _predication(subject, first, words[1:], is_finite=first in table_words.FEATURE_VERBS)
    if said and not is_whole_question and (not first.endswith("ed") or grammar.PREPOSITIONS.issuperset(words[1:2])):
        return said
    if len(words) == 1 and (first in table_words.STATES or first.endswith(("able", "ible"))) and first != "table":
        return Predication(subject, "is", first)
    if state:
        return Predication(name, be, f"{state} for {subject}")
    if _can_apply(label):
        return Predication(name, do, f"apply to {subject}", f"{applies} to {subject}")
    return _of_feature(fact, subject, label, name)


def _of_feature(fact: Fact, subject: str, label: str, name: str) -> Predication | None:
    """Only a plural can follow "have" with no article. A check mark can be asked about as it stands."""
    if is_noun_phrase(label) and entity_of(fact).casefold() in PLAN_NAMES:
        return Predication(subject, "does", f"include {name}", f"includes {name}")
    if is_noun_phrase(label) and is_plural(label):
        return Predication(subject, "does", f"have {name}", f"has {name}")
    is_a_mark = role_of(fact).mark is not None
    return Predication(quoted(attribute_of(fact)), "is", f"ticked for {subject}") if is_a_mark else None


def _can_apply(label: str) -> bool:
    """A charge, a rule or a level applies to something. A part or a feature does not."""
    is_a_level = LETTERED_CODE.fullmatch(label) or label.partition(" ")[0].casefold() in table_words.NUMBERED_RANKS
    return bool(is_a_level) or noun_of(label) in nouns.SUMS | table_words.IMPOSED


def _subject(index: FactIndex, fact: Fact) -> str:
    return entity_phrase(index, fact) + details_of(index, role_of(fact))


def _predication(subject: str, first: str, rest: list[str], *, is_finite: bool) -> Predication | None:
    if is_finite and rest:
        verb = "have" if first == "has" else singular(first)
        return Predication(subject, "does", " ".join((verb, *rest)), " ".join((first, *rest)))
    if first in grammar.AUXILIARIES and rest:
        return Predication(subject, first, " ".join(rest))
    if first.endswith("ed") and not first.endswith("eed"):
        return Predication(subject, "is", " ".join((first, *rest)))
    return None
