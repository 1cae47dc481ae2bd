"""What every kind of check has in common."""

import re
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field, JsonValue

from doceval_tui.cases.suggestions import suggestion
from doceval_tui.records import Record

Layer = Literal["input", "tools", "output", "performance"]
SILENT_KEYWORDS = (
    *("title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly", "definitions"),
    *("then", "else", "minContains", "maxContains", "contentEncoding", "contentMediaType", "contentSchema"),
)
"""Those of JSON Schema that check nothing by themselves."""


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"this is not a regular expression: {error}") from error
    return pattern


def _is_json_schema(schema: dict[str, JsonValue]) -> dict[str, JsonValue]:
    from jsonschema import SchemaError
    from jsonschema.validators import validator_for

    try:
        validator_for(schema).check_schema(schema)
    except SchemaError as error:
        raise ValueError(f"this is not a JSON Schema: {error.message}") from error
    _refuse_misspelt_keywords(schema, {*validator_for(schema).VALIDATORS, *SILENT_KEYWORDS})
    return schema


def _refuse_misspelt_keywords(schema: JsonValue, known: set[str]) -> None:
    """JSON Schema ignores a keyword that it does not know, so `requird` would check nothing."""
    if not isinstance(schema, dict):
        return
    for keyword in schema.keys() - known:
        if not keyword.startswith(("$", "x-")):
            raise ValueError(f"JSON Schema has no keyword {keyword!r}. {suggestion(keyword, known)}".removesuffix("."))
    properties = schema.get("properties")
    for part in (schema.get("items"), *(properties.values() if isinstance(properties, dict) else ())):
        _refuse_misspelt_keywords(part, known)


def _is_free(name: str) -> str:
    if name in ("*", "finished"):
        raise ValueError(f"doceval uses {name!r} itself. Choose another name")
    return name


Text = Annotated[str, Field(min_length=1)]
Pattern = Annotated[str, Field(min_length=1), AfterValidator(_compiles)]
JsonSchema = Annotated[dict[str, JsonValue], Field(min_length=1), AfterValidator(_is_json_schema)]


class BaseCheck(Record):
    layer: ClassVar[Layer]
    short: ClassVar[str] = ""
    """The field that a bare value fills, as in `contains: shipped`."""

    name: Annotated[str, AfterValidator(_is_free)] = Field(default="", description="What results call this check.")

    @property
    def subject(self) -> str:
        """What tells this check from others of its kind in the same case."""
        return ""
