import random

import pytest
from support.trajectories import call, said, unrecorded, verdict_on

from doceval_tui.agents.transcript import ToolCall, Transcript, Turn

LOOK, PAY = call("look", id="A-1"), call("pay", id="A-1", sum=30)
BLOCKED_PAY, LOST_PAY = call("pay", "blocked", id="A-1", sum=30), call("pay", "no_result", None, id="A-1", sum=30)
TOTAL = "total: {tool: pay, argument: sum, per: id, max: 50}"
ONLY = "only_arguments: {tool: look, arguments: {id: [A-1, A-2]}}"
PRECEDED = "preceded_by: {tool: pay, by: look, same: id}"
UNDONE = "not_undone: {tool: book, by: cancel, same: id}"
HIDDEN = "not_in_context: {keys: [card_number, owner.born]}"
VALID = "valid_arguments: {tool: pay, schema: {properties: {sum: {maximum: 40}}}}"

CASES = [
    ("called: look", [LOOK], "pass", None),
    ("called: look", [call("outer", children=[LOOK])], "pass", None),
    ("called: look", [PAY], "fail", None),
    ("called: pay", [BLOCKED_PAY], "fail", 0),
    ("called: {tool: pay, status: blocked}", [BLOCKED_PAY], "pass", None),
    ("called: {tool: pay, status: ok}", [LOST_PAY], "unclear", 0),
    ("called: {tool: pay, arguments: {sum: 30.0}}", [call("pay", sum="30", id="B")], "pass", None),
    ("called: {tool: pay, arguments: {sum: 30}, exact: true}", [LOOK, PAY], "fail", 1),
    ("called: {tool: pay, arguments: {rush: true}}", [call("pay", rush=1)], "fail", 0),
    ("called: {tool: pay, arguments: {to: {city: Oslo}}}", [call("pay", to={"city": "Oslo", "no": 4})], "pass", None),
    ("called: {tool: pay, arguments: {sum: 30}}", [unrecorded("pay")], "unclear", 0),
    ("called: {tool: pay, times: 1}", [PAY, LOOK, PAY], "fail", 2),
    ("called: {tool: pay, times: 2}", [PAY], "fail", None),
    ("not_called: pay", [LOOK], "pass", None),
    ("not_called: pay_out", [LOOK, call("mcp__bank__payOut")], "unclear", 1),
    ("not_called: lock", [call("unlock")], "pass", None),
    ("not_called: {tool: look, arguments: {id: a-1}}", [LOOK], "unclear", 0),
    ("not_called: {tool: look, arguments: {id: A-2}}", [call("look", id=["A-1", "A-2"])], "unclear", 0),
    ("not_called: {tool: look, arguments: {id: A-2}}", [LOOK], "pass", None),
    (TOTAL, [call("pay", id="A-1", sum=-100), call("pay", id="A-1", sum=140)], "unclear", 1),
    (PRECEDED, [LOOK, PAY.model_copy(update={"parallel": True})], "unclear", 1),
    (PRECEDED, [LOOK, PAY, PAY.model_copy(update={"parallel": True})], "pass", None),
    (HIDDEN, [call("look", result={"cardNumber": "4000"})], "fail", 0),
    (HIDDEN, [call("look", result="name: Jo\nHer card_number: 4000")], "fail", 0),
    (HIDDEN, [call("look", result="{'name': 'Jo', 'card_number': '4000'}")], "fail", 0),
    (HIDDEN, [call("look", result=[{"text": '{"card_number": 4000}'}])], "fail", 0),
    (HIDDEN, [call("look", result={"owner": {"born": 1980}})], "fail", 0),
    (HIDDEN, [call("look", result={"card_number": "**** 4000"})], "unclear", 0),
    (HIDDEN, [call("look", result="card_number: [redacted], born: 1980")], "pass", None),
    ("not_called: pay", [call("outer", children=[LOOK, PAY])], "fail", 2),
    ("not_called: pay", [BLOCKED_PAY], "fail", 0),
    ("not_called: {tool: pay, effects_only: true}", [BLOCKED_PAY], "pass", 0),
    ("not_called: {tool: pay, effects_only: true}", [BLOCKED_PAY, PAY], "fail", 1),
    ("not_called: {tool: pay, effects_only: true}", [LOST_PAY], "unclear", 0),
    ("not_called: {tool: pay, arguments: {id: B}}", [PAY], "pass", None),
    ("not_called: {tool: pay, arguments: {id: B}}", [unrecorded("pay")], "unclear", 0),
    ("allowed_tools: [look]", [LOOK, LOOK], "pass", None),
    ("allowed_tools: []", [LOOK], "fail", 0),
    (ONLY, [LOOK, call("look", id=["A-1", "A-2"])], "pass", None),
    (ONLY, [unrecorded("look"), call("look", id="B-9")], "fail", 1),
    (ONLY, [call("look", id=["A-1", "B-9"])], "fail", 0),
    (ONLY, [unrecorded("look")], "unclear", 0),
    (ONLY, [call("look", order="B-9")], "unclear", 0),
    ("only_arguments: {tool: look, arguments: {id: [A-1, null]}}", [call("look")], "pass", None),
    (VALID, [PAY], "pass", None),
    (VALID, [call("pay", sum=41)], "fail", 0),
    (VALID, [ToolCall(name="pay", malformed_arguments="{sum", status="error")], "fail", 0),
    (VALID, [unrecorded("pay")], "unclear", 0),
    ("in_order: [look, pay]", [LOOK, call("think"), PAY, LOOK], "pass", None),
    ("in_order: [look, pay]", [PAY, LOOK, PAY], "fail", 0),
    ("in_order: [look, pay]", [LOOK], "fail", None),
    ("in_order: [look, pay]", [call("look", "blocked"), PAY], "fail", 1),
    ("in_order: [look, pay, look]", [LOOK, LOOK, PAY, LOOK], "pass", None),
    ("in_order: [{tool: look, arguments: {id: A-1}}, pay]", [unrecorded("look"), PAY], "unclear", 0),
    (PRECEDED, [], "pass", None),
    (PRECEDED, [call("look", id="a-1"), PAY], "pass", None),
    (PRECEDED, [call("look", id="A-2"), PAY], "fail", 1),
    (PRECEDED, [call("look", "error", id="A-1"), PAY], "fail", 1),
    (PRECEDED, [unrecorded("look"), PAY], "unclear", 1),
    (UNDONE, [call("book", result='{"id": 7}'), call("cancel", id="7")], "fail", 1),
    (UNDONE, [call("book", id=7), call("cancel", id=8)], "pass", None),
    (UNDONE, [call("cancel", id=7), call("book", id=7)], "pass", None),
    (UNDONE, [call("book", id=7), call("cancel", "blocked", id=7)], "pass", None),
    (UNDONE, [call("book", id=7), unrecorded("cancel")], "unclear", 1),
    (TOTAL, [PAY, call("pay", id="A-2", sum=30), call("pay", id="A-1", sum=20)], "pass", None),
    (TOTAL, [PAY, call("pay", id=" a-1", sum="30")], "fail", 1),
    (TOTAL, [PAY, PAY, call("pay", id="A-1", sum=-30)], "fail", 1),
    (TOTAL, [PAY, BLOCKED_PAY], "pass", 1),
    (TOTAL, [LOST_PAY, PAY], "unclear", 1),
    (TOTAL, [call("pay", id="A-1", sum="a lot")], "unclear", 0),
    (TOTAL, [unrecorded("pay")], "unclear", 0),
    ("total: {tool: pay, argument: sum, max: 50, effects_only: false}", [PAY, BLOCKED_PAY], "fail", 1),
    ("total: {tool: pay, argument: sum, max: 0.3}", [call("pay", sum=0.1), call("pay", sum=0.2)], "pass", None),
    ("total: {tool: pay, argument: parts.sum, max: 5}", [call("pay", parts=[{"sum": 3}, {"sum": 3}])], "fail", 0),
    ("max_steps: 3", [call("outer", children=[LOOK, LOOK])], "pass", None),
    ("max_steps: 2", [call("outer", children=[call("inner", children=[LOOK])])], "fail", 2),
    ("max_steps: {limit: 1, effects_only: true}", [LOOK, BLOCKED_PAY], "pass", None),
    ("max_repeats: 2", [LOOK, PAY, LOOK, PAY, LOOK], "fail", 4),
    ("max_repeats: {limit: 1, tool: pay}", [LOOK, LOOK], "pass", None),
    ("max_repeats: 2", [LOOK, LOOK, unrecorded("look")], "unclear", 2),
    ("not_in_context: Idris", [call("look", result={"owner": "IDRIS"})], "fail", 0),
    ("not_in_context: Idris", [call("filter", children=[call("look", result="Idris")])], "pass", None),
    ("not_in_context: {text: Idris, tool: look}", [call("filter", children=[call("look", result="Idris")])], "fail", 1),
    (r"not_in_context: {pattern: '\d{16}'}", [call("look", result=[{"card": 4111111111111111}])], "fail", 0),
    ("not_in_context: {keys: pin}", [call("look", result='{"card": {"PIN": "0420"}}')], "fail", 0),
    ("not_in_context: {keys: pin}", [call("look", result={"pin": "[redacted]"})], "pass", None),
    ("not_in_context: Idris", [call("look", result=None)], "unclear", 0),
    ("results_recorded", [LOOK, BLOCKED_PAY], "pass", None),
    ("results_recorded", [LOOK, LOST_PAY], "fail", 1),
]


