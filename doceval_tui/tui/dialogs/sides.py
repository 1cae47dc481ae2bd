"""Two texts side by side: two replies, or a failing wording and a passing one."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from doceval_tui.printable import printable
from doceval_tui.tui.dialogs.base import Dialog
from doceval_tui.tui.widgets.text import TextView


class SideBySide(Dialog):
    DEFAULT_CLASSES = "large"

    def __init__(self, title: str, summary: str, sides: dict[str, Text]) -> None:
        super().__init__(title)
        self._summary, self.sides = summary, sides

    def compose_body(self) -> ComposeResult:
        yield Static(printable(self._summary), classes="summary", markup=False)
        yield Horizontal(*(TextView(id=f"side-{at}", title=title) for at, title in enumerate(self.sides)))

    def on_mount(self) -> None:
        for view, text in zip(self.query(TextView), self.sides.values(), strict=True):
            view.show(text)
