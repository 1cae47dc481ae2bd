"""A run in words: its line in the history, its progress and its gate."""

from datetime import datetime

from rich.text import Text

from doceval_tui.analysis.gate import Decision
from doceval_tui.analysis.proof import Proof
from doceval_tui.analysis.rates import percent
from doceval_tui.analysis.trend import TrendPoint
from doceval_tui.printable import duration
from doceval_tui.store.models import Counts, Run
from doceval_tui.tui.ink import cell, status_text
from doceval_tui.tui.state import OpenRun
from doceval_tui.tui.views.text import bar, line, lines, paragraphs, part, shown

STATES = {
    "planned": ("·", "muted"),
    "running": ("▶", "value"),
    "paused": ("‖", "warn"),
    "finished": ("■", "muted"),
    "stopped": ("!", "fail"),
    "cancelled": ("×", "muted"),
    "interrupted": ("!", "warn"),
}


def started(run: Run) -> str:
    return f"{datetime.fromisoformat(run.started).astimezone():%d %b %H:%M}"


def state_text(run: Run) -> Text:
    symbol, style = STATES[run.state]
    return Text(
        f"{symbol} {run.counts.total / run.planned:.0%}" if run.state == "running" else f"{symbol} {run.state}", style
    )


def gate_text(decision: str) -> Text:
    return status_text("pass" if decision == "release" else "fail", decision) if decision else Text()


def count_text(number: int, status: str) -> Text:
    return cell(f"{number:,}", status if number else "muted")


def counts_text(counts: Counts) -> Text:
    named = counts.as_json().items()
    return Text("   ").join(status_text(status, f"{number:,} {status}") for status, number in named)


def describe_run(open_run: OpenRun, notes: list[str]) -> Text:
    run, setup, done = open_run.run, open_run.run.setup, open_run.run.counts.total
    rate = done / run.seconds if run.seconds else 0
    left = f"{duration((run.planned - done) / rate)} left" if rate and run.state == "running" else ""
    spent = "cost unknown" if open_run.spent is None else f"${open_run.spent:,.2f} spent"
    pace = [duration(run.seconds), f"{rate:,.1f} calls/s" if rate else "", left, spent]
    unfinished = run.state not in ("running", "finished", "planned")
    factors = ", ".join(setup.factors) or "none"
    fields = {
        "Agent": setup.agent.label + (f", context {setup.context}" if setup.context != "none" else ""),
        "Suite": f"{run.suite_name} ({run.suite_hash}), seed {setup.plan.seed}",
        "Factors": factors,
        "Started": f"{started(run)}, with doceval {setup.version}",
    }
    return paragraphs(
        lines(
            Text.assemble(bar(done / max(run.planned, 1), 30), f" {done:,} of {run.planned:,}  ", state_text(run)),
            counts_text(run.counts),
            shown(" · ".join(filter(None, pace)), "muted"),
            shown(f"{run.stop_reason} Press r to resume.".strip(), "warn") if unfinished else None,
            *notes,
        ),
        lines(*(line(label, value, 7) for label, value in fields.items())),
    )


def describe_decision(decision: Decision) -> Text:
    conditions = (
        Text.assemble(status_text("pass" if condition.met else "fail", ""), " ", shown(condition.detail))
        for condition in decision.conditions
    )
    return paragraphs(gate_text(decision.word), lines(*conditions), part("To do", lines(*decision.actions)))


def describe_proof(proof: Proof) -> Text:
    return paragraphs(proof.summary, lines(*(f"{each.case} › {each.check}: {each.how}" for each in proof.never_red)))


def describe_trend(points: list[TrendPoint]) -> Text:
    def point_line(point: TrendPoint) -> Text:
        share = point.accuracy.share
        change = "" if point.points is None else f"{point.points:+.1f}"
        figures = f" {'–' if share is None else percent(share):>6} {change:>6}  exam {point.exam}"
        return Text.assemble(
            f"{started(point.run)}  {point.run.id}  ",
            bar(share or 0, 20),
            figures,
            shown(f"  {point.run.label}", "muted"),
        )

    note = shown("Only runs of the same exam sat the same questions in the same words.", "muted")
    return paragraphs(lines(*map(point_line, points)), note)
