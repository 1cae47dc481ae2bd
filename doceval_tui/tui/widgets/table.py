"""A table that draws only the rows in view, so that its length costs nothing."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from doceval_tui.tui.ink import cell, strip_of

Row = TypeVar("Row")


@dataclass(frozen=True)
class Column(Generic[Row]):
    title: str
    show: Callable[[Row], Text | str]
    width: int = 0
    """Without a width, it takes a share of what is left."""
    share: int = 1
    right: bool = False
    needs: int = 0
    """It is left out of a table narrower than this."""
    draw: Callable[[Row | None, int], Text] | None = None
    """For a plot: draws a row, or the header for None, at the width given."""


class Table(ScrollView, Generic[Row], can_focus=True):
    ALLOW_MAXIMIZE = True
    COMPONENT_CLASSES: ClassVar[set[str]] = {"table--cursor", "table--header"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
        Binding("pageup,ctrl+u", "page(-1)", show=False),
        Binding("pagedown,ctrl+d", "page(1)", show=False),
        Binding("home,g", "edge(0)", show=False),
        Binding("end,G", "edge(1)", show=False),
        Binding("left,h", "sideways(-1)", show=False),
        Binding("right,l", "sideways(1)", show=False),
        Binding("enter", "choose", show=False),
    ]

    @dataclass
    class Moved(Message):
        table: "Table[Any]"

        @property
        def control(self) -> "Table[Any]":
            return self.table

        def can_replace(self, message: Message) -> bool:
            """A held key moves faster than details are drawn."""
            return isinstance(message, Table.Moved) and message.table is self.table

    @dataclass
    class Chosen(Message):
        table: "Table[Any]"

        @property
        def control(self) -> "Table[Any]":
            return self.table

    def __init__(self, columns: Sequence[Column[Row]] = (), *, id: str, title: str = "") -> None:
        super().__init__(id=id, classes="panel")
        self.columns = columns
        self.rows: Sequence[Row] = ()
        self.cursor = 0
        self.column: int | None = None
        """In a grid, the column that the cursor is on."""
        self._empty = ""
        self.set_title(title)

    @property
    def current(self) -> Row | None:
        return self.rows[self.cursor] if self.rows else None

    def set_title(self, title: str) -> None:
        self.border_title = cell(title)

    def show(
        self,
        rows: Sequence[Row],
        *,
        empty: str = "",
        key: Callable[[Row], Hashable] | None = None,
        cursor: int = 0,
    ) -> None:
        """With a key, the cursor stays on the same row, or in the same place where that row is gone."""
        if key and (current := self.current) is not None:
            held, cursor = key(current), self.cursor
            if not (cursor < len(rows) and key(rows[cursor]) == held):
                cursor = next((index for index, row in enumerate(rows) if key(row) == held), cursor)
        self.rows, self._empty = rows, empty
        self.virtual_size = Size(0, len(rows) + 1)
        self.move_to(cursor)

    def move_to(self, index: int) -> None:
        self.cursor = max(0, min(index, len(self.rows) - 1))
        self.border_subtitle = f"{self.cursor + 1:,} of {len(self.rows):,}" if self.rows else ""
        self._reveal_cursor()
        self.refresh()
        self.post_message(self.Moved(self))

    def action_move(self, rows: int) -> None:
        self.move_to(self.cursor + rows)

    def action_page(self, pages: int) -> None:
        self.action_move(pages * max(self.size.height - 2, 1))

    def action_edge(self, end: int) -> None:
        self.move_to(end * len(self.rows))

    def action_sideways(self, step: int) -> None:
        if self.column is None:
            self.screen.focus_next(".panel") if step > 0 else self.screen.focus_previous(".panel")
        else:
            self.column = max(1, min(self.column + step, len(self.columns) - 1))
            self.move_to(self.cursor)

    def action_choose(self) -> None:
        if self.rows:
            self.post_message(self.Chosen(self))

    def on_click(self, event: events.Click) -> None:
        """A click moves the cursor, and a double click is Enter."""
        at = event.get_content_offset(self)
        if at is None or at.y == 0 or (index := at.y - 1 + self.scroll_offset.y) >= len(self.rows):
            return
        if self.column is not None:
            left = 0
            for position, width in self._layout():
                if left <= at.x and position:
                    self.column = position
                left += width + 1
        self.move_to(index)
        if event.chain > 1:
            self.action_choose()

    def on_resize(self) -> None:
        self._reveal_cursor()

    def render_line(self, y: int) -> Strip:
        width, base = self.scrollable_content_region.width, self.rich_style
        index = y - 1 + self.scroll_offset.y
        if not self.rows:
            lines = Text(self._empty, "muted").wrap(self.app.console, max(width - 2, 1))
            line = Text.assemble(" ", lines[y - 1]) if 0 < y <= len(lines) else Text()
            return strip_of(self, line, base).adjust_cell_length(width, base)
        if index >= len(self.rows):
            return Strip.blank(width, base)
        if y == 0:
            base += self.get_component_rich_style("table--header")
        strips = []
        for position, column_width in self._layout():
            text = self._cell(self.columns[position], self.rows[index] if y else None, column_width)
            strip = strip_of(self, text, base).adjust_cell_length(column_width + 1, base)
            under_cursor = y and index == self.cursor and self.column in (None, position)
            strips.append(self._as_cursor(strip) if under_cursor else strip)
        return Strip.join(strips).adjust_cell_length(width, base)

    def _as_cursor(self, strip: Strip) -> Strip:
        style = self.get_component_rich_style("table--cursor", partial=not self.has_focus)
        if not self.has_focus:
            style += self.get_component_rich_style("table--cursor").background_style
        return Strip(
            [part._replace(style=part.style + style if part.style else style) for part in strip], strip.cell_length
        )

    @staticmethod
    def _cell(column: Column[Row], row: Row | None, width: int) -> Text:
        if column.draw:
            return column.draw(row, width)
        shown = column.title if row is None else column.show(row)
        text = cell(shown) if isinstance(shown, str) else shown.copy()
        text.truncate(width, overflow="ellipsis")
        text.align("right" if column.right else "left", width)
        return text

    def _layout(self) -> list[tuple[int, int]]:
        """The position and width of each column that fits."""
        room = self.scrollable_content_region.width
        shown = [(position, column) for position, column in enumerate(self.columns) if column.needs <= room]
        spare = room - sum(column.width + 1 for _, column in shown)
        shares = sum(column.share for _, column in shown if not column.width)
        layout = []
        for position, column in shown:
            width = column.width
            if not width:
                width = max(spare * column.share // shares, 3)
                spare, shares = spare - width, shares - column.share
            layout.append((position, width))
        return layout

    def _reveal_cursor(self) -> None:
        if (in_view := self.size.height - 1) > 0:
            top = min(max(self.scroll_offset.y, self.cursor - in_view + 1), self.cursor)
            self.scroll_to(y=top, animate=False, immediate=True, force=True)
