"""`prose` facts: the quantities and dates of running sentences."""

import re
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from doceval_tui.documents.memory import immutable
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.propositions import Proposition
from doceval_tui.graph.prose.sentence import LONGEST_SENTENCE, Sentence
from doceval_tui.graph.prose.words import base_of, in_brackets, is_adverb, is_function_word, is_plural, tokens_of
from doceval_tui.values.bounds import bound_after, bound_before
from doceval_tui.values.dates import find_dates
from doceval_tui.values.number_phrases import NEGATED_BOUND
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.units import is_measure

BLANK = "…"
FEWEST_WORDS = 6
LONGEST_COUNTED = 4
LONGEST_PAIR_VALUE = 8
WHOLE_START = re.compile(r"(?<![\w.,])")
WHOLE_END = re.compile(r"(?!\w)")
IN_FORMULA = re.compile(r"(?:\^|[a-z_]{2}=)$")
NAME_BEFORE = re.compile(r"(?<=\S )[A-Z][\w.-]* $|^[A-Z]\w*[A-Z]\w* $")


@immutable
class Value:
    start: int
    end: int
    quantity: Quantity | None
    """None for a date."""
    counted: str = ""


def quantity_facts(sentence: Sentence) -> Iterator[Fact]:
    if sentence.example or sentence.text.endswith("?") or len(sentence.text) > LONGEST_SENTENCE:
        return
    first, last = sentence.own or (0, len(sentence.text))
    for value in values_of(sentence.text, sentence.language):
        proposition = next((p for p in sentence.propositions if p.start <= value.start < p.end), None)
        if proposition and value.counted and value.counted == proposition.clause.verb:
            continue  # in "a value of 0 restores the default", nothing is counted
        if first <= value.start < last and (_is_running_text(sentence, proposition) or _is_note(sentence, value)):
            yield _fact(sentence, proposition, value)


def values_of(text: str, language: Language) -> list[Value]:
    """The amounts and dates that the text states, without identifiers, illustrations and restatements."""
    values = [Value(date.start, date.end, None) for date in find_dates(text) if not _is_cited(text, date.start)]
    previous: Quantity | None = None
    for quantity in find_quantities(text):
        restates = previous is not None and text[previous.end : quantity.start].strip() == "("
        previous = quantity
        counted = _counted(text, quantity, language)
        if not restates and _is_amount(text, quantity, counted, language):
            values.append(Value(quantity.start, quantity.end, quantity, counted))
    kept = [value for value in values if not _illustrates(text, value.start, language)]
    return sorted(kept, key=attrgetter("start"))


def _is_cited(text: str, offset: int) -> bool:
    """A date after other words in brackets is that of a source, as in `(version 2, 1 May 2020)`."""
    return in_brackets(text, offset) and text[:offset].endswith(", ")


def _with_named_bound(text: str, quantity: Quantity, language: Language) -> Quantity:
    """`a minimum length of 8` and `a 40 hour cap` are bounds too."""
    before = text[max(0, quantity.start - 60) : quantity.start]
    if quantity.bound != "exact":
        is_denied = quantity.bound in NEGATED_BOUND and language.find("denied_bound", before)
        return replace(quantity, bound=NEGATED_BOUND[quantity.bound]) if is_denied else quantity
    if language.find("floor_before", before):
        return replace(quantity, bound="at_least")
    if language.find("ceiling_before", before) or language.match("ceiling_after", text[quantity.end :]):
        return replace(quantity, bound="at_most")
    return quantity


def _is_running_text(sentence: Sentence, proposition: Proposition | None) -> bool:
    """A label with a bare value is a key-value fact, and a cell without a sentence is a table's."""
    is_whole = sentence.text.endswith((".", "!"))
    if sentence.setting.in_cell and sentence.text[0].isdigit():
        return False
    if sentence.setting.in_cell or sentence.label:
        return proposition is not None and (is_whole or bool(proposition.clause.verb))
    return proposition is not None or (is_whole and sentence.text.count(" ") + 1 >= FEWEST_WORDS)


def _is_note(sentence: Sentence, value: Value) -> bool:
    """A list item with no verb, such as `Up to 5 GB of storage`. A short one after a label is a key's value."""
    is_pair = bool(sentence.label) and sentence.text.count(" ") < LONGEST_PAIR_VALUE
    says_what = value.quantity is not None and bool(value.quantity.unit or value.counted)
    return sentence.setting.in_list and says_what and not is_pair and not sentence.content.links


