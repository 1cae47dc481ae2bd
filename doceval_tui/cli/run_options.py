"""The flags that describe a run, and the set-up that they add up to."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from doceval_tui.cases.selection import select
from doceval_tui.cli.options import agent_options, stacked
from doceval_tui.experiment.calls import PlanOptions
from doceval_tui.store.models import RunSetup
from doceval_tui.workspace.agents import resolve_agent
from doceval_tui.workspace.project import Project

if TYPE_CHECKING:
    from doceval_tui.workspace.exams import LoadedExam

POSITIVE = click.IntRange(min=1)
AMOUNT = click.FloatRange(min=0, min_open=True)


def _shard(_context: click.Context, _option: click.Parameter, value: str | None) -> tuple[int, int] | None:
    if value is None:
        return None
    found = re.fullmatch(r"(\d+)/(\d+)", value.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise click.BadParameter("write it as I/N, counting from 1, such as 2/4.")
    return int(found[1]), int(found[2])


plan_options = stacked(
    click.option("--calls", type=POSITIVE, help="Plan exactly this many calls."),
    click.option("--factors", metavar="GROUP", help="none, quick, comprehensive, full, or names joined by commas."),
    click.option("--repeat", type=POSITIVE, default=1, help="Send each prompt this many times, to measure flakiness."),
    click.option("--class", "classes", multiple=True, help="Only cases of this class."),
    click.option("--tag", "tags", multiple=True, help="Only cases with this tag."),
    click.option("--category", "categories", multiple=True, help="Only questions of this category."),
)
run_options = stacked(
    agent_options,
    click.option("--api-key-env", metavar="NAME", help="The environment variable that holds the key."),
    plan_options,
    click.option("--two-stage", is_flag=True, help="Stop spending on questions that are always right or always wrong."),
    click.option(
        "--context",
        type=click.Choice(["none", "retrieved", "full"]),
        default="none",
        show_default=True,
        help="How much of the documents a bare model is shown.",
    ),
    click.option("--concurrency", type=POSITIVE, default=8, show_default=True, help="Calls in flight."),
    click.option("--requests-per-minute", "--rpm", type=AMOUNT, help="The most requests a minute."),
    click.option("--timeout", type=AMOUNT, metavar="SECONDS", help="How long to wait for a reply."),
    click.option("--max-cost", type=AMOUNT, metavar="DOLLARS", help="Stop before spending more."),
    click.option("--cache", is_flag=True, help="Reuse stored replies. This can hide a changed agent."),
    click.option("--shard", metavar="I/N", callback=_shard, help="Make only this share of the calls."),
    click.option("--gate", is_flag=True, help="Exit with 1 unless the run allows a release."),
    click.option("--label", default="", help="A name for the run."),
    click.option("--estimate", is_flag=True, help="Say what the run would take, and make no call."),
)


def selected(exam: "LoadedExam", flags: dict[str, Any]) -> "LoadedExam":
    return replace(exam, suite=select(exam.suite, flags["classes"], flags["tags"], flags["categories"]))


def plan_from(flags: dict[str, Any]) -> PlanOptions:
    return PlanOptions(**{name: flags[name] for name in PlanOptions.model_fields if name in flags})


def setup_from(project: Project, flags: dict[str, Any]) -> RunSetup:
    overrides = {name: flags[name] for name in ("api_key_env", "requests_per_minute", "timeout")}
    return RunSetup(
        agent=resolve_agent(project, flags["agent"], flags["base_url"], **overrides),
        plan=plan_from(flags),
        context=flags["context"],
        concurrency=flags["concurrency"],
        max_cost=flags["max_cost"],
        cache=flags["cache"],
        shard=flags["shard"],
        gated=flags["gate"],
    )
