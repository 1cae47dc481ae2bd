"""Arguments, results and JSON replies as values: look into them, and show them."""

import json
from collections.abc import Iterator

from pydantic import JsonValue

from doceval_tui.printable import one_line

SHOWN = 80


class BrokenReference(Exception):
    """A JSON Schema cannot be applied, because a part of it is missing."""


def shown(value: object) -> str:
    return one_line(json.dumps(value, ensure_ascii=False), SHOWN)


def plain_key(name: str) -> str:
    """`Order ID`, `order_id` and `orderId` are one key."""
    return "".join(character for character in name.casefold() if character not in " _-")


def values_at(data: JsonValue, path: str) -> list[JsonValue]:
    """The values under a key, or under a dotted path such as `payments.amount`, which runs through lists."""
    if isinstance(data, list):
        return [value for item in data for value in values_at(item, path)]
    if not isinstance(data, dict):
        return []
    if path in data:
        return [data[path]]
    head, dot, rest = path.partition(".")
    return values_at(data.get(head), rest) if dot else []


def decoded(result: JsonValue) -> JsonValue:
    """Tool results are often recorded as the text of their JSON."""
    if not isinstance(result, str) or not result.lstrip().startswith(("{", "[")):
        return result
    try:
        value: JsonValue = json.loads(result)
    except (ValueError, RecursionError):
        return result
    return value


def leaves(data: JsonValue) -> Iterator[tuple[tuple[str, ...], JsonValue]]:
    """Every scalar in order, with the keys that lead to it."""
    pending: list[tuple[tuple[str, ...], JsonValue]] = [((), data)]
    while pending:
        keys, value = pending.pop()
        if isinstance(value, dict):
            pending.extend(((*keys, key), item) for key, item in reversed(value.items()))
        elif isinstance(value, list):
            pending.extend((keys, item) for item in reversed(value))
        else:
            yield keys, value


def schema_fault(schema: dict[str, JsonValue], data: JsonValue) -> str | None:
    """How the data breaks a JSON Schema. A `$ref` that leads outside the schema is never fetched."""
    from jsonschema.exceptions import best_match
    from jsonschema.validators import validator_for
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    validator = validator_for(schema)
    try:
        errors = validator(schema, registry=Registry(), format_checker=validator.FORMAT_CHECKER).iter_errors(data)
        error = best_match(errors)
    except Unresolvable as unresolved:
        raise BrokenReference(f"The schema refers to {unresolved.ref}, which is not in it.") from unresolved
    if error is None:
        return None
    problem = error.message.replace(repr(error.instance), shown(error.instance))
    return f"{error.json_path}: {one_line(problem, 2 * SHOWN)}"
