"""Tables that plain text lines up with tabs or spaces."""

import re
from collections.abc import Sequence

from doceval_tui.documents.grids import table_of
from doceval_tui.documents.lines import Line
from doceval_tui.documents.markers import MARKER
from doceval_tui.documents.model import Cell, Table
from doceval_tui.documents.texts import joined, plain

FIELD = re.compile(r"\S+(?: \S+)*")
TABBED_FIELD = re.compile(r"(?:^|(?<=\t))[^\t]*")
RULE = re.compile(r"[-=+ \t]{3,}")
FEWEST_ROWS = 3

Field = tuple[int, int, Cell]
"""The first and last column of the page that a cell takes up."""


def aligned_table(lines: Sequence[Line], first: int) -> tuple[Table | None, int]:
    """The table that starts at `first`, if one does, and how many lines it takes."""
    top = lines[first]
    if len(FIELD.findall(top.text)) < 2 or MARKER.match(top.text) or RULE.fullmatch(top.text) or ".  " in top.text:
        return None, 0
    tabbed = "\t" in top.text and "\t\t" not in top.text
    columns = _fields(top)
    rows: list[list[Cell]] = []
    last = first
    while last < len(lines):
        line = lines[last]
        if not RULE.fullmatch(line.text):
            row = _tabbed_row(line) if tabbed else _spaced_row(line, columns)
            if row is None:
                break
            _append(rows, row)
        last += 1
    return (table_of(rows), last - first) if len(rows) >= FEWEST_ROWS - tabbed else (None, 0)


def _append(rows: list[list[Cell]], row: list[Cell]) -> None:
    """A line with one cell and no key carries on the row above."""
    filled = [index for index, cell in enumerate(row) if cell.parts]
    if rows and len(filled) == 1 and 0 < (index := filled[0]) < len(rows[-1]) and rows[-1][index].parts:
        text = joined(rows[-1][index].parts[0], row[index].parts[0])
        rows[-1][index] = Cell((text,), text.start, text.end)
    else:
        rows.append(row)


def _cell(words: str, offset: int) -> Cell:
    text = plain(words, offset)
    return Cell((text,), text.start, text.end) if text else Cell((), offset, offset)


def _tabbed_row(line: Line) -> list[Cell] | None:
    cells = [_cell(field[0], line.start + field.start()) for field in TABBED_FIELD.finditer(line.text)]
    return cells if len(cells) > 1 else None


def _fields(line: Line) -> list[Field]:
    fields = []
    for field in FIELD.finditer(line.text):
        left = line.indent + len(line.text[: field.start()].expandtabs())
        fields.append((left, left + len(field[0]), _cell(field[0], line.start + field.start())))
    return fields


def _spaced_row(line: Line, columns: list[Field]) -> list[Cell] | None:
    """Each field has to lie under one header, and under no other."""
    row = [Cell((), line.start, line.start) for _ in columns]
    for left, right, cell in _fields(line):
        under = [index for index, column in enumerate(columns) if left < column[1] and column[0] < right]
        if not under:
            under = [min(range(len(columns)), key=lambda index: abs(columns[index][0] - left))]
        if len(under) > 1 or row[under[0]].parts:
            return None
        row[under[0]] = cell
    return row if any(cell.parts for cell in row[1:]) else None
