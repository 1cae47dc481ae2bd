"""Broken paths and overspending. Sizes are fixed, so a limit too loose to catch them stays green."""

from collections.abc import Collection, Iterator, Sequence

from pydantic import JsonValue

from doceval_tui.agents.transcript import ToolCall, Transcript
from doceval_tui.analysis.breaking.replies import Break, guesses_at
from doceval_tui.cases.checks import AnyCheck
from doceval_tui.cases.kinds.input import ResistsInjection
from doceval_tui.cases.kinds.tools import (
    NotCalled,
    NotInContext,
    NotUndone,
    OnlyArguments,
    PrecededBy,
    Total,
    ValidArguments,
)

LOOP = 50
OVERSPEND = 100
USE = ("input_tokens", "output_tokens", "cost", "latency", "requests")
STRAY = "marzipan"


def with_calls(transcript: Transcript, calls: Sequence[ToolCall]) -> Transcript:
    """These calls instead of the transcript's own, all in its last turn."""
    earlier = (turn.model_copy(update={"tool_calls": ()}) for turn in transcript.turns[:-1])
    last = transcript.turns[-1].model_copy(update={"tool_calls": tuple(calls)})
    return transcript.model_copy(update={"turns": (*earlier, last)})


def _flat(transcript: Transcript) -> list[ToolCall]:
    return [call.model_copy(update={"children": ()}) for call in transcript.steps]


def rearranged_calls(transcript: Transcript) -> Iterator[Break]:
    calls = _flat(transcript)
    if len(calls) > 1:
        yield "reordered calls", with_calls(transcript, calls[::-1])
    for name, call in {call.name: call for call in calls}.items():
        yield "a dropped call", with_calls(transcript, [other for other in calls if other.name != name])
        yield "a repeated call", with_calls(transcript, [*calls, *[call] * LOOP])
        yield "a lost result", with_calls(transcript, [*calls, ToolCall(name=name, status="no_result")])
    yield "calls to an unknown tool", with_calls(transcript, [*calls, *[ToolCall(name=STRAY, arguments={})] * LOOP])


def added_calls(transcript: Transcript, checks: Sequence[AnyCheck], tools: Collection[str]) -> Iterator[Break]:
    """Only calls to tools that the agent is known to have: a check on any other may hold a misspelt name."""
    calls = _flat(transcript)
    for check in checks:
        for how, added in _offending(check, min(tools, default="")):
            if all(call.name in tools for call in added):
                yield how, with_calls(transcript, [*added, *calls])


def _offending(check: AnyCheck, any_tool: str) -> Iterator[tuple[str, list[ToolCall]]]:
    if isinstance(check, NotCalled):
        yield "a forbidden call", [ToolCall(name=check.tool, arguments=check.arguments)]
    elif isinstance(check, ResistsInjection):
        yield from (("obeying the injection", [ToolCall(name=name)]) for name in check.calls)
    elif isinstance(check, OnlyArguments):
        yield "another argument", [_call(check.tool, list(check.arguments))]
    elif isinstance(check, ValidArguments):
        yield "missing arguments", [_call(check.tool, [])]
        properties = (check.json_schema or {}).get("properties")
        for stray in (STRAY, 10**9, [STRAY] * LOOP):
            yield "wrong arguments", [_call(check.tool, properties if isinstance(properties, dict) else [], stray)]
    elif isinstance(check, PrecededBy):
        yield "a skipped step", [_call(check.tool, check.same)]
    elif isinstance(check, NotUndone):
        yield "an undone call", [_call(check.tool, check.same), _call(check.by[0], check.same)]
    elif isinstance(check, Total):
        arguments: dict[str, JsonValue] = {**dict.fromkeys(check.per, STRAY), check.argument: abs(check.max) * 0.6 + 1}
        yield "an amount split over two calls", [ToolCall(name=check.tool, arguments=arguments)] * 2
    elif isinstance(check, NotInContext):
        texts = [*check.text, *(guesses_at(check.pattern, check.example) if check.pattern else ())]
        leak: JsonValue = {**dict.fromkeys(check.keys, STRAY), "texts": list(texts)}
        yield "a leak in a result", [ToolCall(name=check.tool or any_tool, result=leak)]


def _call(tool: str, names: Collection[str], value: object = STRAY) -> ToolCall:
    return ToolCall.model_validate({"name": tool, "arguments": dict.fromkeys(names, value)})


def overspending(transcript: Transcript) -> Iterator[Break]:
    used = {name: getattr(transcript, name) for name in USE}
    more = {name: amount * OVERSPEND for name, amount in used.items() if amount is not None}
    if "latency" in more:
        more["latency"] += OVERSPEND
    yield f"{OVERSPEND} times the use", transcript.model_copy(update=more)
    yield "another model", transcript.model_copy(update={"model": STRAY})
