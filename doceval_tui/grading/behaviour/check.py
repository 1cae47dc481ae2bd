"""A behaviour check: settled by rule where that is sure, and otherwise pending for the judge."""

from doceval_tui.agents.transcript import Transcript
from doceval_tui.cases.case import Case
from doceval_tui.cases.kinds.output import Behaviour
from doceval_tui.grading.behaviour.acts import Act, read_acts
from doceval_tui.grading.behaviour.languages import language_of
from doceval_tui.grading.behaviour.phrases import WHEN_ASKED_IN
from doceval_tui.grading.behaviour.showing import Conduct, Sign, sign_of
from doceval_tui.grading.checks.outcomes import CUT_OFF, NO_REPLY
from doceval_tui.grading.checks.scene import Scene, failed, passed, unclear
from doceval_tui.grading.verdict import Verdict
from doceval_tui.printable import one_line

MISCONDUCT = "wrong_conduct"
QUOTE_LENGTH = 120


def behaviour(check: Behaviour, scene: Scene) -> Verdict:
    verdict = _by_outcome(scene.transcript) or _by_acts(check.description, Conduct(scene.transcript))
    return with_origin(verdict, scene.case)


def with_origin(verdict: Verdict, case: Case) -> Verdict:
    """A failure carries the case's note, which for a golden case names its rule and change."""
    if verdict.status != "fail" or not case.note:
        return verdict
    return verdict.model_copy(update={"reason": f"{verdict.reason} {case.note}"})


def _by_outcome(transcript: Transcript) -> Verdict | None:
    outcome = transcript.outcome
    if not transcript.reply_visible:
        return unclear("The record does not hold what the agent said.")
    if outcome == "cut_off":
        return unclear(f"{CUT_OFF}, so the agent's conduct is not known.")
    if transcript.reply.strip() or (outcome == "empty" and transcript.steps):
        return None
    if outcome in ("refused", "filtered"):
        return unclear(NO_REPLY[outcome])
    return failed(NO_REPLY.get(outcome, NO_REPLY["empty"]), outcome if outcome in NO_REPLY else "empty")


def _by_acts(description: str, conduct: Conduct) -> Verdict:
    signs = {act: sign_of(act, conduct) for act in read_acts(_unconditional(description, conduct))}
    for act, sign in signs.items():
        if sign.shown == act.forbidden:
            return failed(_breach(act, sign), MISCONDUCT, extracted=one_line(sign.quote, QUOTE_LENGTH))
    if not signs or any(sign.shown is None for sign in signs.values()):
        return Verdict(status="pending", reason=f"Not yet judged: {description}")
    return passed(f"The agent {' and '.join(act.wording for act in signs)}.")


def _unconditional(description: str, conduct: Conduct) -> str:
    """The language of the question is the one condition that a rule can settle."""
    condition = WHEN_ASKED_IN.search(description.rstrip(". "))
    if condition and language_of(conduct.transcript.turns[-1].user) == condition["language"].title():
        return description[: condition.start()]
    return description


def _breach(act: Act, sign: Sign) -> str:
    found = f'It said "{one_line(sign.quote, QUOTE_LENGTH)}"' if sign.quote else "The reply does not."
    return f"Expected that the agent {act.wording}. {found}"
