"""A reply that has the words of a phrase, and changes its sense by a number, a negation or another party."""

from itertools import pairwise

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.amounts import agreement, same_sort
from doceval_tui.grading.answers.content import ENOUGH, Passage, TermIndex, opposite_terms, telling_terms, term, terms
from doceval_tui.grading.answers.finding import Finding, Span, failed, quoted, unclear
from doceval_tui.grading.answers.footing import Footing, footings
from doceval_tui.grading.answers.naming import exact_spans
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import WORD, words

_SHORT_PHRASE = 6
_LEFT_OPEN = phrases.pattern(r"\b(?:decides?|determines?|considers?|unclear) whether\b")
_PARTY = phrases.pattern(
    r"""\b(?:to|by|from|with|[Nn]otify|[Ii]nform|[Cc]ontact) (?:the|your|their) (?P<role>[a-z]+(?: [a-z]+)?)
    |(?<=[a-z] )(?P<name>[A-Z]\w+(?: [A-Z]\w+)*)"""
)
_NON = phrases.pattern(r"\bnon-?(\w+)")
_NEGATIVE = phrases.pattern(r"\b(?:not(?! only)|no|never|cannot|neither|none of|prohibited|forbidden|without)\b|n't\b")


def best_passage(task: Task, index: TermIndex, text: str) -> Passage:
    return index.best(telling_terms(text, [task.question]), len(terms(text)))


def is_denied(reading: Reading, span: Span) -> bool:
    clause = reading.clause_at(span[0])
    return clause is not None and reading.denies(*span, clause)


def alteration(task: Task, reading: Reading, expected: str, span: Span) -> Finding | None:
    """The words are there, but with another number or with a negation that turns them around."""
    first, last = reading.clause_at(span[0]), reading.clause_at(span[1] - 1)
    if first is None or last is None:
        return None
    said = reading.quantities
    for wanted in task.key_quantities(expected):
        if not any(agreement(quantity, wanted) == "equal" for quantity in (*said, *task.quantities)):
            other = next(
                (q for q in said if same_sort(q, wanted) and first.sentence.start <= q.start < last.sentence.end), None
            )
            if other:
                return failed(
                    "wrong_value",
                    f"Gives {quoted(other.text)}; expected {quoted(wanted.text)}.",
                    (other.start, other.end),
                )
            return unclear(f"Leaves out {quoted(wanted.text)}.", span)
    if swapped := _in_its_place(task, reading, expected, span):
        return unclear(f"Has {quoted(reading.text[slice(*swapped)])} in place of a word of {quoted(expected)}.", span)
    if party := _missing_party(task, reading, expected):
        return unclear(f"Leaves out {quoted(party)}.", span)
    sentence = terms(reading.lower[first.sentence.start : last.sentence.end])
    turned = (found for found in _NON.finditer(reading.lower, *span) if found[0] not in expected.lower())
    missing = terms(expected) - sentence
    if any(terms(found[1]) & terms(expected) for found in turned) or (
        missing and opposite_terms(missing, sentence - terms(expected))
    ):
        return failed("wrong_value", f"Turns part of {quoted(expected)} into its opposite.", span)
    if _NEGATIVE.search(expected.lower()):
        kept = _NEGATIVE.search(reading.lower, first.sentence.start, last.sentence.end)
        return None if kept else unclear(f"Has the words of {quoted(expected)} without its negation.", span)
    if _LEFT_OPEN.search(reading.lower, first.start, span[1]) and not _LEFT_OPEN.search(expected.lower()):
        return unclear(f"Has the words of {quoted(expected)} only as an open question.", span)
    inside = reading.lower[slice(*span)]
    if is_denied(reading, span) or (
        first is last and phrases.NEGATION.search(inside) and not phrases.CONDITION.search(inside)
    ):
        return failed("wrong_value", f"Denies {quoted(expected)}.", span)
    if _is_set_aside(task, reading, expected, span):
        return unclear(f"Has the words of {quoted(expected)}, but may not give them as the answer.", span)
    return None


def _in_its_place(task: Task, reading: Reading, expected: str, span: Span) -> Span | None:
    """As in "verbal approval" for "written approval". A verb, which opens the phrase, has many fair synonyms."""
    wanted, said = [term(word) for word in words(expected)], terms(reading.lower[slice(*span)])
    qualified = {after for own, after in pairwise(wanted[1:]) if own and after and own not in terms(reading.text)}
    if len(terms(expected)) > _SHORT_PHRASE or not qualified & said:
        return None
    known = terms(expected) | terms(task.question) | phrases.GENERIC | {""}
    pairs = pairwise(WORD.finditer(reading.lower, *span))
    return next(
        (first.span() for first, second in pairs if term(second[0]) in qualified and term(first[0]) not in known), None
    )


def _missing_party(task: Task, reading: Reading, expected: str) -> str:
    """Whom the deed is done to or by, if the reply has no word of that. The rest may be the same for anyone."""
    known = terms(reading.text) | terms(task.question)
    parties = (found["role"] or found["name"] for found in _PARTY.finditer(expected))
    missing = (party for party in parties if terms(party) and terms(party).isdisjoint(known))
    return next((party for party in missing if not exact_spans(task, reading, party)), "")


def _is_set_aside(task: Task, reading: Reading, expected: str, span: Span) -> bool:
    """Whether the content is kept at a distance, and is nowhere else in the reply."""
    clause = reading.clause_at(span[0])
    is_outcome = clause is not None and phrases.CONDITION.match(clause.lead)
    if is_outcome or footings(task, reading, [span])[0] >= Footing.STATED:
        return False
    others = (sentence for sentence in reading.statements if not sentence.start <= span[0] < sentence.end)
    return best_passage(task, TermIndex(others), expected).share < ENOUGH
