"""The documents of a run, indexed only when a verdict needs to look something up in them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cached_property

from doceval_tui.grading.answers.amounts import agreement, may_convert
from doceval_tui.values.dates import DateMention, Day, find_dates
from doceval_tui.values.numbers import find_quantities, uses_decimal_comma
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.words import words

RUN_LENGTH = 5
"""How many words in a row show that a text was copied."""
_TOKEN = re.compile(r"[^\W_]+")
_NUMERAL = re.compile(r"\d{1,30}(?:\.\d{1,30})?")


def word_runs(text: str) -> list[int]:
    tokens = _TOKEN.findall(text.lower())
    return [hash(run) for run in zip(*(tokens[offset:] for offset in range(RUN_LENGTH)), strict=False)]


class Source:
    """One document."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.length = len(text)

    @cached_property
    def lower(self) -> str:
        return " ".join(self._text.lower().split())

    @cached_property
    def runs(self) -> frozenset[int]:
        return frozenset(word_runs(self._text))

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(words(self._text))

    @cached_property
    def days(self) -> frozenset[Day]:
        return frozenset(day for date in find_dates(self._text, bare_years=True) for day in date.readings)

    @cached_property
    def _quantities(self) -> list[Quantity]:
        plain = self._text.replace("\\", "").replace("*", "")
        found = find_quantities(plain, decimal_comma=uses_decimal_comma([plain]))
        return list({(quantity.value, quantity.high, quantity.unit): quantity for quantity in found}.values())

    @cached_property
    def _values(self) -> list[float]:
        """Every number, even within a name or a range, since a table may keep its unit anywhere."""
        ends = {end for quantity in self._quantities for end in (quantity.value, quantity.high) if end is not None}
        return sorted({abs(end) for end in ends} | set(map(float, _NUMERAL.findall(self._text))))

    @cached_property
    def _by_unit(self) -> dict[str, list[Quantity]]:
        by_unit: dict[str, list[Quantity]] = {}
        for quantity in self._quantities:
            if quantity.unit:
                by_unit.setdefault(quantity.unit, []).append(quantity)
        return by_unit

    def has_quantity(self, said: Quantity) -> bool:
        if all(self._has_value(abs(end), said.resolution) for end in (said.value, said.high) if end is not None):
            return True
        if said.unit == "%" and self._has_value(said.value / 100, said.resolution / 100):
            return True
        comparable = (q for unit, found in self._by_unit.items() if may_convert(said.unit, unit) for q in found)
        return bool(said.unit) and any(agreement(said, q) in ("equal", "rounded") for q in comparable)

    def _has_value(self, value: float, resolution: float) -> bool:
        margin = resolution / 2 if resolution != 1 and value >= 10 * resolution else value * 1e-12
        index = bisect_left(self._values, value - margin)
        return index < len(self._values) and self._values[index] <= value + margin


class Sources:
    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts
        self._indexed: dict[str, Source] = {}

    def __bool__(self) -> bool:
        return bool(self._texts)

    def documents(self, ids: Iterable[str] = ()) -> list[Source]:
        """Those with these ids, or all where none of them is known."""
        chosen = [name for name in dict.fromkeys(ids) if name in self._texts] or list(self._texts)
        for name in chosen:
            if name not in self._indexed:
                self._indexed[name] = Source(self._texts[name])
        return [self._indexed[name] for name in chosen]


def has_date(documents: Iterable[Source], date: DateMention) -> bool:
    return any(day.covers(said) for source in documents for day in source.days for said in date.readings)
