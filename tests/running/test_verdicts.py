import pytest
from support.exams import knowing, write_policy
from support.server import ScriptedServer

from doceval_tui.grading.verdict import Verdict

PLAN = ("policy.md", "--calls", 8, "--category", "completion", "--factors", "none")


@pytest.fixture
def failed(cli, project):
    """The id of the one trial that failed. The server is gone, so nothing after this can call the agent."""
    write_policy(project)
    plan = cli.rows("plan", *PLAN)
    with ScriptedServer(knowing(plan, wrong=lambda call: call == plan[0])) as server:
        cli("run", *PLAN, *server.flags)
    return plan[0]["id"]


def test_regrading_appends_and_keeps_the_earlier_verdict(cli, project, failed):
    project.store.add_verdicts("latest", failed, [Verdict(status="pass", reason="An older grader.", check="answer")])
    assert cli.rows("runs")[0]["counts"]["fail"] == 0

    (result,) = cli.rows("regrade")

    assert [(row["trial"], row["before"], row["after"]) for row in result["changed"]] == [(failed, "pass", "fail")]
    assert [verdict.status for verdict in project.store.trial("latest", failed).verdicts] == ["fail", "pass", "fail"]
    assert cli.rows("regrade")[0]["changed"] == []


def test_a_person_outranks_the_grader_and_is_recorded(cli, project, failed):
    cli("overrule", failed, "pass", "--note", "It is our own code for that cap.")
    cli("regrade")

    assert cli.rows("runs")[0]["counts"]["fail"] == 0
    (entry,) = project.store.audit("latest")
    assert (entry.by, entry.grader_status, entry.status) == ("validator", "fail", "pass")


def test_overruling_needs_a_reason_and_a_trial(cli, failed):
    assert "note" in cli("overrule", failed, "pass", "--note", " ", status=2).stderr
    assert "doceval trials" in cli("overrule", "nope", "pass", "--note", "Why", status=2).stderr
