"""Cells and the full grid that a `Table` promises."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from doceval_tui.documents.limits import check_cells
from doceval_tui.documents.model import Block, Cell, ItemList, Table, Text
from doceval_tui.documents.texts import cut, joined
from doceval_tui.documents.wording import BULLETS

LEADING_BULLET = re.compile(rf"[{BULLETS}] ?(?=[^\s{BULLETS}])")


@dataclass(frozen=True, slots=True)
class Spanning:
    cell: Cell
    rows: int = 1
    columns: int = 1


def without_bullet(text: Text) -> Text:
    bullet = LEADING_BULLET.match(text.text)
    return cut(text, bullet.end()) if bullet else text


def cell_of(blocks: Iterable[Block], offset: int, *, header: bool = False) -> Cell:
    """A cell that holds the blocks. `offset` is its place if they are empty."""
    pieces = list(_flatten(blocks))
    parts = tuple(without_bullet(piece) for piece in pieces if isinstance(piece, Text))
    tables = tuple(piece for piece in pieces if isinstance(piece, Table))
    start, end = (pieces[0].start, pieces[-1].end) if pieces else (offset, offset)
    return Cell(parts, start, end, header, tables)


def _flatten(blocks: Iterable[Block]) -> Iterator[Text | Table]:
    for block in blocks:
        if isinstance(block, ItemList):
            for item in block.items:
                yield item.content
                yield from _flatten(item.children)
        else:
            yield block if isinstance(block, Table) else block.content


def wrapped_row(upper: list[Cell], lower: list[Cell]) -> list[Cell]:
    """One row from two lines of a text table. A cell's span then takes in its neighbours' text too."""
    row = []
    for above, below in zip_longest(upper, lower):
        if above and below and above.parts and below.parts:
            parts = (*above.parts[:-1], joined(above.parts[-1], below.parts[0]), *below.parts[1:])
            row.append(Cell(parts, above.start, below.end, above.header))
        else:
            row.append(below if not above or (below and below.parts) else above)
    return row


def spread(rows: Sequence[Sequence[Spanning]]) -> list[list[Cell]]:
    """Repeat each merged cell at every place that it covers."""
    grid: list[dict[int, Cell]] = [{} for _ in rows]
    for top, row in enumerate(rows):
        left = 0
        for spanning in row:
            while left in grid[top]:
                left += 1
            check_cells(len(rows) * (left + spanning.columns))
            for covered in grid[top : top + spanning.rows]:
                covered.update(dict.fromkeys(range(left, left + spanning.columns), spanning.cell))
    return [_with_gaps_filled(places) for places in grid if places]


def _with_gaps_filled(places: dict[int, Cell]) -> list[Cell]:
    end = max(cell.end for cell in places.values())
    return [places.get(column) or Cell((), end, end) for column in range(max(places) + 1)]


def table_of(rows: Sequence[Sequence[Cell]], caption: str = "") -> Table | None:
    """Pads short rows and leaves out empty ones. None if nothing is left."""
    filled = [row for row in rows if any(cell.parts or cell.tables for cell in row)]
    if not filled:
        return None
    width = max(map(len, filled))
    check_cells(width * len(filled))
    grid = tuple((*row, *(Cell((), row[-1].end, row[-1].end) for _ in range(width - len(row)))) for row in filled)
    return Table(grid, min(cell.start for cell in grid[0]), max(cell.end for cell in grid[-1]), caption)
