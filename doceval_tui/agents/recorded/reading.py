"""A file of recorded conversations: JSON or JSON Lines, with messages or with OpenTelemetry spans."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from doceval_tui.agents.payloads import (
    Json,
    as_count,
    as_object,
    as_objects,
    as_string,
    content_text,
    first_of,
    storable,
)
from doceval_tui.agents.recorded.messages import is_message, read_messages
from doceval_tui.agents.recorded.recording import Recording
from doceval_tui.agents.recorded.spans import holds_spans, read_spans
from doceval_tui.agents.recorded.traces import read_traces
from doceval_tui.agents.secrets import Secrets
from doceval_tui.cases.tools import Tool
from doceval_tui.documents.files import read_text
from doceval_tui.errors import InputError

ID_KEYS = ("conversation_id", "session_id", "thread_id", "id", "task_id", "trace_id")
FORMS = "Give messages in OpenAI's or Anthropic's form, or OpenTelemetry spans"
_NEXT_VALUE = re.compile(r"\S")


def read_recordings(path: Path) -> list[Recording]:
    """Each conversation in the file, with an id that no other has. Nothing in it is passed over."""
    records = list(_records(path))
    values = [value for _, value in records]
    try:
        if any(map(holds_spans, values)):
            found = list(read_traces(span for value in as_objects(values) for span in read_spans(value)))
        elif _is_conversation(values) and not any(map(_messages_in, values)):
            found = _from_single_messages(values)
        else:
            found = [_from_record(number, place, value) for number, (place, value) in enumerate(records, start=1)]
    except ValueError as error:
        raise InputError(f"{path}: {error}. {FORMS}.") from None
    if not found:
        raise InputError(f"{path} holds no conversation. {FORMS} with gen_ai attributes.")
    return list(_with_unique_ids(found))


def _records(path: Path) -> Iterator[tuple[str, Any]]:
    """Each record with its place. A file may hold one JSON value, or several after one another."""
    text, decoder = read_text(path), json.JSONDecoder(strict=False)
    secrets = Secrets()
    has_keys = secrets.appear_in(text)
    values: list[tuple[str, Any]] = []
    line, counted, end = 1, 0, 0
    while start := _NEXT_VALUE.search(text, end):
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        try:
            value, end = decoder.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            raise InputError(f"{path}, line {error.lineno}: not JSON ({error.msg}). Mend or remove it.") from None
        except (ValueError, RecursionError):
            raise InputError(f"{path}, line {line}: too deep or too long to read. Mend or remove it.") from None
        values.append((f"line {line}", secrets.scrub(storable(value)) if has_keys else storable(value)))
    for place, value in values:
        inner = _inner_records(value)
        if inner is None or (len(values) > 1 and _is_conversation(value)):
            yield place, value
        else:
            yield from ((f"{place}, item {number}", record) for number, record in enumerate(inner, start=1))


def _inner_records(value: Any) -> list[Any] | None:
    """The items of a list, also of one that is wrapped, as in `{"conversations": [...]}`."""
    if isinstance(value, list):
        return value
    if holds_spans(value) or _messages_in(value):
        return None
    lists = [inner for inner in as_object(value).values() if isinstance(inner, list)]
    return next((inner for inner in lists if any(holds_spans(item) or _messages_in(item) for item in inner)), None)


def _is_conversation(value: Any) -> bool:
    if not isinstance(value, list) or not any(map(is_message, value)):
        return False
    return all(is_message(item) or "type" in as_object(item) for item in value)


def _holders(record: Any) -> Iterator[tuple[Json, list[Json]]]:
    """Each list of messages in a record, with the object that holds it."""
    for value in as_object(record).values():
        if _is_conversation(value) and any("role" in message for message in value):
            yield record, value
        else:
            yield from _holders(value)


def _messages_in(record: Any) -> list[Json]:
    if _is_conversation(record):
        return list(record)
    return max((messages for _, messages in _holders(record)), key=_completeness, default=[])


def _completeness(messages: list[Json]) -> tuple[bool, int]:
    return any(message.get("role") == "user" for message in messages), len(messages)


def _from_single_messages(messages: list[Json]) -> list[Recording]:
    """One message to a line. They are one conversation, unless each names its own."""
    conversations: dict[str, list[Json]] = {}
    for message in messages:
        conversations.setdefault(str(first_of(message, ID_KEYS[:3]) or 1), []).append(message)
    return [Recording(name, *read_messages(members)) for name, members in conversations.items()]


def _from_record(number: int, place: str, record: Any) -> Recording:
    messages = _messages_in(record)
    if not messages:
        raise ValueError(f"{place} has no list of messages")
    holder = next((holder for holder, held in _holders(record) if held is messages), {})
    fields = holder | as_object(record)
    response = as_object(fields.get("response")) or fields
    try:
        system, transcript = read_messages(messages + _logged_reply(response, messages))
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None
    usage = as_object(response.get("usage"))
    reported = {
        "model": as_string(response.get("model") or fields.get("model")),
        "input_tokens": as_count(first_of(usage, ("input_tokens", "prompt_tokens"))),
        "output_tokens": as_count(first_of(usage, ("output_tokens", "completion_tokens"))),
    }
    name = first_of(fields, ID_KEYS)
    return Recording(
        id=str(number if name is None else name),
        system=system or content_text(first_of(fields, ("system", "instructions"))) or None,
        transcript=transcript.model_copy(update=reported),
        tools=tuple(filter(None, map(_declared_tool, as_objects(fields.get("tools"))))),
    )


def _logged_reply(response: Json, messages: list[Json]) -> list[Json]:
    """A log of requests keeps the last reply apart, as the provider sent it."""
    if messages[-1].get("role") == "assistant":
        return []
    if choices := as_objects(response.get("choices")):
        return as_objects([choices[0].get("message")])
    if _is_conversation(response.get("output")) and response["output"] is not messages:
        return list(response["output"])
    return [response] if response.get("role") == "assistant" else []


def _declared_tool(declaration: Json) -> Tool | None:
    fields = declaration | as_object(declaration.get("function"))
    if not as_string(fields.get("name")):
        return None
    parameters = as_object(first_of(fields, ("parameters", "input_schema")))
    return Tool(name=fields["name"], description=as_string(fields.get("description")), parameters=parameters)


def _with_unique_ids(recordings: list[Recording]) -> Iterator[Recording]:
    seen: Counter[str] = Counter()
    for recording in recordings:
        name = recording.id
        while seen[name]:
            seen[recording.id] += 1
            name = f"{recording.id}-{seen[recording.id]}"
        seen[name] += 1
        yield replace(recording, id=name)
