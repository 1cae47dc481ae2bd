"""Tables that plain text lines up with tabs or spaces."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby

from doceval_tui.documents.grids import table_of, wrapped_row
from doceval_tui.documents.lines import Line
from doceval_tui.documents.markers import MARKER
from doceval_tui.documents.model import Cell, Table
from doceval_tui.documents.texts import plain

FIELD = re.compile(r"\S+(?: \S+)*")
TABBED_FIELD = re.compile(r"(?:^|(?<=\t))[^\t]*")
RULE = re.compile(r"[-=+ \t]{3,}")
COLUMN_RULES = re.compile(r"[-=]{2,}(?: +[-=]{2,})+\s*")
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


def dashed_table(lines: Sequence[Line], first: int) -> tuple[Table | None, int]:
    """A header over one dash or `=` rule for each column. With a rule on top, empty lines may part its rows."""
    is_framed = bool(RULE.fullmatch(lines[first].text))
    top = first + is_framed
    if top + 2 >= len(lines) or not lines[top].text or not COLUMN_RULES.fullmatch(lines[top + 1].text):
        return None, 0
    rule = lines[top + 1]
    starts = [rule.indent + dashes.start() for dashes in re.finditer(r"\S+", rule.text)]
    end = top + 2
    while end < len(lines) and not RULE.fullmatch(lines[end].text) and _goes_on(lines, end, is_framed):
        end += 1
    body = lines[top + 2 : end]
    rows = [_sliced_row(lines[top], starts)]
    has_gaps = not all(line.text for line in body)
    for above, line in zip([rule, *body], body, strict=False):
        if line.text and has_gaps and above.text and above is not rule:
            rows[-1] = wrapped_row(rows[-1], _sliced_row(line, starts))
        elif line.text:
            _append(rows, _sliced_row(line, starts))
    is_closed = end < len(lines) and bool(lines[end].text)
    return table_of(rows), end + is_closed - first


def _goes_on(lines: Sequence[Line], index: int, is_framed: bool) -> bool:
    following = lines[index + 1].text if index + 1 < len(lines) else ""
    return bool(lines[index].text) or (is_framed and len(FIELD.findall(following)) > 1)


def _sliced_row(line: Line, starts: list[int]) -> list[Cell]:
    """Each word goes to the column in which it starts."""
    words = re.finditer(r"\S+", line.text)
    row = [Cell((), line.start, line.start) for _ in starts]
    for column, run in groupby(words, key=lambda word: max(bisect_right(starts, line.indent + word.start() + 1), 1)):
        own = list(run)
        row[column - 1] = _cell(line.text[own[0].start() : own[-1].end()], line.start + own[0].start())
    return row


def _append(rows: list[list[Cell]], row: list[Cell]) -> None:
    """A line with one cell and no key carries on the row above."""
    if len(rows) > 1 and not row[0].parts and sum(bool(cell.parts) for cell in row) == 1:
        rows[-1] = wrapped_row(rows[-1], row)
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
