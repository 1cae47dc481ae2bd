"""The commands that open the terminal app."""

import sys
from pathlib import Path

import click

from doceval_tui.cli.options import json_option, pass_project
from doceval_tui.errors import DocumentError, InputError
from doceval_tui.workspace.project import Project


def _in_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


@click.command()
@click.argument("sources", nargs=-1, type=click.Path(path_type=Path), metavar="[DOC]...")
@click.option("--run", "run_id", metavar="RUN", help="Start on this run's results.")
@pass_project
def open_app(project: Project, sources: tuple[Path, ...], run_id: str | None) -> None:
    """Open the terminal app on documents, a folder or a suite. The word `open` can be left out.

    \b
      doceval policy.md
      doceval open --run latest
    """
    if missing := next((source for source in sources if not source.exists()), None):
        raise DocumentError(f"{missing} does not exist. Check the name and the folder.")
    if not _in_terminal():
        raise InputError("The app needs a terminal. `doceval --help` lists the commands for scripts.")
    from doceval_tui.tui.app import run_app

    run_app(project, sources, run_id and project.store.run_id(run_id))


@click.command()
@json_option
@pass_project
def demo(project: Project, as_json: bool) -> None:
    """Examine the built-in reader on a sample policy, then open the app on the result. It needs no key or network.

    \b
      doceval demo
    """
    from doceval_tui.cli.runs import carry_out, finish
    from doceval_tui.workspace.samples import prepare_demo

    run = carry_out(project, prepare_demo(project).id)
    if as_json or not _in_terminal() or run.state != "finished":
        finish(project, run, as_json)
        return
    from doceval_tui.tui.app import run_app

    run_app(project, (), run.id)
