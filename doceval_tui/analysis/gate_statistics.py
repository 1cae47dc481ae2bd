"""The gate's conditions that rest on a statistical test. A missing reply weakens a test, so it counts against."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

from doceval_tui.analysis.comparison import judge_against
from doceval_tui.analysis.effects import Effect, Effects, analyse_effects
from doceval_tui.analysis.gate_conditions import Condition
from doceval_tui.cases.checks import named
from doceval_tui.cases.gate import Gate
from doceval_tui.grading.verdict import Verdict
from doceval_tui.store.models import RunData, Trial

ANY = "any"
IF_FAILED = "if the calls without a reply are taken as failures"
IF_PASSED = "if its calls without a reply are taken as passes"


def statistical_conditions(
    data: RunData, gate: Gate, baseline: RunData | None, accepted: Mapping[str, str]
) -> Iterator[Condition]:
    readings = {"": data}
    if any(row.status == "error" for row in data.rows):
        readings[f", {IF_FAILED}"] = _errors_as("fail", data)
    if gate.effects:
        found = {remark: analyse_effects(one.rows, data.run.setup.factors) for remark, one in readings.items()}
        yield from (_effect_limit(scope, limit, found) for scope, limit in gate.effects.items())
    if gate.regression:
        yield _regression({remark: _without(one, accepted) for remark, one in readings.items()}, gate, baseline)


def _effect_limit(scope: str, limit: float, readings: Mapping[str, Effects]) -> Condition:
    name, what, allowed = f"effects {scope}", "wording" if scope == ANY else scope, f"{limit * 100:g} points"
    if not any(effect.with_level.graded for effect in _within(scope, readings[""])):
        detail = f"The gate limits the effect of {what}, and the run did not vary it."
        return Condition(name, False, detail, ["Run again with `--factors` that include it."])
    for remark, effects in readings.items():
        # Where too few questions vary for a test, the plain difference has to do.
        counting = [effect for effect in _within(scope, effects) if effect.significant or effects.method == "none"]
        worst = max(counting, key=_drop, default=None)
        if worst and _drop(worst) > limit * 100:
            detail = (
                f"{worst.name} lowers the pass rate by {_drop(worst):.1f} points{remark}; the gate allows {allowed}."
            )
            return Condition(name, False, detail, ["Find the wording at fault with `doceval effects` and `shrink`."])
    return Condition(name, True, f"No effect of {what} was found that lowers the pass rate by more than {allowed}.")


def _within(scope: str, effects: Effects) -> list[Effect]:
    return [
        effect
        for effect in effects.effects
        if scope == ANY or any(scope in (factor, f"{factor}={level}") for factor, level in effect.levels.items())
    ]


def _drop(effect: Effect) -> float:
    if effect.points is not None:
        return -effect.points
    with_level, without = effect.with_level.share, effect.without.share
    return 0 if with_level is None or without is None else 100 * (without - with_level)


def _regression(readings: Mapping[str, RunData], gate: Gate, baseline: RunData | None) -> Condition:
    if baseline is None:
        if readings[""].run.baseline:
            return Condition("regression", True, "This run is the baseline.")
        detail = "The gate blocks on a regression, and no run of this suite is marked as the baseline."
        return Condition("regression", False, detail, ["Mark a run that you trust with `doceval baseline RUN`."])
    against, details = f"Against the baseline {baseline.run.id}", []
    pairs = [(remark, baseline, data) for remark, data in readings.items()]
    if baseline.run.counts.errors:
        pairs.append((f", {IF_PASSED}", _errors_as("pass", baseline), pairs[-1][2]))
    for remark, before, data in pairs:
        judgement = judge_against(before, data, shared=gate.regression_shared, strict=gate.regression_strict)
        details.append(f"{against}{remark}: {judgement.reason}")
        if judgement.outcome == "incomparable":
            return Condition("regression", False, details[-1], ["Mark a new baseline, or set `regression_shared`."])
        if judgement.regression:
            rows = tuple(row for row in data.rows if row.case in judgement.broken and row.status in ("fail", "unclear"))
            action = f"See what changed with `doceval compare {baseline.run.id} {data.run.id}`."
            return Condition("regression", False, details[-1], [action], rows)
    return Condition("regression", True, details[0])


def _errors_as(status: Literal["pass", "fail"], data: RunData) -> RunData:
    def settled(trial: Trial) -> Trial:
        checks = named(data.suite.checks_of(data.suite.by_id[trial.call.case]))
        return replace(trial, verdicts=tuple(Verdict(status=status, reason="No reply.", check=name) for name in checks))

    trials = [trial if trial.verdicts else settled(trial) for trial in data.trials]
    rows = [row._replace(status=status) if row.status == "error" else row for row in data.rows]
    return replace(data, trials=trials, rows=rows)


def _without(data: RunData, accepted: Mapping[str, str]) -> RunData:
    """An accepted failure is made to look unanswered, which a comparison does not count as a change."""
    trials = [replace(trial, verdicts=()) if trial.call.id in accepted else trial for trial in data.trials]
    rows = [row._replace(status="error") if row.id in accepted else row for row in data.rows]
    return replace(data, trials=trials, rows=rows)
