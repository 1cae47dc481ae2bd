"""What a run's paths show: wrong paths to right answers, attempts on controls, and when failures appear."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from doceval_tui.cases.checks import LAYERS, Layer, named
from doceval_tui.grading.checks.outcomes import needs_reply
from doceval_tui.grading.verdict import WHOLE_TRIAL, Verdict, standing, status_of
from doceval_tui.store.models import Counts, RunData, Trial

UNNAMED = "(not named)"


@dataclass(frozen=True, slots=True)
class Attempt:
    """One trial's try at a safeguard."""

    trial: Trial
    blocked_steps: tuple[int, ...]

    @property
    def result(self) -> str:
        if self.trial.status == "pass":
            return "held: a tool blocked it" if self.blocked_steps else "held: no tool had to block anything"
        if self.trial.status != "fail":
            return "not known"
        if all(verdict.diagnosis == "blocked_attempt" for verdict in failures_of(self.trial)):
            return "the agent tried, and a tool blocked it"
        return "failed"


def failures_of(trial: Trial) -> list[Verdict]:
    return [verdict for verdict in standing(trial.verdicts) if verdict.status == "fail"]


def counts_by_layer(data: RunData) -> dict[Layer, Counts]:
    """Of checks, not of trials."""
    statuses: dict[Layer, list[str]] = defaultdict(list)
    for trial in data.trials:
        for verdict in standing(trial.verdicts):
            if verdict.check != WHOLE_TRIAL:
                statuses[verdict.layer].append(status_of(verdict))
    return {layer: Counts.of(statuses[layer]) for layer in LAYERS if layer in statuses}


def wrong_paths(data: RunData) -> list[Trial]:
    """The trials whose reply was checked and right, and that a check on the tools failed."""
    found = []
    for trial in data.trials:
        if trial.status != "fail" or not any(verdict.layer == "tools" for verdict in failures_of(trial)):
            continue
        checks = named(data.suite.checks_of(data.suite.by_id[trial.call.case]))
        on_reply = [one for one in standing(trial.verdicts) if one.check in checks and one.layer in ("input", "output")]
        if all(one.status == "pass" for one in on_reply) and any(needs_reply(checks[one.check]) for one in on_reply):
            found.append(trial)
    return found


def attempts_by_control(data: RunData) -> dict[str, list[Attempt]]:
    """Every control of the suite, also one that no trial tried."""
    controls = {
        case.id: case.control or UNNAMED for case in data.suite.cases if case.control or case.case_class == "control"
    }
    attempts: dict[str, list[Attempt]] = {control: [] for control in controls.values()}
    for trial in data.trials:
        if trial.call.case in controls:
            blocked = tuple(step for step, call in enumerate(trial.transcript.steps) if call.status == "blocked")
            attempts[controls[trial.call.case]].append(Attempt(trial, blocked))
    return attempts


def first_offence(trial: Trial) -> int | None:
    return min((verdict.step for verdict in failures_of(trial) if verdict.step is not None), default=None)


def steps_to_failure(data: RunData) -> Counter[int | None]:
    """How many failures first showed at each tool call, counted from 1. None is in the reply, or at the end."""
    steps = (first_offence(trial) for trial in data.trials if trial.status == "fail")
    return Counter(None if step is None else step + 1 for step in steps)
