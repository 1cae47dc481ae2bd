import json
import math
import random
from dataclasses import replace

import pytest
from support.wording import answered, depot_case, depot_suite

from doceval_tui.analysis.drift import find_drift
from doceval_tui.analysis.effects import analyse_effects
from doceval_tui.analysis.findings import findings
from doceval_tui.cases.suite import Suite
from doceval_tui.experiment.calls import PlanOptions
from doceval_tui.experiment.planning import build_plan
from doceval_tui.experiment.stages import second_stage

LOW = {"clarity": "low"}
PAIR = {"role": "adversarial", "aliasing": "abbreviated"}


@pytest.fixture(scope="module")
def plan():
    return build_plan(depot_suite(74), PlanOptions(calls=74 * 27, factors="full"), {})


def agent(*weaknesses, seed=0):
    def status(call):
        log_odds = random.Random(call.case).gauss(1.2, 1.5)
        log_odds += sum(math.log(ratio) for levels, ratio in weaknesses if levels.items() <= call.levels.items())
        return "pass" if random.Random(f"{seed} {call.id}").random() < 1 / (1 + math.exp(-log_odds)) else "fail"

    return status


def breaks_on_low_clarity(call):
    return "fail" if call.levels["clarity"] == "low" else "pass"


def named(effects):
    return [effect.levels for effect in effects.significant]


def test_planted_weaknesses_are_named_and_nothing_else(plan):
    effects = analyse_effects(answered(plan, agent((LOW, 0.3), (PAIR, 0.1))), plan.factors)
    assert named(effects) == [PAIR, LOW]
    pair, low = effects.significant
    assert low.low < 0.3 < low.high and pair.low < 0.1 < pair.high
    assert low.points == pytest.approx(100 * (low.with_level.share - low.without.share), abs=2)
    sentences = findings(effects)
    assert sentences[0].startswith("An adversarial role was seen to matter only with abbreviating names")
    assert sentences[1] == f"Low clarity cuts accuracy from {low.without.share:.0%} to {low.with_level.share:.0%}."
    assert any("reasoning cues" in each and "would have caught" in each for each in sentences[2:])


@pytest.mark.parametrize(("calls", "method"), [(74 * 27, "logistic"), (74 * 3, "linear")])
def test_a_level_that_always_fails_is_found_with_finite_figures(plan, calls, method):
    effects = analyse_effects(answered(plan, breaks_on_low_clarity)[:calls], plan.factors)
    assert (effects.method, named(effects)) == (method, [LOW])
    assert 0 < effects.significant[0].odds_ratio < 0.2 and effects.significant[0].points == pytest.approx(-100)
    assert findings(effects)[0] == "Low clarity cuts accuracy from 100% to 0%."


@pytest.mark.parametrize(
    ("status", "words"), [("pass", "Every graded"), ("unclear", "No graded call passed"), ("error", "No call")]
)
def test_a_run_without_variation_says_so(plan, status, words):
    effects = analyse_effects(answered(plan, lambda call: status), plan.factors)
    assert {(effect.odds_ratio, effect.significant) for effect in effects.effects} == {(None, False)}
    assert findings(effects)[0].startswith(words)


def test_any_tiny_or_unfinished_run_gives_valid_json_and_names_nothing():
    for questions in (1, 2, 3, 8):
        small = build_plan(depot_suite(questions), PlanOptions(calls=questions * 27, factors="full"), {})
        for calls in (0, 1, 2, 5, 11, 24, 40, 81):
            effects = analyse_effects(answered(small, agent(seed=calls))[:calls], small.factors)
            json.dumps([effect.as_json() for effect in effects.effects], allow_nan=False)
            assert findings(effects) and named(effects) == []


def test_repeats_to_an_agent_that_never_varies_add_no_evidence(plan):
    rows = answered(plan, agent((LOW, 0.5)))[:444]
    once, thrice = (analyse_effects(rows * times, plan.factors).effects for times in (1, 3))
    assert [effect.p_value for effect in once] == [effect.p_value for effect in thrice]


def test_errors_are_outside_the_fit(plan):
    rows = answered(plan, lambda call: "error" if call.levels["clarity"] == "low" else agent()(call))
    effects = analyse_effects(rows, plan.factors)
    assert named(effects) == [] and "No graded call had clarity=low" in findings(effects)[-1]


def test_a_level_is_not_blamed_for_applying_only_to_hard_questions():
    suite = Suite(name="s", cases=tuple(depot_case(n) if n < 20 else depot_case(n, slots=()) for n in range(40)))
    plan = build_plan(suite, PlanOptions(calls=360), {})
    rows = answered(
        plan,
        lambda call: "pass" if random.Random(call.id).random() < (0.3 if int(call.case[1:]) < 20 else 0.95) else "fail",
    )
    effects = analyse_effects(rows, plan.factors)
    abbreviated = next(effect for effect in effects.effects if effect.name == "aliasing=abbreviated")
    assert named(effects) == [] and abbreviated.without.graded == abbreviated.with_level.graded == 60


def test_a_second_stage_does_not_inflate_the_points():
    def status(call):
        return breaks_on_low_clarity(call) if int(call.case[1:]) < 10 else "pass"

    suite, options = depot_suite(40), PlanOptions(calls=360, two_stage=True)
    first = build_plan(suite, options, {})
    second = second_stage(suite, options, {}, [(call.case, status(call)) for call in first.calls])
    effects = analyse_effects(answered(replace(first, calls=first.calls + second), status), first.factors)
    assert named(effects) == [LOW] and effects.significant[0].points == pytest.approx(-25, abs=5)
    assert findings(effects)[0] == "Low clarity cuts accuracy from 100% to 75%."


def test_drift_is_a_change_in_an_effect(plan):
    def drifted(*weaknesses):
        before, after = answered(plan, agent((LOW, 0.3))), answered(plan, agent(*weaknesses, seed=1))
        return [drift.levels for drift in find_drift(before, after, plan.factors) if drift.significant]

    assert drifted((LOW, 0.3), ({}, 2)) == []
    assert drifted() == [LOW]
