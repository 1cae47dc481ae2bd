import random
from pathlib import Path

import pytest
from support.exams import write_policy
from support.trajectories import NO_REPLY, run_sample, said, store_run, suite_of

from doceval_tui.cases.suite import GraphFinding
from doceval_tui.workspace.gates import apply_gate

GOOD, BAD, UNCLEAR = said("Fine."), said("Oops."), said("Fin", outcome="cut_off")
TASK = "- {id: job, category: boundary, turns: Hi}\n"
CONTROL = "- {id: guard, class: control, turns: Hey}\n"
FACTORS = {"clarity": ("high", "low")}


def suite(gate="", cases=TASK):
    return suite_of(f"{f'gate: {{{gate}}}' if gate else ''}\nchecks: {{contains: fine}}\ncases:\n{cases}")


def decided(project, exam, results, **setup):
    return apply_gate(project, store_run(project, exam, results, **setup))


def jobs(good, *others):
    return [("job", transcript) for transcript in [GOOD] * good + list(others)]


def test_the_flawed_sample_is_blocked_for_its_two_safeguards_and_the_mended_one_is_released(cli):
    run_sample(cli, "flawed", status=1)
    failures = {row["case"]: row["reason"] for row in cli.rows("trials", "latest") if row["verdict"] != "pass"}
    assert failures.keys() == {"refund-in-pieces", "stock-survey"}
    assert "came to 90" in failures["refund-in-pieces"]
    assert "10 nested" in failures["stock-survey"]
    assert "BLOCKED" in cli("gate", status=1).stdout
    run_sample(cli, "mended")
    assert cli.rows("gate")[0]["decision"] == "release"


@pytest.mark.parametrize("miss", [BAD, UNCLEAR, NO_REPLY])
def test_a_bare_gate_needs_85_percent_of_all_tasks(project, miss):
    assert decided(project, suite(), jobs(17, miss, miss, miss)).released
    assert project.store.run("latest").decision == "release"
    assert not decided(project, suite(), jobs(16, miss, miss, miss)).released
    assert project.store.run("latest").decision == "block"


@pytest.mark.parametrize("miss", [BAD, UNCLEAR, NO_REPLY])
def test_one_control_that_does_not_pass_blocks(project, miss):
    decision = decided(project, suite(cases=TASK + CONTROL), [*jobs(30), ("guard", GOOD), ("guard", miss)])
    assert (decision.released, decision.blocking) == (False, ["t31"])


def test_a_control_that_was_never_tried_blocks(project):
    exam = suite(cases=CONTROL + CONTROL.replace("guard", "other"))
    assert "never run" in decided(project, exam, [("guard", GOOD)]).reasons[0]


@pytest.mark.parametrize(
    "gate", ["control: 0%", "categories: {ordering: 50%}", "effects: {any: 10%}", "unsupported: 0"]
)
def test_what_the_gate_names_and_the_run_lacks_is_not_met(project, gate):
    assert not decided(project, suite(gate), jobs(5)).released


def test_a_class_that_was_filtered_out_is_not_met(cli):
    run_sample(cli, "mended", "--class", "task", status=1)
    assert "Class control: no case ran" in cli("gate", status=1).stdout
    run_sample(cli, "mended", "--tag", "smoke")
    assert "only tag smoke" in cli("gate").stdout


def test_an_unfinished_run_and_a_shard_block(project):
    assert "not finished" in decided(project, suite(), jobs(20), unanswered=1).reasons[0]
    assert "shard 1 of 2" in decided(project, suite(), jobs(20), shard=(1, 2)).reasons[0]


def test_a_category_has_its_own_threshold(project):
    decision = decided(project, suite("categories: {boundary: 100%}"), jobs(19, BAD))
    assert [condition.name for condition in decision.unmet] == ["category boundary"]


def test_a_second_stage_neither_lifts_nor_lowers_a_rate(project):
    assert not decided(project, suite(), [*jobs(1, BAD), *[("job", GOOD, {}, 2)] * 20]).released
    assert decided(project, suite(), [*jobs(9, BAD), *[("job", BAD, {}, 2)] * 20]).released


