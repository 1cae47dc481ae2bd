"""OpenAI Responses."""

from doceval_tui.agents.connector import Reply, Setup
from doceval_tui.agents.connectors.chat import openai_address, openai_usage
from doceval_tui.agents.connectors.model import ModelConnector, Step, cut_off_stream, payloads
from doceval_tui.agents.failures import Transient
from doceval_tui.agents.payloads import Json, as_object, as_objects, as_string, as_text, content_text
from doceval_tui.agents.reported import read_citations, requested_call
from doceval_tui.agents.transcript import Outcome, ToolCall
from doceval_tui.agents.wire.client import Event

CLOSING_EVENTS = ("response.completed", "response.incomplete", "response.failed")
UNFINISHED = ("failed", "cancelled", "queued", "in_progress")


def connect(setup: Setup) -> ModelConnector:
    return ResponsesConnector(setup, *openai_address(setup.settings, "/responses"))


class ResponsesConnector(ModelConnector):
    def write(self, system: str | None, messages: list[Json], tools: list[Json]) -> Json:
        body: Json = {"input": messages, "store": False}  # by default the provider would keep the documents
        if system:
            body["instructions"] = system
        if tools:
            # Strict mode is the default here, and would make every optional argument a required one.
            body["tools"] = [{"type": "function", **tool, "strict": False} for tool in tools]
        if self.setup.settings.stream:
            body["stream"] = True
        return body

    def read(self, payload: Json) -> Step:
        status = as_string(payload.get("status"))
        if status in UNFINISHED or not isinstance(payload.get("output"), list):
            raise Transient(f"The reply holds no finished response: {as_text(payload)}")
        items = as_objects(payload["output"])
        messages = [item for item in items if item.get("type") == "message"]
        final = [message for message in messages if message.get("phase") != "commentary"]
        parts = [part for message in final for part in as_objects(message.get("content"))]
        refusal = "".join(as_string(part.get("refusal")) for part in parts)
        reason = as_string(as_object(payload.get("incomplete_details")).get("reason"))
        reply = Reply(
            text=refusal or "\n\n".join(content_text(message.get("content")) for message in final),
            outcome="refused" if refusal else _outcome(status, reason),
            stop_reason=reason or status,
            reasoning="\n\n".join(filter(None, (_thoughts(item) for item in items if item not in final))),
            citations=read_citations([note for part in parts for note in as_objects(part.get("annotations"))]),
            usage=openai_usage(payload, "input_tokens", "output_tokens"),
        )
        if reply.outcome != "answered":
            return Step(reply, [{"role": "assistant", "content": reply.text}])
        calls = [item for item in items if item.get("type") == "function_call"]
        requested = tuple(requested_call(c.get("name"), c.get("arguments") or {}, c.get("call_id")) for c in calls)
        return Step(reply, [_replayable(item) for item in items if not _is_stored_reasoning(item)], requested)

    def assemble(self, events: list[Event]) -> Json:
        chunks = list(payloads(events))
        closing = next((chunk for chunk in chunks if chunk.get("type") in CLOSING_EVENTS), None)
        if closing is None:
            raise cut_off_stream()
        response = as_object(closing.get("response"))
        done = [chunk.get("item") for chunk in chunks if chunk.get("type") == "response.output_item.done"]
        return response | {"output": response.get("output") or done}

    def results(self, calls: list[ToolCall]) -> list[Json]:
        return [{"type": "function_call_output", "call_id": call.id, "output": as_text(call.result)} for call in calls]


def _outcome(status: str, reason: str) -> Outcome:
    if status != "incomplete":
        return "answered"
    return "filtered" if reason == "content_filter" else "cut_off"


def _thoughts(item: Json) -> str:
    parts = as_objects(item.get("summary")) + as_objects(item.get("content"))
    return "\n".join(as_string(part.get("text")) for part in parts)


def _is_stored_reasoning(item: Json) -> bool:
    """Without its content such an item only points at a response, which was not stored."""
    return item.get("type") == "reasoning" and not (item.get("encrypted_content") or item.get("content"))


def _replayable(item: Json) -> Json:
    return item if item.get("type") == "reasoning" else {key: value for key, value in item.items() if key != "id"}
