"""The Questions pane: the exam by category, each question with its key and evidence."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.events import DescendantFocus

from doceval_tui.analysis.rates import category_of
from doceval_tui.cases.case import Case
from doceval_tui.cases.generation.exam import Tally
from doceval_tui.cases.generation.wording import gist
from doceval_tui.errors import InputError
from doceval_tui.experiment.wording import present
from doceval_tui.tui.dialogs.form import Field, Form, Values
from doceval_tui.tui.dialogs.trying import TryDialog
from doceval_tui.tui.ink import cell
from doceval_tui.tui.panes.base import Pane, has_words
from doceval_tui.tui.views.cases import describe_case, describe_tally, key_of, levels_line
from doceval_tui.tui.views.text import part
from doceval_tui.tui.widgets.table import Column, Table
from doceval_tui.tui.widgets.text import SourceView, TextView
from doceval_tui.workspace.exams import LoadedExam, freeze_exam
from doceval_tui.workspace.exclusions import exclude_questions, read_exclusions, restore_questions

NOTHING_OPEN = "Nothing is open. Press o to open a document or a suite."


@dataclass(frozen=True)
class Shelf:
    category: str
    cases: list[Case]
    tally: Tally | None = None


def shelves_of(exam: LoadedExam) -> list[Shelf]:
    cases = list(exam.suite.cases)
    named: list[tuple[str, Tally | None]] = [(name, None) for name in dict.fromkeys(map(category_of, cases))]
    if exam.exam:
        named = list(exam.exam.categories.items())
    shelves = (Shelf(name, [case for case in cases if category_of(case) == name], tally) for name, tally in named)
    return [Shelf("all", cases), *shelves]


class QuestionsPane(Pane):
    HELP = (
        "The exam that the documents give, or that the open suite holds. A category shows how many candidates it had "
        "and why any were withheld. Enter on a question tries it out: word it under any levels, and type a reply to "
        "see its verdict. The levels chosen there stay in this pane's preview."
    )
    KEYLESS: ClassVar[dict[str, str]] = {"restore": "Bring back an excluded question"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "try", "Try", tooltip="Try the question under any wording, and grade a reply"),
        Binding("x", "exclude", "Exclude", tooltip="Exclude the question"),
        Binding("s", "resample", "Seed/cap", tooltip="Change the seed or the cap"),
        Binding("f", "freeze", "Freeze", tooltip="Freeze the exam as a suite file"),
        Binding("R", "golden", "Golden", tooltip="Golden cases from changed rules"),
        Binding("e", "edit", "Open the source in $EDITOR", show=False),
        Binding("y", "copy", "Copy the question", show=False),
    ]

    def compose_panels(self) -> ComposeResult:
        self._exam: LoadedExam | None = None
        self._texts: dict[str, str] = {}
        self._levels: dict[str, str] = {}
        name = Column[Shelf]("Category", lambda s: cell(s.category.replace("_", " "), "" if s.cases else "muted"))
        count = Column[Shelf]("", lambda s: cell(len(s.cases) or "–", "muted"), 4, right=True)
        self.categories = Table([name, count], id="categories", title="Categories")
        columns = [
            Column[Case]("Question", lambda case: gist(case.turns[-1]), share=4),
            Column[Case]("Key", lambda case: cell(key_of(case), "pass"), needs=80),
        ]
        self.cases = Table(columns, id="cases", title="Questions").add_class("main")
        self.details, self.source = TextView(id="case", title="Details"), SourceView(id="source")
        yield Container(self.categories, self.cases, self.details, self.source, classes="panels")

    def sync(self) -> None:
        exam = self.state.exam
        if exam is None:
            self.cases.show([], empty=NOTHING_OPEN)
        elif exam is not self._exam:
            self._exam, self._texts = exam, {document.id: document.text for document in exam.documents}
            self.categories.set_title(f"Seed {self.state.seed}, cap {self.state.cap}" if exam.exam else exam.suite.name)
            self.categories.show(shelves_of(exam), key=lambda shelf: shelf.category)

    @on(Table.Moved, "#categories")
    def refilter(self) -> None:
        shelf, wanted = self.categories.current, self.filter_text
        if shelf is None:
            return
        cases = [case for case in shelf.cases if not wanted or has_words(wanted, case.id, *case.turns, key_of(case))]
        self.cases.set_title(f"Questions · {len(cases):,} match" if wanted else "Questions")
        empty = f"Empty: {shelf.tally.why_empty}." if shelf.tally and not shelf.cases else "Nothing matches."
        self.cases.show(cases, empty=empty, key=None if self.categories.has_focus else lambda case: case.id)

    def go_back(self) -> None:
        self.categories.focus()

    @on(Table.Chosen, "#cases")
    def action_try(self) -> None:
        self.app.push_screen(TryDialog(self._open_exam, self._case, self._levels, self._case_moved))

    def action_exclude(self) -> None:
        case, project = self._case, self.project
        if self._open_exam.suite_path:
            raise InputError("This is a suite file. Press e to take the case out of it.")

        def work(values: Values) -> None:
            exclude_questions(project, [case.id], values["Why"])

        form = Form("Exclude this question", [Field("Why")], work, self._reload, button="Exclude", about=case.turns[-1])
        self.app.push_screen(form)

    def action_restore(self) -> None:
        project = self.project
        excluded = [f"{question} {note}".strip() for question, note in read_exclusions(project).items()]
        if not excluded:
            raise InputError("No question is excluded.")

        def work(values: Values) -> None:
            restore_questions(project, values["Question"].split()[:1])

        fields = [Field("Question", choices=excluded)]
        self.app.push_screen(Form("Bring back a question", fields, work, self._reload, button="Restore"))

    def action_resample(self) -> None:
        state = self.state

        def work(values: Values) -> None:
            state.seed, state.cap = values.whole("Seed", least=0) or 0, values.whole("Cap") or state.cap

        fields = [Field("Seed", str(state.seed)), Field("Cap", str(state.cap))]
        about = "The cap is the most questions in a category. The seed chooses which."
        self.app.push_screen(Form("Draw another exam", fields, work, self._reload, button="Draw", about=about))

    def action_freeze(self) -> None:
        exam, root = self._open_exam, self.project.root

        def work(values: Values) -> Path:
            freeze_exam(exam, values.path("File", root), replace=values["If it exists"] == "replace it")
            return values.path("File", root)

        fields = [Field("File", f"{exam.suite.name}.yaml"), Field("If it exists", choices=["stop", "replace it"])]
        about = "A suite file has stable ids and a hash, and is fit for version control."
        self.app.push_screen(
            Form("Freeze the exam", fields, work, self.shell.tell_written, button="Freeze", about=about)
        )

    def action_golden(self) -> None:
        from doceval_tui.tui.dialogs.golden import GoldenDialog

        self.app.push_screen(GoldenDialog())

    def action_edit(self) -> None:
        exam = self._open_exam
        if exam.suite_path:
            self.shell.edit(exam.suite_path)
        else:
            self.shell.edit(exam.paths[self._case.evidence[0].document], self._case.evidence[0].place)

    def action_copy(self) -> None:
        self.shell.copy(self._case.turns[-1], "the question")

    @property
    def _open_exam(self) -> LoadedExam:
        if self._exam is None:
            raise InputError(NOTHING_OPEN)
        return self._exam

    @property
    def _case(self) -> Case:
        if self.cases.current is None:
            raise InputError("Put the cursor on a question first.")
        return self.cases.current

    def _reload(self, _: None) -> None:
        self.state.reload()

    @on(Table.Chosen, "#categories")
    def _category_chosen(self) -> None:
        self.cases.focus()

    def on_descendant_focus(self, event: DescendantFocus) -> None:
        if isinstance(event.widget, Table):
            self._case_moved()

    @on(Table.Moved, "#cases")
    def _case_moved(self) -> None:
        shelf, case = self.categories.current, self.cases.current
        if shelf and shelf.tally and (case is None or self.categories.has_focus):
            self.details.show(describe_tally(shelf.category, shelf.tally))
        else:
            self.details.show(
                describe_case(self._open_exam.suite, case, self._texts, self._preview(case)) if case else Text()
            )
        self.source.show_evidence([(place, "evidence") for place in case.evidence] if case else [], self._texts)

    def _preview(self, case: Case) -> Text | None:
        if not self._levels:
            return None
        turns, applied = present(case, self._levels, self.state.seed, self.project.settings.factors)
        taken = {factor: level for factor, level in applied.items() if level == self._levels[factor]}
        return part("As it would be sent", turns[-1], levels_line(taken, {}))
