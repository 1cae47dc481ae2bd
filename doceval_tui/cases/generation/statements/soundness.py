"""Whether a sentence is of a shape that the parser is known to read well. Any other is not turned into a question."""

from itertools import pairwise

from doceval_tui.cases.generation import grammar
from doceval_tui.cases.generation.statements import cues
from doceval_tui.cases.generation.statements.situations import closes_with_condition, without_marker
from doceval_tui.cases.generation.statements.voice import gist, main_subject, tidy
from doceval_tui.graph.prose.clauses import bare_clause
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.policies import is_person
from doceval_tui.graph.prose.propositions import propositions_of
from doceval_tui.graph.prose.words import (
    base_of,
    is_adverb,
    is_auxiliary,
    is_function_word,
    is_participle,
    is_plural,
    is_verb,
    tokens_of,
)
from doceval_tui.graph.statement import Clause, Statement

MOST_WORDS = 40
MOST_SUBJECT_WORDS = 14
MOST_SUBJECT_WORDS_AFTER_LABEL = 5
MOST_SUBJECT_WORDS_WITHOUT_COMMA = 3
MOST_CONDITION_WORDS = 22
MOST_OPENING_WORDS = 12
TOO_FEW_WORDS_TO_MISREAD = 4


def is_plain_text(text: str) -> bool:
    """Words, figures and commas, with no code, formula, chat or second sentence outside its brackets."""
    bare = tidy(text)
    is_balanced = not bare.count('"') % 2 and bare.count("“") == bare.count("”")
    is_sober = len(bare.split()) <= MOST_WORDS and not cues.CHATTY.search(bare)
    return is_balanced and is_sober and bool(cues.PLAIN_TEXT.fullmatch(bare)) and not cues.FUNCTION_CALL.search(text)


def is_sound(statement: Statement) -> bool:
    clause = statement.clause
    return (
        clause is not None
        and is_plain_text(statement.sentence)
        and not cues.LIMITING_REMARK.search(statement.sentence)
        and _has_one_subject(statement)
        and not _may_be_description(statement, clause)
        and _is_plain_opening(tidy(clause.opening))
        and _is_plain_clause(clause)
        and _is_plain_condition(statement, clause)
    )


def _words(text: str) -> list[str]:
    return [token.word for token in tokens_of(text)]


def _has_one_subject(statement: Statement) -> bool:
    """A clause that is taken from among others loses what they say of when it holds."""
    text = statement.sentence
    subjects = {found.clause.subject.casefold() for found in propositions_of(text, english())}
    return len(subjects) <= 1 and not cues.TURNING.search(tidy(text))


def _may_be_description(statement: Statement, clause: Clause) -> bool:
    """After a label often comes no sentence: `Curfew: the latest hour that boats are able to leave`."""
    is_long = len(clause.subject.split()) > MOST_SUBJECT_WORDS_AFTER_LABEL
    return bool(statement.title) and is_long and clause.auxiliary not in cues.BINDING_MODALS


def _is_plain_opening(opening: str) -> bool:
    if not opening or opening.casefold() in grammar.LINKING_OPENERS:
        return True
    words = _words(opening)
    is_short = len(words) <= MOST_OPENING_WORDS
    return is_short and bool(cues.PLAIN_OPENING.match(opening.casefold())) and _inner_clauses(words) in (0, 1)


def _is_plain_clause(clause: Clause) -> bool:
    inner = _inner_clauses(_words(gist(tidy(clause.rest)))[1:])
    is_whole = _is_noun_phrase(clause.subject) and not _lacks_article(clause.subject) and _agrees(clause)
    return is_whole and _has_known_verb(clause) and inner in (0, 1)


def _lacks_article(subject: str) -> bool:
    *before, noun = subject.split() or [""]
    is_a_role = noun.islower() and not noun.endswith("s") and english().match("role_ending", noun)
    return (
        (noun in cues.COUNTED_SUBJECTS or bool(is_a_role and is_person(noun, english())))
        and len(before) < 2
        and all(word.islower() and word not in grammar.DETERMINERS | grammar.NUMBER_WORDS for word in before)
    )


def _agrees(clause: Clause) -> bool:
    """Where one thing seems to take a plural verb, as in `the harbour plan review 2031`, that verb is a noun."""
    if clause.auxiliary != "do" or not clause.verb:
        return True
    return any(token.word == "and" or is_plural(token, english()) for token in tokens_of(clause.subject))


