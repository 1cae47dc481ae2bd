from collections import Counter

import pytest
from support.wording import depot_case, depot_suite

from doceval_tui.cases.suite import Suite
from doceval_tui.errors import InputError
from doceval_tui.experiment.budget import describe_power, plan_detects
from doceval_tui.experiment.calls import PlanOptions
from doceval_tui.experiment.planning import build_plan
from doceval_tui.experiment.stages import second_stage
from doceval_tui.settings import FactorSettings


def plan_of(suite, custom=None, **options):
    return build_plan(suite, PlanOptions(**options), custom or {})


@pytest.mark.parametrize("factors", ["none", "aliasing", "quick", "full"])
@pytest.mark.parametrize("calls", [1, 7, 20, 101])
@pytest.mark.parametrize("repeat", [1, 3])
def test_exactly_the_calls_asked_for_each_with_its_own_id(factors, calls, repeat):
    plan = plan_of(depot_suite(20), calls=calls, factors=factors, repeat=repeat)
    assert len({call.id for call in plan.calls}) == len(plan.calls) == calls
    meanings = {(call.prompt, call.case, str(call.levels)) for call in plan.calls}
    assert len(meanings) == len({call.prompt for call in plan.calls})


def test_more_factors_never_mean_more_calls():
    sizes = {len(plan_of(depot_suite(10), factors=group).calls) for group in ("quick", "comprehensive", "full")}
    assert sizes == {60}


def test_levels_are_balanced_within_each_question_and_questions_get_different_rows():
    plan = plan_of(depot_suite(4), calls=108, factors="full")
    counts = Counter((call.case, *level) for call in plan.calls for level in call.levels.items())
    assert len(counts) == 4 * 30 and set(counts.values()) == {9}
    assert len({str(call.levels) for call in plan.calls}) > 100


def test_a_prompt_repeats_only_once_every_case_has_run_out():
    suite = Suite(name="s", cases=(depot_case(0, slots=()), depot_case(1), depot_case(2)))
    assert len({call.prompt for call in plan_of(suite, calls=7, factors="aliasing").calls}) == 7
    assert len({call.prompt for call in plan_of(suite, calls=30, factors="aliasing").calls}) == 7


def test_a_paraphrase_that_is_another_question_is_not_sent_for_both():
    twin = depot_case(1, paraphrases={"moderate": depot_case(0).paraphrases["moderate"]})
    plan = plan_of(Suite(name="s", cases=(depot_case(0), twin)), calls=12, factors="paraphrase")
    assert len({(call.prompt, call.case) for call in plan.calls}) == len({call.prompt for call in plan.calls}) == 4


def test_the_first_calls_reach_every_question():
    plan = plan_of(depot_suite(12), calls=72)
    assert len({call.case for call in plan.calls[:12]}) == 12


def test_editing_one_question_leaves_the_prompts_of_the_others():
    suite = depot_suite(6)
    edited = Suite(name="s", cases=(*suite.cases[:5], depot_case(5, turns=("Who runs the depot?",), slots=())))
    before, after = (
        [call for call in plan_of(each, factors="full").calls if call.case != "q5"] for each in (suite, edited)
    )
    assert before == after
    assert before != [call for call in plan_of(suite, factors="full", seed=1).calls if call.case != "q5"]


def test_written_cases_are_sent_once_as_they_stand_unless_factors_are_asked_for():
    written = tuple(depot_case(number, origin="written") for number in (1, 2))
    alone = plan_of(Suite(name="s", cases=written))
    assert (alone.factors, [call.turns for call in alone.calls]) == ({}, [case.turns for case in written])
    mixed = Suite(name="s", cases=(depot_case(0), *written))
    assert Counter(call.case for call in plan_of(mixed).calls) == {"q0": 6, "q1": 1, "q2": 1}
    assert len(plan_of(mixed, factors="quick").calls) == 18


def test_written_cases_with_the_same_words_are_all_planned():
    twins = (depot_case(0, origin="written"), depot_case(0, id="twin", origin="written", system="Be brief."))
    assert [call.case for call in plan_of(Suite(name="s", cases=twins)).calls] == ["q0", "twin"]


def test_repeat_resends_identical_prompts():
    assert set(Counter(call.prompt for call in plan_of(depot_suite(5), repeat=3).calls).values()) == {3}


def test_a_level_that_cannot_apply_is_the_baseline_and_is_counted():
    plan = plan_of(Suite(name="s", cases=(depot_case(0, slots=()),)), calls=9, factors="quick")
    assert {call.levels["aliasing"] for call in plan.calls} == {"full"}
    assert plan.not_applied == {"aliasing=abbreviated": 3, "aliasing=misspelled": 3}


def test_the_second_stage_spends_the_rest_on_questions_that_varied():
    suite, options = depot_suite(6), PlanOptions(calls=54, two_stage=True)
    first = build_plan(suite, options, {}).calls
    results = [(call.case, "fail" if call.case in ("q0", "q1") else "pass") for call in first]
    results += [("q1", "pass"), ("q2", "unclear"), ("q3", "error")]
    second = second_stage(suite, options, {}, results)
    assert (len(first), Counter(call.case for call in second)) == (18, {"q1": 18, "q2": 18})
    assert {call.stage for call in second} == {2}
    assert len({call.id for call in first + second}) == len({call.prompt for call in first + second}) == 54
    assert second_stage(suite, options, {}, [(call.case, "pass") for call in first]) == []


def test_a_users_factor_with_two_levels_joins_the_design():
    custom = {"tone": FactorSettings(levels={"plain": (), "rude": ("Oi! {question}", "{question} Chop {chop}.")})}
    plan = plan_of(depot_suite(2), custom, calls=12, factors="Quick, tone")
    assert plan.factors["tone"] == ("plain", "rude")
    rude = [call for call in plan.calls if call.levels["tone"] == "rude"]
    assert rude == [call for call in plan.calls if "Oi!" in call.prompt or "{chop}" in call.prompt]
    assert len(rude) == 6


@pytest.mark.parametrize(
    ("options", "levels", "message"),
    [
        ({"factors": "clarty"}, {}, "no factor or group named 'clarty'"),
        ({"calls": 0}, {}, "--calls"),
        ({"repeat": 0}, {}, "--repeat"),
        ({"factors": "none", "two_stage": True}, {}, "needs factors"),
        ({"factors": "tone"}, {"plain": ()}, "at least one more level"),
        ({"factors": "tone"}, {"plain": (), "rude": ("Oi!",)}, "exactly once"),
        ({"factors": "tone"}, {"plain": (), "rude": ("{question}",)}, "adds nothing"),
        ({"factors": "tone"}, {"plain": ("Oi {question}",), "rude": ("Oi {question}",)}, "share a phrasing"),
    ],
)
def test_bad_options_are_named(options, levels, message):
    with pytest.raises(InputError, match=message):
        plan_of(depot_suite(2), {"tone": FactorSettings.model_construct(levels=levels)}, **options)


def test_repeats_and_single_wordings_promise_no_power():
    suite = depot_suite(60)
    assert plan_detects(plan_of(suite, repeat=2)) == plan_detects(plan_of(suite)) is not None
    assert "too few wordings" in describe_power(plan_of(suite, calls=60))
    assert describe_power(plan_of(suite, factors="none")) == ""
