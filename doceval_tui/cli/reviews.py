"""`review`."""

from typing import Literal

import click

from doceval_tui.analysis.review import grader_status
from doceval_tui.cli.options import json_option, pass_project, run_argument, seed_option
from doceval_tui.cli.output import print_json, say
from doceval_tui.reports.trials import trial_text
from doceval_tui.store.models import Trial
from doceval_tui.workspace import reviews
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.verdicts import overrule


@click.command()
@run_argument
@click.option("--size", type=click.IntRange(min=1), default=reviews.SAMPLE_SIZE, show_default=True, help="Trials.")
@seed_option
@click.option("--pass", "passes", multiple=True, metavar="TRIAL", help="Record your pass, without being asked.")
@click.option("--fail", "fails", multiple=True, metavar="TRIAL", help="Record your failure, without being asked.")
@json_option
@pass_project
def review(
    project: Project, run_id: str, size: int, seed: int, passes: tuple[str, ...], fails: tuple[str, ...], as_json: bool
) -> None:
    """Judge a seeded sample of passes and failures yourself. The report gives your agreement with the grader.

    The grader's verdict is shown only after you give yours. With --json, the sample is listed and nothing is asked.

    \b
      doceval review latest --size 30
    """
    run_id = project.store.run_id(run_id)
    for trial_id in passes:
        reviews.record_review(project, run_id, trial_id, "pass")
    for trial_id in fails:
        reviews.record_review(project, run_id, trial_id, "fail")
    sample, done = reviews.review_sample(project, run_id, size, seed), reviews.reviewed_by_user(project, run_id)
    if as_json:
        return print_json(_as_json(trial, done.get(trial.call.id)) for trial in sample)
    for number, trial in enumerate([] if passes or fails else sample, 1):
        if trial.call.id not in done and not _ask(project, run_id, trial, f"{number} of {len(sample)}"):
            break
    return say(reviews.review_agreement(project, run_id).summary)


def _as_json(trial: Trial, review: str | None) -> dict[str, object]:
    call = trial.call
    texts = {"id": call.id, "case": call.case, "prompt": call.prompt, "reply": trial.transcript.reply}
    return {**texts, "verdict": grader_status(trial), "review": review}


def _ask(project: Project, run_id: str, trial: Trial, position: str) -> bool:
    """False once the reviewer has had enough."""
    store = project.store
    say(f"\n── {position} ──\n{trial_text(store.suite(run_id), trial, store.texts(run_id), blind=True)}")
    try:
        key = click.prompt("(p)ass, (f)ail, (s)kip or (q)uit", type=click.Choice(list("pfsq")), show_choices=False)
        if key in "sq":
            return bool(key == "s")
        status: Literal["pass", "fail"] = "pass" if key == "p" else "fail"
        entry = reviews.record_review(project, run_id, trial.call.id, status)
        say(f"The grader said {entry.grader_status}. {trial.reason}")
        if status != trial.status:
            note = click.prompt("To overrule it, say why (Enter leaves it)", default="", show_default=False)
            if note.strip():
                overrule(project, run_id, trial.call.id, status, note)
    except click.Abort:
        return False
    return True
