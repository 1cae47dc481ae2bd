"""One amount said twice, as in "$600 a year, or $50 a month". The second form is no second answer."""

from collections.abc import Callable
from itertools import pairwise

from doceval_tui.grading.answers.periods import asked_period
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.unit_table import CURRENCIES

_SAME_AGAIN = pattern(
    r"(?: \w+ly)?(?: \(|, (?:or|which is|which works out (?:to|at)|that is,?) )(?:about |roughly |~)?"
)
_CUSTOMARY = {
    ("day", "hour"): (7, 8),
    ("week", "day"): (5, 5),
    ("week", "hour"): (35, 40),
    ("month", "week"): (4, 4.35),
}
"""The least and the most of the second that people count to one of the first, where no fixed factor holds."""


def without_restatements(
    task: Task, reading: Reading, quantities: list[Quantity], is_right: Callable[[Quantity], bool]
) -> list[Quantity]:
    """Without those that only put a right one another way."""
    dropped = set()
    for pair in pairwise(quantities):
        link = _SAME_AGAIN.fullmatch(reading.lower, pair[0].end, pair[1].start)
        if link and (_may_be_one(*pair) or _may_be_one(*pair[::-1])):
            dropped |= {ours for ours, other in (pair, pair[::-1]) if is_right(other) and not is_right(ours)}
    dropped = {quantity for quantity in dropped if not quantity.unit.endswith(f"/{asked_period(task)}")}
    return [quantity for quantity in quantities if quantity not in dropped] if dropped else quantities


def _may_be_one(first: Quantity, second: Quantity) -> bool:
    (unit, _, per), (other_unit, _, other_per) = first.unit.partition("/"), second.unit.partition("/")
    if unit == other_unit:
        return per != other_per and first.value != second.value
    least, most = _CUSTOMARY.get((unit, other_unit), (0, -1))
    return {unit, other_unit} <= CURRENCIES or first.value * least <= second.value <= first.value * most
