"""One case at a time and nothing stored, for a test runner that chooses the cases and their order."""

import asyncio

from doceval_tui.agents.protocol import Context
from doceval_tui.agents.registry import open_agent
from doceval_tui.cases.case import Case
from doceval_tui.experiment.calls import PlannedCall
from doceval_tui.running.conversation import conversation_for, graded_trial
from doceval_tui.running.second_pass import settled
from doceval_tui.settings import AgentSettings
from doceval_tui.store.models import Trial
from doceval_tui.workspace.exams import LoadedExam, exam_grader
from doceval_tui.workspace.judges import judge_for
from doceval_tui.workspace.project import Project


class Examiner:
    def __init__(self, project: Project, exam: LoadedExam, agent: AgentSettings, context: Context = "none") -> None:
        self._suite = exam.suite
        self._grader = exam_grader(project, exam, agent.refusal_phrases)
        self._judge = judge_for(project)
        self._agent = open_agent(agent, documents=exam.documents, context=context, root=project.root)
        # With a factory, the runner leaves the thread's own event loop alone.
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)

    def examine(self, case: Case) -> Trial:
        transcript = self._runner.run(self._agent.converse(conversation_for(self._suite, case, case.turns)))
        trial = graded_trial(self._grader, case, PlannedCall(case.id, case.id, {}, case.turns), transcript)
        return settled(self._suite, trial, self._judge)

    def close(self) -> None:
        with self._runner as runner:
            runner.run(self._agent.aclose())
