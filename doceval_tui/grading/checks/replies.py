"""Which replies a check reads."""

from collections.abc import Callable

from doceval_tui.cases.kinds.output import ReplyCheck
from doceval_tui.grading.checks.scene import Scene, unclear
from doceval_tui.grading.verdict import Verdict

BEST_FIRST = ("pass", "unclear", "fail")


def judge_replies(check: ReplyCheck, scene: Scene, judge: Callable[[str], Verdict], *, every: bool = False) -> Verdict:
    """Over several turns one good reply is enough, unless `every` one has to be good."""
    turns = scene.transcript.turns
    if check.turn == "last" or (check.turn == "any" and len(turns) <= 1):
        return judge(scene.transcript.reply)
    numbers = [number for number in range(1, len(turns) + 1) if check.turn in ("any", number)]
    if not numbers:
        return unclear(f"The conversation ended before turn {check.turn}.")
    verdicts = {number: judge(turns[number - 1].reply) for number in numbers}
    number = (max if every else min)(verdicts, key=lambda number: BEST_FIRST.index(verdicts[number].status))
    verdict = verdicts[number]
    if check.turn == "any" and verdict.status == ("pass" if every else "fail"):
        return verdict
    span = verdict.reply_span if number == len(turns) else None
    return verdict.model_copy(update={"reason": f"Turn {number}: {verdict.reason}", "reply_span": span})
