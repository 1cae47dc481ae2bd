"""`report`."""

from pathlib import Path

import click

from doceval_tui.cli.options import json_option, pass_project, run_argument
from doceval_tui.cli.output import warn
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.reports import FORMATS, MOST_TRIALS, build_report, format_of, render_report, write_report


@click.command()
@run_argument
@click.option("--format", "name", type=click.Choice(list(FORMATS), case_sensitive=False), help="[default: markdown]")
@click.option(
    "--output",
    "-o",
    "outputs",
    multiple=True,
    type=click.Path(path_type=Path),
    help="A file to write, in the format that its name ends in. May be repeated.",
)
@click.option("--all", "every_trial", is_flag=True, help=f"List every trial on a page, not only {MOST_TRIALS:,}.")
@json_option
@pass_project
def report(
    project: Project, run_id: str, name: str | None, outputs: tuple[Path, ...], every_trial: bool, as_json: bool
) -> None:
    """Write a run's report, from the release decision down to the source of each grade.

    \b
      doceval report latest
      doceval report latest -o report.html -o junit.xml -o trials.csv
    """
    if as_json and not outputs and name not in (None, "json"):
        raise click.UsageError(f"--json and --format {name} both ask for standard output. Add --output FILE.")
    formats = {path: name or format_of(path) for path in outputs}
    built = build_report(project, run_id, every_trial=every_trial)
    for path, format_name in formats.items():
        write_report(built, path, format_name)
        warn(f"Wrote {path}.")
    if as_json or not outputs:
        click.echo(render_report(built, "json" if as_json else name or "markdown").encode(), nl=False)
