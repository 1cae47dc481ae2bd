"""Commands on stored runs: list, label, mark, pause, merge and delete."""

from datetime import datetime
from pathlib import Path

import click

from doceval_tui.cli.options import json_option, pass_project, run_argument
from doceval_tui.cli.output import print_json, print_table, say
from doceval_tui.workspace.control import stop_run
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.rows import run_as_json


def _confirm(project: Project, run_id: str, as_json: bool, message: str) -> None:
    run = project.store.run(run_id)
    print_json([run_as_json(project, run)]) if as_json else say(f"Run {run.id} {message}.")


@click.command()
@json_option
@pass_project
def runs(project: Project, as_json: bool) -> None:
    """List runs, newest first. Other commands take an id, its start, a label, `latest` or `baseline`.

    \b
      doceval runs --json
    """
    found = project.store.runs()
    if as_json:
        print_json(run_as_json(project, run) for run in found)
        return
    print_table(
        ["Run", "Started", "Suite", "Agent", "State", "Pass", "Fail", "Unclear", "Error", "Gate"],
        (
            [
                " ".join(filter(None, [run.id, run.label, "(baseline)" if run.baseline else ""])),
                f"{datetime.fromisoformat(run.started).astimezone():%d %b %H:%M}",
                run.suite_name,
                run.setup.agent.label,
                run.state if run.state == "finished" else f"{run.state} {run.counts.total}/{run.planned}",
                *run.counts,
                run.decision,
            ]
            for run in found
        ),
        empty="No runs yet. Try `doceval demo`, or `doceval run DOC`.",
    )


@click.command()
@click.argument("run_id", metavar="RUN")
@click.argument("text")
@json_option
@pass_project
def label(project: Project, run_id: str, text: str, as_json: bool) -> None:
    """Give a run a label, by which other commands can name it.

    \b
      doceval label latest before-prompt-change
    """
    run_id = project.store.run_id(run_id)
    project.store.update_run(run_id, label=text)
    _confirm(project, run_id, as_json, f"is labelled {text!r}")


@click.command()
@run_argument
@click.option("--clear", is_flag=True, help="Take the mark away.")
@json_option
@pass_project
def baseline(project: Project, run_id: str, clear: bool, as_json: bool) -> None:
    """Mark the run that later runs of its suite are held against.

    \b
      doceval baseline latest
    """
    run_id = project.store.run_id(run_id)
    project.store.mark_baseline(run_id, not clear)
    _confirm(project, run_id, as_json, "is no baseline now" if clear else "is the baseline of its suite")


@click.command()
@run_argument
@click.option("--now", is_flag=True, help="Cancel the calls in flight instead of waiting for them.")
@json_option
@pass_project
def pause(project: Project, run_id: str, now: bool, as_json: bool) -> None:
    """Stop a run that another process is making. `resume` takes it up again.

    \b
      doceval pause latest
    """
    _confirm(project, stop_run(project, run_id, "cancelled" if now else "paused").id, as_json, "is stopping")


@click.command()
@click.argument("run_ids", nargs=-1, required=True, metavar="RUN...")
@json_option
@pass_project
def delete(project: Project, run_ids: tuple[str, ...], as_json: bool) -> None:
    """Delete runs with their trials and verdicts. This cannot be undone.

    \b
      doceval delete r3f2a1c9
    """
    for run_id in dict.fromkeys([project.store.run_id(name) for name in run_ids]):
        project.store.delete_run(run_id)
        print_json([{"run": run_id, "deleted": True}]) if as_json else say(f"Run {run_id} is deleted.")


@click.command()
@click.argument("stores", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="STORE...")
@click.option("--label", "text", default="", help="A name for the joined run.")
@json_option
@pass_project
def merge(project: Project, stores: tuple[Path, ...], text: str, as_json: bool) -> None:
    """Join the shards in these stores into one run, and apply its gate.

    \b
      doceval merge shard-1.db shard-2.db
    """
    from doceval_tui.cli.runs import finish
    from doceval_tui.workspace.merging import merge_shards

    finish(project, merge_shards(project, stores, text), as_json)
