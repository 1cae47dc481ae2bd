"""Compare a quantity in a reply with one in the document: its value, unit, rounding and bound."""

import re
from collections.abc import Sequence
from math import isclose
from typing import Literal

from doceval_tui.values.quantity import Quantity
from doceval_tui.values.unit_table import CURRENCIES, UNITS
from doceval_tui.values.units import conversions, is_measure

Agreement = Literal["equal", "rounded", "close", "wrong_unit", "different"]
Equivalence = tuple[Quantity, Quantity]

_FEWEST_DIGITS = 2
_ROUND_NUMBER = re.compile(r"[1-9](0*)$")
_DURATIONS = ("time", "calendar", "working days", "working hours", "pay periods")


def agreement(said: Quantity, expected: Quantity, equivalents: Sequence[Equivalence] = ()) -> Agreement:
    """How what was said stands to what was expected. The document's own equivalences come before any conversion."""
    if (said.high is None) != (expected.high is None):
        return "different"
    factors = _factors(said, expected, equivalents)
    if any(_equal(said, expected, factor) for factor in factors):
        return "equal"
    if said.high is None and any(_rounds(said, expected, factor) for factor in factors):
        return "rounded"
    if said.high is None and _same_temperature(said, expected):
        return "rounded"
    if not _equal(said, expected, 1.0):
        return "different"
    vague = said.unit == "day" and expected.unit == "business day" and "calendar" not in said.text.lower()
    return "close" if vague else "wrong_unit"


def same_sort(said: Quantity, expected: Quantity) -> bool:
    """Whether one could be offered for the other: two durations, two prices, two counts."""
    if is_measure(expected.unit) and is_measure(said.unit):
        return _sort(said.unit) == _sort(expected.unit)
    if is_measure(expected.unit):
        return not said.unit and not _sort(expected.unit)
    return not expected.unit or not is_measure(said.unit) or not _sort(said.unit)


def _sort(unit: str) -> str:
    top = unit.split("/")[0]
    if top in CURRENCIES or top == "cent":
        return "money"
    dimension = UNITS[top].dimension if top in UNITS and top != "time" else ""
    return "duration" if dimension in _DURATIONS else dimension.replace("fahrenheit", "celsius")


def _factors(said: Quantity, expected: Quantity, equivalents: Sequence[Equivalence]) -> list[float]:
    """What the said value may be multiplied by, to be in the expected unit."""
    source, target = said.unit, expected.unit
    if source == target:
        return [1.0]
    if not source or not target:
        return [1.0, 0.01] if source == "%" else [1.0, 100.0] if target == "%" and abs(said.value) < 1 else [1.0]
    if "/" in source and "/" in target and {source, target}.isdisjoint(("°C", "°F")):
        if whole := conversions(1.0, source, target):
            return whole
        if source.split("/")[1] in UNITS and target.split("/")[1] in UNITS and _sort(source) == _sort(target) != "":
            return []
    source, target = source.split("/")[0], target.split("/")[0]
    for first, second in (*equivalents, *(pair[::-1] for pair in equivalents)):
        if (
            (first.unit.split("/")[0], second.unit.split("/")[0]) == (source, target)
            and source != target
            and first.value
        ):
            return [second.value / first.value]
    if not _sort(source) and not _sort(target):
        return [1.0] if "/" not in said.unit or "/" not in expected.unit or _same_period(said, expected) else []
    if {source, target} == {"°C", "°F"}:
        return []
    return (
        [1.0]
        if {source, target} in ({"degree", "°C"}, {"degree", "°F"}) or not target
        else conversions(1.0, source, target)
    )


def _same_period(said: Quantity, expected: Quantity) -> bool:
    first, second = said.unit.split("/")[1], expected.unit.split("/")[1]
    return first == second or first not in UNITS or second not in UNITS


def _equal(said: Quantity, expected: Quantity, factor: float) -> bool:
    if not isclose(said.value * factor, expected.value, rel_tol=1e-11):
        return False
    return said.high is None or expected.high is None or isclose(said.high * factor, expected.high, rel_tol=1e-11)


def _rounds(said: Quantity, expected: Quantity, factor: float) -> bool:
    """Whether the coarser is a correct rounding of the finer, with at least two significant digits left."""
    value, step = said.value * factor, _step(said) * factor
    if expected.bound == "about" and _step(expected) > step:
        value, step = expected.value, _step(expected)
    elif step <= expected.resolution * 1.001 and factor == 1.0:
        return False
    elif said.resolution == 1 and said.bound != "about" and factor != 1.0:
        return False
    enough_digits = abs(value) >= step * 10 ** (_FEWEST_DIGITS - 1) * 0.999
    finer = said.value * factor if value == expected.value else expected.value
    if said.bound == "above" and value > finer or said.bound == "below" and value < finer:
        return False
    return enough_digits and -step * 0.4999999 < abs(value) - abs(finer) <= step * 0.5000001 and value * finer > 0


def _step(quantity: Quantity) -> float:
    """The worth of the last digit that counts: in "about 1,200" the zeros do not."""
    if quantity.bound != "about" or quantity.resolution != 1:
        return quantity.resolution
    zeros = _ROUND_NUMBER.search(f"{abs(quantity.value):.0f}")
    digits = len(f"{abs(quantity.value):.0f}")
    return float(10 ** max(0, min(len(zeros[1]), digits - _FEWEST_DIGITS))) if zeros else 1.0


def _same_temperature(said: Quantity, expected: Quantity) -> bool:
    if {said.unit, expected.unit} != {"°C", "°F"}:
        return False
    return abs(conversions(expected.value, expected.unit, said.unit)[0] - said.value) <= said.resolution / 2
