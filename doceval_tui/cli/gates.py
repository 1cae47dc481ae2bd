"""`gate` and `accept`."""

from typing import TYPE_CHECKING

import click

from doceval_tui.cli.options import json_option, pass_project, run_argument
from doceval_tui.cli.output import print_json, say
from doceval_tui.printable import STATUS_SYMBOLS, one_line
from doceval_tui.workspace.gates import accept_failure, apply_gate, change_gate, reset_gate
from doceval_tui.workspace.project import Project

if TYPE_CHECKING:
    from doceval_tui.analysis.gate import Decision

LISTED_TRIALS = 5


def _pairs(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    pairs = [value.rpartition("=") for value in values]
    if not all(name for name, _, _ in pairs):
        raise click.BadParameter("write it as NAME=RATE, such as task=90%.")
    return {name.strip(): rate for name, _, rate in pairs}


@click.command()
@run_argument
@click.option("--require", multiple=True, callback=_pairs, metavar="NAME=RATE", help="A class's or category's rate.")
@click.option("--max-effect", metavar="POINTS", help="How far any wording may lower the pass rate, such as 10%.")
@click.option("--max-unsupported", type=click.IntRange(min=0), help="How many replies may add unsupported figures.")
@click.option("--regression", is_flag=True, help="Block on a regression against the baseline run.")
@click.option("--reset", is_flag=True, help="Go back to the suite's own gate.")
@json_option
@pass_project
def gate(
    project: Project,
    run_id: str,
    require: dict[str, str],
    max_effect: str | None,
    max_unsupported: int | None,
    regression: bool,
    reset: bool,
    as_json: bool,
) -> None:
    """Decide whether a run allows a release, and exit with 1 if it does not.

    The options are laid over the suite's gate. They stay with the run, and its report says who set them.

    \b
      doceval gate latest
      doceval gate latest --require task=90% --require boundary=100% --max-effect 10% --regression
    """
    given = {
        "effects": {"any": max_effect} if max_effect else None,
        "unsupported": max_unsupported,
        "regression": regression or None,
    }
    settings = {name: value for name, value in given.items() if value is not None}
    if reset:
        reset_gate(project, run_id)
    if require or settings:
        change_gate(project, run_id, require, **settings)
    decision = apply_gate(project, run_id)
    _show(decision, as_json)
    if not decision.released:
        raise SystemExit(1)


@click.command()
@click.argument("target", metavar="TRIAL|CASE")
@click.option("--reason", required=True, help="Why this failure need not hold up the release.")
@click.option("--run", "run_id", metavar="RUN", help="By default, the newest run that has it.")
@json_option
@pass_project
def accept(project: Project, target: str, reason: str, run_id: str | None, as_json: bool) -> None:
    """Accept a failed trial, or a case's failed trials, in one run. The report says who did, when and why.

    \b
      doceval accept split-refund --reason "Finance reviews every refund until the fix ships."
    """
    _show(accept_failure(project, run_id, target, reason), as_json)


def _show(decision: "Decision", as_json: bool) -> None:
    if as_json:
        print_json([decision.as_json()])
    else:
        print_decision(decision)


def print_decision(decision: "Decision") -> None:
    say(f"Gate: {'release' if decision.released else 'BLOCKED'} (run {decision.run}, {decision.suite})")
    for condition in decision.conditions:
        say(f"  {STATUS_SYMBOLS['pass' if condition.met else 'fail']} {condition.detail}")
        if condition.met:
            continue
        for row in condition.rows[:LISTED_TRIALS]:
            say(f"      {row.id}  {row.case}: {one_line(row.reason, 160)}")
        if len(condition.rows) > LISTED_TRIALS:
            say(f"      and {len(condition.rows) - LISTED_TRIALS:,} more: see `doceval report {decision.run}`")
    for action in decision.actions:
        say(f"  → {action}")
