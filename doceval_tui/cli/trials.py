"""Commands on a run's trials: list them, grade them again, overrule one."""

from typing import Literal

import click

from doceval_tui.cli.options import json_option, pass_project, run_argument
from doceval_tui.cli.output import marked, print_json, print_table, say
from doceval_tui.printable import counted
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.rows import trial_as_json


@click.command()
@run_argument
@click.option("--verdict", "statuses", multiple=True, type=click.Choice(["pass", "fail", "unclear", "error"]))
@click.option("--case", help="Only the trials of this case.")
@json_option
@pass_project
def trials(project: Project, run_id: str, statuses: tuple[str, ...], case: str | None, as_json: bool) -> None:
    """List a run's finished calls, with their replies and verdicts.

    \b
      doceval trials latest --verdict fail --verdict unclear
    """
    found = (
        trial
        for trial in project.store.trials(run_id)
        if (not statuses or trial.status in statuses) and case in (None, trial.call.case)
    )
    if as_json:
        print_json(map(trial_as_json, found))
        return
    rows = ([t.call.id, marked(t.status), t.call.prompt, t.transcript.reply, t.reason] for t in found)
    print_table(["Trial", "Verdict", "Prompt", "Reply", "Reason"], rows, empty="No such trials.")


@click.command()
@run_argument
@json_option
@pass_project
def regrade(project: Project, run_id: str, as_json: bool) -> None:
    """Grade stored replies again, without calling the agent. Earlier verdicts are kept.

    \b
      doceval regrade latest
    """
    from doceval_tui.workspace import verdicts

    changed = verdicts.regrade(project, run_id)
    run = project.store.run(run_id)
    if as_json:
        print_json([{"run": run.id, "counts": run.counts.as_json(), "changed": [row._asdict() for row in changed]}])
        return
    say(f"{counted(len(changed), 'verdict')} changed. {run.counts.describe()}")
    if changed:
        rows = ([row.trial, marked(row.before), marked(row.after), row.reason] for row in changed)
        print_table(["Trial", "Was", "Is", "Reason"], rows)


@click.command()
@click.argument("trial_id", metavar="TRIAL")
@click.argument("status", type=click.Choice(["pass", "fail"]))
@click.option("--note", required=True, help="Why. It goes into the audit trail with your name.")
@click.option("--run", "run_id", help="The trial's run. The newest that has it, unless given.")
@json_option
@pass_project
def overrule(
    project: Project, trial_id: str, status: Literal["pass", "fail"], note: str, run_id: str | None, as_json: bool
) -> None:
    """Put your verdict above the grader's.

    \b
      doceval overrule 5d1c0e7a9b2f pass --note "A fortnight is 14 days."
    """
    from doceval_tui.workspace import verdicts

    run, _ = project.store.find_trial(trial_id, run_id)
    trial = verdicts.overrule(project, run.id, trial_id, status, note)
    print_json([trial_as_json(trial)]) if as_json else say(f"Trial {trial_id} of run {run.id} is now a {status}.")
