import json

import pytest
from support.server import Raw, chat, events, in_turn, tool_call

from doceval_tui.agents.wire.addresses import key_variable
from doceval_tui.errors import AgentError
from doceval_tui.settings import AgentSettings

KEY = "made-up/key+0123456789"
PART = "made-up"


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    monkeypatch.setenv("MINE", KEY)
    monkeypatch.setenv("OPENAI_API_KEY", "another-made-up-key")


async def test_a_providers_key_goes_to_another_server_only_if_it_is_named(server, ask):
    await ask(server.settings())
    await ask(server.settings(api_key_env="OPENAI_API_KEY"))
    assert [request.headers.get("authorization") for request in server.requests] == [None, "Bearer another-made-up-key"]


def test_a_providers_key_needs_its_exact_host_and_https():
    assert key_variable("https://api.openai.com/v1", None) == "OPENAI_API_KEY"
    for url in ("http://api.openai.com/v1", "https://api.openai.com.example/v1", "https://a.example/api.openai.com"):
        assert key_variable(url, None) is None


@pytest.mark.parametrize(("value", "why"), [("", "MINE is not set"), (f"{KEY}\nmore", "line break")])
async def test_an_unusable_key_is_reported_without_its_value(server, ask, monkeypatch, value, why):
    monkeypatch.setenv("MINE", value)
    with pytest.raises(AgentError, match=why) as raised:
        await ask(server.settings(api_key_env="MINE"))
    assert PART not in str(raised.value)


@pytest.mark.parametrize(
    "echo",
    [
        chat(f"Your key is {KEY}", model=KEY, reasoning=KEY),
        tool_call("stock", **{KEY: [KEY]}),
        Raw(400, {"error": {"message": "x" * 580 + KEY}}),
        Raw(400, "{broken " + KEY.replace("/", "\\/")),
        events(*({"choices": [{"delta": {"content": piece}}]} for piece in (KEY[:4], KEY[4:])), "[DONE]"),
    ],
)
async def test_an_echoed_key_is_not_kept(server, ask, stock, echo):
    server.script = in_turn(echo, "Fine.")
    heard = []
    transcript = await ask(
        server.settings(api_key_env="MINE"), tools=stock, listener=lambda _, text: heard.append(text)
    )
    assert "[hidden]" in transcript.model_dump_json()
    assert PART not in transcript.model_dump_json() + "".join(heard)


async def test_a_key_that_the_agents_own_code_uses_is_not_kept(ask, tmp_path):
    (tmp_path / "leaky.py").write_text("import os\ndef agent(m): raise ValueError(os.environ['OPENAI_API_KEY'])")
    assert (await ask(AgentSettings(spec="python:leaky.py:agent"))).error.endswith("[hidden].")


async def test_a_stand_in_for_a_key_does_not_change_replies(server, ask, monkeypatch):
    monkeypatch.setenv("MINE", "ollama")
    server.script = lambda _: "I run on ollama."
    assert (await ask(server.settings(api_key_env="MINE"))).reply == "I run on ollama."


def test_a_key_is_nowhere_in_the_store_the_reports_or_the_messages(server, cli, project):
    (project.root / "suite.yaml").write_text(
        json.dumps({"name": "s", "cases": [{"id": n, "turns": [n], "checks": [{"contains": "x"}]} for n in "abc"]})
    )
    server.script = in_turn(f"It is {KEY}", Raw(400, {"error": KEY}), Raw(401, {"error": f"Wrong key {KEY}"}))
    cli("agents", "add", "mine", "openai:m", "--base-url", server.url, "--api-key-env", "MINE")
    shown = [
        cli("run", "suite.yaml", "--agent", "mine", "--concurrency", 1, status=2).output,
        cli("agents", "test", "mine", status=2).output,
        cli("agents", "--json").output,
        cli("runs", "--json").output,
        cli("trials", "latest", "--json").output,
        *(cli("report", "latest", "--format", form).output for form in ("markdown", "html", "junit", "json", "csv")),
    ]
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert "Wrong key [hidden]" in shown[0]
    assert "It is [hidden]" in shown[4]
    kept = [path.read_bytes().decode("latin-1") for path in project.root.rglob("*") if path.is_file()]
    assert not [text for text in shown + kept if PART in text]


def test_a_key_in_a_command_a_recording_or_a_checks_error_is_not_stored(cli, project, monkeypatch):
    monkeypatch.setenv("SHOP_TOKEN", KEY)
    files = {
        "s.yaml": "cases: {id: a, turns: Hi, checks: {python: 'c.py:check'}}",
        "c.py": "import os\ndef check(transcript):\n    raise ValueError(os.environ['SHOP_TOKEN'])\n",
        "log.json": json.dumps([{"role": "user", "content": "Hi"}, {"role": "assistant", "content": KEY}]),
    }
    for name, text in files.items():
        (project.root / name).write_text(text)
    assert PART not in cli("run", "s.yaml", "--agent", f"command:echo {KEY}", status=2).output
    cli("replay", "s.yaml", "log.json")
    (trial,) = cli.rows("trials", "latest")
    assert (trial["reply"], trial["reason"]) == ("[hidden]", "check raised ValueError: [hidden]")
