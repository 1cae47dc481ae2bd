"""A suite's runs over time."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass

from doceval_tui.analysis.rates import Rate, first_stage, rate_of
from doceval_tui.analysis.usage import Usage, usage_of
from doceval_tui.records import stable_hash
from doceval_tui.store.models import Run, TrialRow


@dataclass(frozen=True, slots=True)
class TrendPoint:
    run: Run
    accuracy: Rate
    usage: Usage
    exam: int
    """Runs with the same number sat the same suite in the same wordings."""
    points: float | None
    """The change in accuracy since the last run of the same exam."""

    def as_json(self) -> dict[str, object]:
        run = self.run
        return {
            "run": run.id,
            "label": run.label,
            "started": run.started,
            "state": run.state,
            "suite": run.suite_name,
            "baseline": run.baseline,
            "exam": self.exam,
            **self.accuracy.as_json(),
            "points": self.points,
            "usage": asdict(self.usage),
        }


def trend_of(runs: Iterable[tuple[Run, Sequence[TrialRow]]]) -> list[TrendPoint]:
    """`runs` come oldest first."""
    exams: dict[str, int] = {}
    latest: dict[int, float] = {}
    points = []
    for run, rows in runs:
        rated = first_stage(rows)
        paper = stable_hash(run.suite_hash, *sorted({(row.case, row.wording) for row in rated}))
        exam = exams.setdefault(paper, len(exams) + 1)
        accuracy = rate_of(rated)
        change = None
        if accuracy.share is not None:
            change = 100 * (accuracy.share - latest[exam]) if exam in latest else None
            latest[exam] = accuracy.share
        points.append(TrendPoint(run, accuracy, usage_of(rows), exam, change))
    return points
