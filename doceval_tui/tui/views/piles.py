"""The ways to filter and group a run's trials."""

import shlex
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from doceval_tui.analysis.rates import category_of
from doceval_tui.cases.case import Case
from doceval_tui.cases.generation.wording import gist
from doceval_tui.grading.answers.diagnoses import describe
from doceval_tui.store.models import TrialRow
from doceval_tui.tui.state import OpenRun

PASSING_SHOWN = 3
WITHOUT_DIAGNOSIS = {"pass": "passed", "unclear": "unclear", "error": "no reply"}


def case_name(case: Case) -> str:
    """A generated case's id says little, so it goes by its question."""
    return gist(case.turns[-1]) if case.origin == "generated" else case.id


def _section(case: Case) -> str:
    return (case.evidence[0].section or case.evidence[0].document) if case.evidence else "no section"


def _diagnosis(row: TrialRow) -> str:
    return WITHOUT_DIAGNOSIS.get(row.status) or describe(row.diagnosis) or row.check.replace("*", "overruled")


GROUPINGS: dict[str, Callable[[TrialRow, Case], str]] = {
    "Diagnosis": lambda row, _: _diagnosis(row),
    "Question": lambda _, case: case_name(case),
    "Section": lambda _, case: _section(case),
    "Check": lambda row, _: row.check.replace("*", "overruled") or "no reply",
    "Category": lambda _, case: category_of(case),
}
FIELDS: dict[str, Callable[[TrialRow, Case], Iterable[str]]] = {
    "verdict": lambda row, _: [row.status],
    "case": lambda row, _: [row.case],
    "check": lambda row, _: [row.check],
    "diagnosis": lambda row, _: [row.diagnosis],
    "model": lambda row, _: [row.model],
    "category": lambda _, case: [category_of(case)],
    "class": lambda _, case: [case.case_class],
    "tag": lambda _, case: case.tags,
    "section": lambda _, case: [place.section for place in case.evidence],
    "document": lambda _, case: [place.document for place in case.evidence],
}


@dataclass(frozen=True)
class Pile:
    name: str
    rows: Sequence[TrialRow]


def filter_for(fields: dict[str, str]) -> str:
    return " ".join(f"{name}={shlex.quote(value)}" for name, value in fields.items())


@dataclass(frozen=True)
class Sorting:
    run: OpenRun
    grouping: str
    wanted: str
    piles: list[Pile]
    """All that match, then each group, the largest first."""
    passed: dict[str, dict[str, str]]
    """For each case, its first few passing wordings with their trials' ids."""


def sort_trials(run: OpenRun, grouping: str, wanted: str, earlier: Sorting | None = None) -> Sorting:
    """A run that has only grown since the earlier sorting costs its new trials alone, so that keys need not wait."""
    same = earlier and (earlier.run.reading, earlier.grouping, earlier.wanted) == (run.reading, grouping, wanted)
    base = earlier if earlier and same else None
    new = run.rows[len(base.run.rows) :] if base else run.rows
    every, *piles = base.piles if base else [Pile("all", ())]
    groups = defaultdict(list, {pile.name: list(pile.rows) for pile in piles})
    matching = list(_matching(run, new, wanted))
    for row in matching:
        groups[GROUPINGS[grouping](row, run.suite.by_id[row.case])].append(row)
    passed = defaultdict(dict, {case: dict(found) for case, found in base.passed.items()} if base else {})
    for row in new:
        if row.status == "pass" and len(passed[row.case]) <= PASSING_SHOWN:
            passed[row.case].setdefault(row.wording, row.id)
    piles = sorted(map(Pile, groups, groups.values()), key=lambda pile: -len(pile.rows))
    return Sorting(run, grouping, wanted, [Pile("all", [*every.rows, *matching]), *piles], passed)


def _matching(run: OpenRun, rows: Iterable[TrialRow], wanted: str) -> Iterator[TrialRow]:
    """`name=value` is a field or a factor, and any other word is looked for. Passes show only where asked for."""
    try:
        terms = shlex.split(wanted.casefold())
    except ValueError:
        terms = wanted.casefold().split()
    factors = {factor.casefold(): factor for factor in run.run.setup.factors}
    pairs = [(name, value) for name, _, value in (t.partition("=") for t in terms) if name in FIELDS or name in factors]
    pairs = [(name, value) for name, value in pairs if value]
    words = [term for term in terms if tuple(term.split("=", 1)) not in pairs]
    any_verdict = any(name == "verdict" for name, _ in pairs)
    pairs = [pair for pair in pairs if pair != ("verdict", "any")]
    about = {case.id: " ".join([case.id, *case.turns, _section(case)]).casefold() for case in run.suite.cases}

    def has(row: TrialRow, name: str, value: str) -> bool:
        held = FIELDS[name](row, run.suite.by_id[row.case]) if name in FIELDS else [row.levels[factors[name]]]
        return any(each.casefold() == value for each in held)

    for row in rows:
        if (any_verdict or row.status != "pass") and all(has(row, name, value) for name, value in pairs):
            text = f"{row.id} {row.reason} {row.extracted} {_diagnosis(row)}".casefold() if words else ""
            if all(word in text or word in about[row.case] for word in words):
                yield row
