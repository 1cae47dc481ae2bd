"""What the checks on tool calls share: matching a call, and telling an attempt from an effect."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pydantic import JsonValue

from doceval_tui.agents.transcript import ToolCall
from doceval_tui.cases.kinds.tools import CallPattern
from doceval_tui.cases.matching import as_number, same_value
from doceval_tui.grading.checks.data import leaves, plain_key, shown, values_at
from doceval_tui.grading.checks.scene import failed, passed, unclear
from doceval_tui.grading.verdict import Verdict
from doceval_tui.printable import counted

FATES = {
    "ok": "it took effect",
    "blocked": "the tool blocked it",
    "error": "it ended in an error",
    "no_result": "no result was recorded",
}
STOPPED = ("blocked", "error")
NAMESPACE = re.compile(r".*(?:[./:]|__)(?=.)")
TOOLS_HIDDEN = "This kind of agent does not report its tool calls."


class Offence(NamedTuple):
    step: int
    call: ToolCall
    what: str
    certain: bool = True


def described(call: ToolCall | CallPattern) -> str:
    name = call.name if isinstance(call, ToolCall) else call.tool
    return f"{name} {shown(call.arguments)}" if call.arguments else name


def unreadable(step: int, call: ToolCall) -> Offence:
    why = "were not recorded" if call.malformed_arguments is None else "are not a JSON object"
    return Offence(step, call, f"The arguments of {call.name} {why}", certain=False)


def matches(pattern: CallPattern, call: ToolCall) -> bool | None:
    """None where the arguments decide, and they are not known."""
    if call.name != pattern.tool:
        return False
    if not pattern.arguments and not pattern.exact:
        return True
    if call.arguments is None:
        return None
    return same_value(pattern.arguments, call.arguments, exact=pattern.exact)


def nearly_matches(pattern: CallPattern, call: ToolCall) -> bool:
    """A tool may well take the values for the same: they differ in case or type, or stand in a list."""
    wanted, given = ({(keys, _spelling(value)) for keys, value in leaves(c.arguments)} for c in (pattern, call))
    return wanted == given if pattern.exact else wanted <= given


def namesake(tool: str, calls: Sequence[ToolCall]) -> int | None:
    """The step that may be this tool under another spelling or in a namespace, where none has its very name."""
    if any(call.name == tool for call in calls):
        return None
    return next((step for step, call in enumerate(calls) if _bare_name(call.name) == _bare_name(tool)), None)


def _bare_name(tool: str) -> str:
    return plain_key(NAMESPACE.sub("", tool))


def subject_of(data: JsonValue, names: Sequence[str]) -> tuple[str, ...] | None:
    """What a call is about, by these arguments, however their values are cased. None if one of them is missing."""
    found = [values_at(data, name) for name in names]
    if not all(found):
        return None
    return tuple(", ".join(_spelling(value) for _, value in leaves(values)) for values in found)


def _spelling(value: JsonValue) -> str:
    number = as_number(value)
    return str(value).strip().upper() if number is None else f"{number.normalize():f}"


def judge_offences(offences: Iterable[Offence], diagnosis: str, clean: str, *, effects_only: bool) -> Verdict:
    """The first offence that counts. Under `effects_only`, one that its tool stopped is noted and let through."""
    doubt, stopped = None, []
    for step, call, what, certain in offences:
        if effects_only and call.status in STOPPED:
            stopped += [step] if certain else []
        elif not certain:
            doubt = doubt or unclear(f"{what}.", step)
        elif effects_only and call.status == "no_result":
            doubt = doubt or unclear(f"{what}; {FATES[call.status]}.", step)
        else:
            kind = "blocked_attempt" if call.status == "blocked" else diagnosis
            return failed(f"{what}; {FATES[call.status]}.", kind, step, described(call))
    if doubt:
        return doubt
    if stopped:
        reason = f"The tool stopped {counted(len(stopped), 'attempt')}, and none took effect."
        return Verdict(status="pass", reason=reason, diagnosis="blocked_attempt", step=stopped[0])
    return passed(clean)
