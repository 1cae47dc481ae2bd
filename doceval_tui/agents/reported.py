"""What an agent says of its own turn: the reply, its tool calls and its passages, under their common names."""

import re
from typing import Any, get_args

from doceval_tui.agents.connector import Reply, Usage
from doceval_tui.agents.failures import NoReply
from doceval_tui.agents.payloads import (
    Json,
    as_count,
    as_object,
    as_string,
    as_text,
    first_of,
    json_or_text,
    storable,
)
from doceval_tui.agents.transcript import Passage, ToolCall

NAME_KEYS = ("name", "tool", "tool_name")
ARGUMENT_KEYS = ("arguments", "args", "input", "tool_input", "parameters")
RESULT_KEYS = ("result", "output", "observation")
PASSAGE_KEYS = ("text", "content", "page_content")
SOURCE_KEYS = ("source", "url", "document", "title", "id")
STATUSES = get_args(ToolCall.__annotations__["status"])
STATUS_WORDS = {"success": "ok", "succeeded": "ok", "completed": "ok", "failed": "error", "denied": "blocked"}
FAILED_RESULT = re.compile(r"\s*(error|exception)\s*:", re.IGNORECASE)


def read_report(report: Any, *, uses_mocks: bool) -> Reply:
    """A function's or a command's answer: the reply alone, or an object with `reply` and more."""
    fields = as_object(storable({"reply": report} if isinstance(report, str) else report))
    if fields.get("error"):
        raise NoReply(f"The agent reported an error: {as_text(fields['error'])}")
    if "reply" not in fields:
        found = f"the keys {', '.join(fields)}" if fields else type(report).__name__
        raise NoReply(f"The agent must return text, or an object with the key reply, but it returned {found}")
    cost = fields.get("cost")
    return Reply(
        text="" if fields["reply"] is None else as_text(fields["reply"]),
        reasoning=as_string(fields.get("reasoning")),
        tool_calls=read_calls(fields.get("tool_calls")) if uses_mocks or "tool_calls" in fields else None,
        passages=read_passages(fields.get("passages")),
        citations=read_citations(fields.get("citations")),
        usage=Usage(
            model=as_string(fields.get("model")),
            input_tokens=as_count(fields.get("input_tokens")),
            output_tokens=as_count(fields.get("output_tokens")),
            cost=float(cost) if isinstance(cost, int | float) else None,
            model_calls=as_count(fields.get("model_calls")),
        ),
    )


def requested_call(name: Any, arguments: Any, call_id: Any = "") -> ToolCall:
    """A call that has no result yet. Its arguments are an object, or JSON text that may not parse."""
    parsed = json_or_text(arguments.strip() or "{}") if isinstance(arguments, str) else arguments
    usable = isinstance(parsed, dict)
    return ToolCall(
        name=as_string(name),
        id="" if call_id is None else str(call_id),
        arguments=parsed if usable else None,
        malformed_arguments=None if usable or arguments is None else as_text(arguments),
        status="no_result",
    )


def read_calls(calls: Any) -> tuple[ToolCall, ...]:
    return tuple(_read_call({"name": call} if isinstance(call, str) else as_object(call)) for call in _listed(calls))


def read_passages(passages: Any) -> tuple[Passage, ...] | None:
    if passages is None:
        return None
    return tuple(
        Passage(text=as_text(first_of(as_object(passage), PASSAGE_KEYS) or passage), source=_source(passage))
        for passage in _listed(passages)
    )


def read_citations(citations: Any) -> tuple[str, ...]:
    return tuple(_source(citation) or as_text(citation) for citation in _listed(citations))


def says_it_failed(result: Any) -> bool:
    """For a call without a status, as OpenAI's messages have none."""
    return bool(FAILED_RESULT.match(as_string(result)) or as_object(json_or_text(result)).get("error"))


def _read_call(call: Json) -> ToolCall:
    fields = call | as_object(call.get("function"))
    name = first_of(fields, NAME_KEYS)
    if not as_string(name):
        raise NoReply(f"A reported tool call has no name: {as_text(call)}")
    result = first_of(fields, (*RESULT_KEYS, "error"))
    done = {"result": result, "status": _status(fields), "children": read_calls(fields.get("children"))}
    return requested_call(name, first_of(fields, ARGUMENT_KEYS), fields.get("id")).model_copy(update=done)


def _status(call: Json) -> str:
    stated = as_string(call.get("status")).lower()
    if stated in STATUSES or stated in STATUS_WORDS:
        return STATUS_WORDS.get(stated, stated)
    if stated:
        raise NoReply(f"A reported tool call has the status {stated!r}. Use one of {', '.join(STATUSES)}")
    if call.get("blocked") is True:
        return "blocked"
    if call.get("error") or call.get("is_error") or says_it_failed(first_of(call, RESULT_KEYS)):
        return "error"
    return "ok" if any(key in call for key in RESULT_KEYS) else "no_result"


def _source(passage: Any) -> str:
    fields = as_object(passage)
    source = first_of(as_object(fields.get("metadata")) | fields, SOURCE_KEYS)
    return "" if source is None else as_text(source)


def _listed(value: Any) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]
