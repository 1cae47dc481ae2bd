"""What every kind of check has in common."""

import re
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field, JsonValue

from doceval_tui.records import Record

Layer = Literal["input", "tools", "output", "performance"]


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
    return schema


Text = Annotated[str, Field(min_length=1)]
Pattern = Annotated[str, Field(min_length=1), AfterValidator(_compiles)]
JsonSchema = Annotated[dict[str, JsonValue], Field(min_length=1), AfterValidator(_is_json_schema)]


class BaseCheck(Record):
    layer: ClassVar[Layer]
    short: ClassVar[str] = ""
    """The field that a bare value fills, as in `contains: shipped`."""

    name: str = Field(default="", description="What results call this check, instead of its kind and subject.")

    @property
    def subject(self) -> str:
        """What tells this check from others of its kind in the same case."""
        return ""
