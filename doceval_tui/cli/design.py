"""The `design` command."""

from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from doceval_tui.cli.options import json_option, pass_project, seed_option
from doceval_tui.cli.output import print_json, print_table, say
from doceval_tui.workspace.project import Project

if TYPE_CHECKING:
    from doceval_tui.workspace.designs import Budget


@click.command()
@click.option("--factors", default="full", show_default=True, help="A group, or factors joined by commas.")
@click.option("--rows", type=click.IntRange(3, 729), default=48, show_default=True, help="Calls for each question.")
@click.option("--calls", type=click.IntRange(1, 100_000), default=2000, show_default=True, help="Calls in the run.")
@click.option("--simulations", type=click.IntRange(1, 10_000), default=100, show_default=True, help="Runs to simulate.")
@click.option(
    "--detect",
    type=click.FloatRange(0, 100, min_open=True),
    metavar="POINTS",
    help="Instead, give the calls that it takes to detect a drop of so many points.",
)
@click.option("--questions", type=click.IntRange(min=2), default=100, show_default=True, help="Questions in the exam.")
@seed_option
@json_option
@pass_project
def design(
    project: Project,
    factors: str,
    rows: int,
    calls: int,
    simulations: int,
    detect: float | None,
    questions: int,
    seed: int,
    as_json: bool,
) -> None:
    """Set random, Sobol and polished designs side by side, or work out a budget.

    \b
      doceval design --rows 48
      doceval design --detect 10 --factors quick
    """
    from doceval_tui.stats.simulation import POWER_ODDS_RATIO
    from doceval_tui.workspace.designs import budget_for, budget_of, compare_designs, polishing_gain

    if detect is not None:
        budget = budget_for(project, factors, points=detect, questions=questions)
        if as_json:
            print_json([asdict(budget)])
        else:
            say(_describe(budget))
        return
    results = compare_designs(project, factors, rows=rows, calls=calls, simulations=simulations, seed=seed)
    if as_json:
        print_json(
            {"design": each.design, "rows": rows, **asdict(each.quality), "power": each.power} for each in results
        )
        return
    print_table(
        ["Design", "Separation", "Fill", "Imbalance", "Pairs", "D-efficiency", "Power"],
        [
            (
                each.design,
                each.quality.separation,
                each.quality.fill,
                each.quality.imbalance,
                f"{each.quality.pair_coverage:.1%}",
                f"{each.quality.d_efficiency:.3f}",
                f"{each.power:.0%}",
            )
            for each in results
        ],
    )
    say("\nLower is better for fill and imbalance, and higher for the rest.")
    say(f"Power is the share of effects of odds ratio {POWER_ODDS_RATIO} found in {simulations:,} simulated runs.")
    say(polishing_gain(results))
    say(_describe(budget_of(project, factors, calls=calls, questions=questions)))


def _describe(budget: "Budget") -> str:
    size = f"{budget.calls:,} calls over {budget.questions:,} questions"
    if budget.detectable is None:
        return f"{size} are too few to detect an effect of wording."
    return (
        f"For a typical agent, {size} detect a drop of {budget.detectable.points:.1f} points "
        f"(odds ratio {budget.detectable.odds_ratio:.2f}) four times in five."
    )
