"""Reading JSON that another program wrote: any field may be missing, of another type, or not storable."""

import json
import math
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

Json = dict[str, Any]

MAX_DEPTH = 40
MAX_REPLY_BYTES = 1_000_000
TOO_LARGE = "The reply is larger than the limit of 1 MB"
TEXT_PARTS = (None, "text", "input_text", "output_text")


def storable(value: Any, depth: int = 0) -> Any:
    """Plain JSON data that any encoder takes: no lone surrogates, infinities, objects or endless nesting."""
    if isinstance(value, str):
        return value if value.isascii() else value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if value is None or isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if depth >= MAX_DEPTH:
        return "[nested too deeply]"
    if isinstance(value, Mapping):
        return {storable(str(key)): storable(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [storable(item, depth + 1) for item in value]
    return storable(value.model_dump() if isinstance(value, BaseModel) else str(value), depth + 1)


def parse_json(text: str | bytes) -> Any:
    """Raises `ValueError` for anything that is not JSON."""
    try:
        return json.loads(text, strict=False)
    except RecursionError:
        raise ValueError("nested too deeply") from None


def json_or_text(value: Any) -> Any:
    """The object or list that a string spells, else the value as it is."""
    if not isinstance(value, str) or not value.lstrip().startswith(("{", "[")):
        return value
    try:
        return storable(parse_json(value))
    except ValueError:
        return value


def as_object(value: Any) -> Json:
    return value if isinstance(value, dict) else {}


def as_objects(value: Any) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def as_string(value: Any) -> str:
    return value if isinstance(value, str) else ""


def as_count(value: Any) -> int | None:
    return int(value) if isinstance(value, int | float) and 0 <= value < 2**53 else None


def as_text(value: Any) -> str:
    """A string as it is, and any other value as JSON."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def first_of(record: Json, names: tuple[str, ...]) -> Any:
    return next((record[name] for name in names if record.get(name) is not None), None)


def content_text(content: Any) -> str:
    """The words of a message, whose content is a string or a list of parts."""
    if isinstance(content, str):
        return content
    parts = as_objects(content)
    return "".join(as_string(part.get("text")) for part in parts if part.get("type") in TEXT_PARTS)
