"""What changed between runs, down to both replies of a changed case."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from doceval_tui.analysis.changes import Change, Place
from doceval_tui.analysis.comparison import Comparison, Contrast
from doceval_tui.tui.dialogs.base import Dialog
from doceval_tui.tui.ink import cell
from doceval_tui.tui.views.cases import verdict_line
from doceval_tui.tui.views.text import lines, paragraphs, part, shown
from doceval_tui.tui.views.trials import conversation
from doceval_tui.tui.widgets.table import Column, Table
from doceval_tui.tui.widgets.text import TextView
from doceval_tui.workspace.comparisons import compare_runs

Row = tuple[Contrast, Change]
DIRECTIONS = {"worse": ("▼", "fail"), "better": ("▲", "pass")}


def _direction(row: Row) -> Text:
    word = row[0].word_for(row[1])
    symbol, style = DIRECTIONS.get(word, ("~", "muted"))
    return Text(f"{symbol} {word}", style)


class CompareDialog(Dialog):
    DEFAULT_CLASSES = "large"
    AUTO_FOCUS = "#changes"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "shared", "Only the shared part"),
        Binding("plus", "app.zoom", "Zoom"),
    ]

    def __init__(self, runs: Sequence[str], comparison: Comparison) -> None:
        super().__init__("Compare " + " with ".join(side.name for side in comparison.sides))
        self._runs, self.comparison = runs, comparison

    def compose_body(self) -> ComposeResult:
        columns = [
            Column[Row]("Change", _direction, 11),
            Column[Row]("Case", lambda row: row[1].case),
            Column[Row]("Check", lambda row: row[1].check.replace("*", "the whole trial")),
            Column[Row]("Reason", lambda row: cell(row[1].reason, "muted"), share=2),
        ]
        yield TextView(id="verdict-on-change")
        yield Table(columns, id="changes", title="Checks that changed")
        yield Horizontal(TextView(id="before"), TextView(id="after"))

    def on_mount(self) -> None:
        self._show(self.comparison)

    def action_shared(self) -> None:
        project = self.shell.state.project
        self.shell.jobs.start("Comparing", lambda: compare_runs(project, self._runs, shared=True), self._show)

    def _show(self, comparison: Comparison) -> None:
        self.comparison = comparison
        contrasts = [
            part(
                f"From {contrast.before.name} to {contrast.after.name}",
                lines(
                    *contrast.sentences,
                    *(f"{name}: {was} → {now}  {by}" for name, was, now, by in contrast.spending_rows),
                ),
            )
            for contrast in comparison.contrasts
        ]
        sides = (f"{side.name}: {side.accuracy}" for side in comparison.sides)
        advice = "" if comparison.contrasts or not comparison.shared else "Press s to compare only what they share."
        summary = self.query_one("#verdict-on-change", TextView)
        summary.set_title(f"Discrimination: {comparison.discrimination}")
        summary.show(lines(shown(comparison.summary, "bold"), advice, *sides, *contrasts, *comparison.notes))
        changes = [(contrast, change) for contrast in comparison.contrasts for change in contrast.changes]
        self.query_one(Table).show(changes, empty="No check changed." if comparison.contrasts else "Not compared.")

    @on(Table.Moved)
    def _change_moved(self, event: Table.Moved) -> None:
        if row := event.table.current:
            self._show_reply("before", row[1].before_at)
            self._show_reply("after", row[1].after_at)

    @on(Table.Chosen)
    def _read_both(self) -> None:
        self.toggle_class("-reading")

    def _show_reply(self, side: str, place: Place) -> None:
        trial, view = self.shell.state.project.store.trial(*place), self.query_one(f"#{side}", TextView)
        view.set_title(f"{side.capitalize()}: {place.run}")
        view.show(paragraphs(verdict_line(trial.deciding) if trial.deciding else None, conversation(trial)))
