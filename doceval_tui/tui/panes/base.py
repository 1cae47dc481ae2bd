"""What the five panes share: a filter line, help, and drawing only while in view."""

from typing import TYPE_CHECKING, Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Input

from doceval_tui.tui.guard import Guarded
from doceval_tui.tui.widgets.table import Table

if TYPE_CHECKING:
    from doceval_tui.tui.state import State
    from doceval_tui.workspace.project import Project


class Pane(Guarded, Vertical):
    HELP: ClassVar[str]
    KEYLESS: ClassVar[dict[str, str]] = {}
    """Actions that have no key, with their names in the palette."""
    FILTER_HINT: ClassVar[str] = "words to look for"
    BINDINGS: ClassVar[list[BindingType]] = [
        # With priority, letters typed straight after it reach the filter, and are not taken for commands.
        Binding("slash", "filter", "Filter", priority=True),
        Binding("escape", "back", "Go back, or clear the filter", show=False),
    ]

    @property
    def state(self) -> "State":
        return self.shell.state

    @property
    def project(self) -> "Project":
        return self.shell.state.project

    @property
    def main_table(self) -> Table[Any]:
        """The list that the filter narrows, and that has the focus at first."""
        return self.query_one(".main", Table)

    @property
    def filter_text(self) -> str:
        return self.query_one("#filter", Input).value

    def compose(self) -> ComposeResult:
        yield from self.compose_panels()
        yield Input(id="filter", placeholder=f"Filter: {self.FILTER_HINT}", compact=True, select_on_focus=False)

    def compose_panels(self) -> ComposeResult:
        yield from ()

    def sync(self) -> None:
        """Draw whatever has changed in the app's state."""

    def refilter(self) -> None:
        """Draw the main table under the present filter."""

    def go_back(self) -> None:
        """What Escape does when there is no filter to clear."""

    def set_filter(self, text: str) -> None:
        line = self.query_one("#filter", Input)
        line.value = text
        line.set_class(bool(text), "-open")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "filter" or not isinstance(self.screen.focused, Input)

    def action_filter(self) -> None:
        self.screen.set_focus(self.query_one("#filter", Input).add_class("-open"))

    def action_back(self) -> None:
        if self.query_one("#filter").has_class("-open"):
            self.main_table.focus()
            self.set_filter("")
        else:
            self.go_back()

    @on(Input.Changed, "#filter")
    def _filter_changed(self) -> None:
        self.refilter()

    @on(Input.Submitted, "#filter")
    def _filter_submitted(self) -> None:
        self.main_table.focus()
        self.set_filter(self.filter_text)


def has_words(wanted: str, *texts: str) -> bool:
    """Whether every word of a filter is somewhere in the texts."""
    haystack = " ".join(texts).casefold()
    return all(word in haystack for word in wanted.casefold().split())
