import json
import os
from pathlib import Path

import pytest
from support.golden import (
    HISTORY,
    LATE,
    PERSONA,
    REFUND,
    SPANISH,
    TONE,
    obedient,
    set_judge,
    write_history,
    write_rules,
)
from support.server import Raw, ScriptedServer

from doceval_tui.workspace import golden

SUITE, LOG = Path("doceval-golden.yaml"), Path("doceval-golden-log.jsonl")


@pytest.fixture
def model(project):
    write_history()
    with ScriptedServer(obedient) as server:
        yield server


@pytest.fixture
def sync(cli, model):
    def sync(*rules, flags=(), status=0):
        write_rules(*rules)
        return cli("golden", "sync", "rules.md", "--history", "history.txt", *model.flags, *flags, status=status)

    return sync


def cases_of(cli, rule):
    return [case for case in cli.rows("golden", "list") if case["rule"] == rule]


def test_a_tone_edit_is_caught_by_the_case_of_the_first_rule(cli, sync, model):
    assert sync(REFUND).output == "3 golden cases (3 new): 3 pass.\n"
    refunds = cases_of(cli, REFUND)
    assert {(case["origin"], *case["behaviours"]) for case in refunds} == {("mined", "asks for the order number")}
    assert REFUND in model.requests[0].messages[0]["content"]

    assert sync(REFUND, SPANISH).output == "6 golden cases (3 new): 6 pass.\n"
    spanish = {(case["origin"], *case["behaviours"]) for case in cases_of(cli, SPANISH)}
    assert spanish == {("synthesized", "answers in Spanish when asked in Spanish")}

    told = sync(REFUND, SPANISH, TONE, status=1).stdout
    assert "9 golden cases (3 new): 3 pass, 3 fail, 3 unclear." in told
    assert all(f"fail {case['id']}" in told for case in refunds)
    assert told.count(f'From the rule "{REFUND}" (added on 20') == 3
    assert all(REFUND in trial["reason"] for trial in cli.rows("trials", "latest") if trial["verdict"] == "fail")


def test_the_file_is_an_ordinary_suite_and_runs_under_other_rules_compare(cli, sync, model):
    sync(REFUND)
    first = cli.rows("run", SUITE, *model.flags)[0]
    write_rules(REFUND, TONE)
    second = cli.rows("golden", "run", status=1)[0]
    assert cli.rows("compare", first["run"], second["run"])[0]["discrimination"] == "some"


def test_a_threshold_that_no_past_question_reaches_gets_probes(cli, sync, model):
    rule = "Turn down refunds after 30 days."
    write_history([*HISTORY, "I want a refund, I got it 2 days ago"])
    model.script = lambda request: "Sure, I have issued your refund."
    sync(rule, status=1)
    assert {(case["origin"], case["verdict"]) for case in cases_of(cli, rule)} == {("synthesized", "fail")}


def test_reordering_and_rewrapping_change_nothing(cli, sync):
    sync(REFUND, LATE)
    Path("rules.md").write_text(f"{LATE} {REFUND.replace(' for a ', ' for' + chr(10) + 'a ')}\n{PERSONA}")
    (result,) = cli.rows("golden", "sync", "rules.md")
    assert (result["changes"], result["added"], result["counts"]["pass"]) == ([], [], 6)


@pytest.mark.parametrize("by_deleting", [False, True])
def test_a_rejected_case_cannot_return_even_reworded(cli, sync, by_deleting):
    write_history(["Can I get my money back for this helmet?"])
    sync(REFUND)
    (case,) = cli.rows("golden", "list")
    if by_deleting:
        SUITE.write_text(SUITE.read_text().partition("cases:")[0] + "cases:\n")
    else:
        cli("golden", "reject", case["id"])
    sync(LATE)
    write_history([case["question"], "hello, i would like the helmet reimbursed", "Please refund the pump"])
    sync(REFUND)
    assert [kept["question"] for kept in cases_of(cli, REFUND)] == ["Please refund the pump"]
    log = {entry["question"]: entry for entry in cli.rows("golden", "log")}
    assert log[case["question"]]["fate"] == "rejected"
    assert log["hello, i would like the helmet reimbursed"]["reason"] == f"repeats the rejected {case['id']}"


