"""Python functions and commands."""

import asyncio
import os
import shlex
import subprocess
import sys
import textwrap

import pytest

from doceval_tui.agents.protocol import Conversation
from doceval_tui.errors import AgentError, InputError
from doceval_tui.settings import AgentSettings

HELLO = Conversation(("Hello?",))


@pytest.fixture
def written(tmp_path, monkeypatch):
    """Settings for an agent of some kind, whose code is written to a file."""
    monkeypatch.setattr(sys, "path", list(sys.path))

    def write(kind, code, **more):
        (tmp_path / "my bot.py").write_text(textwrap.dedent(code))
        target = "my bot.py:agent" if kind == "python" else f"{shlex.quote(sys.executable)} -S 'my bot.py'"
        return AgentSettings(spec=f"{kind}:{target}", **more)

    return write


@pytest.mark.parametrize(
    "code",
    [
        "def agent(message): print('noise'); return message.upper()",
        "async def agent(message): print('noise'); return {'reply': message.upper()}",
        "def agent(message, limit=3): yield from message.upper()",
        "async def agent(message): yield message.upper()",
        "class Bot:\n async def __call__(self, message): return message.upper()\nagent = Bot()",
    ],
)
async def test_any_kind_of_callable_answers_and_its_prints_stay_out_of_the_results(written, ask, capsys, code):
    transcript = await ask(written("python", code))
    assert (transcript.reply, transcript.tools_visible, transcript.cost) == ("HELLO?", False, None)
    assert capsys.readouterr().out == ""


async def test_a_function_is_found_by_its_module(written, ask, tmp_path):
    (tmp_path / "shouting_bot.py").write_text("agent = str.upper")
    assert (await ask(AgentSettings(spec="python:shouting_bot:agent"))).reply == "HELLO?"


async def test_a_function_uses_the_mocks_and_keeps_state(written, ask, stock):
    code = """
        def agent(message, session):
            count = session.call(session.tools[0]["name"], {"part": "bolt"}).pop("count")
            session.state["sum"] = session.state.get("sum", 0) + count
            return f"{session.system} {len(session.history)} {session.state['sum']}"
    """
    transcript = await ask(written("python", code), "One", "Two", system="S", tools=stock)
    assert [turn.reply for turn in transcript.turns] == ["S 0 7", "S 2 14"]
    assert [step.result for step in transcript.steps] == [{"count": 7}] * 2


async def test_own_tools_are_reported_with_nesting_and_a_mocked_call_counts_once(written, ask, stock):
    code = """
        def agent(message, session):
            inner = {"name": "stock", "arguments": {"part": "bolt"}, "result": session.call("stock", {"part": "bolt"})}
            calls = [{"name": "order", "status": "blocked", "result": {1, }, "children": [inner]}, {"name": "mail"}]
            return {"reply": "No.", "tool_calls": calls, "input_tokens": 4, "cost": 0.5}
    """
    transcript = await ask(written("python", code), tools=stock)
    statuses = [(step.name, step.status) for step in transcript.steps]
    assert statuses == [("order", "blocked"), ("stock", "ok"), ("mail", "no_result")]
    assert (transcript.input_tokens, transcript.cost) == (4, 0.5)


@pytest.mark.parametrize("handler", ["raise", "return 'Done.'", "raise ValueError"])
async def test_a_function_cannot_hide_that_it_met_the_step_limit(written, ask, stock, handler):
    code = f"""
        def agent(message, session):
            try:
                while True: session.call("stock")
            except Exception:
                {handler}
    """
    transcript = await ask(written("python", code, max_tool_calls=2), tools=stock)
    assert (transcript.outcome, len(transcript.steps)) == ("step_limit", 3)


@pytest.mark.parametrize(
    ("kind", "code", "why"),
    [
        ("python", "def agent(m):\n  1 / 0", "ZeroDivisionError (my bot.py, line 2)"),
        ("python", "def agent(m): raise SystemExit(3)", "SystemExit"),
        ("python", "def agent(m): next(iter([]))", "StopIteration"),
        ("python", "def agent(m): raise TimeoutError('backend')", "backend"),
        ("python", "def agent(m): pass", "returned NoneType"),
        ("python", "def agent(m): return {'text': m}", "returned the keys text"),
        ("python", "def agent(m): return {'reply': m, 'tool_calls': [{'name': 'a', 'status': 'meh'}]}", "'meh'"),
        ("command", "print('Half'); raise SystemExit('out of ink')", "status 1 and no reply. out of ink"),
        ("command", "while True: print('x' * 99999)", "1 MB"),
        ("jsonl", "print('Loading')", "It printed: Loading"),
        ("jsonl", "pass", "status 0 and no reply"),
        ("jsonl", """print('{"error": "no index"}')""", "no index"),
        ("jsonl", "while True: print('x' * 99999, end='')", "1 MB"),
    ],
)
async def test_an_agent_that_breaks_gives_an_error_that_says_how(written, ask, kind, code, why):
    transcript = await ask(written(kind, code))
    assert transcript.outcome == "unreachable"
    assert why in transcript.error


