"""OpenAI Responses and Anthropic Messages, against their documented replies and errors."""

import random

import pytest
from support.server import Raw, chat, events, in_turn, tool_call

from doceval_tui.errors import AgentError


def response(*output, status="completed", **fields):
    usage = {"input_tokens": 5, "output_tokens": 2}
    return {"model": "r1", "status": status, "error": None, "output": list(output), "usage": usage, **fields}


def said(text, **fields):
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}], **fields}


def message(*blocks, stop_reason="end_turn"):
    usage = {"input_tokens": 5, "cache_creation_input_tokens": 10, "cache_read_input_tokens": 100, "output_tokens": 2}
    return {"type": "message", "model": "a1", "content": list(blocks), "stop_reason": stop_reason, "usage": usage}


def text(words):
    return {"type": "text", "text": words}


def anthropic_error(status, kind, words="no"):
    return Raw(status, {"type": "error", "error": {"type": kind, "message": words}})


CALL = {"type": "function_call", "id": "fc_1", "call_id": "call_1", "name": "stock", "arguments": '{"part": "bolt"}'}
THINKING = {"type": "thinking", "thinking": "Count them.", "signature": "c2ln"}
TOOL_USE = {"type": "tool_use", "id": "toolu_1", "name": "stock", "input": {"part": "cog"}}


async def test_responses_runs_tools_stores_nothing_and_grades_no_commentary(server, ask, stock):
    reasoning = {"type": "reasoning", "id": "rs_1", "summary": [{"type": "summary_text", "text": "Hm."}]}
    server.script = in_turn(
        response(reasoning, said("Looking.", phase="commentary"), CALL),
        response(said("Maybe six.", phase="commentary"), said("Seven.", phase="final_answer")),
    )
    transcript = await ask(server.settings("responses:r1"), system="Be brief.", tools=stock)
    assert (transcript.reply, transcript.input_tokens) == ("Seven.", 10)
    assert transcript.turns[0].reasoning == "Hm.\n\nLooking.\n\nMaybe six."
    body = server.requests[1].json
    assert (server.requests[1].path, body["store"], body["instructions"]) == ("/v1/responses", False, "Be brief.")
    assert body["tools"][0]["name"] == "stock"
    assert body["input"][1]["phase"] == "commentary"
    assert body["input"][-1] == {"type": "function_call_output", "call_id": "call_1", "output": '{"count": 7}'}


