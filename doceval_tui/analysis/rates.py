"""Accuracy with intervals: overall, and by category, section, document and level."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from doceval_tui.cases.case import Case
from doceval_tui.cases.suite import Suite
from doceval_tui.stats.intervals import clustered_interval
from doceval_tui.store.models import Counts, TrialRow

Key = TypeVar("Key")
Factors = Mapping[str, Sequence[str]]
"""Each factor's levels, the baseline first."""


@dataclass(frozen=True, slots=True)
class Rate:
    counts: Counts
    questions: int
    share: float | None = None
    """None where nothing was graded."""
    low: float | None = None
    high: float | None = None

    def __str__(self) -> str:
        if self.share is None or self.low is None or self.high is None:
            return "nothing graded"
        interval = f"{percent(self.low)} to {percent(self.high)}"
        return f"{percent(self.share)} ({self.counts.passed:,} of {self.counts.graded:,}; {interval})"

    def as_json(self) -> dict[str, object]:
        shares = {"accuracy": self.share, "low": self.low, "high": self.high}
        return {**shares, "questions": self.questions, "counts": self.counts.as_json()}


@dataclass(frozen=True, slots=True)
class Breakdown:
    overall: Rate
    by_category: dict[str, Rate]
    by_section: dict[tuple[str, str], Rate]
    """By document and section. A question that rests on two sections counts in both."""
    by_document: dict[str, Rate]
    always_right: Rate
    """Of the questions put in more than one wording, those that passed every time."""


@dataclass(frozen=True, slots=True)
class Grid:
    rows: list[str]
    columns: list[str]
    cells: dict[tuple[str, str], Rate]
    """By row and column. A cell that had no call is missing."""


def percent(share: float) -> str:
    """Never rounded to all or nothing."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def first_stage(rows: Iterable[TrialRow]) -> list[TrialRow]:
    """A second stage asks only the shaky questions, and would skew any rate."""
    return [row for row in rows if row.stage == 1]


def rate_of(rows: Iterable[TrialRow]) -> Rate:
    """The share of passes, with a 95% interval that allows for calls to one question going together."""
    return _rate((row.case, row.status) for row in rows)


def rates_by(rows: Iterable[TrialRow], keys: Callable[[TrialRow], Iterable[Key]]) -> dict[Key, Rate]:
    """The rate under each key, from the first stage."""
    groups: defaultdict[Key, list[TrialRow]] = defaultdict(list)
    for row in first_stage(rows):
        for key in keys(row):
            groups[key].append(row)
    return {key: rate_of(group) for key, group in groups.items()}


def break_down(rows: Sequence[TrialRow], suite: Suite) -> Breakdown:
    def by(keys: Callable[[Case], Iterable[Key]]) -> dict[Key, Rate]:
        keys_of = {case.id: set(keys(case)) for case in suite.cases}
        return dict(sorted(rates_by(rows, lambda row: keys_of[row.case]).items()))

    return Breakdown(
        overall=rate_of(first_stage(rows)),
        by_category=by(lambda case: [category_of(case)]),
        by_section=by(lambda case: [(place.document, place.section) for place in case.evidence]),
        by_document=by(lambda case: [place.document for place in case.evidence]),
        always_right=always_right(rows),
    )


def category_of(case: Case) -> str:
    return case.category or case.case_class


def always_right(rows: Iterable[TrialRow]) -> Rate:
    wordings: defaultdict[str, set[str]] = defaultdict(set)
    missed = set()
    for row in rows:
        if row.status != "error":
            wordings[row.case].add(row.wording)
            if row.status != "pass":
                missed.add(row.case)
    return _rate((case, "fail" if case in missed else "pass") for case, seen in wordings.items() if len(seen) > 1)


def category_by_level(rows: Sequence[TrialRow], suite: Suite, factors: Factors) -> Grid:
    """A row for each category, and a column for each `factor=level`."""
    columns = {(factor, level): f"{factor}={level}" for factor, levels in factors.items() for level in levels}

    def cells_of(row: TrialRow) -> list[tuple[str, str]]:
        category = category_of(suite.by_id[row.case])
        return [(category, columns[pair]) for pair in row.levels.items() if pair in columns]

    cells = rates_by(rows, cells_of)
    return Grid(sorted({category for category, _ in cells}), list(columns.values()), cells)


def level_by_level(rows: Sequence[TrialRow], factors: Factors, first: str, second: str) -> Grid:
    """A row for each level of one factor, and a column for each level of another."""
    cells = rates_by(rows, lambda row: [(row.levels[first], row.levels[second])])
    return Grid(list(factors[first]), list(factors[second]), cells)


def _rate(results: Iterable[tuple[str, str]]) -> Rate:
    statuses: Counter[str] = Counter()
    graded: Counter[str] = Counter()
    passed: Counter[str] = Counter()
    for (case, status), count in Counter(results).items():
        statuses[status] += count
        if status != "error":
            graded[case] += count
        if status == "pass":
            passed[case] += count
    counts = Counts.of(statuses)
    if not graded:
        return Rate(counts, 0)
    low, high = clustered_interval([(passed[case], calls) for case, calls in graded.items()])
    return Rate(counts, len(graded), counts.passed / counts.graded, low, high)
