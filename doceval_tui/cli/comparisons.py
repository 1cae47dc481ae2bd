"""The `compare` and `trend` commands."""

from typing import TYPE_CHECKING

import click

from doceval_tui.cli.options import json_option, pass_project
from doceval_tui.cli.output import print_json, print_table, say
from doceval_tui.printable import counted
from doceval_tui.workspace.project import Project

if TYPE_CHECKING:
    from doceval_tui.analysis.comparison import Comparison, Contrast
    from doceval_tui.store.models import Counts

BAR_WIDTH = 10


@click.command()
@click.argument("runs", nargs=-1, metavar="[RUN]...")
@click.option("--shared", is_flag=True, help="Where the exams only overlap, compare the part that they share.")
@click.option("--strict", is_flag=True, help="The agent does not vary: any check that stops passing is a regression.")
@json_option
@pass_project
def compare(project: Project, runs: tuple[str, ...], shared: bool, strict: bool, as_json: bool) -> None:
    """Say what changed from the first run to each later one. A run alone is held against its suite's baseline.

    Join repeats of one set-up with commas. Exits with 1 on a regression, or where the runs cannot be compared.

    \b
      doceval compare before after
      doceval compare old-1,old-2 new-1,new-2
      doceval compare latest --strict
    """
    from doceval_tui.workspace.comparisons import compare_runs

    comparison = compare_runs(project, runs, shared=shared, strict=strict)
    if as_json:
        print_json([comparison.as_json()])
    else:
        _print_comparison(comparison, shared)
    if comparison.regression or comparison.discrimination == "incomparable":
        raise SystemExit(1)


@click.command()
@click.argument("name", metavar="[SUITE|RUN]", default="latest")
@json_option
@pass_project
def trend(project: Project, name: str, as_json: bool) -> None:
    """Show a suite's runs over time. Only runs with the same exam number sat the same prompts.

    \b
      doceval trend
      doceval trend orders
    """
    from doceval_tui.analysis.usage import seconds
    from doceval_tui.workspace.comparisons import suite_trend

    points = suite_trend(project, name)
    if as_json:
        print_json(point.as_json() for point in points)
        return
    rows = []
    for point in points:
        run, latency = point.run, point.usage.latency
        marks = [
            run.id,
            run.label,
            "(baseline)" if run.baseline else "",
            f"({run.state})" if run.state != "finished" else "",
        ]
        rows.append(
            (
                " ".join(filter(None, marks)),
                run.started[:16].replace("T", " "),
                point.exam,
                "█" * round(BAR_WIDTH * (point.accuracy.share or 0)),
                point.accuracy,
                None if point.points is None else f"{point.points:+.1f}",
                run.counts.errors,
                point.usage.cost.describe("${:,.4f}"),
                latency and seconds(latency.p50),
            )
        )
    print_table(["Run", "Started", "Exam", "", "Accuracy (95%)", "Change", "Errors", "Cost", "Median"], rows)


def _print_comparison(comparison: "Comparison", shared: bool) -> None:
    say(f"Discrimination: {comparison.discrimination}. {comparison.summary}")
    if comparison.contrasts:
        for sentence in [*comparison.differences, *comparison.notes]:
            say(sentence)
    elif comparison.shared and not shared:
        say(f"Add --shared to compare the {counted(comparison.shared, 'prompt')} that they have in common.")
    say()
    print_table(
        ["Set-up", "Run", "Label", "Agent", "Pass", "Fail", "Unclear", "Error"],
        [
            (number, run.id, run.label, run.setup.agent.name or run.setup.agent.spec, *run.counts)
            for number, side in enumerate(comparison.sides, start=1)
            for run in side.runs
        ],
    )
    for contrast in comparison.contrasts:
        _print_contrast(contrast)


def _print_contrast(contrast: "Contrast") -> None:
    say("\n" + "\n".join(contrast.sentences))
    if contrast.changes:
        say()
        print_table(
            ["Case", "Check", "Trial", "Before", "After", "Change", "Reason"],
            [
                (
                    change.case,
                    change.check,
                    change.after_at.trial,
                    _statuses(change.before),
                    _statuses(change.after),
                    contrast.word_for(change),
                    change.reason,
                )
                for change in contrast.changes
            ],
        )
    say()
    print_table(["", "Before", "After", "Change"], contrast.spending_rows)


def _statuses(counts: "Counts") -> str:
    seen = {status: count for status, count in counts.as_json().items() if count}
    return ", ".join(status if counts.total == 1 else f"{count} {status}" for status, count in seen.items())