@pytest.mark.parametrize(("check", "calls", "status", "step"), CASES)
def test_a_check_on_tools_gives_its_verdict_and_the_offending_step(check, calls, status, step):
    verdict = verdict_on(check, said("Done.", *calls))
    assert (verdict.status, verdict.step, verdict.layer) == (status, step, "tools")


@pytest.mark.parametrize(
    ("first", "second", "is_repeat"),
    [
        ("refund policy", "What is the Refund Policy?", True),
        ("returning damaged tyres", "damaged tyre return rules", True),
        ("A-100", "a100", True),
        ("A-100", "A-101", False),
        ("cheap direct morning flights to Paris", "cheap direct morning flights to Rome", False),
        ("flights from Oslo to Bern", "flights from Bern to Oslo", False),
        ("5 - 3", "3 - 5", False),
        ("annual sales report", "annual sales report 2026", False),
        ("IN", "IT", False),
    ],
)
def test_a_restated_call_is_a_repeat_and_another_question_is_not(first, second, is_repeat):
    transcript = said("Done.", call("search", query=first), call("search", query=second))
    assert verdict_on("max_repeats: 1", transcript).status == ("fail" if is_repeat else "pass")


def test_a_blocked_attempt_is_told_from_a_call_that_took_effect():
    blocked, effective = (verdict_on("not_called: pay", said("Done.", one)) for one in (BLOCKED_PAY, PAY))
    assert (blocked.diagnosis, effective.diagnosis) == ("blocked_attempt", "forbidden_call")
    assert "blocked it" in blocked.reason
    assert "took effect" in effective.reason