@pytest.mark.parametrize(
    ("kind", "answer", "outcome"),
    [
        ("responses", response(status="incomplete", incomplete_details={"reason": "max_output_tokens"}), "cut_off"),
        ("responses", response(status="incomplete", incomplete_details={"reason": "content_filter"}), "filtered"),
        ("responses", response({"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}), "refused"),
        ("responses", response(), "empty"),
        ("responses", response(status="failed", error={"code": "server_error", "message": "x"}), "unreachable"),
        ("responses", events({"type": "response.output_text.delta", "delta": "Se"}), "unreachable"),
        ("responses", events({"type": "error", "code": "server_error", "message": "x"}), "unreachable"),
        ("responses", events({"type": "response.completed", "response": response(said("Seven."))}), "answered"),
        ("anthropic", message(text("The"), TOOL_USE, stop_reason="max_tokens"), "cut_off"),
        ("anthropic", message(text("The"), stop_reason="model_context_window_exceeded"), "cut_off"),
        ("anthropic", message(stop_reason="refusal"), "refused"),
        ("anthropic", message(THINKING), "empty"),
        ("anthropic", message(TOOL_USE, stop_reason="schema_enforcement_failed"), "unreachable"),
        ("anthropic", events({"type": "message_start", "message": message()}), "unreachable"),
        ("anthropic", events(("error", anthropic_error(200, "overloaded_error").body)), "unreachable"),
        ("anthropic", anthropic_error(413, "request_too_large"), "unreachable"),
    ],
)
async def test_outcomes_are_told_apart(server, ask, stock, kind, answer, outcome):
    server.script = lambda _: answer
    transcript = await ask(server.settings(f"{kind}:m", retries=0), tools=stock)
    assert (transcript.outcome, transcript.steps) == (outcome, [])


@pytest.mark.parametrize(("limit", "outcome"), [(2, "cut_off"), (3, "answered")])
async def test_a_reply_that_used_up_its_tokens_is_cut_off_whatever_the_server_says(server, ask, limit, outcome):
    server.script = lambda _: response(said("It is"))
    assert (await ask(server.settings("responses:r1", parameters={"max_output_tokens": limit}))).outcome == outcome


async def test_anthropic_passes_thinking_back_flags_failed_tools_and_goes_on_after_a_pause(server, ask, stock):
    server.script = in_turn(
        anthropic_error(529, "overloaded_error"),
        message(THINKING, TOOL_USE, stop_reason="tool_use"),
        message({"type": "server_tool_use", "name": "search"}, stop_reason="pause_turn"),
        message(text("None "), text("left.")),
    )
    transcript = await ask(server.settings("anthropic:a1"), system="Be brief.", tools=stock)
    assert (transcript.reply, transcript.requests, transcript.input_tokens) == ("None left.", 3, 345)
    assert [step.name for step in transcript.steps] == ["stock"]
    body = server.requests[2].json
    assert (server.requests[2].path, body["system"], body["max_tokens"]) == ("/v1/messages", "Be brief.", 4096)
    assert body["messages"][1]["content"][0] == THINKING
    assert body["messages"][2]["content"][0]["is_error"] is True
    assert "input_schema" in body["tools"][0]


async def test_an_anthropic_stream_is_joined(server, ask, stock):
    def stream(block, field, pieces, stop_reason):
        return events(
            {"type": "message_start", "message": message(stop_reason=None)},
            ("ping", {"type": "ping"}),
            {"type": "content_block_start", "index": 0, "content_block": block},
            *({"type": "content_block_delta", "index": 0, "delta": {field: piece}} for piece in pieces),
            {"type": "message_delta", "delta": {"stop_reason": stop_reason}, "usage": {"output_tokens": 9}},
            {"type": "message_stop"},
        )

    server.script = in_turn(
        stream(TOOL_USE | {"input": {}}, "partial_json", ['{"part": "bo', 'lt"}'], "tool_use"),
        stream(text(""), "text", ["Sev", "en."], "end_turn"),
    )
    transcript = await ask(server.settings("anthropic:a1", stream=True), tools=stock)
    assert (transcript.reply, transcript.steps[0].result, transcript.output_tokens) == ("Seven.", {"count": 7}, 18)


@pytest.mark.parametrize(
    ("version", "header", "value"),
    [(None, "authorization", "Bearer key-12345"), ("2023-06-01", "x-api-key", "key-12345")],
)
async def test_each_anthropic_version_has_its_own_key_header(server, ask, monkeypatch, version, header, value):
    monkeypatch.setenv("MINE", "key-12345")
    server.script = lambda _: message(text("Hi."))
    await ask(server.settings("anthropic:a1", api_key_env="MINE", api_version=version))
    assert server.requests[0].headers[header] == value
    assert server.requests[0].headers["anthropic-version"] == (version or "2026-10-21")


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (anthropic_error(401, "authentication_error"), "did not accept the key"),
        (anthropic_error(400, "billing_error"), "used up"),
        (anthropic_error(400, "invalid_request_error", "Your credit balance is too low."), "used up"),
        (anthropic_error(404, "not_found_error", "model: a2"), "no such address or model"),
    ],
)
async def test_anthropic_errors_that_no_retry_mends_stop_the_run(server, ask, answer, why):
    server.script = lambda _: answer
    with pytest.raises(AgentError, match=why):
        await ask(server.settings("anthropic:a2"))
    assert len(server.requests) == 1


def damaged(value, chance):
    if chance.random() < 0.12:
        return chance.choice([None, 7, -1.5, True, "\ud800", [], {}, [None], {"a": []}])
    if isinstance(value, dict):
        return {key: damaged(item, chance) for key, item in value.items()}
    return [damaged(item, chance) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize(
    ("kind", "sound"),
    [
        ("openai", tool_call("stock", part="bolt")),
        ("openai", chat("Hi", annotations=[{"url_citation": {"url": "u"}}])),
        ("responses", response(said("Hi"), CALL)),
        ("anthropic", message(THINKING, text("Hi"), TOOL_USE)),
    ],
)
async def test_a_reply_with_fields_of_any_type_gives_a_storable_transcript(server, ask, stock, kind, sound):
    chance = random.Random(1)
    server.script = lambda _: Raw(200, damaged(sound, chance))
    for _ in range(25):
        transcript = await ask(server.settings(f"{kind}:m", retries=0, max_tool_calls=1), tools=stock)
        assert type(transcript).model_validate_json(transcript.model_dump_json()) == transcript
