"""A box of lines that scrolls, and draws only the lines in view."""

from collections.abc import Iterable
from itertools import chain, repeat
from typing import ClassVar

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.strip import Strip

from doceval_tui.tui.ink import Pen, cell
from doceval_tui.tui.widgets.box import Box, Line

WHEEL_LINES = 3


class Panel(Box, can_focus=True):
    """Textual's ScrollView lays out the whole screen when its length changes, which costs a key two more frames."""

    ALLOW_MAXIMIZE = True
    ALLOW_SELECT = False
    COMPONENT_CLASSES: ClassVar[set[str]] = {"panel--bar"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
        Binding("pageup,ctrl+u", "page(-1)", show=False),
        Binding("pagedown,ctrl+d", "page(1)", show=False),
        Binding("home,g", "edge(-1)", show=False),
        Binding("end,G", "edge(1)", show=False),
        Binding("left,h", "sideways(-1)", show=False),
        Binding("right,l", "sideways(1)", show=False),
    ]

    def __init__(self, *, id: str, title: str = "") -> None:
        super().__init__(id=id, classes="panel")
        self.top = 0
        """How many lines have scrolled out of view."""
        self.set_title(title)

    @property
    def length(self) -> int:
        """In lines, at the present width."""
        return 0

    @property
    def room(self) -> int:
        """The width of a line. The last column is the scroll bar's."""
        return max(self.size.width - 1, 1)

    def aim(self) -> None:
        """Set `top` to what must be in view. It is called before drawing, when the size is known."""

    def draw(self, pen: Pen, width: int, height: int) -> Iterable[Strip]:
        return ()

    def set_title(self, title: str) -> None:
        self.border_title = cell(title)

    def scroll_lines(self, lines: int) -> None:
        self.top = max(min(self.top + lines, self.length - self.size.height), 0)
        self.refresh()

    def action_move(self, lines: int) -> None:
        self.scroll_lines(lines)

    def action_page(self, pages: int) -> None:
        self.action_move(pages * max(self.size.height - 2, 1))

    def action_edge(self, way: int) -> None:
        self.action_move(way * self.length)

    def action_sideways(self, step: int) -> None:
        self.screen.focus_next(".panel") if step > 0 else self.screen.focus_previous(".panel")

    def on_mouse_scroll_down(self) -> None:
        self.scroll_lines(WHEEL_LINES)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_lines(-WHEEL_LINES)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (at := event.get_content_offset(self)) and at.x >= self.room:
            self.capture_mouse()
            self.on_mouse_move(event)

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if self.app.mouse_captured is self:
            share = event.get_content_offset_capture(self).y / max(self.size.height - 1, 1)
            self.scroll_lines(round(share * (self.length - self.size.height)) - self.top)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def draw_lines(self) -> list[Line]:
        pen, width, height, length = Pen.of(self), self.room, self.size.height, self.length
        self.aim()
        self.top = max(min(self.top, length - height), 0)
        track, thumb = Segment(" ", pen.base), Segment("▐", self.get_component_rich_style("panel--bar"))
        held = _thumb(self.top, height, length)
        lines = chain(self.draw(pen, width, height), repeat(pen.write(Text(), width)))
        return [
            (line.adjust_cell_length(width, pen.base), thumb if y in held else track)
            for y, line in zip(range(height), lines, strict=False)
        ]


def _thumb(top: int, height: int, length: int) -> range:
    if length <= height:
        return range(0)
    size = max(height * height // length, 1)
    start = round((height - size) * top / (length - height))
    return range(start, start + size)
