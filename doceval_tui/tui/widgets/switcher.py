"""One line of choices, of which one is active."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from doceval_tui.printable import one_line
from doceval_tui.tui.ink import Pen


class Switcher(Widget):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"switcher--active"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,h", "step(-1)", show=False),
        Binding("right,l,space", "step(1)", show=False),
    ]

    @dataclass
    class Switched(Message):
        switcher: "Switcher"

        @property
        def control(self) -> "Switcher":
            return self.switcher

    def __init__(self, choices: Sequence[str], *, id: str, value: str = "", focusable: bool = False) -> None:
        super().__init__(id=id)
        self.choices = list(choices)
        self.value = value or self.choices[0]
        self.can_focus = focusable

    def choose(self, value: str) -> None:
        if value not in self.choices:
            self.choices.append(value)
        self.value = value
        self.refresh()
        self.post_message(self.Switched(self))

    def action_step(self, step: int) -> None:
        self.choose(self.choices[(self.choices.index(self.value) + step) % len(self.choices)])

    def on_click(self, event: events.Click) -> None:
        right = 0
        for choice, label in self._in_view():
            right += cell_len(label)
            if event.x < right:
                self.choose(choice)
                return

    def render_line(self, y: int) -> Strip:
        active = self.get_component_rich_style("switcher--active")
        labels = ((label, active if choice == self.value else "") for choice, label in self._in_view())
        return Pen.of(self).write(Text.assemble(*labels), self.size.width)

    def _in_view(self) -> list[tuple[str, str]]:
        """Choices drop off the left until the active one shows."""
        labels = [(choice, f" {one_line(choice, 48)} ") for choice in self.choices]
        active = self.choices.index(self.value)
        while active and sum(cell_len(label) for _, label in labels[: active + 1]) > self.size.width:
            labels, active = labels[1:], active - 1
        return labels
