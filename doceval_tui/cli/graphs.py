"""The commands that show what was read from documents."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import get_args

import click

from doceval_tui.cli.options import json_option, pass_project, sources_argument
from doceval_tui.cli.output import marked, print_json, print_table, say, warn
from doceval_tui.documents.reading import read_document
from doceval_tui.graph.export import FORMATS, fact_row, number_row
from doceval_tui.graph.facts import Fact, FactKind
from doceval_tui.printable import counted
from doceval_tui.workspace.graphs import Corpus, diagnose_corpus, export_graph, load_graph, select_facts
from doceval_tui.workspace.project import Project

FINDINGS_SHOWN = 8


def open_corpus(project: Project, sources: Sequence[Path]) -> Corpus:
    corpus = load_graph(project, sources)
    for problem in corpus.problems:
        warn(problem)
    return corpus


@click.command()
@click.argument("source", type=click.Path(path_type=Path), metavar="DOC")
@json_option
def text(source: Path, as_json: bool) -> None:
    """Print the text that a fact's start and end index.

    \b
      doceval text policy.pdf
    """
    document = read_document(source)
    if as_json:
        print_json([{"document": document.id, "title": document.title, "text": document.text}])
    elif sys.stdout.isatty():
        say(document.text)
    else:
        # Bytes, so that no line ending is translated and every offset holds.
        click.echo(document.text.encode(errors="replace"), nl=False)


@click.command()
@sources_argument
@click.option("--kind", "kinds", type=click.Choice(get_args(FactKind)), multiple=True, help="Only facts of this kind.")
@click.option("--search", default="", metavar="WORDS", help="Only facts with all these words.")
@click.option("--doubtful", is_flag=True, help="Only facts in doubt, with the reason.")
@click.option("--skipped", is_flag=True, help="List what was not understood instead.")
@json_option
@pass_project
def facts(
    project: Project,
    sources: Sequence[Path],
    kinds: Sequence[str],
    search: str,
    doubtful: bool,
    skipped: bool,
    as_json: bool,
) -> None:
    """List the facts of documents, each with its source.

    \b
      doceval facts policy.md --kind table --search hotel
      doceval facts handbook/ --skipped
    """
    graph = open_corpus(project, sources).graph
    if skipped and as_json:
        print_json(map(asdict, graph.skipped))
    elif skipped:
        rows = [(each.document, each.place, each.kind, each.reason) for each in graph.skipped]
        print_table(["document", "place", "kind", "reason"], rows, empty="Nothing was skipped.")
    elif as_json:
        print_json(map(fact_row, select_facts(graph, kinds, search, doubtful)))
    else:
        chosen = select_facts(graph, kinds, search, doubtful)
        columns = ["id", "kind", "head", "relation", "tail", "doubt" if doubtful else "source"]
        print_table(columns, (_line(fact, doubtful, len(graph.documents) > 1) for fact in chosen), empty="No facts.")
        in_doubt = sum(bool(fact.doubt) for fact in graph.facts)
        warn(
            f"{len(chosen):,} of {counted(len(graph.facts), 'fact')}; {in_doubt:,} in doubt (--doubtful); "
            f"{counted(len(graph.skipped), 'part')} not understood (--skipped)."
        )


def _line(fact: Fact, with_doubt: bool, with_document: bool) -> list[str]:
    keys = [key for _, key in fact.cell.further_keys] if fact.cell else []
    place = f"{fact.source.document}, {fact.source.place}" if with_document else fact.source.place
    tail = fact.tail + (" (corrected)" if fact.corrected else "")
    return [
        fact.id,
        fact.kind,
        " · ".join([fact.head, *keys]),
        fact.relation,
        tail,
        fact.doubt if with_doubt else place,
    ]


@click.command()
@sources_argument
@json_option
@pass_project
def numbers(project: Project, sources: Sequence[Path], as_json: bool) -> None:
    """List the exact register: every number as written, its value, its unit and its hash.

    \b
      doceval numbers report.md --json
    """
    graph = open_corpus(project, sources).graph
    rows = [number_row(number, graph) for number in graph.register]
    if as_json:
        print_json(rows)
    else:
        columns = ["document", "place", "text", "value", "high", "unit"]
        lines = ([*(row[name] for name in columns), str(row["sha256"])[:12]] for row in rows)
        print_table([*columns, "sha256"], lines, empty="No numbers.")


@click.command()
@sources_argument
@click.option("--all", "show_all", is_flag=True, help="Show every finding, not only the first few of each check.")
@json_option
@pass_project
def diagnose(project: Project, sources: Sequence[Path], show_all: bool, as_json: bool) -> None:
    """Check that the graph can be trusted. The exit status is 1 if a check fails.

    \b
      doceval diagnose handbook/
    """
    diagnostics = diagnose_corpus(open_corpus(project, sources))
    if as_json:
        print_json(diagnostic.model_dump() for diagnostic in diagnostics)
    else:
        for diagnostic in diagnostics:
            say(f"{marked(diagnostic.status):17} {diagnostic.check.replace('_', ' ')}: {diagnostic.summary}")
            shown = diagnostic.findings if show_all else diagnostic.findings[:FINDINGS_SHOWN]
            for line in (*shown, *diagnostic.notes):
                say(f"    {line}")
            if hidden := len(diagnostic.findings) - len(shown):
                say(f"    and {hidden:,} more (--all)")
    if any(diagnostic.status == "fail" for diagnostic in diagnostics):
        raise SystemExit(1)


@click.group()
def graph() -> None:
    """Work with the graph as a whole.

    \b
      doceval graph export policy.md --output policy.graphml
    """


@graph.command()
@sources_argument
@click.option(
    "--format", "format_name", type=click.Choice(list(FORMATS)), help="By default the suffix of --output, or json."
)
@click.option("-o", "--output", type=click.Path(path_type=Path), help="The file to write, instead of standard output.")
@json_option
@pass_project
def export(
    project: Project, sources: Sequence[Path], format_name: str | None, output: Path | None, as_json: bool
) -> None:
    """Export the graph as JSON or GraphML.

    \b
      doceval graph export policy.md --output policy.graphml
    """
    corpus = open_corpus(project, sources)
    suffix = output.suffix.lower().lstrip(".") if output else ""
    format_name = format_name or (suffix if suffix in FORMATS else "json")
    if output:
        export_graph(corpus, format_name, output)
        if as_json:
            print_json([{"path": str(output), "format": format_name, "facts": len(corpus.graph.facts)}])
        else:
            say(f"Wrote {counted(len(corpus.graph.facts), 'fact')} to {output}.")
    elif as_json and format_name != "json":
        raise click.UsageError("GraphML cannot be printed as JSON. Add --output, or leave out --json.")
    else:
        click.echo(FORMATS[format_name](corpus.graph).encode(), nl=False)
