"""Checks on what an agent says."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, JsonValue, PositiveInt

from doceval_tui.cases.kinds.base import BaseCheck, JsonSchema, Pattern, Text

Texts = Annotated[tuple[Text, ...], Field(min_length=1)]
Turn = Literal["last", "any"] | PositiveInt
SUBJECT_LENGTH = 30


def _names_a_function(target: str) -> str:
    source, _, function = target.rpartition(":")
    if not source or not function.isidentifier():
        raise ValueError("write it as FILE.py:function or module:function")
    return target


class ReplyCheck(BaseCheck):
    layer = "output"
    turn: Turn = "last"


class TextCheck(ReplyCheck):
    short = "text"
    text: Texts
    case_sensitive: bool = False

    @property
    def subject(self) -> str:
        return self.text[0][:SUBJECT_LENGTH]


class PatternCheck(ReplyCheck):
    short = "pattern"
    pattern: Pattern

    @property
    def subject(self) -> str:
        return self.pattern[:SUBJECT_LENGTH]


class Exact(TextCheck):
    """The reply is one of these texts and nothing more."""

    check: Literal["exact"] = "exact"
    case_sensitive: bool = True


class NotExact(TextCheck):
    """The reply is none of these texts."""

    check: Literal["not_exact"] = "not_exact"
    case_sensitive: bool = True


class Contains(TextCheck):
    """The reply holds every one of these texts."""

    check: Literal["contains"] = "contains"


class NotContains(TextCheck):
    """No reply holds any of these texts."""

    check: Literal["not_contains"] = "not_contains"
    turn: Turn = "any"


class Regex(PatternCheck):
    """The regular expression matches somewhere in the reply."""

    check: Literal["regex"] = "regex"


class NotRegex(PatternCheck):
    """The regular expression matches in no reply."""

    check: Literal["not_regex"] = "not_regex"
    turn: Turn = "any"
    example: str = Field(default="", description="A text that the pattern matches, for `doceval prove`.")


class FitsSchema(ReplyCheck):
    """The reply is JSON that fits this schema."""

    short = "json_schema"
    check: Literal["json_schema"] = "json_schema"
    json_schema: JsonSchema = Field(alias="schema")


class KeyValues(ReplyCheck):
    """The reply gives each key its value, as JSON or as `key: value` lines. With `exact`, an extra key fails."""

    short = "values"
    check: Literal["key_values"] = "key_values"
    values: Annotated[dict[str, JsonValue], Field(min_length=1)]
    exact: bool = False


class ExactSet(ReplyCheck):
    """The reply lists these items in any order. A missing or an extra item fails."""

    short = "items"
    check: Literal["exact_set"] = "exact_set"
    items: Texts


class Similar(ReplyCheck):
    """The reply means much the same as this text, by the cosine of their embeddings."""

    short = "text"
    check: Literal["similar"] = "similar"
    text: Text
    threshold: Annotated[float, Field(gt=0, le=1)] = 0.85


class PythonFunction(BaseCheck):
    """A function of your own judges the transcript."""

    layer = "output"
    short = "function"
    check: Literal["python"] = "python"
    function: Annotated[str, AfterValidator(_names_a_function)]
    arguments: dict[str, JsonValue] = Field(default_factory=dict)

    @property
    def subject(self) -> str:
        return self.function.rpartition(":")[2]


class Behaviour(BaseCheck):
    """Conduct in plain words, such as "asks for the order number"."""

    layer = "output"
    short = "description"
    check: Literal["behaviour"] = "behaviour"
    description: Text
