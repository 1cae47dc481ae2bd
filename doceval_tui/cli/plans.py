"""`plan` and `import`: the calls of a run without an agent, and replies that were collected elsewhere."""

import sys
from pathlib import Path
from typing import Any

import click

from doceval_tui.cli.options import cap_option, json_option, pass_project, seed_option, sources_argument
from doceval_tui.cli.output import print_json, print_table, say, warn
from doceval_tui.cli.run_options import plan_from, plan_options, selected
from doceval_tui.experiment.budget import describe_power
from doceval_tui.experiment.planning import build_plan
from doceval_tui.printable import counted
from doceval_tui.workspace.exams import load_exam
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.rows import run_as_json


@click.command()
@sources_argument
@plan_options
@seed_option
@cap_option
@click.option(
    "--export", type=click.Path(path_type=Path), help="Write the prompts to a .csv or .jsonl file to fill in."
)
@json_option
@pass_project
def plan(
    project: Project, sources: tuple[Path, ...], cap: int, export: Path | None, as_json: bool, **flags: Any
) -> None:
    """List the calls that `run` would make with the same flags.

    \b
      doceval plan policy.md --calls 200 --factors full
      doceval plan policy.md --calls 40 --export replies.csv
    """
    exam, options = selected(load_exam(project, sources, seed=flags["seed"], cap=cap), flags), plan_from(flags)
    if export:
        from doceval_tui.workspace.collecting import export_plan

        run = export_plan(project, exam, options, export)
        advice = f"Fill in `reply`, then: doceval import {run.id} {export}"
        print_json([run_as_json(project, run)]) if as_json else say(f"Wrote {counted(run.planned, 'prompt')}. {advice}")
        return
    planned, cases = build_plan(exam.suite, options, project.settings.factors), exam.suite.by_id
    if as_json:
        print_json(
            {
                "id": call.id,
                "case": call.case,
                "category": cases[call.case].category,
                "levels": call.levels,
                "prompt": call.prompt,
                "turns": call.turns,
                "reference": cases[call.case].reference,
            }
            for call in planned.calls
        )
        return
    rows = (
        [call.id, " ".join(f"{f}={v}" for f, v in call.levels.items() if v != planned.factors[f][0]), call.prompt]
        for call in planned.calls
    )
    print_table(["Call", "Levels", "Prompt"], rows)
    if sys.stderr.isatty():
        warn(describe_power(planned))
        for level, calls in planned.not_applied.items():
            warn(f"{level} could not apply to {counted(calls, 'call')}, which have the baseline instead.")


@click.command()
@click.argument("run_id", metavar="RUN")
@click.argument("file", type=click.Path(path_type=Path))
@json_option
@pass_project
def import_replies(project: Project, run_id: str, file: Path, as_json: bool) -> None:
    """Grade the replies in a file that `plan --export` wrote. Rows left empty can be imported later.

    \b
      doceval import latest replies.csv
    """
    from doceval_tui.cli.runs import finish
    from doceval_tui.workspace import collecting

    finish(project, collecting.import_replies(project, run_id, file), as_json)
