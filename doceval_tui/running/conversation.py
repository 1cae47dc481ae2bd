"""From a planned call to what the agent is sent, and from its transcript to a trial."""

from doceval_tui.agents.protocol import Conversation
from doceval_tui.agents.transcript import Transcript
from doceval_tui.cases.case import Case
from doceval_tui.cases.suite import Suite
from doceval_tui.experiment.calls import PlannedCall
from doceval_tui.experiment.formats import obeys_format
from doceval_tui.grading.trial import Grader
from doceval_tui.store.models import Trial


def conversation_for(suite: Suite, case: Case, turns: tuple[str, ...]) -> Conversation:
    return Conversation(turns, suite.system_of(case), suite.tools_of(case))


def graded_trial(grader: Grader, case: Case, call: PlannedCall, transcript: Transcript) -> Trial:
    verdicts = tuple(grader.grade(case, transcript))
    return Trial(call, transcript, verdicts, obeys_format(call, transcript.reply) if verdicts else None)
