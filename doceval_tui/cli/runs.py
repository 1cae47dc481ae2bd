"""`run` and `resume`, and how any command that makes a run ends."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from doceval_tui.cli.options import cap_option, json_option, pass_project, run_argument, seed_option, sources_argument
from doceval_tui.cli.output import print_json, say, warn
from doceval_tui.cli.progress import progress_bar
from doceval_tui.cli.run_options import AMOUNT, run_options, selected, setup_from
from doceval_tui.errors import AgentError
from doceval_tui.store.models import Run
from doceval_tui.workspace.control import set_cost_limit
from doceval_tui.workspace.estimates import estimate_run
from doceval_tui.workspace.exams import LoadedExam, load_exam
from doceval_tui.workspace.hints import hints_for
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.rows import run_as_json
from doceval_tui.workspace.runs import execute_run, gate_if_asked, plan_run, prepare_run

INTERRUPTED = 130


@click.command()
@sources_argument
@run_options
@seed_option
@cap_option
@json_option
@pass_project
def run(project: Project, sources: tuple[Path, ...], cap: int, as_json: bool, **flags: Any) -> None:
    """Examine an agent on documents, folders or a suite file.

    \b
      doceval run policy.md
      doceval run policy.md --agent openai:MODEL --base-url URL --context retrieved
      doceval run docs/ --agent support-bot --factors full --calls 2000 --max-cost 5
      doceval run orders.yaml --agent python:bot:reply --tag smoke --gate
    """
    exam = load_exam(project, sources, seed=flags["seed"], cap=cap)
    for problem in exam.corpus.problems if exam.corpus else ():
        warn(str(problem))
    if exam.suite_path:
        from doceval_tui.cases.loading import was_edited

        if was_edited(exam.suite_path, exam.suite):
            warn(f"{exam.suite_path} has been edited since it was frozen, so this is another exam.")
        if stale := exam.staleness:
            warn(stale.detail)
    run_exam(project, exam, as_json, **flags)


@click.command()
@run_argument
@click.option("--retry-errors", is_flag=True, help="Also ask again where no reply came.")
@click.option("--max-cost", type=AMOUNT, metavar="DOLLARS", help="A new limit for the whole run.")
@json_option
@pass_project
def resume(project: Project, run_id: str, retry_errors: bool, max_cost: float | None, as_json: bool) -> None:
    """Make the calls that a run has not made yet, with the settings that it began with.

    \b
      doceval resume latest --retry-errors
    """
    if max_cost:
        set_cost_limit(project, run_id, max_cost)
    finish(project, carry_out(project, project.store.run_id(run_id), retry_errors), as_json)


def run_exam(project: Project, exam: LoadedExam, as_json: bool, **flags: Any) -> None:
    exam, setup = selected(exam, flags), setup_from(project, flags)
    plan = plan_run(project, exam, setup)
    if flags["estimate"]:
        estimate = estimate_run(project, exam, setup, plan)
        return print_json([asdict(estimate)]) if as_json else say(estimate.describe())
    if sys.stderr.isatty():
        warn(estimate_run(project, exam, setup, plan).describe())
    run_id = prepare_run(project, exam, setup, flags["label"], plan).id
    del plan  # the store has it now, and it can be large
    return finish(project, carry_out(project, run_id), as_json)


def carry_out(project: Project, run_id: str, retry_errors: bool = False) -> Run:
    try:
        with progress_bar() as show:
            return execute_run(project, run_id, show, retry_errors)
    except KeyboardInterrupt:
        warn(f"Interrupted. Every finished trial is kept, and `doceval resume {run_id}` makes the rest.")
        raise SystemExit(INTERRUPTED) from None


def finish(project: Project, run: Run, as_json: bool) -> None:
    """Print the result, apply the gate where there is one, and exit as the outcome asks."""
    decision = gate_if_asked(project, run)
    run = project.store.run(run.id)
    if as_json:
        print_json([run_as_json(project, run)])
    elif run.counts.total:
        from doceval_tui.cli.summary import print_summary

        print_summary(project, run, decision)
    if run.state == "stopped":
        raise AgentError(f"{run.stop_reason}\nRun {run.id} keeps what it has; `doceval resume {run.id}` goes on.")
    for hint in filter(None, [run.stop_reason, *hints_for(project, run)]):
        warn(hint)
    if decision and not decision.released:
        raise SystemExit(1)
