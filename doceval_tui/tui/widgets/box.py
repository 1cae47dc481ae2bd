"""A widget in a border, whose unchanged lines cost nothing to show again."""

from abc import abstractmethod
from collections.abc import Sequence

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

Line = tuple[Strip, Segment]
"""What a line holds, and the cell of the scroll bar beside it."""


class Box(Widget):
    """Textual styles every line afresh on each change. Here it styles the border alone, and the lines are kept."""

    def __init__(self, *, id: str, classes: str) -> None:
        super().__init__(id=id, classes=classes)
        self._changed = True
        self._blank = Strip([])
        self._lines: list[Strip] = []
        self._kept: dict[tuple[int, Segment], tuple[Strip, Strip]] = {}
        """By the identity of a line's strip, which is held so that it stays unique: that strip, and it in the box."""

    @abstractmethod
    def draw_lines(self) -> Sequence[Line]:
        """One for each line of the height. A strip that was returned last time is not styled again."""

    def render_line(self, y: int) -> Strip:
        """Textual asks only after a change."""
        self._changed = True
        return Strip.blank(self.size.width, self.rich_style)

    def render_lines(self, crop: Region) -> list[Strip]:
        (width, height), gutter = self.region.size, self.styles.gutter
        if not self.size:
            return super().render_lines(crop)
        *top, blank = super().render_lines(Region(0, 0, width, gutter.top + 1))
        bottom = super().render_lines(Region(0, height - gutter.bottom, width, gutter.bottom))
        if self._changed:
            self._changed = False
            self._lines = self._boxed(blank, gutter.left, width - gutter.right)
        shown = [*top, *self._lines, *bottom][crop.y : crop.bottom]
        return shown if crop.width == width else [strip.crop(crop.x, crop.right) for strip in shown]

    def _boxed(self, blank: Strip, start: int, end: int) -> list[Strip]:
        earlier = self._kept if blank == self._blank else {}
        left, right = blank.crop(0, start), blank.crop(end)
        filters, background = self.get_line_filters(), self.background_colors[1]
        self._blank, self._kept, lines = blank, {}, []
        for strip, bar in self.draw_lines():
            key = id(strip), bar
            if key in earlier:
                _, boxed = earlier[key]
            else:
                boxed = Strip([*left, *strip, bar, *right], blank.cell_length)
                for line_filter in filters:
                    boxed = boxed.apply_filter(line_filter, background)
            self._kept[key] = strip, boxed
            lines.append(boxed)
        return lines
