"""The JSON Schema of a suite file, drawn from the same records that read one."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from doceval_tui.cases.checks import KINDS
from doceval_tui.cases.kinds.tools import CallPattern
from doceval_tui.cases.loading import FORMAT_VERSION
from doceval_tui.cases.suite import Suite
from doceval_tui.cases.yaml_form.reading import short_field

SCALAR = ["string", "number", "boolean"]
REPEATED_TURN = {
    "type": "object",
    "properties": {"repeat": {"type": "string"}, "times": {"type": "integer", "minimum": 1}},
    "required": ["repeat", "times"],
    "additionalProperties": False,
}


def _one_or_many(item: JsonSchemaValue, many: JsonSchemaValue | None = None) -> JsonSchemaValue:
    return {"anyOf": [many or {"type": "array", "items": item}, item]}


class _AsWritten(GenerateJsonSchema):
    """YAML lets a number stand for text, and one item for a list."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": SCALAR}

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        many = super().tuple_schema(schema)
        return _one_or_many(many["items"], many) if "items" in many and many.get("minItems", 0) < 2 else many

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> JsonSchemaValue:
        bodies = {str(kind): self.generate_inner(choice) for kind, choice in schema["choices"].items()}
        return {"x-checks": bodies}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def suite_schema() -> dict[str, Any]:
    schema = Suite.model_json_schema(schema_generator=_AsWritten)
    definitions = schema["$defs"]
    bodies = schema["properties"]["checks"]["anyOf"][1]["x-checks"]
    bare = [kind for kind, model in KINDS.items() if "required" not in definitions[model.__name__]]
    for model in (*KINDS.values(), CallPattern):
        definitions[model.__name__] = _with_short_form(definitions[model.__name__], *short_field(model))
    for kind in bare:
        bodies[kind] = {"anyOf": [bodies[kind], {"enum": [None, True]}]}
    one_kind = {"properties": bodies, "additionalProperties": False, "minProperties": 1, "maxProperties": 1}
    definitions["Check"] = {"anyOf": [{"type": "object", **one_kind}, {"enum": bare}]}
    for owner in (schema, definitions["Case"]):
        owner["properties"]["checks"] = _one_or_many({"$ref": "#/$defs/Check"})
    definitions["Case"]["properties"]["turns"] = _one_or_many({"anyOf": [{"type": SCALAR}, REPEATED_TURN]})
    schema["properties"] |= {
        "format": {"const": FORMAT_VERSION},
        "hash": {"type": SCALAR, "description": "The suite's hash when the file was written."},
    }
    del schema["required"]
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        **{key: value for key, value in schema.items() if key != "$defs"},
        "title": "doceval suite",
        "patternProperties": {"^x-": {"description": "Ignored: a place for YAML anchors."}},
        "anyOf": [{"required": ["cases"]}, {"required": ["checks"]}],
        "$defs": definitions,
    }


def _with_short_form(long: JsonSchemaValue, short: str, takes_mapping: bool) -> JsonSchemaValue:
    long["properties"].pop("check", None)
    if not short:
        return long
    value = long["properties"][short]
    return {"anyOf": [long, value | {"not": {"required": [short]}} if takes_mapping else value]}
