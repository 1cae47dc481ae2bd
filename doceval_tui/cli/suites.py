"""`schema`, `keep` and `prove`."""

import json
from pathlib import Path

import click

from doceval_tui.cli.options import cap_option, json_option, pass_project, seed_option
from doceval_tui.cli.output import print_json, print_table, say
from doceval_tui.printable import counted
from doceval_tui.workspace.project import Project


@click.command()
@click.argument("files", nargs=-1, type=click.Path(path_type=Path), metavar="[SUITE]...")
@json_option
def schema(files: tuple[Path, ...], as_json: bool) -> None:
    """Print the JSON Schema of suite files, or check the files given without running them.

    \b
      doceval schema > suite.schema.json
      doceval schema orders.yaml
    """
    from doceval_tui.cases.loading import load_suite, was_edited
    from doceval_tui.cases.yaml_form.schema import suite_schema

    if not files:
        click.echo(json.dumps(suite_schema(), indent=None if as_json else 2))
    for file in files:
        suite = load_suite(file)
        edited = was_edited(file, suite)
        if as_json:
            print_json([{"suite": str(file), "cases": len(suite.cases), "hash": suite.hash, "edited": edited}])
        else:
            remark = " It has been edited since its `hash` was written." if edited else ""
            say(f"{file} is sound: {counted(len(suite.cases), 'case')}, hash {suite.hash}.{remark}")


@click.command()
@click.argument("target", metavar="TRIAL|CASE")
@click.option("--to", "path", type=click.Path(path_type=Path), help="The suite file.  [default: kept.suite.yaml]")
@click.option("--id", "name", default="", help="The id of the new case.")
@click.option("--run", "run_id", metavar="RUN", help="By default, the newest run that has it.")
@json_option
@pass_project
def keep(project: Project, target: str, path: Path | None, name: str, run_id: str | None, as_json: bool) -> None:
    """Turn a failed trial into a permanent case, with its exact wording, checks and mocks.

    \b
      doceval keep 3f9a1c2b7d10 --to regressions.yaml
    """
    from doceval_tui.workspace.keeping import keep_trial

    kept = keep_trial(project, run_id, target, path, name)
    if as_json:
        print_json([{"case": kept.case.id, "suite": str(kept.path), "added": kept.added}])
    else:
        say(f"Added {kept.case.id} to {kept.path}." if kept.added else f"{kept.path} already has it: {kept.case.id}.")


@click.command()
@click.argument("targets", nargs=-1, metavar="[RUN|SUITE|DOC...]")
@seed_option
@cap_option
@json_option
@pass_project
def prove(project: Project, targets: tuple[str, ...], seed: int, cap: int, as_json: bool) -> None:
    """Show that a suite can fail, and exit with 1 if a check never does. No agent is called.

    It breaks the transcripts of a run on purpose. For a file, it takes the newest run of it, or its reference replies.

    \b
      doceval prove latest
      doceval prove policy.md
    """
    from doceval_tui.workspace.exams import load_exam
    from doceval_tui.workspace.proofs import prove_exam, prove_run

    paths = [Path(target) for target in targets]
    if len(paths) > 1 or any(path.exists() or path.suffix.lower() in (".yaml", ".yml") for path in paths):
        proof = prove_exam(project, load_exam(project, paths, seed=seed, cap=cap))
    else:
        proof = prove_run(project, targets[0] if targets else "latest")
    if as_json:
        print_json(check.model_dump() for check in proof.checks)
    else:
        say(proof.summary)
        if proof.never_red:
            print_table(["Case", "Check", "Why"], [(one.case, one.check, one.how) for one in proof.never_red])
    if proof.never_red:
        raise SystemExit(1)
