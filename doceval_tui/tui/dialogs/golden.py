"""The golden cases: what each came from and how it last did, and the forms that change them."""

from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from doceval_tui.golden.results import Outcome, Standing
from doceval_tui.printable import counted, printable
from doceval_tui.tui.dialogs.base import Confirm, Dialog, Reader
from doceval_tui.tui.dialogs.form import Field, Form, Values
from doceval_tui.tui.ink import cell, status_text
from doceval_tui.tui.views.text import line, lines
from doceval_tui.tui.widgets.table import Column, Table
from doceval_tui.tui.widgets.text import TextView
from doceval_tui.workspace.golden import GoldenSet

EMPTY = (
    "No golden cases yet. Press s and name your agent's rule file and a file of past questions: "
    "each rule then gets cases that keep checking it. Or press a to write one yourself."
)
SEPARATOR = " | "
"""Between the behaviours of a case, in a form."""
LABEL_WIDTH = 9


def _verdict(case: Standing) -> Text:
    return status_text(case.verdict or "not run")


class GoldenDialog(Dialog):
    DEFAULT_CLASSES = "large"
    AUTO_FOCUS = "#golden-cases"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "sync", "Sync"),
        Binding("r", "run", "Run"),
        Binding("a", "add", "Add"),
        Binding("e", "edit", "Edit"),
        Binding("x,delete", "reject", "Reject", key_display="x"),
        Binding("L", "log", "Log"),
    ]

    def __init__(self) -> None:
        super().__init__("Golden cases")

    @property
    def _set(self) -> GoldenSet:
        return GoldenSet(self.shell.state.project)

    @property
    def _current(self) -> Standing | None:
        return self.query_one(Table).current

    def compose_body(self) -> ComposeResult:
        columns = [
            Column[Standing]("Verdict", _verdict, 9),
            Column[Standing]("Origin", lambda case: case.source, 11),
            Column[Standing]("Question", lambda case: case.question),
            Column[Standing]("Behaviour", lambda case: "; ".join(case.behaviours), needs=110),
            Column[Standing]("Rule", lambda case: cell(case.rule, "muted")),
        ]
        yield Static(classes="summary", markup=False)
        yield Table(columns, id="golden-cases", title="Cases")
        yield TextView(id="golden-case", title="Case")

    def on_mount(self) -> None:
        self._reload()

    def action_sync(self) -> None:
        cases, root = self._set, self.shell.root
        header, last = cases.book().log.header, cases.last_run()
        label, server = (last.setup.agent.label, last.setup.agent.base_url or "") if last else ("", "")

        def work(values: Values) -> Outcome:
            rules = [root / name.strip() for name in values.required("Rules").split(",")]
            history = values.path("History", root) if values["History"] else None
            is_same = (values.required("Agent"), values["Base URL"]) == (label, server)
            agent = cases.agent(None) if is_same else cases.agent(values["Agent"], values["Base URL"] or None)
            return cases.sync(rules, agent, history, cap=values.whole("Cap"))

        fields = [
            Field("Rules", ", ".join(header.files), "the system prompt or rule file"),
            Field("History", header.history, "past questions: CSV, JSON Lines, text or transcripts"),
            Field("Agent", label, "a name from doceval.toml, or openai:MODEL"),
            Field("Base URL", server, "for a model on your own server"),
            Field("Cap", str(header.cap)),
        ]
        about = "Makes cases for the rules that changed, then runs every case."
        self.app.push_screen(Form("Sync with the rules", fields, work, self._ran, button="Sync", about=about))

    def action_run(self) -> None:
        cases, jobs = self._set, self.shell.jobs
        if cases.last_run() is None:
            self.action_sync()
        elif not jobs.is_working("golden-run"):
            jobs.start("Running the golden cases", lambda: cases.run(cases.agent(None)), self._ran, group="golden-run")

    def action_add(self) -> None:
        self._write(None)

    @on(Table.Chosen)
    def action_edit(self) -> None:
        if case := self._current:
            self._write(case)

    def action_reject(self) -> None:
        if case := self._current:
            cases, jobs = self._set, self.shell.jobs
            question = f"{case.question}\n\nIt will not be proposed again, also in other words."
            self.app.push_screen(
                Confirm(
                    "Reject", question, lambda: jobs.start("Rejecting", lambda: cases.reject([case.id]), self._reload)
                )
            )

    def action_log(self) -> None:
        entries = [
            line(
                proposal.fate, f"{proposal.question}  {f'({proposal.reason})' if proposal.reason else ''}", LABEL_WIDTH
            )
            for proposal in self._set.book().log.proposals.values()
        ]
        self.app.push_screen(Reader("All proposals", lines(*entries) or Text("Nothing has been proposed yet.")))

    def _write(self, case: Standing | None) -> None:
        cases = self._set

        def work(values: Values) -> object:
            question, behaviours = values.required("Question"), values.required("Behaviour").split(SEPARATOR)
            return cases.edit(case.id, question, behaviours) if case else cases.add(question, behaviours)

        fields = [
            Field("Question", case.question if case else "", "what the customer writes"),
            Field("Behaviour", SEPARATOR.join(case.behaviours) if case else "", "asks for the order number"),
        ]
        about = "Describe conduct, not a wording. A case of yours is never evicted or retired."
        title = f"Edit {case.id}" if case else "Add a golden case"
        self.app.push_screen(Form(title, fields, work, self._reload, button="Save", about=about))

    def _ran(self, outcome: Outcome) -> None:
        retired = [f"Retired: {proposal.question} ({proposal.reason})" for proposal in outcome.update.retired]
        if self.is_attached:
            self._show(outcome.cases, "\n".join([outcome.summary, *retired, *outcome.update.warnings]))
            if outcome.broken:
                self.query_one(Table).move_to(outcome.cases.index(outcome.broken[0]))
        else:
            self.shell.tell(outcome.summary)

    def _reload(self, _: object = None) -> None:
        def show(cases: list[Standing]) -> None:
            if self.is_attached:
                self._show(cases, f"{counted(len(cases), 'case')} in {self._set.file}")

        self.shell.jobs.start("Reading the golden cases", self._set.cases, show, group="golden")

    def _show(self, cases: list[Standing], summary: str) -> None:
        self.query_one(".summary", Static).update(printable(summary))
        self.query_one(TextView).display = bool(cases)
        self.query_one(Table).show(cases, empty=EMPTY, key=lambda case: case.id)

    @on(Table.Moved)
    def _case_moved(self) -> None:
        if case := self._current:
            why = case.reason.removesuffix(case.note).strip()
            parts: dict[str, Text | str] = {
                "Question": case.question,
                "Behaviour": "; ".join(case.behaviours),
                "Reply": case.reply,
                "Verdict": Text.assemble(_verdict(case), "  ", printable(why)),
                "Note": case.note,
            }
            view = self.query_one(TextView)
            view.set_title(f"{case.id}, {case.source}")
            view.show(lines(*(line(label, body, LABEL_WIDTH) for label, body in parts.items())))
