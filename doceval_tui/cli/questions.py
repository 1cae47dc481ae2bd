"""`questions`, `exclude` and `freeze`."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from doceval_tui.cases.case import CATEGORIES, Case
from doceval_tui.cli.options import cap_option, json_option, pass_project, seed_option, sources_argument
from doceval_tui.cli.output import print_json, print_table, say, warn
from doceval_tui.errors import InputError
from doceval_tui.printable import counted
from doceval_tui.workspace.exams import LoadedExam, freeze_exam, load_exam
from doceval_tui.workspace.exclusions import exclude_questions, exclusions_path, read_exclusions, restore_questions
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.rows import question_as_json

if TYPE_CHECKING:
    from doceval_tui.cases.generation.exam import Tally

force_option = click.option("--force", is_flag=True, help="Replace the suite file if it exists.")


@click.command()
@sources_argument
@seed_option
@cap_option
@click.option(
    "--category",
    "categories",
    multiple=True,
    type=click.Choice(CATEGORIES, case_sensitive=False),
    metavar="NAME",
    help=f"Only this category: {', '.join(CATEGORIES)}.",
)
@click.option("--withheld", is_flag=True, help="Count what was not asked, by category and reason.")
@json_option
@pass_project
def questions(
    project: Project,
    sources: tuple[Path, ...],
    seed: int,
    cap: int,
    categories: tuple[str, ...],
    withheld: bool,
    as_json: bool,
) -> None:
    """List the questions that documents give, with their answers.

    \b
      doceval questions policy.md
      doceval questions docs/ --category boundary --cap 25 --json
      doceval questions policy.md --withheld
    """
    loaded = _load(project, sources, seed, cap)
    every = loaded.exam.categories.items() if loaded.exam else ()
    tallies = {str(name): tally for name, tally in every if not categories or name in categories}
    if withheld:
        if not loaded.exam:
            raise InputError(f"{sources[0]} is a suite, and keeps only what was asked. Name its documents instead.")
        return _print_withheld(tallies, as_json)
    cases = [case for case in loaded.suite.cases if not categories or case.category in categories]
    if as_json:
        return print_json(map(question_as_json, cases))
    print_table(("Id", "Question", "Answer"), ((case.id, case.turns[-1], expected(case)) for case in cases))
    for name, tally in tallies.items():
        if tally.why_empty:
            warn(f"No {name} questions: {tally.why_empty}.")
    held = sum(tally.withheld.total() for tally in tallies.values())
    return warn(counted(len(cases), "question") + (f"; {held:,} withheld (see --withheld)." if held else "."))


@click.command()
@click.argument("ids", nargs=-1, metavar="[ID]...")
@click.option("--note", default="", help="Why, for whoever reads the file.")
@click.option("--restore", is_flag=True, help="Let these questions be asked again.")
@json_option
@pass_project
def exclude(project: Project, ids: tuple[str, ...], note: str, restore: bool, as_json: bool) -> None:
    """Leave questions out of every generated exam. With no id, list those that are left out.

    \b
      doceval exclude completion-3f2a9c01be --note "The table is being rewritten"
      doceval exclude completion-3f2a9c01be --restore
    """
    if restore:
        restore_questions(project, ids)
    elif ids:
        exclude_questions(project, ids, note)
    exclusions = read_exclusions(project)
    if as_json:
        print_json({"id": question, "note": reason} for question, reason in exclusions.items())
    elif ids:
        say(f"{exclusions_path(project).name} now leaves out {counted(len(exclusions), 'question')}.")
    else:
        print_table(("Id", "Note"), exclusions.items(), empty="No question is excluded.")


@click.command()
@sources_argument
@click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Default: NAME.exam.yaml.")
@force_option
@seed_option
@cap_option
@json_option
@pass_project
def freeze(
    project: Project, sources: tuple[Path, ...], output: Path | None, force: bool, seed: int, cap: int, as_json: bool
) -> None:
    """Write the exam as a suite file, with stable ids and a hash, for version control.

    \b
      doceval freeze policy.md -o policy.exam.yaml
      doceval run policy.exam.yaml --agent support-bot
    """
    loaded = _load(project, sources, seed, cap)
    path = output or Path(f"{loaded.suite.name.replace(' ', '-')}.exam.yaml")
    suite = freeze_exam(loaded, path, replace=force)
    if as_json:
        print_json([{"path": str(path), "hash": suite.hash, "cases": len(suite.cases)}])
    else:
        say(f"Froze {counted(len(suite.cases), 'question')} in {path} (hash {suite.hash}).")


def expected(case: Case) -> str:
    answer = case.answer
    if not answer or not answer.accept:
        return {"refusal": "(declines or asks back)", "uphold": "(says no)"}.get(answer.kind, "") if answer else ""
    return {"order": " → ", "set": "; "}.get(answer.kind, " or ").join(answer.accept)


def _load(project: Project, sources: Iterable[Path], seed: int, cap: int) -> LoadedExam:
    loaded = load_exam(project, sources, seed=seed, cap=cap)
    for problem in loaded.corpus.problems if loaded.corpus else ():
        warn(str(problem))
    return loaded


def _print_withheld(tallies: dict[str, "Tally"], as_json: bool) -> None:
    if as_json:
        return print_json(
            {
                "category": name,
                "candidates": tally.candidates,
                "asked": tally.asked,
                "withheld": dict(tally.withheld.most_common()),
                "why_empty": tally.why_empty,
            }
            for name, tally in tallies.items()
        )
    rows = [
        (name, tally.candidates, tally.asked, count, reason)
        for name, tally in tallies.items()
        for reason, count in tally.withheld.most_common() or [(tally.why_empty, 0)]
    ]
    return print_table(("Category", "Candidates", "Asked", "Withheld", "Because"), rows)