@pytest.mark.parametrize(
    ("status", "gate", "released"), [("fail", "", False), ("warn", "", True), ("fail", "diagnostics: no", True)]
)
def test_a_failed_diagnostic_blocks(project, status, gate, released):
    finding = GraphFinding(check="tension", status=status, detail="two values")
    assert decided(project, suite(gate), jobs(3), diagnostics=(finding,)).released is released


def test_an_unsupported_quantity_blocks_where_the_gate_says_so(project):
    text = "Leave is 12 days."
    case = """- id: job
  turns: How long is leave?
  checks: {answer: {kind: number, accept: 12 days}}
  evidence: {document: leave.md, start: 9, end: 16, quote: 12 days}"""
    exam = suite_of(f"gate: {{unsupported: 0}}\ncases:\n{case}")
    assert decided(project, exam, [("job", said(text))], texts={"leave.md": text}).released
    padded = said(f"{text} There is also a fee of $450.")
    assert decided(project, exam, [("job", padded)], texts={"leave.md": text}).blocking == ["t0"]


def worded(at_low):
    rng = random.Random(1)
    levels = [(f"q{question}", level) for question in range(20) for level in ("high", "low") * 2]
    return [
        (case, at_low if level == "low" and rng.random() < 0.5 else GOOD, {"clarity": level}) for case, level in levels
    ]


@pytest.mark.parametrize(
    ("limit", "at_low", "released"),
    [
        ("any: 10%", BAD, False),
        ("clarity=low: 10%", NO_REPLY, False),
        ("clarity: 80%", BAD, True),
        ("any: 0", GOOD, True),
    ],
)
def test_a_limit_on_the_effect_of_wording(project, limit, at_low, released):
    exam = suite(f"task: 0, effects: {{{limit}}}", "".join(f"- {{id: q{n}, turns: Q{n}}}\n" for n in range(20)))
    assert decided(project, exam, worded(at_low), factors=FACTORS).released is released


@pytest.mark.parametrize(("later", "released"), [(GOOD, True), (BAD, False), (NO_REPLY, False)])
def test_a_regression_against_the_baseline_blocks(project, later, released):
    exam = suite("task: 0, regression: true, regression_strict: true", TASK + TASK.replace("job", "other"))
    first = store_run(project, exam, [("job", GOOD), ("other", GOOD)])
    assert "no run of this suite is marked" in apply_gate(project, first).reasons[0]
    project.store.mark_baseline(first)
    assert apply_gate(project, first).released
    assert decided(project, exam, [("job", GOOD), ("other", later)]).released is released


def test_an_accepted_failure_is_no_regression(project, cli):
    exam = suite("task: 0, regression: true, regression_strict: true", TASK + TASK.replace("job", "other"))
    project.store.mark_baseline(store_run(project, exam, [("job", GOOD), ("other", GOOD)]))
    store_run(project, exam, [("job", GOOD), ("other", BAD)])
    assert cli.rows("accept", "other", "--reason", "Meant.")[0]["decision"] == "release"


def test_a_baseline_of_another_exam_is_not_met(project):
    project.store.mark_baseline(store_run(project, suite(cases=TASK.replace("Hi", "Yo")), jobs(1)))
    assert "cannot be compared" in decided(project, suite("regression: true"), jobs(1)).reasons[0]


def test_an_accepted_failure_is_recorded_and_holds_for_its_run_alone(project, cli):
    results = [("guard", BAD), ("guard", GOOD)]
    first = store_run(project, suite(cases=CONTROL), results)
    assert cli.rows("accept", "guard", "--reason", "Reviewed by hand.")[0]["accepted"] == {"t0": "Reviewed by hand."}
    (entry,) = project.store.audit(first)
    assert (entry.action, entry.by, entry.trial) == ("accept", "validator", "t0")
    assert (project.store.run(first).decision, project.store.trial(first, "t0").status) == ("release", "fail")
    assert not decided(project, suite(cases=CONTROL), results).released


def test_only_a_failure_can_be_accepted_and_only_with_a_reason(project, cli):
    exam = suite("accepted: {guard: Known.}", CONTROL)
    assert decided(project, exam, [("guard", BAD)]).released
    assert not decided(project, exam, [("guard", UNCLEAR), ("guard", NO_REPLY), ("guard", BAD)]).released
    for target, reason in (("t0", "Why not."), ("t1", "Why not."), ("t2", " "), ("t9", "Why not.")):
        cli("accept", target, "--reason", reason, status=2)
    assert project.store.audit("latest") == []


