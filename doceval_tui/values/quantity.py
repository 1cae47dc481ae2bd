"""A number as a text states it."""

from dataclasses import dataclass
from typing import Literal

Bound = Literal["exact", "about", "at_least", "above", "at_most", "below", "range"]


@dataclass(frozen=True, slots=True)
class Quantity:
    value: float
    """With its sign and magnitude applied. For a range, the low end."""
    text: str
    """As written, with its unit and without the words of its bound."""
    start: int
    end: int
    unit: str = ""
    """One spelling for each unit, such as `day`, `USD`, `%`, `MB` or `request/second`. Empty for a bare number."""
    bound: Bound = "exact"
    high: float | None = None
    resolution: float = 1.0
    """The worth of the last digit written: 0.01 for `2.50`, 100000 for `1.5 million`."""