def _is_noun_phrase(subject: str) -> bool:
    subject = main_subject(tidy(subject))
    words = _words(subject)
    if not 0 < len(words) <= MOST_SUBJECT_WORDS or cues.NO_SUBJECT.search(subject):
        return False
    # In "the berth that Ann should use", the modal belongs to the inner clause.
    *before, last = subject.split()
    is_in_inner_clause = len(before) > 1 and before[-1] in ("that", "which") and before[-2] not in grammar.PREPOSITIONS
    if is_in_inner_clause and not is_verb(base_of(last, "s", english()) or last, english()):
        return False
    is_a_list = "," not in words or not {"and", "or"}.isdisjoint(words[words.index(",") :])
    return is_a_list and _inner_clauses(words) in (0, 1) and not cues.INVOLVED_SUBJECT.search(subject)


def _has_known_verb(clause: Clause) -> bool:
    language = english()
    predicate = gist(tidy(clause.predicate))
    if (
        cues.CUT_OFF.search(predicate)
        or cues.SECOND_STEP.search(clause.rest)
        or cues.SECOND_VERB.match(f"{clause.verb} {predicate}")
    ):
        return False
    # In "do not run, walk" the ban ends at the comma.
    if clause.negated and any(is_verb(found["word"], language) for found in cues.SPLICED.finditer(predicate)):
        return False
    if clause.verb and not language.has("modals", clause.auxiliary):
        return bool(predicate) and (clause.subject != "it" or any(map(str.isalpha, predicate)))
    verb = next((word for word in _words(predicate) if not is_adverb(word, language)), "")
    is_base_form = verb.isalpha() and not is_function_word(verb, language) and not verb.endswith(("s", "ing"))
    is_base_form &= not is_participle(verb, language)
    return is_verb(verb, language) or verb in ("have", "do") or (is_base_form and "," not in predicate)


def _inner_clauses(words: list[str]) -> int | None:
    """How many clauses stand within these words. None where a finite verb has no word that opens its clause."""
    language, opened, clauses = english(), False, 0
    for before, word in pairwise(["", *words]):
        if word in cues.OPENS_CLAUSE:
            opened = True
        elif is_auxiliary(word, language) and before not in ("to", "not") and not is_auxiliary(before, language):
            if not opened:
                return None
            opened, clauses = False, clauses + 1
    return clauses


def _is_plain_condition(statement: Statement, clause: Clause) -> bool:
    condition = tidy(statement.condition)
    if not condition or statement.trigger == "subject":
        return True
    if len(condition.split()) > MOST_CONDITION_WORDS or not _is_attached(statement, clause):
        return False
    if _is_split_by_guess(statement, clause):
        return False
    case = without_marker(condition)
    if statement.trigger != "if" or condition.removesuffix(case).endswith(" of ") or cues.DOING.match(case):
        return _inner_clauses(_words(case)) in (0, 1)
    inner = bare_clause(case, english())
    if inner is None:
        return len(case.split()) <= TOO_FEW_WORDS_TO_MISREAD and bool(cues.ARTICLE.match(case))
    return bool(inner.verb) and _is_plain_clause(inner)


def _is_split_by_guess(statement: Statement, clause: Clause) -> bool:
    """With no comma after an opening condition, a long subject may have taken the condition's last words."""
    runs_on = statement.sentence.casefold().startswith(f"{statement.condition} {clause.subject}".casefold())
    return runs_on and len(clause.subject.split()) > MOST_SUBJECT_WORDS_WITHOUT_COMMA


def _is_attached(statement: Statement, clause: Clause) -> bool:
    """In `ring the office to learn if the lock is open`, a closing condition may belong to the later verb."""
    if not closes_with_condition(statement):
        return True
    language, words = english(), _words(clause.rest)[2:]
    # In "ask for quotes over $90", the phrase is the verb's own.
    if statement.trigger == "phrase" and cues.TAKES_FOR.search(clause.predicate):
        return False
    return not cues.AFTERTHOUGHT_CLAUSE.search(clause.rest) and not any(
        (before in ("to", "and") and is_verb(word, language)) or (before == "of" and base_of(word, "ing", language))
        for before, word in pairwise(words)
    )