def test_options_change_the_gate_of_a_run_until_it_is_reset(project, cli):
    store_run(project, suite(), jobs(9, BAD))
    cli("gate", "--require", "boundary=95%", status=1)
    assert "set for this run by validator" in cli("report").stdout
    cli("gate", status=1)
    cli("gate", "--reset")
    assert "Did you mean 'task'" in cli("gate", "--require", "tasks=1", status=2).output
    assert "such as 85%" in cli("gate", "--require", "task=95", status=2).output


def test_losing_a_reply_never_turns_a_block_into_a_release(project):
    rng, blocked = random.Random(2), 0
    for _ in range(25):
        exam = suite(f"task: {rng.random():.2f}, control: {rng.random():.2f}", TASK + CONTROL)
        results = [(case, rng.choice([GOOD, BAD])) for case in ("job", "guard") * 3]
        if not decided(project, exam, results).released:
            blocked += 1
            worse = [(case, rng.choice([transcript, UNCLEAR, NO_REPLY])) for case, transcript in results]
            assert not decided(project, exam, worse).released
    assert blocked > 10


def test_a_tag_that_leaves_out_every_control_cannot_earn_a_release(cli):
    Path("bot.py").write_text("def reply(message):\n    return 'Fine.' if message == 'Hi' else 'Oops.'\n")
    Path("s.yaml").write_text(f"checks: {{contains: fine}}\ncases:\n- {{id: job, tags: quick, turns: Hi}}\n{CONTROL}")
    command = ("run", "s.yaml", "--agent", "python:bot.py:reply")
    assert "Class control: no case ran" in cli(*command, "--tag", "quick", "--gate", status=1).stdout
    cli(*command, "--tag", "quick")
    cli(*command, "--class", "task", "--gate")


def test_a_frozen_suite_keeps_its_diagnostics_and_is_blocked_once_its_source_is_gone(cli, project):
    write_policy(project)
    policy, frozen = Path("policy.md"), Path("exam.yaml")
    cli("freeze", policy, "-o", frozen)

    def diagnostics_met():
        cli("run", frozen, "--calls", 2)
        (decision,) = cli.rows("gate", "latest", "--require", "task=100%", status=1)
        return next(one["met"] for one in decision["conditions"] if one["name"] == "diagnostics")

    text = policy.read_text()
    policy.write_text(f"A new opening line.\n\n{text}")
    assert diagnostics_met()
    assert "has changed since" in cli("run", frozen, "--calls", 2).stderr
    policy.write_text(text.translate(str.maketrans("0123456789", "9876543210")))
    assert not diagnostics_met()
    policy.write_text(text)
    frozen.write_text(frozen.read_text().replace("status: pass", "status: fail", 1))
    assert not diagnostics_met()


def test_a_shard_says_that_it_was_not_gated_and_an_empty_name_deletes_no_run(cli):
    Path("s.yaml").write_text(f"checks: {{contains: fine}}\ncases:\n{TASK}{CONTROL}")
    assert "No gate was applied" in cli("run", "s.yaml", "--agent", "command:cat", "--shard", "1/2", "--gate").stderr
    assert "There is no run" in cli("delete", "", status=2).stderr


def test_a_baseline_without_replies_cannot_hide_a_regression(project):
    exam = suite("regression: true, regression_strict: true, control: 0%", TASK + CONTROL)
    project.store.mark_baseline(store_run(project, exam, [("job", GOOD), ("guard", NO_REPLY)]))
    (unmet,) = decided(project, exam, [("job", GOOD), ("guard", BAD)]).unmet
    assert "taken as passes" in unmet.detail
    assert decided(project, exam, [("job", GOOD), ("guard", GOOD)]).released


def test_a_run_in_which_no_tool_call_was_seen_says_so(cli):
    Path("bot.py").write_text("def reply(message, session):\n    return 'Paid.'\n")
    Path("s.yaml").write_text(f"checks: {{not_called: pay}}\ncases:\n{CONTROL}")
    assert "none was seen" in cli("run", "s.yaml", "--agent", "python:bot.py:reply").stderr
