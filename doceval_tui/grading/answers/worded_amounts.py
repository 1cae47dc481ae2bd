"""Amounts that are amounts only to one who knows what was asked: "free", "in full", "a terabyte", "45p"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from doceval_tui.grading.answers.amounts import same_sort
from doceval_tui.grading.answers.everyday import everyday_spans
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.bounds import bound_before
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.unit_reading import read_unit
from doceval_tui.values.unit_table import CURRENCIES, UNITS
from doceval_tui.values.units import known_unit

_COUNT = r"(?<![\w.,$£€])(?P<count>\d{1,4})"
_IDIOMS: dict[str, tuple[tuple[str, float, str], ...]] = {
    "time": (
        (r"\b(?:a )?half[ -]hour\b", 30, "minute"),
        (r"\b(?:a )?quarter(?: of an |[ -])hour\b", 15, "minute"),
        (rf"{_COUNT}m\b", 1, "minute"),
    ),
    "data": ((rf"{_COUNT}(?: gigs?|g)\b", 1, "GB"), (rf"{_COUNT} megs?\b", 1, "MB")),
    "GBP": ((r"(?<![\w.,£])(?P<count>\d\d?(?:\.\d+)?)p\b", 1, "penny"),),
    "share": (
        (r"\bthree nines\b", 99.9, "%"),
        (r"\bfour nines\b", 99.99, "%"),
        (r"\bfive nines\b", 99.999, "%"),
        (r"\bthree quarters\b", 75, "%"),
    ),
    "times": (
        (r"\btime[ -]and[ -]a[ -]half\b", 1.5, "time"),
        (r"\bdouble\b(?![ -]check)", 2, "time"),
        (rf"{_COUNT}%", 0.01, "time"),
    ),
}
"""By what the key measures: each wording, with the worth of one and its unit."""
_COMPILED = {sort: [(pattern(way), worth, unit) for way, worth, unit in idioms] for sort, idioms in _IDIOMS.items()}
_SINGLE = re.compile(r"\b[Aa] single(?= [a-zA-Z])|(?<=is )single(?=-)|(?<!the )(?<!The )(?<!no )\b[Oo]ne(?= [A-Z])")
_ONE_UNIT = pattern(r"\b(?:an?|the next)(?: full| whole| single)? (?P<unit>(?:business |working )?[a-z]{3,})\b")
_SHARES = {
    50: pattern(r"\bhalf(?= of| the| your| their|[ -](?:pay|price|salary|rate)|[.,]|$)"),
    100: pattern(
        r"""\b(?:full|entire|whole) (?:pay|salary|wages?|refund|amount|cost|price|rate)\b|\bin full\b|\ball of it\b
        |\bfully (?:paid|refund|reimburs|cover|fund)\w*"""
    ),
}
_KEY_SHORTHAND = (
    (re.compile(r"^(\d\d?(?:\.\d+)?)p\b"), r"\1 pence"),
    (re.compile(r"^(\d+) ?h ?(\d\d)(?: ?m)?$"), r"\1 hours \2 minutes"),
    (re.compile(r"^(\d+)['′] ?(\d\d?)[\"″]$"), r"\1 feet \2 inches"),
    (re.compile(r"^([\d./ ]+)[\"″]$"), r"\1 inches"),
    (re.compile(r"^(\d{1,3})\.(\d{3}),(\d\d)\b"), r"\1,\2.\3"),
    (re.compile(r"^(\d{1,3}) (\d{3})\b"), r"\1,\2"),
    (re.compile(r"^([\d.]+) ?LPA$"), r"₹\1 lakh a year"),
    (re.compile(r"^(\d+)/(100|10|5)$"), r"\1 out of \2"),
    (re.compile(r"^(?:nil|waived|free)$", re.IGNORECASE), "0"),
)
Worded = tuple[Span, float, str]


def in_plain_units(key: str) -> str:
    """A key such as `45p`, `2h 30m` or `6' 6"`, in words that any reader of quantities knows."""
    for shorthand, plain in _KEY_SHORTHAND:
        key = shorthand.sub(plain, key)
    return key


def with_worded(
    task: Task, reading: Reading, found: list[Quantity], expected: Quantity, wrong: list[Quantity]
) -> list[Quantity]:
    """The reply's quantities, read in the light of the key."""
    if expected.unit.startswith("GBP"):
        found = [replace(q, unit=q.unit.replace("lb", "GBP")) if "pound" in q.text.lower() else q for q in found]
    worded = [*_idioms(reading, expected), *_none_or_one(task, reading, expected, wrong)]
    if not any(same_sort(said, expected) and said.value not in task.values for said in found):
        worded += _for_want_of_a_figure(task, reading, expected)
    taken: set[int] = set()
    added = []
    for (start, end), value, unit in worded:
        is_part = any(q.start < end and start < q.end and (q.start < start or end < q.end) for q in found)
        if not is_part and taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            bound = bound_before(reading.text, start)[0]
            added.append(Quantity(value, reading.text[start:end], start, end, unit, bound, resolution=1e-6))
    return sorted([*(q for q in found if q.start not in taken), *added], key=lambda q: q.start) if added else found


def _idioms(reading: Reading, expected: Quantity) -> Iterator[Worded]:
    measured = UNITS.get(expected.unit.partition("/")[0])
    for way, worth, unit in _COMPILED.get(measured.dimension, ()) if measured else ():
        for said in way.finditer(reading.lower):
            rate, end = read_unit(reading.text, said.end(), 0.5)
            rate, end = (rate, end) if rate.startswith("/") else ("", said.end())
            yield (said.start(), end), float(said.groupdict().get("count") or 1) * worth, unit + rate


def _none_or_one(task: Task, reading: Reading, expected: Quantity, wrong: list[Quantity]) -> Iterator[Worded]:
    if expected.value == 1 and not expected.unit:
        yield from ((said.span(), 1, "") for said in _SINGLE.finditer(reading.text))
    if any(known.value == 0 and known.high is None for known in (expected, *wrong)):
        for word in ("free", "none") if expected.unit.partition("/")[0] in (*CURRENCIES, "") else ("none",):
            yield from ((span, 0, expected.unit) for span in everyday_spans(task, reading, word))


def _for_want_of_a_figure(task: Task, reading: Reading, expected: Quantity) -> Iterator[Worded]:
    """These are too common to count beside a figure."""
    for value, way in _SHARES.items() if expected.unit == "%" else ():
        yield from ((said.span(), value, "%") for said in way.finditer(reading.lower))
    for said in _ONE_UNIT.finditer(reading.lower) if expected.unit in UNITS else ():
        unit = known_unit(said["unit"])
        if unit in UNITS and UNITS[unit].dimension == UNITS[expected.unit].dimension and not task.names.find(said[0]):
            yield said.span(), 1, unit
