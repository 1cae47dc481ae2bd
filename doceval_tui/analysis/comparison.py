"""What changed between runs, and whether they can be compared at all."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from doceval_tui.analysis.changes import Change, Sitting, Sittings, find_changes, sittings_of
from doceval_tui.analysis.drift import Drift, describe_drift, find_drift
from doceval_tui.analysis.overlap import PromptKey, find_overlap
from doceval_tui.analysis.rates import Rate, first_stage, rate_of
from doceval_tui.analysis.regression import Judgement, judge
from doceval_tui.analysis.usage import Usage, seconds, usage_of
from doceval_tui.printable import counted
from doceval_tui.stats.paired import Pair
from doceval_tui.store.models import Run, RunData, TrialRow

Discrimination = Literal["some", "none", "incomparable"]

_SPENDING: dict[str, tuple[str, Callable[[float], str]]] = {
    "cost": ("Cost a call", "${:.5f}".format),
    "input_tokens": ("Input tokens a call", "{:,.0f}".format),
    "output_tokens": ("Output tokens a call", "{:,.0f}".format),
    "latency_p50": ("Median latency", seconds),
    "latency_p95": ("95th percentile latency", seconds),
}


@dataclass(frozen=True, slots=True)
class Side:
    """A set-up: one run, or repeats of one."""

    runs: list[Run]
    accuracy: Rate
    usage: Usage
    """Both are over the shared prompts where the runs were compared."""

    @property
    def name(self) -> str:
        return ",".join(run.id for run in self.runs)

    def as_json(self) -> dict[str, object]:
        runs = [{"run": run.id, "label": run.label, "counts": run.counts.as_json()} for run in self.runs]
        return {"runs": runs, **self.accuracy.as_json(), "usage": asdict(self.usage)}


@dataclass(frozen=True, slots=True)
class Contrast:
    """A later set-up against the first."""

    before: Side
    after: Side
    changes: list[Change]
    judgement: Judgement
    drift: list[Drift]
    compared: int
    unanswered: int
    """Shared prompts that one side has no reply to. They are no change of verdict."""

    @property
    def spending(self) -> dict[str, tuple[float | None, float | None]]:
        """Before and after, for one call."""
        before, after = _spending(self.before.usage), _spending(self.after.usage)
        return {name: (before[name], after[name]) for name in before}

    @property
    def spending_rows(self) -> list[list[str]]:
        """The name, before, after and the change, for people."""
        rows = []
        for name, (before, after) in self.spending.items():
            title, write = _SPENDING[name]
            change = f"{after / before - 1:+.0%}" if before and after is not None else ""
            rows.append([title, *("unknown" if value is None else write(value) for value in (before, after)), change])
        return rows

    @property
    def sentences(self) -> list[str]:
        first, *rest = self.judgement.sentences
        return [f"From {self.before.name} to {self.after.name}: {first}", *rest, *describe_drift(self.drift)]

    def word_for(self, change: Change) -> str:
        """Its direction, or `noise`. A case that moved beyond chance is no noise, though its repeats vary."""
        confirmed = change.case in self.judgement.broken or change.case in self.judgement.mended
        return "noise" if change.noise and not confirmed else change.direction

    def as_json(self) -> dict[str, object]:
        return {
            "before": [run.id for run in self.before.runs],
            "after": [run.id for run in self.after.runs],
            **asdict(self.judgement),
            "compared": self.compared,
            "unanswered": self.unanswered,
            "changes": [change.as_json() for change in self.changes],
            "drift": [asdict(drift) for drift in self.drift],
            "per_call": {name: {"before": before, "after": after} for name, (before, after) in self.spending.items()},
        }


@dataclass(frozen=True, slots=True)
class Comparison:
    sides: list[Side]
    contrasts: list[Contrast]
    """Empty where the runs are incomparable."""
    differences: list[str]
    """How the exams differ."""
    shared: int
    """Prompts that every run sat, with the same checks."""
    notes: list[str]

    @property
    def changed(self) -> list[str]:
        return sorted({change.case for contrast in self.contrasts for change in contrast.changes})

    @property
    def discrimination(self) -> Discrimination:
        if not self.contrasts:
            return "incomparable"
        return "some" if self.changed else "none"

    @property
    def regression(self) -> bool:
        return any(contrast.judgement.regression for contrast in self.contrasts)

    @property
    def summary(self) -> str:
        if not self.contrasts:
            return " ".join(["These runs cannot be compared.", *self.differences])
        part = f" This is over the {counted(self.shared, 'prompt')} that they share." if self.differences else ""
        if self.changed:
            return f"A check changed in {counted(len(self.changed), 'case')}.{part}"
        return f"No check separated these runs. They may still differ in what this exam does not ask.{part}"

    def as_json(self) -> dict[str, object]:
        return {
            "discrimination": self.discrimination,
            "changed": self.changed,
            "regression": self.regression,
            "summary": self.summary,
            "differences": self.differences,
            "shared": self.shared,
            "notes": self.notes,
            "sides": [side.as_json() for side in self.sides],
            "contrasts": [contrast.as_json() for contrast in self.contrasts],
        }


def compare(setups: Sequence[Sequence[RunData]], *, shared: bool = False, strict: bool = False) -> Comparison:
    """Each later set-up against the first. `shared` allows exams that only overlap."""
    runs = [data for setup in setups for data in setup]
    overlap = find_overlap(runs)
    differences = list(overlap.differences)
    if shared or not differences:
        sittings = [sittings_of(setup, overlap.shared) for setup in setups]
        pairs = [_pairs(sittings[0], later) for later in sittings[1:]]
        if all(pairs):
            rows = [_rows(setup, overlap.shared) for setup in setups]
            sides = list(map(_side, setups, rows))
            contrasts = []
            for index, questions in enumerate(pairs, start=1):
                changes = find_changes(sittings[0], sittings[index])
                worse = sorted({change.case for change in changes if change.direction == "worse"})
                drift = find_drift(rows[0], rows[index], _shared_factors(runs))
                compared = sum(map(len, questions.values()))
                judgement = judge(questions, worse, strict=strict)
                unanswered = len(overlap.shared) - compared
                contrasts.append(Contrast(sides[0], sides[index], changes, judgement, drift, compared, unanswered))
            return Comparison(sides, contrasts, differences, len(overlap.shared), _notes(runs, contrasts))
        differences.append("No prompt with the same checks has a reply on both sides.")
    sides = [_side(setup, [row for data in setup for row in data.rows]) for setup in setups]
    return Comparison(sides, [], differences, len(overlap.shared), [])


def judge_against(baseline: RunData, current: RunData, *, shared: bool = False, strict: bool = False) -> Judgement:
    """Whether `current` is a regression, for a gate."""
    comparison = compare([[baseline], [current]], shared=shared, strict=strict)
    return comparison.contrasts[0].judgement if comparison.contrasts else Judgement("incomparable", comparison.summary)


def _rows(setup: Sequence[RunData], prompts: set[PromptKey]) -> list[TrialRow]:
    return [row for data in setup for row in data.rows if (row.case, row.wording) in prompts]


def _side(setup: Sequence[RunData], rows: list[TrialRow]) -> Side:
    return Side([data.run for data in setup], rate_of(first_stage(rows)), usage_of(rows))


def _pairs(before: Sittings, after: Sittings) -> dict[str, list[Pair]]:
    def tally(sittings: list[Sitting]) -> tuple[int, int]:
        statuses = [sitting.trial.status for sitting in sittings if sitting.trial.verdicts]
        return statuses.count("pass"), len(statuses)

    pairs = defaultdict(list)
    for key in before:
        pair = Pair(*tally(before[key]), *tally(after[key]))
        if pair.calls_before and pair.calls_after:
            pairs[key[0]].append(pair)
    return pairs


def _shared_factors(runs: Sequence[RunData]) -> dict[str, tuple[str, ...]]:
    first, *others = (data.run.setup.factors for data in runs)
    return {name: levels for name, levels in first.items() if all(other.get(name) == levels for other in others)}


def _spending(usage: Usage) -> dict[str, float | None]:
    return {
        "cost": usage.cost.per_call,
        "input_tokens": usage.input_tokens.per_call,
        "output_tokens": usage.output_tokens.per_call,
        "latency_p50": usage.latency.p50 if usage.latency else None,
        "latency_p95": usage.latency.p95 if usage.latency else None,
    }


def _notes(runs: Sequence[RunData], contrasts: list[Contrast]) -> list[str]:
    notes = [
        f"{counted(contrast.unanswered, 'prompt')} had no reply on one side and could not be compared."
        for contrast in contrasts
        if contrast.unanswered
    ]
    versions = {
        max((verdict.grader_version for trial in data.trials for verdict in trial.verdicts), default=0) for data in runs
    }
    if len(versions - {0}) > 1:
        notes.append("Different versions of the grader marked these runs. Run `doceval regrade` on the older one.")
    if len({data.suite.system for data in runs}) > 1:
        notes.append("The system messages of the suites differ.")
    notes += [
        f"{data.run.id} took replies from the cache, which cannot show a change in the agent."
        for data in runs
        if any(row.cached for row in data.rows)
    ]
    return list(dict.fromkeys(notes))
