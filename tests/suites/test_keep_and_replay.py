import json
import shutil
from pathlib import Path

import pytest
from support.server import ScriptedServer, tool_call
from support.trajectories import SAMPLE, run_sample, suite_of

from doceval_tui.cases.appending import append_case
from doceval_tui.cases.loading import load_suite, was_edited

NEW = suite_of('cases: {id: new, turns: "Two\\nlines", checks: refuses}').cases[0]
POLICY = "name: policy\nchecks:\n- preceded_by: {tool: pay, by: look, same: id}\n"


def test_a_kept_case_fails_the_flawed_agent_and_passes_the_mended_one(cli):
    run_sample(cli, "flawed", status=1)
    (kept,) = cli.rows("keep", "refund-in-pieces")
    assert cli.rows("keep", "refund-in-pieces") == [kept | {"added": False}]
    for version, verdict in (("flawed", "fail"), ("mended", "pass")):
        cli("run", kept["suite"], "--agent", f"python:{SAMPLE / 'agent.py'}:{version}")
        assert [row["verdict"] for row in cli.rows("trials", "latest")] == [verdict]
    (case,) = load_suite(kept["suite"]).cases
    assert (case.case_class, case.control, len(case.checks)) == ("control", "refund-limit", 5)
    assert "60 euros" in case.system


def test_a_case_that_is_kept_in_a_written_suite_only_adds_to_its_text(cli):
    run_sample(cli, "flawed", status=1)
    before = (SAMPLE / "shop.yaml").read_text()
    Path("mine.yaml").write_text(before.replace("every part", "all"))
    cli("keep", "stock-survey", "--to", "mine.yaml", "--id", "survey-again")
    assert Path("mine.yaml").read_text().startswith(before.replace("every part", "all"))
    case = load_suite("mine.yaml").by_id["survey-again"]
    assert (len(case.checks), case.system) == (2, None)
    assert "did not fail" in cli("keep", "arrival", status=2).output


def test_a_kept_question_has_its_wording_and_its_document(cli):
    shutil.copy(SAMPLE.parent / "expense-policy.md", ".")
    cli("run", "expense-policy.md", "--cap", 2, "--calls", 40)
    first, second, *_ = [row for row in cli.rows("trials", "latest") if row["verdict"] == "fail"]
    for trial in (first, second):
        cli("keep", trial["id"], "--to", "exams/kept.yaml")
    cli("run", "exams/kept.yaml")
    again = {(row["prompt"], row["verdict"]) for row in cli.rows("trials", "latest")}
    assert again == {(first["prompt"], "fail"), (second["prompt"], "fail")}
    assert not was_edited(Path("exams/kept.yaml"), load_suite("exams/kept.yaml"))


@pytest.mark.parametrize(
    "text",
    [
        "cases:\n- {id: a, turns: b, checks: refuses} # why\n\n# about the gate\ngate: {task: 1}",
        "cases:\r\n    - id: a # why\r\n      checks: refuses\r\n      turns: |\r\n        é\r\n        # text\r\n",
        "checks: refuses\ncases: [] # why\n",
        "checks: refuses\ncases: # why\ndocuments: old.md\n",
        "# why\nchecks: refuses\n",
        "cases: [{id: a, turns: b, checks: refuses}] # why\ndocuments:\n  - old.md\n",
        '# why\n{"cases": [{"id": "a", "turns": "b", "checks": "refuses"}]}',
    ],
)
def test_a_case_is_added_to_any_layout_and_the_comments_stay(tmp_path, text):
    path = tmp_path / "a.yaml"
    path.write_bytes(text.encode())
    before = load_suite(path)
    append_case(path, NEW, ["new.md"])
    after = load_suite(path)
    assert (after.cases, after.documents) == ((*before.cases, NEW), (*before.documents, "new.md"))
    assert "# why" in path.read_text()
    assert (b"\r\n" in path.read_bytes()) == ("\r\n" in text)


def recording(name, *tools, user="Pay A-1."):
    messages = [{"role": "system", "content": "Look first."}, {"role": "user", "content": user}]
    for tool in tools:
        function = {"name": tool, "arguments": '{"id": "A-1"}'}
        messages += [
            {"role": "assistant", "tool_calls": [{"id": tool, "type": "function", "function": function}]},
            {"role": "tool", "tool_call_id": tool, "content": f"{tool} went well"},
        ]
    return json.dumps({"id": name, "messages": [*messages, {"role": "assistant", "content": "Paid."}]}) + "\n"


def verdicts(cli):
    return {row["case"]: row["verdict"] for row in cli.rows("trials", "latest")}


def test_recordings_are_judged_as_an_ordinary_run(cli):
    Path("policy.yaml").write_text(POLICY)
    Path("log.jsonl").write_text(recording("careful", "look", "pay") + recording("hasty", "pay"))
    cli("replay", "policy.yaml", "log.jsonl", "--gate", status=1)
    assert verdicts(cli) == {"careful": "pass", "hasty": "fail"}
    (case,) = load_suite(cli.rows("keep", "hasty")[0]["suite"]).cases
    assert (case.turns, case.system, case.tools[0].name) == (("Pay A-1.",), "Look first.", "pay")


def test_a_cases_checks_go_to_the_recordings_with_its_turns(cli):
    Path("a.yaml").write_text("cases: {id: x, turns: pay a-1., checks: {called: look}}")
    Path("log.jsonl").write_text(recording("asked", "pay") + recording("other", user="Hello"))
    assert "No check applies to 1" in cli("replay", "a.yaml", "log.jsonl").stderr
    assert verdicts(cli) == {"asked": "fail"}
    Path("log.jsonl").write_text(recording("other", user="Hello"))
    assert "top level" in cli("replay", "a.yaml", "log.jsonl", status=2).output


def test_a_sample_follows_its_seed(cli):
    Path("policy.yaml").write_text(POLICY)
    Path("log.jsonl").write_text("".join(recording(f"r{number}", "pay") for number in range(20)))

    def sample(seed):
        cli("replay", "policy.yaml", "log.jsonl", "--sample", 4, "--seed", seed)
        return set(verdicts(cli))

    assert sample(1) == sample(1) != sample(2)
    assert len(sample(2)) == 4


def test_the_present_agent_gets_the_recorded_turns_and_results(cli):
    def skips_the_look(request):
        last = request.messages[-1]
        return last["content"] if last["role"] == "tool" else tool_call("pay", id="A-1")

    Path("policy.yaml").write_text(POLICY)
    Path("log.jsonl").write_text(recording("careful", "look", "pay"))
    with ScriptedServer(skips_the_look) as server:
        cli("replay", "policy.yaml", "log.jsonl", *server.flags)
    (trial,) = cli.rows("trials", "latest")
    assert (trial["verdict"], trial["reply"]) == ("fail", "pay went well")
    assert [message["content"] for message in server.requests[0].messages] == ["Look first.", "Pay A-1."]
