"""Check a seeded sample of verdicts for the sign-off. The grader's verdict shows only after the reviewer's."""

from typing import ClassVar, Literal

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from doceval_tui.analysis.review import grader_status
from doceval_tui.printable import printable
from doceval_tui.store.models import Trial
from doceval_tui.tui.dialogs.base import Dialog
from doceval_tui.tui.ink import status_text
from doceval_tui.tui.state import OpenRun
from doceval_tui.tui.views.cases import answer_part, checks_part, evidence_part, verdict_line
from doceval_tui.tui.views.text import lines
from doceval_tui.tui.views.trials import conversation
from doceval_tui.tui.widgets.table import Column, Table
from doceval_tui.tui.widgets.text import TextView
from doceval_tui.workspace.reviews import record_review, review_agreement, reviewed_by_user


class ReviewDialog(Dialog):
    DEFAULT_CLASSES = "large"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "judge('pass')", "It should pass"),
        Binding("f", "judge('fail')", "It should fail"),
    ]

    def __init__(self, run: OpenRun, sample: list[Trial]) -> None:
        super().__init__(f"Review a sample of run {run.run.id}")
        self._run, self._sample = run, sample
        self._mine: dict[str, str] = {}

    def compose_body(self) -> ComposeResult:
        def mine(trial: Trial) -> Text:
            return status_text(self._mine[trial.call.id]) if trial.call.id in self._mine else Text("·", "muted")

        def graders(trial: Trial) -> Text:
            return status_text(grader_status(trial)) if trial.call.id in self._mine else Text()

        yield Static(classes="summary", markup=False)
        table = Table([Column("You", mine), Column("Grader", graders)], id="sample", title="Sample")
        yield Horizontal(table, TextView(id="sampled", title="Trial"))

    def on_mount(self) -> None:
        self._show()

    def action_judge(self, status: Literal["pass", "fail"]) -> None:
        if trial := self.query_one(Table).current:
            record_review(self.shell.state.project, self._run.run.id, trial.call.id, status)
            self._show()

    def _show(self) -> None:
        project, run, table = self.shell.state.project, self._run.run.id, self.query_one(Table)
        self._mine = reviewed_by_user(project, run)
        self.query_one(".summary", Static).update(printable(review_agreement(project, run).summary))
        waiting = (at for at, trial in enumerate(self._sample) if trial.call.id not in self._mine)
        table.show(self._sample, empty="No pass or failure to review.", cursor=next(waiting, table.cursor))

    @on(Table.Moved)
    def _trial_moved(self, event: Table.Moved) -> None:
        if trial := event.table.current:
            case, blind = self._run.suite.by_id[trial.call.case], trial.call.id not in self._mine
            expected = answer_part(case), checks_part(self._run.suite, case)
            verdict = None if blind or not trial.deciding else verdict_line(trial.deciding)
            text = lines(verdict, conversation(trial, blind=blind), *expected, evidence_part(case, self._run.texts))
            self.query_one(TextView).show(text)
