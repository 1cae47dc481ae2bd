"""The line of keys at the foot of a screen."""

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.strip import Strip
from textual.widget import Widget

from doceval_tui.tui.ink import Pen

WIDEST_GAP = 3


class KeyLine(Widget):
    """Textual's Footer mounts a widget a key on each change of focus, which takes longer than drawing a pane."""

    ALLOW_SELECT = False

    def on_mount(self) -> None:
        self.watch(self.screen, "focused", self._focus_moved)

    def on_click(self, event: events.Click) -> None:
        right = 0
        for binding, label in self._labels():
            right += label.cell_len
            if event.x < right:
                self.app.simulate_key(binding.key)
                return

    def render_line(self, y: int) -> Strip:
        return Pen.of(self).write(Text.assemble(*(label for _, label in self._labels())), self.size.width)

    def _focus_moved(self) -> None:
        self.refresh()

    def _labels(self) -> list[tuple[Binding, Text]]:
        shown: dict[str, Binding] = {}
        for active in self.screen.active_bindings.values():
            if active.binding.show:
                shown.setdefault(active.binding.action, active.binding)
        labels = [
            (binding, Text.assemble((self.app.get_key_display(binding), "key"), f" {binding.description}"))
            for binding in shown.values()
        ]
        spare = self.size.width - sum(label.cell_len for _, label in labels)
        gap = " " * max(min(spare // max(len(labels), 1), WIDEST_GAP), 1)
        return [(binding, label + gap) for binding, label in labels]