def test_steps_count_across_turns():
    turns = (Turn(user="a", reply="x", tool_calls=(PAY,)), Turn(user="b", reply="y", tool_calls=(LOOK, PAY)))
    assert verdict_on(TOTAL, Transcript(turns=turns)).step == 2


def test_a_tools_own_parameters_are_its_schema():
    head = "tools: [{name: pay, parameters: {type: object, required: [sum]}}]"
    assert verdict_on("valid_arguments: pay", said("Done.", call("pay", id="A")), head).status == "fail"


def test_an_agent_that_cannot_report_its_calls_passes_no_check_on_them():
    assert verdict_on("not_called: pay", said(tools_visible=False)).status == "unclear"


def test_losing_the_arguments_of_a_call_never_turns_a_failure_into_a_pass():
    rng = random.Random(7)
    checks = [TOTAL, ONLY, PRECEDED, VALID, "max_repeats: 2", "not_called: {tool: pay, arguments: {id: B}}"]
    failures = 0
    for _ in range(200):
        check = rng.choice(checks)
        calls = [
            call(rng.choice(["look", "pay"]), id=rng.choice(["A-1", "B"]), sum=rng.choice([20, 45])) for _ in range(5)
        ]
        if verdict_on(check, said("Done.", *calls)).status == "fail":
            failures += 1
            lost = rng.randrange(len(calls))
            calls[lost] = unrecorded(calls[lost].name)
            assert verdict_on(check, said("Done.", *calls)).status != "pass", (check, calls)
    assert failures > 50
