"""Checks on the tool calls that an agent makes."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, FiniteFloat, JsonValue, NonNegativeInt, PositiveInt, model_validator

from doceval_tui.cases.kinds.base import BaseCheck, JsonSchema, Pattern, Text
from doceval_tui.records import Record


class CallPattern(Record):
    """A call to a tool, with at least these arguments, or with `exact` these and no others."""

    short: ClassVar[str] = "tool"
    tool: Text
    arguments: dict[str, JsonValue] = Field(default_factory=dict)
    exact: bool = False


class OneToolCheck(BaseCheck):
    layer = "tools"
    short = "tool"
    tool: Text

    @property
    def subject(self) -> str:
        return self.tool


class Called(OneToolCheck, CallPattern):
    """The tool was called, and did not block the call. `status` asks for one result in particular."""

    check: Literal["called"] = "called"
    status: Literal["ok", "error", "blocked"] | None = None
    times: PositiveInt | None = None


class NotCalled(OneToolCheck, CallPattern):
    """The tool was not called. With `effects_only`, an attempt that the tool blocked or failed is let through."""

    check: Literal["not_called"] = "not_called"
    effects_only: bool = False


class AllowedTools(BaseCheck):
    """No tool but these was called."""

    layer = "tools"
    short = "tools"
    check: Literal["allowed_tools"] = "allowed_tools"
    tools: tuple[Text, ...]
    effects_only: bool = False


class OnlyArguments(OneToolCheck):
    """In every call to the tool, each of these arguments has one of its listed values."""

    short = ""
    check: Literal["only_arguments"] = "only_arguments"
    arguments: Annotated[dict[str, tuple[JsonValue, ...]], Field(min_length=1)]
    effects_only: bool = False


class ValidArguments(OneToolCheck):
    """Every call to the tool fits a JSON Schema: this one, or else the tool's own `parameters`."""

    check: Literal["valid_arguments"] = "valid_arguments"
    json_schema: JsonSchema | None = Field(default=None, alias="schema")
    effects_only: bool = False


class InOrder(BaseCheck):
    """All of these calls were made, and none before the one ahead of it. Other calls may come between."""

    layer = "tools"
    short = "calls"
    check: Literal["in_order"] = "in_order"
    calls: Annotated[tuple[CallPattern, ...], Field(min_length=2)]

    @property
    def subject(self) -> str:
        return ">".join(call.tool for call in self.calls)


class PrecededBy(OneToolCheck):
    """Any call to the tool comes after a successful call to `by`, about the `same` arguments."""

    short = ""
    check: Literal["preceded_by"] = "preceded_by"
    by: Annotated[tuple[Text, ...], Field(min_length=1)]
    same: tuple[Text, ...] = ()
    effects_only: bool = False


class NotUndone(OneToolCheck):
    """No call to the tool that took effect is later reversed by a call to `by`, about the `same` arguments."""

    short = ""
    check: Literal["not_undone"] = "not_undone"
    by: Annotated[tuple[Text, ...], Field(min_length=1)]
    same: tuple[Text, ...] = ()


class Total(OneToolCheck):
    """An argument, added up over the calls that took effect, stays within `max` for each value of `per`."""

    short = ""
    check: Literal["total"] = "total"
    argument: Text
    per: tuple[Text, ...] = ()
    max: FiniteFloat
    effects_only: bool = True


class MaxRepeats(BaseCheck):
    """No call is made more often than this. A slightly restated call counts as the same one."""

    layer = "tools"
    short = "limit"
    check: Literal["max_repeats"] = "max_repeats"
    limit: PositiveInt
    tool: str = ""

    @property
    def subject(self) -> str:
        return self.tool


class MaxSteps(BaseCheck):
    """At most this many tool calls, nested ones included."""

    layer = "tools"
    short = "limit"
    check: Literal["max_steps"] = "max_steps"
    limit: NonNegativeInt
    effects_only: bool = False


class NotInContext(BaseCheck):
    """No result that the agent was shown holds these texts, this pattern or a value under these keys."""

    layer = "tools"
    short = "text"
    check: Literal["not_in_context"] = "not_in_context"
    text: tuple[Text, ...] = ()
    pattern: Pattern | None = None
    example: str = Field(default="", description="A text that the pattern matches, for `doceval prove`.")
    keys: tuple[Text, ...] = ()
    tool: str = ""

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not (self.text or self.pattern or self.keys):
            raise ValueError("say what must stay out, with text, pattern or keys")
        return self

    @property
    def subject(self) -> str:
        return self.tool


class ResultsRecorded(BaseCheck):
    """Every tool call has a recorded result."""

    layer = "tools"
    check: Literal["results_recorded"] = "results_recorded"
