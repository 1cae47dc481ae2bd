"""What a stored run shows of wording."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from doceval_tui.analysis.consistency import Agreement, Flakiness, flakiness_of, format_obedience, self_agreement
from doceval_tui.analysis.effects import Effects, analyse_effects
from doceval_tui.analysis.findings import findings, remarks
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
    remarks: list[str]
    breakdown: Breakdown
    obedience: dict[str, Rate]
    agreement: Agreement
    flakiness: Flakiness

    def summary(self) -> dict[str, object]:
        return {
            "run": self.run.id,
            "findings": self.findings,
            "overall": self.breakdown.overall.as_json(),
            "always_right": self.breakdown.always_right.as_json(),
            "format_obeyed": {level: rate.as_json() for level, rate in self.obedience.items()},
            "agreement": asdict(self.agreement),
            "flakiness": asdict(self.flakiness),
            "not_applied": self.run.setup.not_applied,
        }


def run_effects(project: Project, run_id: str) -> RunEffects:
    run = project.store.run(run_id)
    rows, suite = project.store.rows(run.id), project.store.suite(run.id)
    effects = analyse_effects(rows, run.setup.factors)
    return RunEffects(
        run=run,
        effects=effects,
        findings=findings(effects),
        remarks=remarks(rows, suite, run.setup.not_applied),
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
