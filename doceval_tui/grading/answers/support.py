"""Hold a reply against the documents: what it adds or invents, and whether the agent had the evidence."""

from collections.abc import Sequence
from itertools import permutations
from typing import Literal

from doceval_tui.cases.evidence import Evidence
from doceval_tui.grading.answers.amounts import agreement
from doceval_tui.grading.answers.content import terms
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.sources import Source, has_date
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.dates import find_dates
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.units import is_measure

_MOST_FLAGGED = 10
_MOST_OPERANDS = 8
_RETRIEVED = 0.8


def unsupported_additions(
    task: Task, reading: Reading, answer_span: Span | None, documents: Sequence[Source], prompt: str
) -> tuple[str, ...]:
    """Quantities and dates beside the answer that are not in the documents or the prompt, nor worked out from them."""
    start, end = answer_span or (0, 0)
    if not any(map(str.isdigit, reading.text[:start] + reading.text[end:])) and len(reading.text) - (end - start) < 12:
        return ()
    answers = task.answer.kind == "number"
    added = [q for q in reading.quantities if not (answers and start <= q.start < end)]
    added = [q for q in added if is_measure(q.unit) or any(map(str.isdigit, q.text))]
    added = [q for q in added if not _is_in(documents, q) and reading.asserts(q.start, q.end)]
    flagged = []
    if added:
        said = (q for q in reading.quantities if reading.asserts(q.start, q.end))
        given = [*task.quantities, *find_quantities(prompt), *task.key_quantities(" ; ".join(task.answer.accept))]
        operands = [*task.quantities, *(q for q in said if q not in added[:_MOST_FLAGGED])][:_MOST_OPERANDS]
        flagged = [q.text for q in added[:_MOST_FLAGGED] if not _repeats(q, given) and not _is_derived(q, operands)]
    for date in find_dates(reading.text):
        if reading.asserts(date.start, date.end) and date.text not in task.question + prompt:
            flagged += [] if has_date(documents, date) else [date.text]
    return tuple(dict.fromkeys(flagged))[:_MOST_FLAGGED]


def is_invented(task: Task, said: str, documents: Sequence[Source]) -> bool:
    """Whether a wrong number or date is nowhere in the documents."""
    if dates := find_dates(said, bare_years=task.answer.kind == "date"):
        return not has_date(documents, dates[0])
    readings = find_quantities(said)[:1] + (task.quantities_in(said)[:1] if task.answer.decimal_comma else [])
    return bool(readings) and not any(_is_in(documents, quantity) for quantity in readings)


def retrieval_fault(task: Task, evidence: Sequence[Evidence], passages: Sequence[str]) -> Literal["miss", "misreading"]:
    """`misreading` where each piece of evidence was in a retrieved passage, and `miss` where one was not."""
    retrieved = [terms(passage) for passage in passages]
    subjects = [terms(name) for name in task.answer.subject]

    def holds(passage: frozenset[str], quote: frozenset[str]) -> bool:
        # A cell's value says little on its own: the passage has to name its row or column too.
        placed = len(quote) > 3 or not subjects or any(subject <= passage for subject in subjects)
        return placed and len(quote & passage) >= len(quote) * _RETRIEVED

    found = all(any(holds(passage, terms(piece.quote)) for passage in retrieved) for piece in evidence)
    return "misreading" if found else "miss"


def _is_in(documents: Sequence[Source], said: Quantity) -> bool:
    return any(source.has_quantity(said) for source in documents)


def _repeats(said: Quantity, given: Sequence[Quantity]) -> bool:
    return any(agreement(said, other) in ("equal", "rounded") for other in given)


def _is_derived(said: Quantity, operands: Sequence[Quantity]) -> bool:
    """Whether it is the sum, difference, product or ratio of two supported quantities."""
    for first, second in permutations((operand.value for operand in operands), 2):
        results = [first + second, first - second, first * second]
        if second:
            results += [first / second, 100 * first / second, 100 * abs(first - second) / second]
        if any(abs(result - said.value) <= min(said.resolution / 2, abs(said.value) / 50) for result in results):
            return True
    return False
