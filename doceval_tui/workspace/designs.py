"""Weigh designs and budgets before a run."""

from dataclasses import dataclass

from doceval_tui.errors import InputError
from doceval_tui.experiment.factors import select_factors
from doceval_tui.experiment.planning import MOST_CALLS
from doceval_tui.stats import designs
from doceval_tui.stats.power import Detectable, calls_needed, detectable_effect
from doceval_tui.stats.quality import Quality, assess
from doceval_tui.stats.simulation import simulated_power
from doceval_tui.workspace.project import Project

NOTABLE_GAIN = 0.02
"""In D-efficiency. A smaller gain is worth about as many percent more calls."""


@dataclass(frozen=True, slots=True)
class DesignResult:
    design: str
    quality: Quality
    power: float


@dataclass(frozen=True, slots=True)
class Budget:
    calls: int
    questions: int
    detectable: Detectable | None


def compare_designs(
    project: Project, factors: str, *, rows: int, calls: int, simulations: int, seed: int
) -> list[DesignResult]:
    shape = _shape(project, factors)
    candidates = {
        "random": designs.random_design(shape, rows, seed),
        "sobol": designs.sobol_design(shape, rows, seed),
        "polished": designs.polished_design(shape, rows, seed),
        "orthogonal": designs.orthogonal_array(shape, rows),
    }
    return [
        DesignResult(name, assess(design, shape), simulated_power(design, shape, calls, simulations, seed))
        for name, design in candidates.items()
        if design is not None
    ]


def polishing_gain(results: list[DesignResult]) -> str:
    sobol, polished = (next(each for each in results if each.design == name) for name in ("sobol", "polished"))
    if not polished.quality.d_efficiency:
        return "These are too few rows to estimate every level from one design. A run gives each question other rows."
    gain = polished.quality.d_efficiency - sobol.quality.d_efficiency
    return (
        f"Polishing {'helps' if gain >= NOTABLE_GAIN else 'gains little'} at this size: D-efficiency goes from "
        f"{sobol.quality.d_efficiency:.3f} to {polished.quality.d_efficiency:.3f}, and power from {sobol.power:.0%} "
        f"to {polished.power:.0%}."
    )


def budget_of(project: Project, factors: str, *, calls: int, questions: int) -> Budget:
    """What so many calls can detect."""
    return Budget(calls, questions, detectable_effect(calls, questions, _shape(project, factors)))


def budget_for(project: Project, factors: str, *, points: float, questions: int) -> Budget:
    """The calls that it takes to detect a drop of so many points."""
    calls = calls_needed(points, questions, _shape(project, factors), MOST_CALLS)
    if calls is None:
        raise InputError(f"Not even {MOST_CALLS:,} calls would detect {points:g} points. Ask for a larger drop.")
    return budget_of(project, factors, calls=calls, questions=questions)


def _shape(project: Project, factors: str) -> tuple[int, ...]:
    chosen = select_factors(factors, project.settings.factors)
    if not chosen:
        raise InputError("A design needs at least one factor. Try --factors quick.")
    return tuple(len(factor.levels) for factor in chosen)