@pytest.mark.parametrize(
    ("spec", "error", "why"),
    [
        ("python:agent", InputError, "names no function"),
        ("python:absent.py:agent", InputError, "does not exist"),
        ("python:absent_module:agent", InputError, "cannot be imported"),
        ("python:json:absent", InputError, "has no absent"),
        ("python:os:getpid", InputError, r"must take \(message\)"),
        ("command:./absent", AgentError, "was not found"),
        ("command:cat | sort", InputError, "without a shell"),
        ("command:cat 'open", InputError, "quotes"),
        ("builtin:oracle", InputError, "Use builtin:reader"),
        ("smoke:signals", InputError, "not a kind of agent"),
        ("openai:", InputError, "openai:MODEL"),
    ],
)
async def test_an_agent_that_cannot_start_is_refused_before_any_call(written, opened, spec, error, why):
    with pytest.raises(error, match=why):
        opened(AgentSettings(spec=spec))


@pytest.mark.parametrize("kind", ["def", "async def"])
def test_a_hung_function_times_out_and_does_not_hold_up_the_exit(written, tmp_path, kind):
    settings = written("python", f"import time\n{kind} agent(m): time.sleep(600)")
    command = [sys.executable, "-m", "doceval_tui", "agents", "test", settings.spec]
    ended = subprocess.run([*command, "--timeout", "0.05"], cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert (ended.returncode, "timeout of 0.05 seconds" in ended.stderr) == (2, True)


async def test_a_text_command_gets_the_message_untouched(written, ask):
    transcript = await ask(written("command", "import sys; print(sys.stdin.read())"), "$(echo é); `x`\nmore")
    assert (transcript.reply, transcript.tools_visible) == ("$(echo é); `x`\nmore", False)


async def test_a_lines_command_uses_the_mocks_and_is_started_once_for_each_call_in_flight(written, opened, stock):
    code = """
        import json, os, sys
        for line in sys.stdin:
            print(json.dumps({"call": {"name": "stock", "arguments": {"part": json.loads(line)["message"]}}}))
            print(json.dumps({"reply": json.loads(input())["status"], "model": str(os.getpid())}))
    """
    agent = opened(written("jsonl", code))
    conversation = Conversation(("bolt", "cog"), tools=stock)
    transcripts = [one for _ in range(2) for one in await asyncio.gather(*map(agent.converse, [conversation] * 2))]
    assert [[turn.reply for turn in transcript.turns] for transcript in transcripts] == [["ok", "error"]] * 4
    assert len({transcript.model for transcript in transcripts}) == 2


async def test_a_lines_command_may_end_after_each_reply(written, ask):
    settings = written("jsonl", "import json; print(json.dumps({'reply': json.loads(input())['message']}))")
    assert [turn.reply for turn in (await ask(settings, "One", "Two")).turns] == ["One", "Two"]


@pytest.mark.parametrize("kind", ["command", "jsonl"])
async def test_a_command_that_is_given_up_is_stopped(written, opened, tmp_path, kind):
    code = "import os, time; open('draft', 'w').write(str(os.getpid())); os.rename('draft', 'pid'); time.sleep(600)"
    assert (
        "timeout" in (await opened(written(kind, "import time; time.sleep(600)", timeout=0.05)).converse(HELLO)).error
    )
    call = asyncio.create_task(opened(written(kind, code)).converse(HELLO))
    while not (tmp_path / "pid").exists():
        await asyncio.sleep(0.01)
    call.cancel()
    await asyncio.wait([call])
    with pytest.raises(ProcessLookupError):
        os.getpgid(int((tmp_path / "pid").read_text()))


async def test_a_report_cannot_blur_what_the_mocks_saw_or_pass_a_failure_off_as_a_result(ask, stock, tmp_path):
    (tmp_path / "terse.py").write_text(
        "def agent(message, session):\n"
        "    session.call('stock', {'part': 'bolt'})\n"
        "    own = [{'name': 'a', 'result': {'error': 'down'}}, {'name': 'b', 'result': 'no', 'blocked': True}]\n"
        "    return {'reply': 'Seven.', 'tool_calls': ['stock', *own], 'model_calls': 3}\n"
        "def silent(message):\n"
        "    return 'Seven.'\n"
    )
    transcript = await ask(AgentSettings(spec="python:terse.py:agent"), tools=stock)
    assert [step.status for step in transcript.steps] == ["ok", "error", "blocked"]
    assert (transcript.steps[0].arguments, transcript.requests) == ({"part": "bolt"}, 3)
    assert (await ask(AgentSettings(spec="python:terse.py:silent"))).requests is None


async def test_the_calls_of_an_async_function_share_one_event_loop(written, opened):
    code = "import asyncio\nloops = set()\nasync def agent(m):\n    loops.add(asyncio.get_running_loop())\n"
    agent = opened(written("python", code + "    return str(len(loops))"))
    assert [(await agent.converse(HELLO)).reply for _ in range(2)] == ["1", "1"]