def _is_amount(text: str, quantity: Quantity, counted: str, language: Language) -> bool:
    before = text[max(0, quantity.start - 40) : quantity.start]
    if language.match("compound_name", quantity.text) or language.find("named_before", before):
        return False
    if (
        IN_FORMULA.search(before)
        or text.startswith("^", quantity.end)
        or language.match("cited", text[quantity.start :])
    ):
        return False
    if is_measure(quantity.unit) or quantity.unit.startswith("/"):
        return True
    if language.has("empty_counts", counted) or language.has("verbs", base_of(counted, "s", language)):
        return False
    if language.match("vague_number", quantity.text):
        next_word = text[quantity.end :].lstrip(" ").partition(" ")[0] or "."
        is_whole = bool(quantity.unit) and not _may_be_in_noun(next_word.lower(), language)
        return is_whole and quantity.bound in ("at_most", "above")
    if quantity.resolution > 1:
        return True
    if language.has("naming_words", before.rstrip(" .").rpartition(" ")[2]) or NAME_BEFORE.search(before):
        return False
    is_year = language.match("year", quantity.text) and not language.find("setting_before", text[: quantity.start])
    if is_year or (quantity.start == 0 and not quantity.unit):
        return False
    is_marker = text[quantity.end : quantity.end + 1] == ")" and not quantity.unit
    return not is_marker and bool(quantity.unit or counted or language.find("assigned", before))


def _counted(text: str, quantity: Quantity, language: Language) -> str:
    """The plural noun, with its adjectives, after a number that has no unit."""
    if quantity.unit:
        return "" if is_measure(quantity.unit) else quantity.text.partition(" ")[2]
    following = text[quantity.end : quantity.end + 80]
    if language.find("score_before", text[max(0, quantity.start - 40) : quantity.start]):
        return ""
    for token in tokens_of(following.partition("(")[0])[:LONGEST_COUNTED]:
        word = token.word
        if not _may_be_in_noun(word, language):
            break
        if is_plural(token, language):
            return following[: token.end].strip()
    return ""


def _may_be_in_noun(word: str, language: Language) -> bool:
    if not word[0].isalpha() or is_function_word(word, language) or is_adverb(word, language):
        return False
    return not language.has("not_counted", word)


def _illustrates(text: str, offset: int, language: Language) -> bool:
    for marker in language.pattern("inline_example").finditer(text, 0, offset):
        if not in_brackets(text, marker.start()) or ")" not in text[marker.end() : offset]:
            return True
    return False


def _start_of_bound(text: str, quantity: Quantity, language: Language) -> int:
    """A bound that is a verb, as in `must not exceed`, belongs to the predicate."""
    if quantity.bound == "exact":
        return quantity.start
    if between := language.find("range_opening", text[max(0, quantity.start - 10) : quantity.start]):
        return quantity.start - len(between[0]) if quantity.bound == "range" else quantity.start
    if denied := language.find("denied_bound", text[: quantity.start]):
        return denied.start()
    start = bound_before(text, quantity.start)[1]
    return quantity.start if language.find("bound_verb", text[start : quantity.start]) else start


def _blanked(words: str, value: str) -> str:
    """With a blank wherever the value stands whole."""
    start = words.find(value)
    while start >= 0:
        if WHOLE_START.match(words, start) and WHOLE_END.match(words, start + len(value)):
            words = words[:start] + BLANK + words[start + len(value) :]
        start = words.find(value, start + 1)
    return words


def _fact(sentence: Sentence, proposition: Proposition | None, value: Value) -> Fact:
    text, quantity = sentence.text, value.quantity
    start, end = value.start, value.end
    if quantity:
        start = _start_of_bound(text, quantity, sentence.language)
        end = bound_after(text, end)[1]
        if value.counted and not quantity.unit:
            end = max(end, value.end + 1 + len(value.counted))
    written = text[value.start : value.end]
    # The bound stays in the relation as well: "at least …" and "at most …" are different things to say.
    if proposition:
        clause = proposition.clause
        head = clause.subject
        predicate = clause.statement.removeprefix(f"{clause.subject} ")
        relation = ", ".join(filter(None, (predicate, clause.opening, proposition.condition, proposition.exception)))
    else:
        head = sentence.label or sentence.topic or sentence.setting.section or sentence.setting.document.title
        relation = text.rstrip(".")
    statement = replace(sentence.statement(proposition), slot=(value.start, value.end), counted=value.counted)
    tail = text[start:end] if len(text[start:end].split()) <= 7 else written
    fact = sentence.fact("prose", _blanked(head, written), _blanked(relation, written), tail, statement)
    return replace(fact, quantity=quantity and _with_named_bound(text, quantity, sentence.language))
