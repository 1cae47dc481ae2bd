"""What a new version of a document changes."""

from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from doceval_tui.tui.dialogs.base import Reader
from doceval_tui.tui.dialogs.form import Field, Form, Values
from doceval_tui.tui.dialogs.launch import LaunchForm
from doceval_tui.tui.views.text import lines, paragraphs, part, shown
from doceval_tui.workspace.versions import VersionDiff, compare_versions

if TYPE_CHECKING:
    from doceval_tui.tui.app import DocevalApp

SIGNS = {"added": ("+", "pass"), "removed": ("-", "fail"), "changed": ("~", "warn")}


def _change(kind: str, words: str) -> Text:
    sign, style = SIGNS[kind]
    return Text.assemble((f"{sign} ", style), shown(words))


class VersionsDialog(Reader):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("n", "run", "Run just these questions")]

    def __init__(self, found: VersionDiff) -> None:
        facts, questions = [], []
        for change in found.facts.changes:
            versions = [fact for fact in (change.before, change.after) if fact]
            values = " → ".join(fact.tail for fact in versions)
            facts.append(_change(change.kind, f"{versions[-1].head} › {versions[-1].relation}: {values}"))
        for question in found.questions:
            if case := question.after or question.before:
                questions.append(_change(question.kind, case.turns[-1]))
        text = paragraphs(part("Facts", lines(*facts) or "None changed."), part("Questions", lines(*questions)))
        super().__init__("Changes since the older version", text)
        self._found = found

    def action_run(self) -> None:
        self.app.switch_screen(LaunchForm(self.shell, self._found.exam))


def versions_form(shell: "DocevalApp", path: Path) -> Form[VersionDiff]:
    def work(values: Values) -> VersionDiff:
        return compare_versions(shell.state.project, values.path("Older file", shell.root), path, seed=shell.state.seed)

    def show(found: VersionDiff) -> None:
        shell.push_screen(VersionsDialog(found))

    return Form(f"Compare {path.name} with an older version", [Field("Older file")], work, show, button="Compare")
