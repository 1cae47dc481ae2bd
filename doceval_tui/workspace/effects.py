"""What a stored run shows of wording."""

from collections.abc import Sequence
from dataclasses import dataclass

from doceval_tui.analysis.consistency import Agreement, Flakiness, flakiness_of, format_obedience, self_agreement
from doceval_tui.analysis.effects import Effects, analyse_effects
from doceval_tui.analysis.findings import findings
from doceval_tui.analysis.rates import Breakdown, Grid, Rate, break_down, category_by_level, level_by_level
from doceval_tui.errors import InputError
from doceval_tui.experiment.factors import spelling
from doceval_tui.store.models import Run
from doceval_tui.workspace.project import Project


@dataclass(frozen=True, slots=True)
class RunEffects:
    run: Run
    effects: Effects
    findings: list[str]
    breakdown: Breakdown
    obedience: dict[str, Rate]
    agreement: Agreement
    flakiness: Flakiness


def run_effects(project: Project, run_id: str) -> RunEffects:
    run = project.store.run(run_id)
    rows, suite = project.store.rows(run.id), project.store.suite(run.id)
    effects = analyse_effects(rows, run.setup.factors)
    return RunEffects(
        run=run,
        effects=effects,
        findings=findings(effects),
        breakdown=break_down(rows, suite),
        obedience=format_obedience(rows),
        agreement=self_agreement(rows, suite),
        flakiness=flakiness_of(rows),
    )


def run_grid(project: Project, run_id: str, factors: Sequence[str] = ()) -> Grid:
    """Accuracy by category and level, of every factor or of one; or by the levels of two factors."""
    run = project.store.run(run_id)
    varied = run.setup.factors
    names = {spelling(name): name for name in varied}
    chosen = list(dict.fromkeys(names.get(spelling(name), name) for name in factors))
    if len(chosen) > 2 or not varied.keys() >= set(chosen):
        raise InputError(f"Name one or two of the factors that run {run.id} varied: {', '.join(varied) or 'none'}.")
    rows = project.store.rows(run.id)
    if len(chosen) == 2:
        return level_by_level(rows, varied, *chosen)
    return category_by_level(rows, project.store.suite(run.id), {name: varied[name] for name in chosen or varied})
