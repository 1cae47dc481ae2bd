"""`doceval init` and `doceval agents`."""

from pathlib import Path
from typing import Any

import click

from doceval_tui.agents.protocol import Context
from doceval_tui.cli.options import json_option, pass_project
from doceval_tui.cli.output import print_json, print_table, say
from doceval_tui.errors import AgentError
from doceval_tui.workspace.agents import (
    TEST_MESSAGE,
    Probe,
    list_agents,
    make_agent,
    resolve_agent,
    save_agent,
    try_agent,
    write_settings_template,
)
from doceval_tui.workspace.project import Project

LONGEST_SHOWN = 3000

base_url_option = click.option("--base-url", metavar="URL", help="The server of a model agent.")
key_option = click.option("--api-key-env", metavar="VARIABLE", help="The environment variable that holds the key.")
timeout_option = click.option("--timeout", type=float, metavar="SECONDS", help="For one request. The default is 120.")


@click.command()
@json_option
@pass_project
def init(project: Project, as_json: bool) -> None:
    """Write a commented doceval.toml. A file that exists is never overwritten.

    \b
      doceval init
    """
    path = write_settings_template(project)
    if as_json:
        print_json([{"path": str(path)}])
    else:
        say(f"Wrote {path.name}. Describe your agent there, then run: doceval agents test NAME")


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def agents(ctx: click.Context, as_json: bool) -> None:
    """List, add and test the agents in doceval.toml.

    \b
      doceval agents
      doceval agents add local openai:llama3.2 --base-url http://localhost:11434/v1
      doceval agents test local
    """
    if ctx.invoked_subcommand is None:
        ctx.invoke(list_command, as_json=as_json)


@agents.command("list")
@json_option
@pass_project
def list_command(project: Project, as_json: bool) -> None:
    """List the named agents, and the built-in one.

    \b
      doceval agents list --json
    """
    known = list_agents(project)
    if as_json:
        print_json(agent.model_dump(mode="json") | {"name": agent.label} for agent in known)
    else:
        rows = [(agent.label, agent.spec, agent.base_url, agent.api_key_env) for agent in known]
        print_table(("name", "spec", "base URL", "key variable"), rows)


@agents.command()
@click.argument("name")
@click.argument("spec")
@base_url_option
@key_option
@timeout_option
@click.option("--requests-per-minute", type=float, metavar="N", help="Never send more than this.")
@click.option("--header", "headers", multiple=True, metavar="'NAME: VALUE'", help="Write a key as ${VARIABLE}.")
@click.option("--request", metavar="JSON", help="An endpoint's body, with {{message}} where the question goes.")
@click.option("--reply-path", metavar="JMESPATH", help="Where an endpoint's reply is.")
@click.option("--replace", is_flag=True, help="Replace an agent of the same name.")
@json_option
@pass_project
def add(project: Project, headers: tuple[str, ...], replace: bool, as_json: bool, **fields: Any) -> None:
    """Save an agent in doceval.toml under a name.

    \b
      doceval agents add local openai:llama3.2 --base-url http://localhost:11434/v1
      doceval agents add mine python:my_agent.py:answer
    """
    if not all(":" in header for header in headers):
        raise click.BadParameter("write it as 'NAME: VALUE'.", param_hint="--header")
    pairs = {name.strip(): value.strip() for name, value in (header.split(":", 1) for header in headers)}
    settings = make_agent(headers=pairs, **{key: value for key, value in fields.items() if value is not None})
    save_agent(project, settings, replace=replace)
    if as_json:
        print_json([settings.model_dump(mode="json")])
    else:
        say(f"Saved {settings.name} in {project.settings_path.name}. Try it: doceval agents test {settings.name}")


@agents.command("test")
@click.argument("name")
@click.argument("sources", nargs=-1, type=click.Path(path_type=Path), metavar="[DOC]...")
@click.option("--message", "-m", default=TEST_MESSAGE, metavar="TEXT", help="What to ask.")
@click.option("--context", type=click.Choice(["none", "retrieved", "full"]), default="none", help="As for run.")
@base_url_option
@key_option
@timeout_option
@json_option
@pass_project
def try_command(
    project: Project, name: str, sources: tuple[Path, ...], message: str, context: Context, as_json: bool, **given: Any
) -> None:
    """Make one call to an agent, by name or spec, and show what was sent, received and understood.

    \b
      doceval agents test local
      doceval agents test builtin:reader policy.md -m "What is the hotel limit?"
    """
    probe = try_agent(project, resolve_agent(project, name, **given), message, sources=sources, context=context)
    if as_json:
        print_json([_as_row(probe)])
    else:
        _show(probe)
    if probe.error:
        raise AgentError(probe.error)


def _as_row(probe: Probe) -> dict[str, object]:
    return {
        "sent": [text for direction, text in probe.exchanges if direction == "sent"],
        "received": [text for direction, text in probe.exchanges if direction == "received"],
        "understood": probe.transcript and probe.transcript.model_dump(mode="json"),
        "error": probe.error,
    }


def _show(probe: Probe) -> None:
    for title, text in probe.sections:
        rest = len(text) - LONGEST_SHOWN
        shown = text[:LONGEST_SHOWN] + (f"… ({rest:,} more characters; --json shows all)" if rest > 0 else "")
        say(f"{title}\n  " + shown.replace("\n", "\n  ") + "\n")
