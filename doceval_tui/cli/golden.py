"""`golden`: cases that come from changed rules."""

import functools
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from doceval_tui.cli.options import Command, json_option, pass_project, stacked
from doceval_tui.cli.output import marked, print_json, print_table, say, warn
from doceval_tui.errors import DocevalError
from doceval_tui.printable import counted
from doceval_tui.workspace.project import Project

if TYPE_CHECKING:
    from doceval_tui.golden.results import Outcome
    from doceval_tui.workspace.golden import GoldenSet

FILE = click.Path(path_type=Path)
POSITIVE = click.IntRange(min=1)
HISTORY_HELP = "Past questions: CSV, JSON Lines, text or transcripts."

running_options = stacked(
    click.option("--agent", metavar="SPEC", help="The agent that follows the rules. The default is the last one."),
    click.option("--base-url", metavar="URL", help="The server of a model agent."),
    click.option("--api-key-env", metavar="NAME", help="The environment variable that holds the key."),
    click.option("--allow-unclear", is_flag=True, help="Exit with 0 although some verdicts are unclear."),
)
behaviour_option = click.option(
    "--behaviour", "--behavior", "behaviours", multiple=True, metavar="TEXT", help="Conduct in plain words. Repeatable."
)


def pass_set(command: Command) -> Command:
    """Add `--suite`, `--json` and `--store`, and pass the `GoldenSet` as the first argument."""

    @click.option("--suite", type=FILE, default="doceval-golden.yaml", show_default=True, help="The file of cases.")
    @json_option
    @pass_project
    @functools.wraps(command)
    def with_set(project: Project, suite: Path, **arguments: Any) -> Any:
        from doceval_tui.workspace.golden import GoldenSet

        return command(GoldenSet(project, suite), **arguments)

    return with_set


@click.group()
def golden() -> None:
    """Turn changed rules into lasting cases.

    \b
      doceval golden sync rules.md --history questions.csv --agent openai:MODEL
      doceval golden list
    """


@golden.command()
@click.argument("rules", nargs=-1, required=True, type=FILE)
@click.option("--history", type=FILE, help=f"{HISTORY_HELP} Remembered.")
@running_options
@click.option("--cap", type=POSITIVE, help="The most cases to keep: 25 at first. Remembered.")
@click.option("--model", metavar="SPEC", help="Writes probes where mining finds nothing. The default is the judge.")
@click.option("--watch", is_flag=True, help="Sync again on every save, until Ctrl+C.")
@pass_set
def sync(cases: "GoldenSet", rules: tuple[Path, ...], watch: bool, as_json: bool, **flags: Any) -> None:
    """Make cases for the rules that changed, and run all cases against the new rules.

    Exits with 1 unless every case passes.

    \b
      doceval golden sync rules.md --history questions.csv --agent openai:MODEL
      doceval golden sync rules.md --watch
    """
    from doceval_tui.workspace.golden import saves

    agent = cases.agent(flags["agent"], flags["base_url"], flags["api_key_env"])

    def once() -> bool:
        outcome = cases.sync(rules, agent, flags["history"], cap=flags["cap"], model=flags["model"])
        return _report(outcome, as_json, flags["allow_unclear"])

    if not watch:
        raise SystemExit(0 if once() else 1)
    warn(f"Watching {', '.join(map(str, rules))}. Ctrl+C stops.")
    with suppress(KeyboardInterrupt):
        for _ in saves(rules):
            try:
                once()
            except DocevalError as error:
                warn(f"Error: {error}")
            sys.stdout.flush()


@golden.command()
@running_options
@pass_set
def run(cases: "GoldenSet", allow_unclear: bool, as_json: bool, **flags: Any) -> None:
    """Run the cases as they stand, and change no file of the set. Exits with 1 unless every case passes.

    \b
      doceval golden run --agent openai:MODEL
    """
    outcome = cases.run(cases.agent(flags["agent"], flags["base_url"], flags["api_key_env"]))
    if not _report(outcome, as_json, allow_unclear):
        raise SystemExit(1)


