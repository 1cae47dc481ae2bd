"""OpenAI Chat Completions, and the servers that copy it: Azure, Groq, Ollama, llama.cpp and vLLM."""

from collections import defaultdict
from urllib.parse import quote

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
    first_of,
)
from doceval_tui.agents.reported import read_citations, requested_call
from doceval_tui.agents.transcript import Outcome, ToolCall
from doceval_tui.agents.wire.addresses import is_azure, route
from doceval_tui.agents.wire.client import END_OF_STREAM, Event
from doceval_tui.settings import AgentSettings

OUTCOMES: dict[str, Outcome] = {"length": "cut_off", "content_filter": "filtered"}
REASONING_FIELDS = ("reasoning", "reasoning_content")
STREAMED_FIELDS = ("content", "refusal", *REASONING_FIELDS)


def connect(setup: Setup) -> ModelConnector:
    return ChatConnector(setup, *openai_address(setup.settings, "/chat/completions"))


def openai_address(settings: AgentSettings, path: str) -> tuple[str, str]:
    """The URL, and the header that takes the key."""
    url = route(settings.base_url or "https://api.openai.com/v1", path)
    if settings.api_version:
        url += f"{'&' if '?' in url else '?'}api-version={quote(settings.api_version)}"
    return url, "api-key" if is_azure(url) else "authorization"


class ChatConnector(ModelConnector):
    def write(self, system: str | None, messages: list[Json], tools: list[Json]) -> Json:
        body: Json = {"messages": [{"role": "system", "content": system}, *messages] if system else messages}
        if tools:
            body["tools"] = [{"type": "function", "function": tool} for tool in tools]
        if self.setup.settings.stream:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        return body

    def read(self, payload: Json) -> Step:
        choice = next(iter(as_objects(payload.get("choices"))), {})
        message = as_object(choice.get("message"))
        stop_reason = as_string(choice.get("finish_reason"))
        if stop_reason == "error" or not (message or stop_reason in OUTCOMES):
            raise Transient(f"The reply holds no completion: {as_text(payload)}")
        refusal = as_string(message.get("refusal"))
        text = refusal or content_text(message.get("content"))
        reply = Reply(
            text=text,
            outcome="refused" if refusal else OUTCOMES.get(stop_reason, "answered"),
            stop_reason=stop_reason,
            reasoning=as_string(first_of(message, REASONING_FIELDS)),
            citations=read_citations(
                [note.get("url_citation", note) for note in as_objects(message.get("annotations"))]
            ),
            usage=openai_usage(payload, "prompt_tokens", "completion_tokens"),
        )
        calls = as_objects(message.get("tool_calls")) if reply.outcome == "answered" else []
        if not calls:
            return Step(reply, [{"role": "assistant", "content": text}])
        calls = [call | {"id": call.get("id") or f"call_{index}"} for index, call in enumerate(calls)]
        kept = {name: message[name] for name in REASONING_FIELDS if message.get(name)}
        said = {"role": "assistant", "content": text or None, "tool_calls": calls, **kept}
        return Step(reply, [said], tuple(map(_requested, calls)))

    def assemble(self, events: list[Event]) -> Json:
        payload: Json = {}
        pieces: dict[str, list[str]] = defaultdict(list)
        calls: dict[object, Json] = {}
        stop_reason = ""
        for chunk in payloads(events):
            payload |= {name: chunk[name] for name in ("model", "usage") if chunk.get(name)}
            choice = next((choice for choice in as_objects(chunk.get("choices")) if not choice.get("index")), {})
            stop_reason = as_string(choice.get("finish_reason")) or stop_reason
            delta = as_object(choice.get("delta"))
            for name in STREAMED_FIELDS:
                pieces[name].append(content_text(delta.get(name)))
            for piece in as_objects(delta.get("tool_calls")):
                _extend_call(calls, piece)
        if not stop_reason and not any(event.data.strip() == END_OF_STREAM for event in events):
            raise cut_off_stream()
        message = {name: "".join(parts) or None for name, parts in pieces.items()} | {"tool_calls": [*calls.values()]}
        return payload | {"choices": [{"message": message, "finish_reason": stop_reason}]}

    def results(self, calls: list[ToolCall]) -> list[Json]:
        return [{"role": "tool", "tool_call_id": call.id, "content": as_text(call.result)} for call in calls]


def _requested(call: Json) -> ToolCall:
    function = as_object(call.get("function") or call.get("custom"))
    return requested_call(function.get("name"), first_of(function, ("arguments", "input")) or {}, call["id"])


def _extend_call(calls: dict[object, Json], piece: Json) -> None:
    key = as_text(first_of(piece, ("index", "id")))
    call = calls.setdefault(key, {"id": "", "type": "function", "function": {"name": "", "arguments": ""}})
    function = as_object(piece.get("function"))
    call["id"] = piece.get("id") or call["id"]
    call["function"]["name"] = function.get("name") or call["function"]["name"]
    call["function"]["arguments"] += as_text(function.get("arguments") or "")


def openai_usage(payload: Json, inputs: str, outputs: str) -> Usage:
    """OpenAI's two APIs differ only in the names of the counts."""
    usage = as_object(payload.get("usage"))
    return Usage(
        model=as_string(payload.get("model")),
        input_tokens=as_count(usage.get(inputs)),
        output_tokens=as_count(usage.get(outputs)),
        cached_tokens=as_count(as_object(usage.get(f"{inputs}_details")).get("cached_tokens")) or 0,
    )
