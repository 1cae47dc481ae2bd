"""The `shrink` command."""

import textwrap

import click

from doceval_tui.cli.options import json_option, pass_project
from doceval_tui.cli.output import print_json, say
from doceval_tui.printable import counted, one_line
from doceval_tui.running.shrink import BUDGET, REPEATS
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.shrinking import shrink_trial


@click.command()
@click.argument("trial_id", metavar="TRIAL")
@click.option("--run", "run_id", metavar="RUN", help="The trial's run. Without it, the newest run that has the trial.")
@click.option("--budget", type=click.IntRange(min=1), default=BUDGET, show_default=True, help="The most calls to make.")
@click.option(
    "--repeats",
    type=click.IntRange(min=1),
    default=REPEATS,
    show_default=True,
    help="The most times to ask one wording. Give 1 for an agent that never varies.",
)
@json_option
@pass_project
def shrink(project: Project, trial_id: str, run_id: str | None, budget: int, repeats: int, as_json: bool) -> None:
    """Ask the agent again with fewer and fewer levels, to find the smallest wording that still fails.

    \b
      doceval shrink 3f9a1c20b7de
      doceval shrink 3f9a1c20b7de --budget 20 --repeats 1
    """
    shrunk = shrink_trial(project, trial_id, run_id, budget=budget, repeats=repeats)
    if as_json:
        print_json([shrunk.as_json()])
        return
    say(f"{shrunk.summary} ({counted(shrunk.calls, 'call')})")
    for title, attempt in (("Smallest that fails", shrunk.failing), ("Nearest that passes", shrunk.passing)):
        if attempt:
            levels = ", ".join(map("=".join, attempt.levels.items())) or "the plain question"
            say(f"\n{title}: {levels} (passed {attempt.passed} of {attempt.graded})")
            say(textwrap.indent(attempt.prompt, "  > ", lambda _: True))
            say(f"  Reply: {one_line(attempt.reply)}\n  {one_line(attempt.reason)}")
