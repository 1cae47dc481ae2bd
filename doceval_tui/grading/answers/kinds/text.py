"""A phrase or sentence, matched on its content."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.amounts import agreement, same_sort
from doceval_tui.grading.answers.content import Passage, TermIndex, opposite_terms, telling_terms, terms
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.diagnoses import BY_KNOWN_WRONG
from doceval_tui.grading.answers.finding import Finding, Span, failed, passed, quoted, unclear
from doceval_tui.grading.answers.kinds.entity import grade_entity
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task

ENOUGH = 0.7
"""The share of the expected content that passes."""
SOME = 0.3
"""Below this share the reply is about something else."""
_NAME_LENGTH = 3
_NEGATIVE = phrases.pattern(r"\b(?:not(?! only)|no|never|cannot|neither|none|prohibited|forbidden|without)\b|n't\b")


def grade_text(task: Task, reading: Reading) -> Finding | None:
    answer = task.answer
    if all(len(terms(text)) <= _NAME_LENGTH for text in answer.accept) and (named := grade_entity(task, reading)):
        return named
    index = TermIndex(reading)
    options = [name for text in answer.accept for name in task.spellings(text)]
    found, expected = max((_find(task, index, text), text) for text in options)
    for known in answer.wrong:
        theirs = index.best(telling_terms(known.text, [expected, task.question]), len(terms(known.text)))
        ours = index.best(telling_terms(expected, [known.text, task.question]), len(terms(expected)))
        differs = terms(known.text) - terms(expected) - terms(task.question)
        if differs and theirs.share >= ENOUGH and _find(task, index, known.text).share >= ENOUGH:
            said = quoted(known.text)
            if ours.share < ENOUGH or _is_denied(reading, ours.span):
                return failed(
                    BY_KNOWN_WRONG[known.why], f"Gives {said}; expected {quoted(expected)}.", theirs.span, known
                )
            if (
                theirs.span < ours.span
                and not _is_denied(reading, theirs.span)
                and _apart(reading, theirs.span, ours.span)
            ):
                return unclear(f"Gives both {said} and {quoted(expected)}.", theirs.span)
    if found.share < SOME:
        return None
    if found.share < ENOUGH:
        declined = LACKS_KNOWLEDGE.search(reading.lower)
        return None if declined else unclear(f"Has only part of {quoted(expected)}.", found.span)
    return _contradiction(task, reading, expected, found.span) or passed(
        f"Has the content of {quoted(expected)}.", found.span
    )


def _find(task: Task, index: TermIndex, text: str) -> Passage:
    return index.best(telling_terms(text, [task.question]), len(terms(text)))


def _apart(reading: Reading, first: Span, second: Span) -> bool:
    one, other = reading.clause_at(first[0]), reading.clause_at(second[0])
    return one is not other


def _is_denied(reading: Reading, span: Span) -> bool:
    clause = reading.clause_at(span[0])
    return clause is not None and reading.denies(*span, clause)


def _contradiction(task: Task, reading: Reading, expected: str, span: Span) -> Finding | None:
    """The words are there, but with another number or with a negation that turns them around."""
    first, last = reading.clause_at(span[0]), reading.clause_at(span[1] - 1)
    if first is None or last is None:
        return None
    said = task.quantities_in(reading.text)
    for wanted in task.quantities_in(expected):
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
    sentence = terms(reading.lower[first.sentence.start : last.sentence.end])
    if (missing := terms(expected) - sentence) and opposite_terms(missing, sentence - terms(expected)):
        return failed("wrong_value", f"Turns part of {quoted(expected)} into its opposite.", span)
    if _NEGATIVE.search(expected.lower()):
        kept = _NEGATIVE.search(reading.lower, first.sentence.start, last.sentence.end)
        return None if kept else unclear(f"Has the words of {quoted(expected)} without its negation.", span)
    inside = reading.lower[slice(*span)]
    if _is_denied(reading, span) or (
        first is last and phrases.NEGATION.search(inside) and not phrases.CONDITION.search(inside)
    ):
        return failed("wrong_value", f"Denies {quoted(expected)}.", span)
    return None