@golden.command()
@click.option("--rule", required=True, metavar="TEXT", help="The rule, in its own words.")
@click.option("--history", type=FILE, required=True, help=HISTORY_HELP)
@click.option("--top", type=POSITIVE, default=5, show_default=True, help="The most questions to show.")
@pass_set
def mine(cases: "GoldenSet", rule: str, history: Path, top: int, as_json: bool) -> None:
    """Show the past questions that best exercise a rule. Nothing is stored.

    \b
      doceval golden mine --rule "Refunds take five days." --history questions.csv
    """
    found = cases.mine(rule, history, top)
    if as_json:
        print_json(mined._asdict() for mined in found)
    else:
        rows = ([f"{mined.score:.2f}", mined.text] for mined in found)
        print_table(["Score", "Question"], rows, empty="No past question is about this rule.")


@golden.command("list")
@pass_set
def list_cases(cases: "GoldenSet", as_json: bool) -> None:
    """List the cases, each with its rule and its last verdict.

    \b
      doceval golden list
    """
    found = cases.cases()
    if as_json:
        return print_json(map(asdict, found))
    rows = (
        [case.id, marked(case.verdict or "not run"), case.source, case.question, "; ".join(case.behaviours), case.rule]
        for case in found
    )
    empty = "No golden cases yet. `doceval golden sync RULES` makes them."
    return print_table(["Case", "Verdict", "Origin", "Question", "Behaviour", "Rule"], rows, empty=empty)


@golden.command()
@click.argument("question")
@behaviour_option
@pass_set
def add(cases: "GoldenSet", question: str, behaviours: tuple[str, ...], as_json: bool) -> None:
    """Add a case of your own. It is never evicted or retired.

    \b
      doceval golden add "I want a refund" --behaviour "asks for the order number"
    """
    case = cases.add(question, behaviours)
    return print_json([{"id": case.id}]) if as_json else say(f"Added {case.id}.")


@golden.command()
@click.argument("case_id", metavar="CASE")
@click.option("--question", metavar="TEXT", help="The customer's message.")
@behaviour_option
@pass_set
def edit(cases: "GoldenSet", case_id: str, question: str | None, behaviours: tuple[str, ...], as_json: bool) -> None:
    """Change a case, which makes it yours: never evicted or retired. With no option, it is only made yours.

    \b
      doceval golden edit g-1a2b3c --behaviour "hands over to a person"
    """
    case = cases.edit(case_id, question, behaviours)
    return print_json([{"id": case.id}]) if as_json else say(f"Saved {case.id}. It is never evicted or retired.")


@golden.command()
@click.argument("case_ids", nargs=-1, required=True, metavar="CASE...")
@click.option("--reason", default="", help="For the log.")
@pass_set
def reject(cases: "GoldenSet", case_ids: tuple[str, ...], reason: str, as_json: bool) -> None:
    """Take cases out for good. They are not proposed again, also in other words.

    \b
      doceval golden reject g-1a2b3c --reason "Not about refunds"
    """
    rejected = cases.reject(case_ids, reason)
    if as_json:
        print_json(proposal.model_dump() for proposal in rejected)
    else:
        say(f"Rejected {counted(len(rejected), 'case')}.")


@golden.command()
@click.option("--rules", "of_rules", is_flag=True, help="List the rules as last synced, and what each can touch.")
@pass_set
def log(cases: "GoldenSet", of_rules: bool, as_json: bool) -> None:
    """List every case that was ever proposed, and what became of it.

    \b
      doceval golden log
    """
    from doceval_tui.golden.reading import read_rule

    kept = cases.book().log
    if of_rules:
        rows = [{"id": rule.id, "rule": rule.text, "touches": read_rule(rule).scope} for rule in kept.rules]
        shown = ["rule", "touches"]
    else:
        rows = [proposal.model_dump() for proposal in kept.proposals.values()]
        shown = ["id", "fate", "question", "rule", "reason"]
    if as_json:
        print_json(rows)
    else:
        print_table([name.title() for name in shown], ([row[name] for name in shown] for row in rows))


def _report(outcome: "Outcome", as_json: bool, allow_unclear: bool) -> bool:
    if as_json:
        print_json([outcome.as_json()])
    else:
        say("\n".join([*outcome.details, outcome.summary]))
    for warning in outcome.update.warnings:
        warn(warning)
    unclear = next((case for case in outcome.cases if case.verdict == "unclear"), None)
    if unclear and not allow_unclear:
        warn(f"Unclear is not a pass, unless you add --allow-unclear. {unclear.id}: {unclear.reason}")
    return outcome.is_fine(allow_unclear=allow_unclear)
