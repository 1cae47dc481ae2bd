"""The commands that reject, correct or add a fact."""

from pathlib import Path

import click

from doceval_tui.cli.graphs import open_corpus
from doceval_tui.cli.options import json_option, pass_project
from doceval_tui.cli.output import print_json, print_table, say
from doceval_tui.graph.corrections import Correction
from doceval_tui.workspace.corrections import add_fact, list_corrections, reject_fact, set_fact, undo_correction
from doceval_tui.workspace.project import Project

source_argument = click.argument("source", type=click.Path(path_type=Path), metavar="DOC")
why_option = click.option("--why", required=True, metavar="TEXT", help="The reason, for the audit trail.")
NEGATIVE_VALUES = {"ignore_unknown_options": True}


@click.group()
def correct() -> None:
    """Reject, correct or add a fact. Corrections are kept in doceval-corrections.yaml.

    \b
      doceval facts policy.md --search hotel
      doceval correct set policy.md 3f9a1c "180 EUR" --why "The table has a misprint."
    """


@correct.command()
@source_argument
@click.argument("fact")
@why_option
@json_option
@pass_project
def reject(project: Project, source: Path, fact: str, why: str, as_json: bool) -> None:
    """Leave a fact out of the graph.

    \b
      doceval correct reject policy.md 3f9a1c --why "It is an example, not a limit."
    """
    _show(reject_fact(project, open_corpus(project, [source]), fact, why), as_json)


@correct.command("set", context_settings=NEGATIVE_VALUES)
@source_argument
@click.argument("fact")
@click.argument("value")
@why_option
@json_option
@pass_project
def set_value(project: Project, source: Path, fact: str, value: str, why: str, as_json: bool) -> None:
    """Give a fact another value.

    \b
      doceval correct set policy.md 3f9a1c "180 EUR" --why "The table has a misprint."
    """
    _show(set_fact(project, open_corpus(project, [source]), fact, value, why), as_json)


@correct.command(context_settings=NEGATIVE_VALUES)
@click.argument("source", type=click.Path(path_type=Path, dir_okay=False), metavar="DOC")
@click.argument("head")
@click.argument("relation")
@click.argument("value")
@click.option("--quote", default="", metavar="TEXT", help="The document's words for it, if not the value itself.")
@why_option
@json_option
@pass_project
def add(
    project: Project, source: Path, head: str, relation: str, value: str, quote: str, why: str, as_json: bool
) -> None:
    """Add a fact that the document states and doceval missed.

    \b
      doceval correct add policy.md "Travel desk" "opening time" "8 am" --why "It was missed."
    """
    corpus = open_corpus(project, [source])
    (document,) = corpus.paths
    _show(add_fact(project, corpus, document, head, relation, value, why, quote), as_json)


@correct.command("list")
@json_option
@pass_project
def list_all(project: Project, as_json: bool) -> None:
    """List the corrections, and whether each still fits its source.

    \b
      doceval correct list
    """
    applied = list_corrections(project)
    if as_json:
        print_json({**each.correction.model_dump(), "state": each.state} for each in applied)
    else:
        rows = [(each.correction.fact, each.state.replace("_", " "), each.correction.description) for each in applied]
        print_table(["fact", "state", "correction"], rows, empty="There are no corrections.")


@correct.command()
@click.argument("fact")
@json_option
@pass_project
def undo(project: Project, fact: str, as_json: bool) -> None:
    """Take back the correction of a fact.

    \b
      doceval correct undo 3f9a1c
    """
    _show(undo_correction(project, fact), as_json, prefix="Taken back: ")


def _show(correction: Correction, as_json: bool, prefix: str = "") -> None:
    if as_json:
        print_json([correction.model_dump()])
    else:
        say(prefix + correction.description)
