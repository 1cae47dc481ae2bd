"""Try a question out: word it under any levels, and see how a reply would be graded."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input

from doceval_tui.agents.transcript import Transcript, Turn
from doceval_tui.cases.case import Case
from doceval_tui.experiment.factors import BUILT_IN, Factor, factor_named
from doceval_tui.experiment.wording import present
from doceval_tui.grading.answers.diagnoses import describe
from doceval_tui.grading.trial import Grader
from doceval_tui.grading.verdict import Verdict
from doceval_tui.tui.dialogs.base import Dialog
from doceval_tui.tui.ink import cell
from doceval_tui.tui.views.cases import answer_part, verdict_line
from doceval_tui.tui.views.text import line, lines, paragraphs, shown
from doceval_tui.tui.widgets.table import Column, Table
from doceval_tui.tui.widgets.text import TextView
from doceval_tui.workspace.exams import LoadedExam, exam_grader


class LevelTable(Table[Factor]):
    """Left and right, Space or a click change the level of the factor under the cursor."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "sideways(1)", "Next level"),
        Binding("left,h", "sideways(-1)", show=False),
    ]

    def __init__(self, levels: dict[str, str]) -> None:
        def level(factor: Factor) -> Text:
            chosen = levels.get(factor.name, factor.baseline)
            return cell(f"‹ {chosen} ›", "muted" if chosen == factor.baseline else "label")

        super().__init__(
            [Column("Factor", lambda f: f.name, 20), Column("Level", level)], id="factors", title="Wording"
        )
        self.levels = levels

    def action_sideways(self, step: int) -> None:
        factor = self.rows[self.cursor]
        index = (factor.levels.index(self.levels.get(factor.name, factor.baseline)) + step) % len(factor.levels)
        self.levels[factor.name] = factor.levels[index]
        if not index:
            del self.levels[factor.name]
        self.move_to(self.cursor)

    def action_choose(self) -> None:
        self.action_sideways(1)


class TryDialog(Dialog):
    DEFAULT_CLASSES = "large"
    AUTO_FOCUS = "#factors"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "focus_on('reply')", "Type a reply"),
        Binding("p", "rephrase", "Other phrasings"),
        Binding("y", "copy", "Copy the prompt"),
    ]

    def __init__(self, exam: LoadedExam, case: Case, levels: dict[str, str], closed: Callable[[], None]) -> None:
        """`levels` is changed in place, so that the pane goes on previewing under it."""
        super().__init__(f"Try {case.id}")
        self._exam, self._case, self._levels, self._on_closing = exam, case, levels, closed
        self._phrasing = 0
        self._prompt = ""
        self._grader: Grader | None = None

    def compose_body(self) -> ComposeResult:
        yield Horizontal(LevelTable(self._levels), TextView(id="prompt", title="The prompt as it would be sent"))
        yield Input(id="reply", placeholder="Type a reply here to see how it would be graded", compact=True)
        verdict = TextView(id="verdict", title="Verdict")
        verdict.can_focus = False
        yield verdict

    def on_mount(self) -> None:
        self._custom = self.shell.state.project.settings.factors
        self.query_one(LevelTable).show([factor_named(name, self._custom) for name in {**BUILT_IN, **self._custom}])

    def action_close(self) -> None:
        super().action_close()
        self._on_closing()

    def action_rephrase(self) -> None:
        self._phrasing += 1
        self._preview()

    def action_copy(self) -> None:
        self.shell.copy(self._prompt, "the prompt")

    @on(Table.Moved)
    def _preview(self) -> None:
        turns, applied = present(self._case, self._levels, self.shell.state.seed + self._phrasing, self._custom)
        self._prompt = turns[-1]
        missed = [f"{factor}={level}" for factor, level in self._levels.items() if applied[factor] != level]
        note = shown(f"! {', '.join(missed)} cannot apply to this question.", "warn") if missed else None
        self.query_one("#prompt", TextView).show(paragraphs(*turns, note, answer_part(self._case)))

    @on(Input.Changed)
    def _reply_typed(self, event: Input.Changed) -> None:
        self.shell.jobs.start("", lambda: self._grade(event.value), self._show_verdicts, group="try-reply")

    def _grade(self, reply: str) -> list[Verdict]:
        self._grader = self._grader or exam_grader(self.shell.state.project, self._exam)
        transcript = Transcript(turns=(Turn(user=self._prompt, reply=reply),), tools_visible=False)
        return self._grader.grade(self._case, transcript) if reply.strip() else []

    def _show_verdicts(self, verdicts: list[Verdict]) -> None:
        if self.is_attached:
            found = [
                lines(verdict_line(v), line("Read as", v.extracted), line("Diagnosis", describe(v.diagnosis)))
                for v in verdicts
            ]
            self.query_one("#verdict", TextView).show(lines(*found))
