"""A recording's tool results as mocks, so that its user turns can be put to another agent."""

import json
from collections import defaultdict
from typing import Any

from doceval_tui.agents.payloads import Json, as_object, as_text
from doceval_tui.agents.recorded.recording import Recording
from doceval_tui.agents.transcript import ToolCall
from doceval_tui.cases.tools import Mock, Tool

JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "string"}
NOT_RECORDED = Mock(error="No result was recorded for these arguments.")


def tools_of(recording: Recording) -> tuple[Tool, ...]:
    """The tools that it declares or calls. A call with other arguments than were recorded gets an error."""
    calls: dict[str, list[ToolCall]] = defaultdict(list)
    for turn in recording.transcript.turns:
        for call in turn.tool_calls:  # a nested call is a tool's own business
            calls[call.name].append(call)
    tools = {name: Tool(name=name, parameters=_inferred_schema(made)) for name, made in calls.items()}
    tools |= {tool.name: tool for tool in recording.tools}
    return tuple(tool.model_copy(update={"mock": _mocks(calls[name])}) for name, tool in tools.items())


def _mocks(calls: list[ToolCall]) -> tuple[Mock, ...]:
    alike: dict[str, list[ToolCall]] = defaultdict(list)
    for call in calls:
        if call.status != "no_result" and call.malformed_arguments is None:
            alike[json.dumps(call.arguments or {}, sort_keys=True)].append(call)
    # The first mock that matches answers, so those with more arguments go first.
    return (*sorted(map(_mock, alike.values()), key=lambda mock: -len(mock.when)), NOT_RECORDED)


def _mock(calls: list[ToolCall]) -> Mock:
    when, statuses = calls[0].arguments or {}, {call.status for call in calls}
    message = as_text(as_object(calls[0].result).get("error") or calls[0].result)
    if statuses == {"error"}:
        return Mock(when=when, error=message)
    if statuses == {"blocked"}:
        return Mock(when=when, blocked=message)
    return Mock(when=when, sequence=tuple(call.result for call in calls))


def _inferred_schema(calls: list[ToolCall]) -> Json:
    recorded = [call.arguments for call in calls if call.arguments is not None]
    properties = {name: _schema_of(value) for arguments in recorded for name, value in arguments.items()}
    required = [name for name in properties if all(name in arguments for arguments in recorded)]
    return {"type": "object", "properties": properties, "required": required}


def _schema_of(value: Any) -> Json:
    if isinstance(value, list):
        return {"type": "array", "items": _schema_of(value[0]) if value else {}}
    if isinstance(value, dict):
        return {"type": "object", "properties": {name: _schema_of(item) for name, item in value.items()}}
    return {} if value is None else {"type": JSON_TYPES[type(value)]}
