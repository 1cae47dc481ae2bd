"""Compare a quantity in a reply with one in the document: its value, unit, rounding and bound."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import isclose
from typing import Literal

from doceval_tui.values.quantity import Quantity
from doceval_tui.values.unit_table import CURRENCIES, UNITS
from doceval_tui.values.units import conversions, is_measure

Agreement = Literal["equal", "rounded", "close", "wrong_unit", "different"]
Equivalence = tuple[Quantity, Quantity]

_FEWEST_DIGITS = 2
_FAR = 0.1
"""No rounding to two digits moves a number by this share."""
_MONTH = 30
_PRECISE = 100
"""From here up, a whole number in another unit is a rounded conversion and not a different figure."""
_LONG = 1e11
_LONG_NUMBER = re.compile(r"\d{12,}")
_ROUND_NUMBER = re.compile(r"[1-9](0*)$")
_TEMPERATURES = {"°C", "°F", "degree"}
_PERIODS = frozenset({"second", "minute", "hour", "day", "week", "month", "quarter", "year"})
_DURATIONS = ("time", "calendar", "working days", "working hours", "pay periods")


def agreement(said: Quantity, expected: Quantity, equivalents: Sequence[Equivalence] = ()) -> Agreement:
    """How what was said stands to what was expected. The document's own equivalences come before any conversion."""
    if (said.high is None) != (expected.high is None):
        return "different"
    if not expected.unit and expected.text.endswith("k") and said.unit.startswith("k"):
        expected = replace(expected, value=expected.value / 1000, resolution=expected.resolution / 1000)  # 1k is 1 kΩ
    if said.unit == expected.unit and not isclose(said.value, expected.value, rel_tol=_FAR):
        return "different"
    if _differ_in_last_digits(said, expected):
        return "different"
    factors = _factors(said, expected, equivalents)
    if any(_equal(said, expected, factor) for factor in factors):
        return "equal"
    if said.high is None and any(_rounds(said, expected, factor) for factor in factors):
        return "rounded"
    if said.high is None and _same_temperature(said, expected):
        return "rounded"
    if not _equal(said, expected, 1.0):
        is_month = any(
            (a.unit, b.unit) == ("month", "day") and a.value * _MONTH == b.value
            for a, b in ((said, expected), (expected, said))
        )
        return "close" if is_month else "different"
    vague = {said.unit, expected.unit} == {
        "day",
        "business day",
    } and "calendar" not in f"{said.text} {expected.text}".lower()
    return "close" if vague else "wrong_unit"


def same_sort(said: Quantity, expected: Quantity) -> bool:
    """Whether one could be offered for the other: two durations, two prices, two counts."""
    if is_measure(expected.unit) and is_measure(said.unit):
        return _sort(said.unit) == _sort(expected.unit)
    if is_measure(expected.unit):
        return not said.unit and not _sort(expected.unit)
    return not expected.unit or not is_measure(said.unit) or not _sort(said.unit)


@lru_cache(maxsize=4096)
def may_convert(unit: str, other: str) -> bool:
    """False where no amount in the one unit can agree with one in the other."""
    first, second = (Quantity(1.0, "", 0, 0, name) for name in (unit, other))
    return bool(_factors(first, second, ())) or {unit, other} <= _TEMPERATURES


@lru_cache(maxsize=1024)
def _sort(unit: str) -> str:
    top = unit.split("/")[0]
    if top in CURRENCIES or top in ("cent", "penny"):
        return "money"
    dimension = UNITS[top].dimension if top in UNITS and top != "time" else ""
    return "duration" if dimension in _DURATIONS else dimension.replace("fahrenheit", "celsius")


def _factors(said: Quantity, expected: Quantity, equivalents: Sequence[Equivalence]) -> list[float]:
    """What the said value may be multiplied by, to be in the expected unit."""
    if said.unit == expected.unit:
        return [1.0]
    if not said.unit or not expected.unit:
        is_fraction = expected.unit == "%" and abs(said.value) < 1
        return [1.0, 0.01] if said.unit == "%" else [1.0, 100.0] if is_fraction else [1.0]
    (source, _, said_per), (target, _, expected_per) = said.unit.partition("/"), expected.unit.partition("/")
    if said_per != expected_per and said_per in UNITS and expected_per in UNITS:
        is_a_count = not _sort(source) and not _sort(target)  # of "req" or of "requests"
        return conversions(1.0, f"/{said_per}" if is_a_count else said.unit, expected.unit)
    said_period, expected_period = (_PERIODS.intersection(per.split("/")) for per in (said_per, expected_per))
    if said_period and expected_period and said_period != expected_period:
        return conversions(1.0, f"{source}/{min(said_period)}", f"{target}/{min(expected_period)}")
    if not target and not said_per and _sort(source) not in ("", "money"):
        return []  # 110 mmHg is no rate of 110/min
    if source == target or (not _sort(source) and not _sort(target)) or not target:
        return [1.0]
    for first, second in (*equivalents, *(pair[::-1] for pair in equivalents)):
        if (first.unit.partition("/")[0], second.unit.partition("/")[0]) == (source, target) and first.value:
            return [second.value / first.value]
    if {source, target} <= _TEMPERATURES:
        return [1.0] if "degree" in (source, target) else []
    return conversions(1.0, source, target)


def _differ_in_last_digits(said: Quantity, expected: Quantity) -> bool:
    """Whole numbers of twelve digits or more are compared as written, since their floats may be one."""
    if abs(expected.value) < _LONG and abs(expected.high or 0) < _LONG:
        return False
    first, second = (_LONG_NUMBER.findall(quantity.text.replace(",", "")) for quantity in (said, expected))
    is_written_out = said.bound != "about" and said.unit == expected.unit and len(first) == len(second)
    return is_written_out and first != second


def _equal(said: Quantity, expected: Quantity, factor: float) -> bool:
    if not isclose(said.value * factor, expected.value, rel_tol=1e-11):
        return False
    return said.high is None or expected.high is None or isclose(said.high * factor, expected.high, rel_tol=1e-11)


def _rounds(said: Quantity, expected: Quantity, factor: float) -> bool:
    """Whether the coarser is a correct rounding of the finer, halves going up, with two significant digits left."""
    value, step = said.value * factor, _step(said) * factor
    if expected.bound == "about" and _step(expected) > step:
        return _is_rounding(expected.value, value, _step(expected))
    if factor == 1.0 and step <= expected.resolution * 1.001:
        return False
    if factor != 1.0 and said.resolution == 1 and said.bound != "about" and abs(said.value) < _PRECISE:
        return False  # "24 hours" is no way to say 1,420 minutes
    overshoots = value > expected.value if said.bound == "above" else said.bound == "below" and value < expected.value
    return not overshoots and _is_rounding(value, expected.value, step)


def _is_rounding(coarse: float, fine: float, step: float) -> bool:
    enough_digits = abs(coarse) >= step * 10 ** (_FEWEST_DIGITS - 1) * 0.999
    return enough_digits and coarse * fine > 0 and -0.4999999 < (abs(coarse) - abs(fine)) / step <= 0.5000001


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
