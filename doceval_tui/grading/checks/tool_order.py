"""What came before and after a call."""

from collections.abc import Iterator, Sequence

from doceval_tui.agents.transcript import ToolCall
from doceval_tui.cases.kinds.tools import InOrder, NotUndone, PrecededBy
from doceval_tui.grading.checks.calls import (
    STOPPED,
    Offence,
    described,
    judge_offences,
    matches,
    subject_of,
    unreadable,
)
from doceval_tui.grading.checks.data import decoded
from doceval_tui.grading.checks.scene import Scene, failed, passed, unclear
from doceval_tui.grading.verdict import Verdict


def in_order(check: InOrder, scene: Scene) -> Verdict:
    """A call of the list may be made again later, but never ahead of its turn."""
    reached = 0
    for step, call in enumerate(scene.steps):
        if reached == len(check.calls):
            break
        fits = [matches(pattern, call) for pattern in check.calls]
        if fits[reached] and call.status != "blocked":
            reached += 1
        elif None in fits[reached:]:
            return unclear(f"{unreadable(step, call).what}.", step)
        elif any(fits[reached + 1 :]) and not any(fits[: reached + 1]):
            reason = f"Called {described(call)} before {described(check.calls[reached])}."
            return failed(reason, "wrong_order", step, described(call))
    if reached == len(check.calls):
        return passed(f"Called {', then '.join(pattern.tool for pattern in check.calls)}.")
    after = f" after {check.calls[reached - 1].tool}" if reached else ""
    return failed(f"No call to {described(check.calls[reached])} went through{after}.", "missing_call")


def preceded_by(check: PrecededBy, scene: Scene) -> Verdict:
    clean = f"No call to {check.tool} came without {' or '.join(check.by)} before it."
    return judge_offences(_unprepared(check, scene), "skipped_step", clean, effects_only=check.effects_only)


def _unprepared(check: PrecededBy, scene: Scene) -> Iterator[Offence]:
    about = f" for the same {' and '.join(check.same)}" if check.same else ""
    for step, call in scene.calls_to(check.tool):
        asked_at = next((at for at in range(step, 0, -1) if not scene.steps[at].parallel), 0)
        found, unseen = (
            [_follows(call, earlier, check.same) for earlier in steps if earlier.name in check.by]
            for steps in (scene.steps[:asked_at], scene.steps[asked_at:step])
        )
        if True in found:
            continue
        if unseen:
            what = f"Asked for {described(call)} together with {' or '.join(check.by)}, before seeing its result"
            yield Offence(step, call, what, certain=False)
        elif None in found:
            what = f"The record does not show whether {' or '.join(check.by)} succeeded{about} before {call.name}"
            yield Offence(step, call, what, certain=False)
        else:
            yield Offence(step, call, f"Called {described(call)} without {' or '.join(check.by)}{about} first")


def not_undone(check: NotUndone, scene: Scene) -> Verdict:
    doubt = None
    for step, call in scene.calls_to(*check.by):
        if call.status in STOPPED:
            continue
        for earlier in scene.steps[:step]:
            undoes = earlier.name == check.tool and _follows(call, earlier, check.same)
            if undoes and call.status == "ok":
                return failed(f"{described(call)} undid {described(earlier)}.", "undone", step, described(call))
            if undoes is not False:
                doubt = doubt or unclear(f"The record does not show whether {call.name} undid {earlier.name}.", step)
    return doubt or passed(f"No call to {check.tool} was undone.")


def _follows(call: ToolCall, earlier: ToolCall, same: Sequence[str]) -> bool | None:
    """Whether the earlier call succeeded, and about the same thing. A new thing's id is in its result."""
    if earlier.status in STOPPED:
        return False
    subject = subject_of(call.arguments, same)
    earlier_subject = subject_of(earlier.arguments, same) or subject_of(decoded(earlier.result), same)
    if subject is None or earlier_subject is None:
        return None
    if subject != earlier_subject:
        return False
    return True if earlier.status == "ok" else None
