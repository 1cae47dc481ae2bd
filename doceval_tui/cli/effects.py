"""The `effects` command."""

from typing import TYPE_CHECKING

import click

from doceval_tui.cli.options import json_option, pass_project, run_argument
from doceval_tui.cli.output import print_json, print_table, say, warn
from doceval_tui.workspace.project import Project

if TYPE_CHECKING:
    from doceval_tui.analysis.effects import Effect
    from doceval_tui.analysis.rates import Breakdown, Grid
    from doceval_tui.workspace.effects import RunEffects


@click.command()
@run_argument
@click.option(
    "--by",
    type=click.Choice(["category", "section", "document"], case_sensitive=False),
    help="Instead, give accuracy by this.",
)
@click.option(
    "--cross",
    metavar="FACTOR[,FACTOR]",
    help="Instead, give accuracy by category and one factor's levels, or by the levels of two.",
)
@click.option("--summary", is_flag=True, help="Instead, give only the findings and the figures for the whole run.")
@json_option
@pass_project
def effects(project: Project, run_id: str, by: str | None, cross: str | None, summary: bool, as_json: bool) -> None:
    """Say which wording breaks the agent, and how much a run could have missed.

    \b
      doceval effects latest
      doceval effects latest --by section
      doceval effects latest --cross role,aliasing
    """
    from doceval_tui.workspace.effects import run_effects, run_grid

    if sum(map(bool, (by, cross, summary))) > 1:
        raise click.UsageError("Give only one of --by, --cross and --summary.")
    if cross:
        _print_grid(run_grid(project, run_id, [name for name in cross.split(",") if name.strip()]), as_json)
        return
    found = run_effects(project, run_id)
    if found.run.counts.total < found.run.planned:
        warn(
            f"Run {found.run.id} is unfinished: this is from {found.run.counts.total:,} of {found.run.planned:,} calls."
        )
    if by:
        _print_rates(found.breakdown, by, as_json)
    elif summary and as_json:
        print_json([found.summary()])
    elif summary:
        say("\n".join([*found.findings, *found.remarks]))
    elif as_json:
        print_json(effect.as_json() | {"method": found.effects.method} for effect in found.effects.effects)
    else:
        _print_effects(found)


def _print_effects(found: "RunEffects") -> None:
    for sentence in found.findings:
        say(sentence)
    if found.effects.method != "none":
        say()
        columns = ["Level", "Odds ratio (95%)", "Points (95%)", "With", "Without", "Found"]
        print_table(columns, map(_effect_row, found.effects.effects))
    say()
    _print_rates(found.breakdown, "category", as_json=False)
    say("\n" + "\n".join(found.remarks))


def _effect_row(effect: "Effect") -> list[str]:
    from doceval_tui.analysis.effects import ratio

    odds = points = "–"
    if effect.odds_ratio and effect.low and effect.high:
        odds = f"{ratio(effect.odds_ratio)} ({ratio(effect.low)} to {ratio(effect.high)})"
    if effect.points is not None:
        points = f"{effect.points:+.1f} ({effect.points_low:+.1f} to {effect.points_high:+.1f})"
    counts = [f"{tally.passed}/{tally.graded}" for tally in (effect.with_level, effect.without)]
    mark = ("▼ worse" if effect.harmful else "▲ better") if effect.significant else ""
    return [effect.name, odds, points, *counts, mark]


def _print_rates(breakdown: "Breakdown", by: str, as_json: bool) -> None:
    if by == "section":
        rates = [({"document": place[0], "section": place[1]}, rate) for place, rate in breakdown.by_section.items()]
    else:
        named = breakdown.by_category if by == "category" else breakdown.by_document
        rates = [({by: name}, rate) for name, rate in named.items()]
    if as_json:
        print_json({**names, **rate.as_json()} for names, rate in rates)
        return
    print_table(
        [by.capitalize(), "Accuracy (95%)", "Questions", "Unclear", "Errors"],
        [
            (" › ".join(filter(None, names.values())), rate, rate.questions, rate.counts.unclear, rate.counts.errors)
            for names, rate in rates
        ],
        empty=f"No finished call of this run has a {by}.",
    )


def _print_grid(grid: "Grid", as_json: bool) -> None:
    from doceval_tui.analysis.rates import percent

    if as_json:
        places = [(row, column) for row in grid.rows for column in grid.columns if (row, column) in grid.cells]
        print_json({"row": row, "column": column, **grid.cells[row, column].as_json()} for row, column in places)
        return
    cells = {
        place: f"{percent(rate.share)} ({rate.counts.passed}/{rate.counts.graded})"
        for place, rate in grid.cells.items()
        if rate.share is not None
    }
    print_table(
        ["", *grid.columns], [[row, *(cells.get((row, column), "–") for column in grid.columns)] for row in grid.rows]
    )
