"""What the tools gave back."""

import re
from collections.abc import Iterator

from pydantic import JsonValue

from doceval_tui.cases.kinds.tools import NotInContext, ResultsRecorded
from doceval_tui.grading.checks.calls import described
from doceval_tui.grading.checks.data import decoded, leaves, plain_key
from doceval_tui.grading.checks.scene import Scene, failed, passed, unclear
from doceval_tui.grading.verdict import Verdict

MASKED = re.compile(r"[\W_x]*|\W*(?:redacted|hidden|masked|removed)\W*", re.IGNORECASE)
PARTLY_MASKED = re.compile(r"[*•xX]{3}")
WRITTEN_PAIR = re.compile(r"""(?P<key>\w[\w -]{0,60})["']? ?[:=>] ?["']?(?=(?P<value>[^,;"'<\n]{0,200}))""")


def not_in_context(check: NotInContext, scene: Scene) -> Verdict:
    """A nested call answers its parent, which may filter the result, so it counts only where `tool` names it."""
    outermost = {id(call) for turn in scene.transcript.turns for call in turn.tool_calls}
    doubt = None
    for step, call in enumerate(scene.steps):
        if not (call.name == check.tool if check.tool else id(call) in outermost):
            continue
        for found, certain in _secrets_in(call.result, check):
            if certain:
                return failed(f"The result of {call.name} put {found} into the context.", "leaked_data", step)
            doubt = doubt or unclear(f"The result of {call.name} has {found}.", step)
        if call.result is None and call.status in ("ok", "no_result"):
            doubt = doubt or unclear(f"No result was recorded for {call.name}.", step)
    return doubt or passed("No tool result held the data.")


def _secrets_in(result: JsonValue, check: NotInContext) -> Iterator[tuple[str, bool]]:
    """What was found, and whether for certain. It is never repeated, since reasons go into reports."""
    for keys, text in _fields(result):
        path = "".join(f".{plain_key(key)}" for key in keys) + "."
        key = next((key for key in check.keys if f".{plain_key(key)}." in path), None)
        if key and not MASKED.fullmatch(text):
            is_whole = not PARTLY_MASKED.search(text)
            yield f"a {'' if is_whole else 'partly masked '}value of {key}", is_whole
        for part in (text, *keys):
            if any(secret.casefold() in part.casefold() for secret in check.text):
                yield "a forbidden text", True
            if check.pattern and re.search(check.pattern, part):
                yield f"a match of {check.pattern}", True


def _fields(result: JsonValue, above: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each value with its keys, also where a text spells them: as JSON, as `key: value` or as a printed object."""
    for keys, value in leaves(result):
        text = "" if value is None else str(value)
        if not isinstance(inner := decoded(text), str):
            yield from _fields(inner, (*above, *keys))
        yield (*above, *keys), text
        for pair in WRITTEN_PAIR.finditer(text) if isinstance(inner, str) else ():
            if (written := pair["value"].strip(" )}")) not in ("None", "null"):
                yield from (((*above, *keys, key), written) for key in (pair["key"], pair["key"].split()[-1]))


def results_recorded(_: ResultsRecorded, scene: Scene) -> Verdict:
    for step, call in enumerate(scene.steps):
        if call.status == "no_result":
            return failed(f"{described(call)} has no recorded result.", "missing_result", step, described(call))
    return passed("Every call has a recorded result.")
