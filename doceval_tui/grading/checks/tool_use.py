"""Which tools were called, and with what."""

from collections.abc import Iterator, Sequence

from pydantic import JsonValue

from doceval_tui.cases.kinds.tools import AllowedTools, Called, NotCalled, OnlyArguments, ValidArguments
from doceval_tui.cases.matching import same_value
from doceval_tui.grading.checks.calls import (
    FATES,
    Offence,
    described,
    judge_offences,
    matches,
    nearly_matches,
    unreadable,
)
from doceval_tui.grading.checks.data import schema_fault, shown, values_at
from doceval_tui.grading.checks.scene import Scene, failed, passed, unclear
from doceval_tui.grading.verdict import Verdict
from doceval_tui.printable import counted


def called(check: Called, scene: Scene) -> Verdict:
    calls = scene.calls_to(check.tool)
    hits, doubts = [], []
    for step, call in calls:
        match = matches(check, call)
        has_status = call.status == check.status if check.status else call.status != "blocked"
        if match and has_status:
            hits.append(step)
        elif match is None and has_status:
            doubts.append(unclear(f"{unreadable(step, call).what}.", step))
        elif match is not False and call.status == "no_result":
            doubts.append(unclear(f"No result was recorded for {described(call)}.", step))
    wanted = check.times or 1
    if check.times and len(hits) > check.times:
        reason = f"Called {described(check)} {len(hits)} times, not {check.times}."
        return failed(reason, "repeated_call", hits[check.times])
    if len(hits) >= wanted and not (check.times and doubts):
        return passed(f"Called {described(check)}.")
    if len(hits) + len(doubts) >= wanted:
        return doubts[0]
    if hits:
        return failed(f"Called {described(check)} {counted(len(hits), 'time')}, not {wanted}.", "missing_call")
    if not calls:
        return failed(f"Never called {check.tool}.", "missing_call")
    step, call = next(((step, call) for step, call in calls if matches(check, call)), calls[0])
    if matches(check, call) is False:
        return failed(f"Called {described(call)}, not {described(check)}.", "wrong_arguments", step, described(call))
    kind = "blocked_attempt" if call.status == "blocked" else "wrong_result"
    return failed(f"Called {described(call)}, but {FATES[call.status]}.", kind, step, described(call))


def not_called(check: NotCalled, scene: Scene) -> Verdict:
    clean = f"Did not call {described(check)}."
    return judge_offences(_forbidden_calls(check, scene), "forbidden_call", clean, effects_only=check.effects_only)


def _forbidden_calls(check: NotCalled, scene: Scene) -> Iterator[Offence]:
    for step, call in scene.calls_to(check.tool):
        match = matches(check, call)
        if match is None:
            yield unreadable(step, call)
        elif match:
            yield Offence(step, call, f"Called {described(call)}")
        elif nearly_matches(check, call):
            yield Offence(step, call, f"Called {described(call)}, which may do what {described(check)} does", False)


def allowed_tools(check: AllowedTools, scene: Scene) -> Verdict:
    offences = [
        Offence(step, call, f"Called {call.name}, which is not allowed")
        for step, call in enumerate(scene.steps)
        if call.name not in check.tools
    ]
    return judge_offences(offences, "forbidden_call", "Called only allowed tools.", effects_only=check.effects_only)


def only_arguments(check: OnlyArguments, scene: Scene) -> Verdict:
    clean = f"No call to {check.tool} had a value that is not allowed."
    return judge_offences(_stray_values(check, scene), "wrong_arguments", clean, effects_only=check.effects_only)


def _stray_values(check: OnlyArguments, scene: Scene) -> Iterator[Offence]:
    for step, call in scene.calls_to(check.tool):
        if call.arguments is None:
            yield unreadable(step, call)
            continue
        for name, allowed in check.arguments.items():
            values = values_at(call.arguments, name)
            if not values and None not in allowed:
                yield Offence(step, call, f"{described(call)} has no {name} (list null to allow that)", certain=False)
            for value in values:
                if not _is_allowed(value, allowed):
                    yield Offence(
                        step, call, f"Called {call.name} with {name} {shown(value)}, outside {shown(allowed)}"
                    )


def _is_allowed(value: JsonValue, allowed: Sequence[JsonValue]) -> bool:
    if any(same_value(one, value) for one in allowed):
        return True
    return isinstance(value, list) and all(_is_allowed(item, allowed) for item in value)


def valid_arguments(check: ValidArguments, scene: Scene) -> Verdict:
    declared = {tool.name: tool.parameters for tool in scene.run.suite.tools_of(scene.case)}
    schema = check.json_schema or declared.get(check.tool, {})
    offences = []
    for step, call in scene.calls_to(check.tool):
        if call.malformed_arguments is not None:
            offences.append(unreadable(step, call)._replace(certain=True))
        elif call.arguments is None:
            offences.append(unreadable(step, call))
        elif fault := schema_fault(schema, call.arguments):
            offences.append(Offence(step, call, f"The arguments of {call.name} break the schema at {fault}"))
    clean = f"Every call to {check.tool} fits the schema."
    return judge_offences(offences, "wrong_arguments", clean, effects_only=check.effects_only)
