import signal
import subprocess
import sys
import threading
import time
from collections import Counter

import pytest
from support.exams import knowing, write_policy
from support.server import Raw, ScriptedServer, unused_url

PLAN = ("policy.md", "--calls", 60, "--factors", "quick", "--seed", 3)
ALL_PASS = {"pass": 60, "fail": 0, "unclear": 0, "error": 0}


@pytest.fixture
def plan(cli, project):
    write_policy(project)
    return cli.rows("plan", *PLAN)


@pytest.fixture
def server(plan):
    with ScriptedServer(knowing(plan)) as server:
        yield server


def priced(project, server):
    """Each scripted call uses 30 tokens, and so costs three cents."""
    project.settings_path.write_text(
        f'[agents.bot]\nspec = "openai:scripted"\nbase_url = "{server.url}"\nprices = {{input = 1000, output = 1000}}\n'
    )
    return "--agent", "bot"


def held_after(server, answered):
    """Answer so many requests, and hold the rest until the event is set."""
    script, release, turns = server.script, threading.Event(), iter(range(10_000))

    def holding(request):
        if next(turns) >= answered:
            release.wait(60)
        return script(request)

    server.script = holding
    return release


def started(*arguments):
    command = [sys.executable, "-m", "doceval_tui", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_run_sends_exactly_the_planned_prompts(cli, plan, server):
    (run,) = cli.rows("run", *PLAN, *server.flags)

    assert run["counts"] == ALL_PASS
    assert Counter(request.prompt for request in server.requests) == Counter(call["prompt"] for call in plan)
    assert [trial["id"] for trial in cli.rows("trials", run["run"])] == [call["id"] for call in plan]


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_run_is_interrupted_and_resumes_without_repeating_a_trial(cli, server, ending):
    release = held_after(server, 20)
    process = started("run", *PLAN, *server.flags, "--concurrency", 4)
    wait_for(lambda: len(server.requests) == 24)
    assert cli.rows("runs")[0]["state"] == "running"
    assert "another doceval" in cli("resume", "latest", status=2).stderr

    process.send_signal(ending)
    _, said = process.communicate()
    release.set()

    assert "Traceback" not in said
    (run,) = cli.rows("runs")
    assert (run["state"], run["counts"]["pass"]) == ("interrupted", 20)
    assert cli.rows("resume", run["run"])[0]["counts"] == ALL_PASS
    assert len(server.requests) == 64


def test_another_process_can_pause_a_run(cli, project, server):
    release = held_after(server, 10)
    process = started("run", *PLAN, *server.flags, "--concurrency", 2, "--json")
    wait_for(lambda: len(server.requests) == 12)

    cli("pause", "latest", "--now")
    process.communicate()
    release.set()

    assert [(run["state"], run["counts"]["pass"]) for run in cli.rows("runs")] == [("cancelled", 10)]
    assert "not running" in cli("pause", status=2).stderr


def test_a_bad_key_stops_the_run_and_leaves_it_resumable(cli, server):
    script = server.script
    server.script = lambda request: script(request) if len(server.requests) < 10 else Raw(401, {"error": {}})

    refusal = cli("run", *PLAN, *server.flags, "--concurrency", 1, status=2)
    server.script = script

    assert "doceval resume" in refusal.stderr
    assert len(server.requests) == 10
    assert cli.rows("resume")[0]["counts"] == ALL_PASS


def test_an_unreachable_agent_gets_one_message(cli, plan):
    url = unused_url()

    said = cli("run", *PLAN, "--agent", "openai:m", "--base-url", url, status=2).stderr

    assert said.count("Error:") == 1
    assert "127.0.0.1" in said


def test_calls_without_a_reply_are_errors_and_can_be_asked_again(cli, plan, server):
    script, lost = server.script, {call["prompt"] for call in plan[10:13]}
    server.script = lambda request: (
        Raw(400, {"error": {"message": "no"}}) if request.prompt in lost else script(request)
    )

    assert cli.rows("run", *PLAN, *server.flags)[0]["counts"] == ALL_PASS | {"pass": 57, "error": 3}
    server.script = script
    assert cli.rows("resume")[0]["counts"]["error"] == 3
    assert cli.rows("resume", "--retry-errors")[0]["counts"] == ALL_PASS


def test_a_cost_limit_is_kept_and_can_be_raised(cli, project, server):
    (run,) = cli.rows("run", *PLAN, *priced(project, server), "--max-cost", 0.5, status=2)

    assert (run["state"], len(server.requests)) == ("stopped", 16)
    assert run["cost"] == pytest.approx(0.48)
    assert cli.rows("resume", "--max-cost", 5)[0]["counts"] == ALL_PASS


def test_a_cost_limit_stops_a_run_whose_price_is_unknown(cli, server):
    refusal = cli("run", *PLAN, *server.flags, "--max-cost", 5, status=2)

    assert "price is unknown" in refusal.stderr
    assert len(server.requests) == 1
    assert cli.rows("runs")[0]["cost"] is None


def test_an_estimate_makes_no_call(cli, project, server):
    (estimate,) = cli.rows("run", *PLAN, *priced(project, server), "--estimate")

    assert estimate["calls"] == 60
    assert estimate["cost"] == pytest.approx((estimate["input_tokens"] + estimate["output_tokens"]) / 1000)
    assert not server.requests
    assert cli.rows("runs") == []


def test_an_estimate_says_that_it_cannot_count_tool_steps(cli, project, server):
    suite = project.root / "tools.yaml"
    suite.write_text("tools: [{name: look}]\ncases: [{id: a, turns: [Hello], checks: [{called: look}]}]")

    assert "tool step" in cli("run", suite, *server.flags, "--estimate").output
    assert "tool step" not in cli("run", *PLAN, *server.flags, "--estimate").output


def test_the_cache_is_opt_in_and_marked(cli, server):
    cli("run", *PLAN, *server.flags, "--cache")
    cli("run", *PLAN, *server.flags, "--cache")
    assert len(server.requests) == 60
    assert all(trial["transcript"]["cached"] for trial in cli.rows("trials"))

    cli("run", *PLAN, *server.flags)
    assert len(server.requests) == 120


def test_repeats_show_flakiness(cli, project):
    write_policy(project)
    flags = ("policy.md", "--factors", "none", "--category", "completion", "--repeat", 2)
    plan = cli.rows("plan", *flags)
    first_time = iter([True])

    with ScriptedServer(knowing(plan, wrong=lambda _: next(first_time, False))) as server:
        said = cli("run", *flags, *server.flags).stdout

    assert f"varied for 1 of {len(plan) // 2} repeated prompts" in said


def test_two_stages_spend_the_rest_on_unsettled_questions(cli, project):
    write_policy(project)

    (run,) = cli.rows("run", "policy.md", "--calls", 600, "--cap", 2, "--factors", "full", "--two-stage")

    rows = project.store.rows(run["run"])
    unsettled = {row.case for row in rows if row.stage == 2}
    assert (run["state"], len(rows)) == ("finished", 600)
    assert unsettled
    for case in unsettled:
        assert len({row.status == "pass" for row in rows if row.case == case and row.stage == 1}) == 2


def test_a_model_that_never_saw_the_document_gets_a_hint(cli, plan):
    with ScriptedServer(lambda _: "It is 987654.") as server:
        assert "--context" in cli("run", *PLAN, *server.flags).stderr
        assert "--context" not in cli("run", *PLAN, *server.flags, "--context", "full").stderr


def test_shards_merge_into_the_whole_run(cli, plan, server):
    for shard in (1, 2, 3):
        cli("run", *PLAN, *server.flags, "--shard", f"{shard}/3", "--store", f"{shard}.db")

    (whole,) = cli.rows("merge", "1.db", "2.db", "3.db")
    assert (whole["state"], whole["counts"], len(server.requests)) == ("finished", ALL_PASS, 60)

    (part,) = cli.rows("merge", "1.db", "3.db")
    assert (part["state"], part["counts"]["pass"]) == ("paused", 40)
    assert cli.rows("resume", part["run"])[0]["counts"] == ALL_PASS


def test_shards_of_different_plans_do_not_merge(cli, plan):
    cli("run", *PLAN, "--shard", "1/2", "--store", "1.db")
    cli("run", "policy.md", "--calls", 10, "--shard", "2/2", "--store", "2.db")

    assert "differ" in cli("merge", "1.db", "2.db", status=2).stderr
    assert "same shard" in cli("merge", "1.db", "1.db", status=2).stderr
    assert cli.rows("runs") == []


def test_the_reader_does_not_resume_on_a_changed_document(cli, project, plan):
    cli("run", *PLAN, "--shard", "1/2", "--store", "1.db")
    cli("merge", "1.db")
    write_policy(project, text="# Another policy\n")

    assert "has changed" in cli("resume", status=2).stderr
