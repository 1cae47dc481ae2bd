"""The `doceval` command. A subcommand's module is imported only when it runs, which keeps `--help` quick."""

import gc
import importlib
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import click

from doceval_tui.errors import DocevalError
from doceval_tui.version import __version__

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

# Each command's function within this package, and its line in the help.
SECTIONS: dict[str, dict[str, tuple[str, str]]] = {
    "Start": {
        "open": ("app:open_app", "Open the terminal app (the default)."),
        "demo": ("app:demo", "Examine the built-in agent on a sample."),
        "init": ("agents:init", "Write a commented doceval.toml."),
        "agents": ("agents:agents", "List, add and test agents."),
    },
    "Documents": {
        "text": ("graphs:text", "Print the text that spans index."),
        "facts": ("graphs:facts", "List the facts of documents."),
        "numbers": ("graphs:numbers", "List the exact register."),
        "diagnose": ("graphs:diagnose", "Check that the graph can be trusted."),
        "correct": ("corrections:correct", "Reject, correct or add a fact."),
        "graph": ("graphs:graph", "Export the graph as JSON or GraphML."),
    },
    "Exams": {
        "questions": ("questions:questions", "List the questions that documents give."),
        "exclude": ("questions:exclude", "Leave a question out of every exam."),
        "freeze": ("questions:freeze", "Write an exam as a suite file."),
        "diff": ("versions:diff", "Show what a new version of a document changes."),
        "schema": ("suites:schema", "Print the JSON Schema of suite files."),
        "design": ("design:design", "Set experimental designs side by side."),
        "golden": ("golden:golden", "Turn changed rules into lasting cases."),
    },
    "Running": {
        "plan": ("plans:plan", "List or export the calls of a run."),
        "run": ("runs:run", "Examine an agent on documents or a suite."),
        "resume": ("runs:resume", "Finish a run that was stopped."),
        "pause": ("history:pause", "Stop a run after its calls in flight."),
        "import": ("plans:import_replies", "Grade replies to an exported plan."),
        "replay": ("replays:replay", "Apply a suite to recorded trajectories."),
        "merge": ("history:merge", "Join the stores of shards into one run."),
        "runs": ("history:runs", "List runs."),
        "label": ("history:label", "Label a run."),
        "delete": ("history:delete", "Delete runs."),
    },
    "Results": {
        "trials": ("trials:trials", "List a run's replies and verdicts."),
        "effects": ("effects:effects", "Say which wording breaks the agent."),
        "shrink": ("shrinking:shrink", "Find the smallest wording that still fails."),
        "grade": ("grading:grade", "Grade a file of replies."),
        "regrade": ("trials:regrade", "Grade a run's stored replies again."),
        "overrule": ("trials:overrule", "Replace a trial's verdict with your own."),
        "keep": ("suites:keep", "Turn a failed trial into a permanent case."),
    },
    "Releases": {
        "gate": ("gates:gate", "Decide whether a run allows a release."),
        "accept": ("gates:accept", "Accept a failure, with a reason."),
        "review": ("reviews:review", "Check a sample of the grader's verdicts."),
        "prove": ("suites:prove", "Show that a suite can fail."),
        "report": ("reports:report", "Write a run's report."),
        "baseline": ("history:baseline", "Mark the run that others are held against."),
        "compare": ("comparisons:compare", "Say what changed between runs."),
        "trend": ("comparisons:trend", "Show a suite's runs over time."),
    },
}
COMMANDS = {name: entry for section in SECTIONS.values() for name, entry in section.items()}


class BadInput(click.ClickException):
    exit_code = 2


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, _, function = COMMANDS[cmd_name][0].partition(":")
        return cast(click.Command, getattr(importlib.import_module(f"doceval_tui.cli.{module}"), function))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """`doceval policy.md` opens the app."""
        if args[0] in COMMANDS:
            return super().resolve_command(ctx, args)
        if Path(args[0]).exists() or not args[0].isalpha():
            return super().resolve_command(ctx, ["open", *args])
        if ctx.resilient_parsing:
            return None, None, args
        from difflib import get_close_matches

        close = get_close_matches(args[0], COMMANDS, n=1)
        advice = f" Did you mean {close[0]!r}?" if close else ""
        raise click.UsageError(f"{args[0]!r} is neither a command nor a file.{advice}", ctx)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, section in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(9), summary) for name, (_, summary) in section.items()])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        names = [CompletionItem(name, help=COMMANDS[name][1]) for name in COMMANDS if name.startswith(incomplete)]
        return names or [CompletionItem(incomplete, type="file")]

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DocevalError as error:
            from doceval_tui.printable import printable

            raise BadInput(printable(str(error))) from error


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    subcommand_metavar="[DOC]... | COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(__version__, prog_name="doceval")
@click.option("--store", type=click.Path(path_type=Path), help="The store, instead of DOCEVAL_STORE or .doceval/.")
@click.pass_context
def main(ctx: click.Context, store: Path | None) -> None:
    """Examine an AI agent on the documents it is meant to know.

    \b
      doceval demo
      doceval policy.md
      doceval run policy.md --agent openai:MODEL --base-url URL
      doceval effects latest

    For completion in bash, add this to ~/.bashrc (or use zsh_source, fish_source):

    \b
      eval "$(_DOCEVAL_COMPLETE=bash_source doceval)"
    """
    ctx.obj = store
    if ctx.invoked_subcommand is None:
        from doceval_tui.cli.app import open_app

        ctx.invoke(open_app)


def start() -> None:
    """The command as a process of its own, where the garbage collector is ours to tune."""
    # Nearly all that is loaded stays. It soon counts as old, which keeps sweeps short, and the old are seldom swept.
    gc.set_threshold(10_000, 2, 5000)
    try:
        main(prog_name="doceval")
    finally:
        gc.freeze()  # spares the exit a last sweep
