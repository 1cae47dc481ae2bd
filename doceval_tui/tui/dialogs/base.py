"""A titled box over the panes, and the two simplest: a text to read and a question to confirm."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from doceval_tui.printable import printable
from doceval_tui.tui.frames import SteadyScreen
from doceval_tui.tui.guard import Guarded
from doceval_tui.tui.ink import cell
from doceval_tui.tui.widgets.keyline import KeyLine
from doceval_tui.tui.widgets.text import TextView


class Dialog(Guarded, ModalScreen[None], SteadyScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "Close")]

    def __init__(self, title: str) -> None:
        super().__init__()
        self.heading = title

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = cell(self.heading)
            yield from self.compose_body()
        yield KeyLine()

    def compose_body(self) -> ComposeResult:
        yield from ()

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_focus_on(self, widget_id: str) -> None:
        self.query_one(f"#{widget_id}").focus()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_close()


class Reader(Dialog):
    DEFAULT_CLASSES = "large"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("y", "copy", "Copy"), Binding("q", "close", show=False)]

    def __init__(self, title: str, text: Text) -> None:
        super().__init__(title)
        self.text = text

    def compose_body(self) -> ComposeResult:
        yield TextView(id="reading")

    def on_mount(self) -> None:
        self.query_one(TextView).show(self.text)

    def action_copy(self) -> None:
        self.shell.copy(self.text.plain, "the text")


class Confirm(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("y", "agree", "Yes"), Binding("n", "close", "No")]

    def __init__(self, title: str, question: str, then: Callable[[], object]) -> None:
        super().__init__(title)
        self._question, self._then = question, then

    def compose_body(self) -> ComposeResult:
        yield Static(printable(self._question), markup=False)
        with Horizontal(id="buttons"):
            yield Button("No", id="no", compact=True, action="screen.close")
            yield Button(self.heading, id="yes", variant="primary", compact=True)

    @on(Button.Pressed, "#yes")
    def action_agree(self) -> None:
        self.action_close()
        self._then()
