"""Nodes to records. A field's type decides how a scalar is read, so `1.10` stays `1.10` where text is wanted."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, JsonValue, ValidationError

from doceval_tui.cases.case import Case
from doceval_tui.cases.checks import KINDS, AnyCheck
from doceval_tui.cases.suggestions import suggestion
from doceval_tui.cases.yaml_form.nodes import Mistake, Node

MAX_TURN_LENGTH = 1_000_000
Reader = Callable[[Node], Any]
Model = TypeVar("Model", bound=BaseModel)


def read_record(model: type[Model], node: Node, label: str = "") -> Model:
    label = label or model.__name__.lower()
    readers, entries = _field_readers(model), _entries(model, node, label)
    fields = {}
    for key, child in entries.items():
        if key not in readers:
            raise Mistake(child.line, f"{label} has no field {key!r}. {suggestion(key, readers)}")
        fields[key] = readers[key](child)
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise _explained(error, node, entries, label) from error


def read_check(node: Node) -> AnyCheck:
    """A check is its kind with its settings, `contains: shipped`, or its kind alone."""
    if isinstance(node.value, str):
        kind, body = node.value, Node({}, node.line)
    elif isinstance(node.value, dict) and len(node.value) == 1:
        ((kind, body),) = node.value.items()
    else:
        advice = "Start each check with its own `- `, and indent its settings under it."
        raise Mistake(node.line, f"a check is one kind with its settings, such as `- contains: shipped`. {advice}")
    if kind not in KINDS:
        raise Mistake(body.line, f"there is no check {kind!r}. {suggestion(kind, KINDS)}")
    if body.is_null or (body.value == "true" and not _required(KINDS[kind])):
        body = Node({}, body.line)
    check: AnyCheck = read_record(KINDS[kind], body, kind)
    return check


def short_field(model: type[BaseModel]) -> tuple[str, bool]:
    """The key that a bare value fills, if any, and whether that value is itself a mapping."""
    name = getattr(model, "short", "")
    if not name:
        return "", False
    field = model.model_fields[name]
    return field.alias or name, get_origin(field.annotation) is dict


def _required(model: type[BaseModel]) -> bool:
    return any(field.is_required() for field in model.model_fields.values())


def _entries(model: type[BaseModel], node: Node, label: str) -> dict[str, Node]:
    if node.is_null:
        return {}
    short, takes_mapping = short_field(model)
    if isinstance(node.value, dict) and (not takes_mapping or short in node.value):
        return node.value
    if short:
        return {short: node}
    fields = ", ".join(_field_readers(model))
    raise Mistake(node.line, f"{label} is written as `field: value` pairs. Its fields are {fields}.")


@cache
def _field_readers(model: type[BaseModel]) -> dict[str, Reader]:
    readers = {field.alias or name: _reader(field.annotation) for name, field in model.model_fields.items()}
    if model in KINDS.values():
        del readers["check"]
    if model is Case:
        readers["turns"] = partial(_read_list, _read_turn)
    return readers


def _reader(annotation: Any) -> Reader:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation is JsonValue:
        return Node.as_json
    if origin is Annotated:
        return _reader(arguments[0])
    if origin in (Union, UnionType):
        return _union_reader(arguments)
    if origin is tuple:
        return partial(_read_list, _reader(arguments[0]))
    if origin is dict:
        return partial(_read_mapping, _reader(arguments[1]))
    if origin is Literal:
        return partial(_read_choice, arguments)
    if issubclass(annotation, BaseModel):
        return partial(read_record, annotation)
    return _read_text


def _union_reader(members: tuple[Any, ...]) -> Reader:
    if set(members) == set(KINDS.values()):
        return read_check
    if NoneType not in members:
        return _read_text
    read = _reader(members[0])
    return lambda node: None if node.is_null else read(node)


def _read_text(node: Node) -> str:
    if not isinstance(node.value, str):
        advice = "Put quotes around text that holds `: ` or starts with a bracket."
        raise Mistake(node.line, f"a single value belongs here, not a list or mapping. {advice}")
    return node.value


def _read_choice(choices: Iterable[str], node: Node) -> str:
    text = _read_text(node)
    if text.lower() not in choices:
        raise Mistake(node.line, f"{text!r} is not one of the choices here. {suggestion(text, choices)}")
    return text.lower()


def _read_list(read: Reader, node: Node) -> list[Any]:
    """One value stands for a list of one."""
    if isinstance(node.value, list):
        return [read(item) for item in node.value]
    return [] if node.plain and not node.value else [read(node)]


def _read_mapping(read: Reader, node: Node) -> dict[str, Any]:
    if node.is_null:
        return {}
    if not isinstance(node.value, dict):
        raise Mistake(node.line, "`key: value` pairs belong here.")
    return {key: read(item) for key, item in node.value.items()}


def _read_turn(node: Node) -> str:
    """`{repeat: TEXT, times: N}` writes an overlong request in one line."""
    if not isinstance(node.value, dict) or set(node.value) != {"repeat", "times"}:
        return _read_text(node)
    text, times = _read_text(node.value["repeat"]), node.value["times"].as_json()
    if not isinstance(times, int) or not 0 < times * len(text) <= MAX_TURN_LENGTH:
        raise Mistake(node.line, f"times is a whole number that keeps the turn within {MAX_TURN_LENGTH:,} characters.")
    return text * times


def _explained(error: ValidationError, node: Node, entries: dict[str, Node], label: str) -> Mistake:
    first = error.errors()[-1]
    problem = first["msg"].removeprefix("Value error, ").replace("Tuple", "the list").replace(" after validation", "")
    problem = problem[0].lower() + problem[1:] if first["type"] != "value_error" else problem
    problem += "" if problem.endswith("?") else "."
    if not first["loc"]:
        return Mistake(node.line, f"{label}: {problem}")
    key = str(first["loc"][0])
    if first["type"] == "missing" and len(first["loc"]) == 1:
        return Mistake(node.line, f"{label} needs the field {key!r}. Add it.")
    place = entries.get(key, node)
    for part in first["loc"][1:]:
        if isinstance(place.value, dict) and part in place.value:
            place = place.value[str(part)]
        elif isinstance(place.value, list) and isinstance(part, int) and part < len(place.value):
            place = place.value[part]
    return Mistake(place.line, f"{key} of {label}: {problem}")
