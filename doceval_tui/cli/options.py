"""Arguments and flags that several commands share."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from doceval_tui.workspace.project import Project

Command = Callable[..., Any]

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON Lines and nothing else.")
sources_argument = click.argument("sources", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="DOC...")
run_argument = click.argument("run_id", metavar="[RUN]", default="latest")
seed_option = click.option("--seed", type=int, default=0, show_default=True, help="Fixes every random choice.")
cap_option = click.option(
    "--cap", type=click.IntRange(min=1), default=10, show_default=True, help="The most questions in a category."
)


def pass_project(command: Command) -> Command:
    """Add `--store`, and pass the `Project` as the first argument."""

    @click.option("--store", type=click.Path(path_type=Path), help="The store, instead of DOCEVAL_STORE or .doceval/.")
    @functools.wraps(command)
    def with_project(store: Path | None, **arguments: Any) -> Any:
        return command(Project(store_path=store or click.get_current_context().find_root().obj), **arguments)

    return with_project


def stacked(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """Several options as one decorator, in the order given."""
    return lambda command: functools.reduce(lambda decorated, option: option(decorated), reversed(options), command)


agent_options = stacked(
    click.option(
        "--agent",
        default="builtin:reader",
        show_default=True,
        metavar="SPEC",
        help="A name from doceval.toml, or a spec such as openai:MODEL or python:module:function.",
    ),
    click.option("--base-url", metavar="URL", help="The server of a model agent."),
)
