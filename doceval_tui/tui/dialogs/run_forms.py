"""The small forms of the Runs pane. Each gives back the run that it made or changed."""

from collections.abc import Callable
from pathlib import Path

from doceval_tui.store.models import Run
from doceval_tui.tui.dialogs.form import Field, Form, Values
from doceval_tui.workspace.collecting import import_replies
from doceval_tui.workspace.control import set_cost_limit
from doceval_tui.workspace.merging import merge_shards
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.replays import load_replay, record_replay
from doceval_tui.workspace.reports import build_report, write_report

Then = Callable[[str], object]


def report_form(project: Project, run: Run, then: Callable[[Path], object]) -> Form[Path]:
    def work(values: Values) -> Path:
        path = values.path("File", project.root)
        write_report(build_report(project, run.id), path)
        return path

    about = "The ending chooses the format: .html, .md, .xml (JUnit), .json or .csv."
    return Form("Export a report", [Field("File", f"report-{run.id}.html")], work, then, button="Export", about=about)


def label_form(project: Project, run: Run, then: Then) -> Form[str]:
    def work(values: Values) -> str:
        project.store.update_run(run.id, label=values["Label"])
        return run.id

    return Form(f"Label run {run.id}", [Field("Label", run.label)], work, then)


def cost_form(project: Project, run: Run, then: Then) -> Form[str]:
    def work(values: Values) -> str:
        values.required("Cost limit")
        set_cost_limit(project, run.id, values.amount("Cost limit") or 0)
        return run.id

    fields = [Field("Cost limit", f"{run.setup.max_cost:g}")]
    return Form(f"Resume run {run.id}", fields, work, then, button="Resume", about=run.stop_reason)


def import_form(project: Project, run: Run, then: Then) -> Form[str]:
    def work(values: Values) -> str:
        return import_replies(project, run.id, values.path("File", project.root)).id

    return Form(f"Import replies into run {run.id}", [Field("File", "replies.csv")], work, then, button="Import")


def replay_form(project: Project, then: Then) -> Form[str]:
    def work(values: Values) -> str:
        suite, recordings = values.path("Suite", project.root), values.path("Recordings", project.root)
        return record_replay(project, load_replay(project, suite, [recordings], values.whole("Sample"))).id

    fields = [
        Field("Suite", hint="the suite file with the checks"),
        Field("Recordings", hint="OpenAI or Anthropic messages, or OpenTelemetry JSON"),
        Field("Sample", hint="how many; all unless given"),
    ]
    return Form("Replay recorded trajectories", fields, work, then, button="Replay")


def merge_form(project: Project, then: Then) -> Form[str]:
    def work(values: Values) -> str:
        return merge_shards(project, [project.root / name.strip() for name in values.required("Stores").split(",")]).id

    return Form("Merge shards", [Field("Stores", hint="their files, joined by commas")], work, then, button="Merge")