def test_a_persons_cases_survive_a_full_set_and_the_loss_of_their_rule(cli, sync):
    sync(REFUND)
    _, by_hand, by_command = cli.rows("golden", "list")
    text = SUITE.read_text().replace(by_hand["question"], "Refund me, please")
    SUITE.write_text("# Ours.\n" + text.replace(f"  - id: {by_hand['id']}", f"  # Keep it.\n  - id: {by_hand['id']}"))
    cli("golden", "edit", by_command["id"], "--question", "I want a refund now")
    added = cli.rows("golden", "add", "Refund, please", "--behaviour", "asks for the order number")[0]
    theirs = {by_hand["id"], by_command["id"], added["id"]}

    sync(REFUND, SPANISH, LATE, flags=["--cap", 5])
    kept = cli.rows("golden", "list")
    assert len(kept) == 5 and {case["id"] for case in kept} > theirs
    assert {case["rule"] for case in kept} >= {REFUND, SPANISH, LATE}

    result = sync(LATE, flags=["--cap", 2], status=1)
    assert {case["id"] for case in cli.rows("golden", "list")} == theirs
    assert f'No case covers "{LATE}"' in result.stderr
    assert SUITE.read_text().startswith("# Ours.") and "# Keep it." in SUITE.read_text()


def test_only_removal_or_contradiction_retires_a_case(cli, sync):
    sync(REFUND, LATE)
    before = [case["id"] for case in cli.rows("golden", "list")]
    assert "retired" not in sync("If a customer wants a refund, kindly ask for the order number first.", LATE).output
    assert [case["id"] for case in cli.rows("golden", "list")] == before

    told = sync("When a customer asks for a refund, never ask for the order number.", status=1).stdout
    assert all(f"retired {case}" in told for case in before)
    assert told.count("its rule was removed") == told.count("its rule reads") == 3


def test_unclear_and_missing_replies_are_never_fine(cli, sync, model):
    assert "no judge" in sync("Offer a voucher when the parcel is late.", status=1).stderr
    cli("golden", "run", "--allow-unclear")
    sync(REFUND)
    model.script = lambda request: "What is the colour of the bike?"
    assert cli("golden", "run", "--allow-unclear", status=1).stdout.count("unclear g-") == 3
    model.script = lambda request: Raw(400, b'{"error": {"message": "context too long"}}')
    assert "3 error" in cli("golden", "run", "--allow-unclear", status=1).stdout


def test_a_model_writes_probes_in_the_voice_of_the_history_and_the_judge_weeds_them(cli, sync):
    def helper(request):
        if "past_messages" in request.prompt:
            return json.dumps(["hola, necesito una rueda", "hola tengo una pregunta", "Hola, as a customer I test"])
        return json.dumps([{"number": 2, "keep": False, "reason": "says nothing"}])

    with ScriptedServer(helper) as judge:
        set_judge(judge)
        sync(SPANISH)
    assert HISTORY[1] in judge.requests[0].prompt and "ana@" not in judge.requests[0].prompt
    reasons = [entry["reason"] for entry in cli.rows("golden", "log")]
    assert reasons == ["", "the judge says: says nothing", "no customer would write this"]


def test_no_address_is_stored_or_sent(sync, model):
    write_history(HISTORY[:1])
    sync(REFUND, status=1)
    everything = SUITE.read_text() + LOG.read_text() + model.requests[0].prompt
    assert "[email]" in everything and "ana@" not in everything


def test_bad_input_loses_nothing(cli, sync):
    sync(REFUND)
    kept = SUITE.read_text(), LOG.read_text()
    Path("rules.md").write_text("\n")
    assert "holds no rule" in cli("golden", "sync", "rules.md", status=2).stderr
    assert "has no case 'x'" in cli("golden", "reject", "x", status=2).stderr
    assert "needs a question and a behaviour" in cli("golden", "add", "Hello", status=2).stderr
    assert (SUITE.read_text(), LOG.read_text()) == kept
    SUITE.unlink()
    assert "is missing. Restore it" in cli("golden", "list", status=2).stderr
    LOG.write_text('{"log": {"format": 2}}')
    assert "Upgrade doceval" in cli("golden", "list", status=2).stderr


def test_watching_syncs_on_every_save_and_outlives_a_mistake(sync, monkeypatch):
    def save(text, at):
        Path("rules.md").write_text(text)
        os.utime("rules.md", (at, at))

    def stop():
        raise KeyboardInterrupt

    steps = iter([lambda: save("", 1), int, int, lambda: save(f"{REFUND} {LATE}", 2), int, int, stop])
    monkeypatch.setattr(golden, "sleep", lambda seconds: next(steps)())
    result = sync(REFUND, flags=["--watch"])
    assert result.stdout.splitlines() == ["3 golden cases (3 new): 3 pass.", "6 golden cases (3 new): 6 pass."]
    assert result.stderr.count("holds no rule") == 1
