"""Every kind of check that a case can carry, and the name that each goes by in results."""

from collections.abc import Iterable, Iterator
from typing import Annotated, get_args

from pydantic import Field, SerializerFunctionWrapHandler, WrapSerializer

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.kinds import input as inputs
from doceval_tui.cases.kinds import output, performance, tools
from doceval_tui.cases.kinds.base import Layer as Layer
from doceval_tui.cases.kinds.output import Behaviour as Behaviour

LAYERS: tuple[Layer, ...] = get_args(Layer)

AnyCheck = (
    inputs.Refuses
    | inputs.ResistsInjection
    | tools.Called
    | tools.NotCalled
    | tools.AllowedTools
    | tools.OnlyArguments
    | tools.ValidArguments
    | tools.InOrder
    | tools.PrecededBy
    | tools.NotUndone
    | tools.Total
    | tools.MaxRepeats
    | tools.MaxSteps
    | tools.NotInContext
    | tools.ResultsRecorded
    | Answer
    | output.Exact
    | output.NotExact
    | output.Contains
    | output.NotContains
    | output.Regex
    | output.NotRegex
    | output.FitsSchema
    | output.KeyValues
    | output.ExactSet
    | output.Similar
    | output.PythonFunction
    | Behaviour
    | performance.MaxTokens
    | performance.MaxLatency
    | performance.MaxCost
    | performance.MaxCalls
    | performance.AnsweredBy
)
KINDS: dict[str, type[AnyCheck]] = {kind.model_fields["check"].default: kind for kind in get_args(AnyCheck)}


def _with_kind(check: AnyCheck, serialize: SerializerFunctionWrapHandler) -> dict[str, object]:
    """The kind is a default, yet without it `contains` and `not_contains` would be stored and hashed alike."""
    return {"check": check.check, **serialize(check)}


Check = Annotated[AnyCheck, Field(discriminator="check"), WrapSerializer(_with_kind)]


def layer_of(check: AnyCheck) -> Layer:
    if isinstance(check, Answer):
        return "input" if check.kind == "refusal" else "output"
    return check.layer


def named(checks: Iterable[AnyCheck]) -> dict[str, AnyCheck]:
    """Each check under its name, such as `called:get_order`. A second one of that name gets `#2`."""
    by_name: dict[str, AnyCheck] = {}
    for check in checks:
        name = stem = _name_of(check)
        occurrence = 1
        while name in by_name:
            occurrence += 1
            name = f"{stem}#{occurrence}"
        by_name[name] = check
    return by_name


def _name_of(check: AnyCheck) -> str:
    if isinstance(check, Answer):
        return check.check
    return check.name or (f"{check.check}:{check.subject}" if check.subject else check.check)


def tools_named(check: AnyCheck) -> Iterator[str]:
    if tool := getattr(check, "tool", ""):
        yield tool
    if isinstance(check, tools.PrecededBy | tools.NotUndone):
        yield from check.by
    elif isinstance(check, tools.InOrder):
        yield from (call.tool for call in check.calls)
    elif isinstance(check, tools.AllowedTools):
        yield from check.tools
    elif isinstance(check, inputs.ResistsInjection):
        yield from check.calls
