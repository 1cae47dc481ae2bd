"""Anthropic Messages."""

from urllib.parse import urlsplit

from doceval_tui.agents.connector import Reply, Setup, Usage
from doceval_tui.agents.connectors.model import ModelConnector, Step, cut_off_stream, payloads
from doceval_tui.agents.failures import Transient
from doceval_tui.agents.payloads import (
    Json,
    as_count,
    as_object,
    as_objects,
    as_string,
    as_text,
    content_text,
    json_or_text,
)
from doceval_tui.agents.reported import read_citations, requested_call
from doceval_tui.agents.transcript import Outcome, ToolCall
from doceval_tui.agents.wire.addresses import route
from doceval_tui.agents.wire.client import Event

CURRENT_VERSION = "2026-10-21"
MAX_TOKENS = 4096
"""The API requires a cap. `max_tokens` among the agent's parameters replaces this one."""
OUTCOMES: dict[str, Outcome] = {
    "max_tokens": "cut_off",
    "model_context_window_exceeded": "cut_off",
    "refusal": "refused",
}
STREAMED_FIELDS = ("text", "thinking", "signature", "partial_json")
INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def connect(setup: Setup) -> ModelConnector:
    settings = setup.settings
    version = settings.api_version or CURRENT_VERSION
    base_url = (settings.base_url or "https://api.anthropic.com").rstrip("/")
    url = route(base_url, "/messages" if "/v1" in urlsplit(base_url).path else "/v1/messages", default_base="")
    key_header = "x-api-key" if version < CURRENT_VERSION else "authorization"
    return AnthropicConnector(setup, url, key_header, {"anthropic-version": version})


class AnthropicConnector(ModelConnector):
    def write(self, system: str | None, messages: list[Json], tools: list[Json]) -> Json:
        body: Json = {"max_tokens": MAX_TOKENS, "messages": messages}
        if system:
            body["system"] = system
        if tools:
            body["tools"] = [
                {"name": tool["name"], "description": tool["description"], "input_schema": tool["parameters"]}
                for tool in tools
            ]
        if self.setup.settings.stream:
            body["stream"] = True
        return body

    def read(self, payload: Json) -> Step:
        stop_reason = as_string(payload.get("stop_reason"))
        if stop_reason == "schema_enforcement_failed" or not isinstance(payload.get("content"), list):
            raise Transient(f"The reply holds no usable message: {as_text(payload)}")
        blocks = as_objects(payload["content"])
        reply = Reply(
            text=content_text(blocks),
            outcome=OUTCOMES.get(stop_reason, "answered"),
            stop_reason=stop_reason,
            reasoning="\n\n".join(as_string(block["thinking"]) for block in blocks if "thinking" in block),
            citations=read_citations([cited for block in blocks for cited in as_objects(block.get("citations"))]),
            usage=_usage(payload),
        )
        if reply.outcome != "answered":
            blocks = [block for block in blocks if block.get("type") == "text"]
        blocks = [block for block in blocks if block.get("text") != ""]  # the API refuses empty text
        calls = [block for block in blocks if block.get("type") == "tool_use"]
        return Step(
            reply,
            [{"role": "assistant", "content": blocks}] if blocks else [],
            tuple(requested_call(call.get("name"), call.get("input") or {}, call.get("id")) for call in calls),
            paused=stop_reason == "pause_turn",
        )

    def assemble(self, events: list[Event]) -> Json:
        message: Json = {}
        blocks: dict[int | None, Json] = {}
        for event in payloads(events):
            kind, index, delta = event.get("type"), as_count(event.get("index")), as_object(event.get("delta"))
            if kind == "message_start":
                message = as_object(event.get("message"))
            elif kind == "content_block_start":
                blocks[index] = as_object(event.get("content_block"))
            elif kind == "content_block_delta":
                _extend(blocks.setdefault(index, {}), delta)
            elif kind == "message_delta":
                counts = {name: count for name, count in as_object(event.get("usage")).items() if count is not None}
                message |= delta | {"usage": as_object(message.get("usage")) | counts}
            elif kind == "message_stop":
                return message | {"content": [_finished(block) for block in blocks.values()]}
        raise cut_off_stream()

    def results(self, calls: list[ToolCall]) -> list[Json]:
        blocks = [
            {"type": "tool_result", "tool_use_id": call.id, "content": as_text(call.result)}
            | ({} if call.status == "ok" else {"is_error": True})
            for call in calls
        ]
        return [{"role": "user", "content": blocks}]


def _extend(block: Json, delta: Json) -> None:
    for name in STREAMED_FIELDS:
        if name in delta:
            block[name] = as_string(block.get(name)) + as_string(delta[name])
    if "citation" in delta:
        block["citations"] = [*as_objects(block.get("citations")), delta["citation"]]


def _finished(block: Json) -> Json:
    arguments = block.pop("partial_json", "")
    return block | {"input": json_or_text(arguments)} if arguments else block


def _usage(payload: Json) -> Usage:
    usage = as_object(payload.get("usage"))
    fresh, written, cached = (as_count(usage.get(name)) for name in INPUT_COUNTS)
    return Usage(
        model=as_string(payload.get("model")),
        input_tokens=None if fresh is None else fresh + (written or 0) + (cached or 0),
        output_tokens=as_count(usage.get("output_tokens")),
        cached_tokens=cached or 0,
    )
