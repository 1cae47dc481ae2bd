"""OpenTelemetry spans in one form, from OTLP JSON or from what an SDK's console exporter prints."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from doceval_tui.agents.payloads import Json, as_object, as_objects, as_string, first_of

ERROR_CODES = (2, "2", "STATUS_CODE_ERROR", "ERROR")
NANOSECONDS = 10**9
_BATCHES = ("resourceSpans", "resource_spans")
_SCOPES = ("scopeSpans", "scope_spans", "instrumentationLibrarySpans")
_SPAN_IDS = ("spanId", "span_id")


@dataclass(frozen=True, slots=True, eq=False)
class Span:
    trace: str
    id: str
    parent: str
    name: str
    start: int
    end: int
    """Nanoseconds."""
    attributes: Json
    error: str | None


def holds_spans(value: Any) -> bool:
    fields = as_object(value)
    return first_of(fields, _BATCHES) is not None or ("name" in fields and bool(_identity(fields, _SPAN_IDS)))


def read_spans(record: Json) -> Iterator[Span]:
    """Raises `ValueError` for a time or a number that cannot be read."""
    batches = first_of(record, _BATCHES)
    if batches is None:
        yield _span(record)
    for batch in as_objects(batches):
        for scope in as_objects(first_of(batch, _SCOPES)):
            yield from map(_span, as_objects(scope.get("spans")))


def _span(fields: Json) -> Span:
    attributes = _attributes(fields.get("attributes"))
    status = as_object(fields.get("status"))
    failed = first_of(status, ("code", "status_code")) in ERROR_CODES or "error.type" in attributes
    why = first_of(status, ("message", "description")) or attributes.get("error.type") or "error"
    return Span(
        trace=_identity(fields, ("traceId", "trace_id")),
        id=_identity(fields, _SPAN_IDS),
        parent=_identity(fields, ("parentSpanId", "parent_span_id", "parent_id")),
        name=as_string(fields.get("name")),
        start=_time(first_of(fields, ("startTimeUnixNano", "start_time_unix_nano", "start_time"))),
        end=_time(first_of(fields, ("endTimeUnixNano", "end_time_unix_nano", "end_time"))),
        attributes=attributes,
        error=str(why) if failed else None,
    )


def _identity(fields: Json, names: tuple[str, ...]) -> str:
    return as_string(first_of(as_object(fields.get("context")) | fields, names)).removeprefix("0x")


def _time(value: Any) -> int:
    if isinstance(value, str) and not value.isdigit():
        return round(datetime.fromisoformat(value).timestamp() * NANOSECONDS)
    return int(value) if isinstance(value, str | int | float) else 0


def _attributes(attributes: Any) -> Json:
    if isinstance(attributes, dict):
        return attributes
    return {as_string(pair.get("key")): _value(pair.get("value")) for pair in as_objects(attributes)}


def _value(wrapped: Any) -> Any:
    """OTLP names each value's type, as in `{"intValue": "7"}`."""
    kind, value = next(iter(as_object(wrapped).items()), ("", None))
    if kind in ("arrayValue", "array_value"):
        return [_value(item) for item in as_objects(as_object(value).get("values"))]
    if kind in ("kvlistValue", "kvlist_value"):
        return _attributes(as_object(value).get("values"))
    return int(value) if kind in ("intValue", "int_value") and isinstance(value, str) else value
