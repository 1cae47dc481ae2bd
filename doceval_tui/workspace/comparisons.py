"""Compare stored runs, and follow a suite's runs over time."""

from collections import defaultdict
from collections.abc import Sequence

from doceval_tui.analysis.comparison import Comparison, compare
from doceval_tui.analysis.trend import TrendPoint, trend_of
from doceval_tui.errors import InputError
from doceval_tui.store.models import RunData
from doceval_tui.workspace.project import Project


def compare_runs(project: Project, names: Sequence[str], *, shared: bool = False, strict: bool = False) -> Comparison:
    """Each name is a run, or repeats of one set-up joined by commas. A name alone is held against its baseline."""
    setups = [_run_ids(project, name) for name in names or ["latest"]]
    if len(setups) == 1:
        baseline = project.store.baseline_for(setups[0][0])
        if baseline is None or baseline.id in setups[0]:
            state = "has no baseline" if baseline is None else "is the baseline itself"
            raise InputError(f"Run {setups[0][0]} {state}. Name a second run, or mark one with `doceval baseline RUN`.")
        setups.insert(0, [baseline.id])
    ids = [run for setup in setups for run in setup]
    if twice := next((run for run in ids if ids.count(run) > 1), None):
        raise InputError(f"Run {twice} is named twice. To see how much an agent varies, run it again and name both.")
    loaded = [[project.store.data(run) for run in setup] for setup in setups]
    if len(ids) == len(setups):
        loaded = _group_repeats([data for (data,) in loaded])
    return compare(loaded, shared=shared, strict=strict)


def suite_trend(project: Project, name: str = "latest") -> list[TrendPoint]:
    """The runs of a suite, oldest first. `name` is the suite's, or that of one of its runs."""
    runs = project.store.runs()
    suite = name if any(run.suite_name == name for run in runs) else project.store.run(name).suite_name
    return trend_of((run, project.store.rows(run.id)) for run in reversed(runs) if run.suite_name == suite)


def _run_ids(project: Project, name: str) -> list[str]:
    is_label = "," in name and any(run.label == name for run in project.store.runs())
    parts = [name] if is_label else [part.strip() for part in name.split(",") if part.strip()]
    return [project.store.run(part).id for part in parts or [name]]


def _group_repeats(runs: list[RunData]) -> list[list[RunData]]:
    """By recorded set-up. Where that is the same for all, the change was made out of sight, and each stands alone."""
    groups: defaultdict[str, list[RunData]] = defaultdict(list)
    for data in runs:
        setup, models = data.run.setup, sorted({row.model for row in data.rows} - {""})
        groups[repr((setup.agent, setup.context, data.suite.system, models))].append(data)
    return list(groups.values()) if len(groups) > 1 else [[data] for data in runs]
