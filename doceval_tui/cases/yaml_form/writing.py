"""Records to YAML that people can read and that reads back the same."""

import io
import json
from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml
from pydantic import BaseModel

from doceval_tui.cases.checks import KINDS
from doceval_tui.cases.yaml_form.nodes import plain_value
from doceval_tui.cases.yaml_form.reading import short_field

EMITTER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
LEADING = ("id", "case_class", "origin", "category", "control", "tags", "note", "name")
ONE_LINE = 90
UNFOLDED = 1_000_000
UNUSUAL_BREAKS = frozenset("\r\x85\u2028\u2029")
_resolver: Any = yaml.resolver.Resolver()


def written(value: Any) -> Any:
    """Plain data in the form that a suite file has, without the fields that are at their defaults."""
    if isinstance(value, tuple):
        return [written(item) for item in value]
    if isinstance(value, dict):
        return {key: written(item) for key, item in value.items()}
    if not isinstance(value, BaseModel):
        return value
    fields = {
        key: written(item) for name, key, default in _fields(type(value)) if (item := getattr(value, name)) != default
    }
    short, takes_mapping = short_field(type(value))
    body: Any = fields
    if list(fields) == [short] and not takes_mapping:
        body = fields[short]
        if isinstance(body, list) and len(body) == 1 and body[0] not in ("true", ""):
            body = body[0]
    kind = getattr(value, "check", None)
    if kind in KINDS:
        return {kind: body} if fields else kind
    return body


@cache
def _fields(model: type[BaseModel]) -> list[tuple[str, str, Any]]:
    fields = sorted(model.model_fields.items(), key=lambda entry: entry[0] not in LEADING)
    return [(name, field.alias or name, field.get_default(call_default_factory=True)) for name, field in fields]


def to_yaml(data: Any, *, flow: bool = False) -> str:
    stream = io.StringIO()
    events = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *_events(data, flow=flow, may_flow=False)]
    ends = [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    yaml.emit([*events, *ends], stream, Dumper=EMITTER, allow_unicode=True, width=UNFOLDED)
    return stream.getvalue()


def _events(data: Any, *, flow: bool = False, may_flow: bool = True) -> Iterator[yaml.Event]:
    if isinstance(data, dict):
        yield yaml.MappingStartEvent(None, None, True, flow_style=flow or (may_flow and _is_short(data)))
        for key, item in data.items():
            yield _scalar(key)
            yield from _events(item, may_flow=key not in ("checks", "cases", "turns", "mock"))
        yield yaml.MappingEndEvent()
    elif isinstance(data, list):
        yield yaml.SequenceStartEvent(None, None, True, flow_style=flow or (may_flow and _is_short(data)))
        for item in data:
            yield from _events(item, may_flow=may_flow)
        yield yaml.SequenceEndEvent()
    else:
        yield _scalar(data)


def _is_short(data: Any) -> bool:
    return len(str(data)) <= ONE_LINE


def _scalar(value: Any) -> yaml.ScalarEvent:
    if not isinstance(value, str):
        return yaml.ScalarEvent(None, None, (True, False), json.dumps(value))
    # Text goes in quotes wherever this reader, or any other, could take it for something else.
    is_text = plain_value(value) == value and _resolver.resolve(yaml.ScalarNode, value, (True, False)).endswith(":str")
    style = "|" if "\n" in value else None
    if not UNUSUAL_BREAKS.isdisjoint(value) or (style and value != value.strip()):
        style = '"'
    return yaml.ScalarEvent(None, None, (is_text, True), value, style=style)
