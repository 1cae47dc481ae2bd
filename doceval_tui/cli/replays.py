"""`replay`."""

from pathlib import Path

import click

from doceval_tui.cli.options import json_option, pass_project, seed_option
from doceval_tui.cli.output import warn
from doceval_tui.cli.run_options import AMOUNT, POSITIVE
from doceval_tui.cli.runs import carry_out, finish
from doceval_tui.experiment.calls import PlanOptions
from doceval_tui.printable import counted, one_line
from doceval_tui.store.models import RunSetup
from doceval_tui.workspace.agents import resolve_agent
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.replays import load_replay, record_replay
from doceval_tui.workspace.runs import prepare_run


@click.command()
@click.argument("suite", type=click.Path(path_type=Path))
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="RECORDINGS...")
@click.option("--sample", type=POSITIVE, help="Take only this many recordings, chosen by the seed.")
@seed_option
@click.option("--agent", metavar="SPEC", help="Put the user turns to this agent, with the recorded results as mocks.")
@click.option("--base-url", metavar="URL", help="The server of a model agent.")
@click.option("--api-key-env", metavar="NAME", help="The environment variable that holds the key.")
@click.option("--concurrency", type=POSITIVE, default=8, show_default=True, help="Conversations in flight.")
@click.option("--max-cost", type=AMOUNT, metavar="DOLLARS", help="Stop before spending more.")
@click.option("--gate", is_flag=True, help="Exit with 1 unless the run allows a release.")
@click.option("--label", default="", help="A name for the run.")
@json_option
@pass_project
def replay(
    project: Project,
    suite: Path,
    files: tuple[Path, ...],
    sample: int | None,
    seed: int,
    agent: str | None,
    base_url: str | None,
    api_key_env: str | None,
    concurrency: int,
    max_cost: float | None,
    gate: bool,
    label: str,
    as_json: bool,
) -> None:
    """Apply a suite's checks to recorded conversations: OpenAI or Anthropic messages, or OpenTelemetry JSON.

    The result is an ordinary run. Without --agent, no agent is called.

    \b
      doceval replay policy.yaml production.jsonl --sample 200
      doceval replay policy.yaml production.jsonl --agent openai:MODEL --base-url URL
    """
    loaded = load_replay(project, suite, files, sample, seed)
    warn(f"Replaying {len(loaded.recordings):,} of {counted(loaded.read, 'recording')}.")
    if loaded.unchecked:
        warn(f"No check applies to {len(loaded.unchecked):,} of them: {one_line(', '.join(loaded.unchecked), 200)}")
    if agent is None:
        return finish(project, record_replay(project, loaded, gated=gate, label=label), as_json)
    setup = RunSetup(
        agent=resolve_agent(project, agent, base_url, api_key_env=api_key_env),
        plan=PlanOptions(factors="none"),
        concurrency=concurrency,
        max_cost=max_cost,
        gated=gate,
    )
    return finish(project, carry_out(project, prepare_run(project, loaded.exam, setup, label).id), as_json)
