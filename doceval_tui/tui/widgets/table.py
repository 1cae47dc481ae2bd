"""A table that draws only the rows in view, so that its length costs nothing."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.strip import Strip

from doceval_tui.tui.ink import Pen, cell
from doceval_tui.tui.widgets.panel import Panel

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


class Table(Panel, Generic[Row]):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"table--cursor", "table--header"}
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "choose", show=False)]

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
        super().__init__(id=id, title=title)
        self.columns = columns
        self.rows: Sequence[Row] = ()
        self.cursor = 0
        self.column: int | None = None
        """In a grid, the column that the cursor is on."""
        self._empty = ""
        self._aimed_at = (0, 0)
        self._drawn: dict[tuple[int, Pen, int], Strip] = {}
        """The rows in view, by index, pen and width."""

    @property
    def current(self) -> Row | None:
        return self.rows[self.cursor] if self.rows else None

    @property
    def length(self) -> int:
        return len(self.rows) + 1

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
        self.rows, self._empty, self._drawn = rows, empty, {}
        self.move_to(cursor)

    def move_to(self, index: int) -> None:
        self.cursor = max(0, min(index, len(self.rows) - 1))
        self.border_subtitle = f"{self.cursor + 1:,} of {len(self.rows):,}" if self.rows else ""
        self.refresh()
        self.post_message(self.Moved(self))

    def action_move(self, lines: int) -> None:
        self._aimed_at = (0, 0)
        self.move_to(self.cursor + lines)

    def action_sideways(self, step: int) -> None:
        if self.column is None:
            super().action_sideways(step)
        else:
            self.column = max(1, min(self.column + step, len(self.columns) - 1))
            self.move_to(self.cursor)

    def action_choose(self) -> None:
        if self.rows:
            self.post_message(self.Chosen(self))

    def on_click(self, event: events.Click) -> None:
        """A click moves the cursor, and a double click is Enter."""
        at = event.get_content_offset(self)
        if at is None or at.y == 0 or at.x >= self.room or (index := at.y - 1 + self.top) >= len(self.rows):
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

    def aim(self) -> None:
        """Only when the cursor or the height has changed, so that arriving rows do not undo the wheel."""
        if (aim := (self.cursor, self.size.height)) != self._aimed_at:
            self._aimed_at = aim
            self.top = min(max(self.top, self.cursor - self.size.height + 2), self.cursor)

    def draw(self, pen: Pen, width: int, height: int) -> Iterator[Strip]:
        if not self.rows:
            for line in (Text(), *Text(self._empty, "muted").wrap(pen.console, max(width - 1, 1))):
                yield pen.write(Text.assemble(" ", line))
            return
        layout = self._layout()
        yield Strip.join(self._cells(pen.over(self.get_component_rich_style("table--header")), None, layout).values())
        earlier, self._drawn = self._drawn, {}
        for index in range(self.top, min(self.top + height - 1, len(self.rows))):
            if index == self.cursor:
                cells = self._cells(pen, self.rows[index], layout).items()
                yield Strip.join(self._as_cursor(strip) if self.column in (None, at) else strip for at, strip in cells)
                continue
            key = index, pen, width
            strip = earlier.get(key) or Strip.join(self._cells(pen, self.rows[index], layout).values())
            self._drawn[key] = strip = strip.adjust_cell_length(width, pen.base)
            yield strip

    def _cells(self, pen: Pen, row: Row | None, layout: list[tuple[int, int]]) -> dict[int, Strip]:
        return {at: pen.write(self._cell(self.columns[at], row, width), width + 1) for at, width in layout}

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
        room = self.size.width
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
