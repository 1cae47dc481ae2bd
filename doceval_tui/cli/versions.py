"""`diff`: what a new version of a document changes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from doceval_tui.cases.case import Case
from doceval_tui.cli.options import json_option, pass_project, seed_option
from doceval_tui.cli.output import print_json, print_table, say, warn
from doceval_tui.cli.questions import expected, force_option
from doceval_tui.cli.run_options import run_options
from doceval_tui.graph.diff import Change
from doceval_tui.graph.export import fact_row
from doceval_tui.graph.facts import Fact
from doceval_tui.printable import counted
from doceval_tui.workspace.exams import freeze_exam
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.rows import question_as_json
from doceval_tui.workspace.versions import QuestionChange, VersionDiff, compare_versions

KINDS = ("added", "removed", "changed")


@click.command()
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
@click.option(
    "--freeze",
    "suite_path",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the added and changed questions as a suite file.",
)
@force_option
@click.option("--run", is_flag=True, help="Ask just those questions, with the flags below, and print the run instead.")
@run_options
@seed_option
@click.option("--cap", type=click.IntRange(min=1), default=50, show_default=True, help="The most in a category.")
@json_option
@pass_project
def diff(
    project: Project,
    old: Path,
    new: Path,
    suite_path: Path | None,
    force: bool,
    run: bool,
    cap: int,
    as_json: bool,
    **flags: Any,
) -> None:
    """List the facts and questions that a new version of a document, or of a folder, adds, removes or changes.

    \b
      doceval diff policy-2025.md policy-2026.md
      doceval diff old/ new/ --freeze changes.yaml
      doceval diff policy-2025.md policy-2026.md --run --agent support-bot
    """
    changes = compare_versions(project, old, new, seed=flags["seed"], cap=cap)
    for problem in changes.problems:
        warn(problem)
    if not run:
        print_json(_as_json(changes)) if as_json else _print_tables(changes)
    warn(f"Facts: {_tally(changes.facts.changes)}. Questions: {_tally(changes.questions)}.")
    if changes.capped:
        warn(f"A category reached the cap of {cap}. Raise --cap to see every question that changed.")
    if not changes.exam.suite.cases:
        if run or suite_path:
            warn("No question was added or changed, so there is nothing to run or freeze.")
        return
    if suite_path:
        suite = freeze_exam(changes.exam, suite_path, replace=force)
        warn(f"Froze {counted(len(suite.cases), 'question')} in {suite_path} (hash {suite.hash}).")
    if run:
        from doceval_tui.cli.runs import run_exam

        run_exam(project, changes.exam, as_json, **flags)


def _tally(changes: Sequence[Change | QuestionChange]) -> str:
    counts: Counter[str] = Counter(change.kind for change in changes)
    return ", ".join(f"{counts[kind]:,} {kind}" for kind in KINDS)


def _as_json(changes: VersionDiff) -> Iterator[dict[str, object]]:
    for fact in changes.facts.changes:
        before, after = (each and fact_row(each) for each in (fact.before, fact.after))
        yield {"type": "fact", "change": fact.kind, "before": before, "after": after}
    for question in changes.questions:
        was, now = (each and question_as_json(each) for each in (question.before, question.after))
        yield {"type": "question", "change": question.kind, "before": was, "after": now}


def _print_tables(changes: VersionDiff) -> None:
    facts = [
        (change.kind, fact.source.section, _stated(change.before), _stated(change.after))
        for change in changes.facts.changes
        if (fact := change.after or change.before)
    ]
    print_table(("Fact", "Section", "Before", "After"), facts, empty="The two versions state the same facts.")
    if changes.questions:
        say()
        questions = [
            (change.kind, case.turns[-1], _answer(change.before), _answer(change.after))
            for change in changes.questions
            if (case := change.after or change.before)
        ]
        print_table(("Question", "Text", "Answer before", "Answer after"), questions)


def _stated(fact: Fact | None) -> str:
    if fact is None:
        return ""
    return (
        fact.statement.sentence
        if fact.kind == "prose" and fact.statement
        else f"{fact.head} · {fact.relation} · {fact.tail}"
    )


def _answer(case: Case | None) -> str:
    return expected(case) if case else ""
