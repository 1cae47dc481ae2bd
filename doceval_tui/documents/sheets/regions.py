"""Tell the tables of a sheet from each other, and from the titles, keys and notes around them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from doceval_tui.documents.grids import table_of
from doceval_tui.documents.limits import check_cells
from doceval_tui.documents.model import Block, Cell, Item, ItemList, Paragraph, Table, Text
from doceval_tui.documents.texts import TextBuilder, defined, is_bold, joined

Sheet = Mapping[int, Mapping[int, Cell]]
"""The cells that are not empty, by row and column. A merged one stands at each place that it covers."""
NUMERIC = re.compile(r"[^\w\s]{0,2}\s?\d[\d\s.,:/-]*\S{0,4}")
LINE = re.compile(r"[^\r\n]+")
LONGEST_PREAMBLE = 8
"""Rows of a key and a value above a table."""


class Area(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def holds(self, row: int, column: int) -> bool:
        return self.top <= row <= self.bottom and self.left <= column <= self.right


@dataclass(frozen=True, slots=True)
class Row:
    places: Mapping[int, Cell]
    after_gap: bool

    @property
    def cells(self) -> list[Cell]:
        return list({id(cell): cell for _, cell in sorted(self.places.items())}.values())

    @property
    def numeric(self) -> set[int]:
        return {column for column, cell in self.places.items() if NUMERIC.fullmatch(cell.text)}

    @property
    def is_marked(self) -> bool:
        return all(cell.header or is_bold(cell.parts[0]) for cell in self.places.values())


def sheet_cell(value: str, offset: int, *, bold: bool = False, header: bool = False) -> Cell | None:
    builder = TextBuilder()
    parts = []
    for line in LINE.finditer(value):
        builder.add(line[0], offset + line.start(), bold=bold)
        if part := builder.take():
            parts.append(part)
    return Cell(tuple(parts), parts[0].start, parts[-1].end, header) if parts else None


def read_regions(sheet: Sheet, declared: Sequence[Area] = ()) -> list[Block]:
    """`declared` is where the workbook itself says that it has tables."""
    is_dashboard = any(_has_neighbour(area, sheet) for area in declared)
    apart = [_with_title(area, sheet) for area in declared] if is_dashboard else []
    rest = _part_of(sheet, lambda row, column: not any(area.holds(row, column) for area in apart)) if apart else sheet
    panels = [*_panels(rest), *(_part_of(sheet, area.holds) for area in sorted(apart))]
    blocks = [block for panel in panels for block in _stacked(_rows(panel))]
    return _with_captions(blocks) if sum(isinstance(block, Table) for block in blocks) > 1 else blocks


def _has_neighbour(area: Area, sheet: Sheet) -> bool:
    """Whether something else stands beside it, past an empty column and not row for row."""
    beside = [
        [column for column in sheet.get(row, ()) if not area.holds(row, column)]
        for row in range(area.top, min(area.bottom, max(sheet, default=0)) + 1)
    ]
    touches = any(area.left - 1 in columns or area.right + 1 in columns for columns in beside)
    return any(beside) and not all(beside) and not touches


def _with_title(area: Area, sheet: Sheet) -> Area:
    above = {id(cell) for column, cell in sheet.get(area.top - 1, {}).items() if area.holds(area.top, column)}
    return area._replace(top=area.top - 1) if len(above) == 1 else area


def _part_of(sheet: Sheet, keeps: Callable[[int, int], bool]) -> Sheet:
    return {row: {at: cell for at, cell in places.items() if keeps(row, at)} for row, places in sheet.items()}


def _rows(sheet: Sheet) -> list[Row]:
    return [Row(sheet[number], after_gap=not sheet.get(number - 1)) for number in sorted(sheet) if sheet[number]]


def _panels(sheet: Sheet) -> list[Sheet]:
    """Tables side by side. An empty column within one table, where the same rows are filled, parts nothing."""
    used = sorted({column for row in _rows(sheet) if len(row.cells) > 1 for column in row.places})
    runs = [[column for _, column in run] for _, run in groupby(enumerate(used), key=lambda pair: pair[1] - pair[0])]
    if len(runs) < 2 or any(len(run) < 2 for run in runs):
        return [sheet]
    panels: list[dict[int, dict[int, Cell]]] = [{} for _ in runs]
    for number, places in sheet.items():
        for column, cell in places.items():
            index = max(sum(run[0] <= column for run in runs) - 1, 0)
            panels[index].setdefault(number, {})[column] = cell
    bodies = [[row for row in _rows(panel) if len(row.cells) > 1] for panel in panels]
    if not all(len(body) > 1 and min(body[-1].places) not in body[-1].numeric for body in bodies):
        return [sheet]
    are_alike = len({body[0].cells[0].text for body in bodies}) == 1
    return [*panels] if are_alike or len({len(body) for body in bodies}) > 1 else [sheet]


def _stacked(rows: list[Row]) -> Iterator[Block]:
    if all(len(row.places) == 1 for row in rows) and len(rows) > 1:
        is_prose = any(row.cells[0].text.endswith((".", ":")) for row in rows)
        yield from _paragraphs(rows) if is_prose else _table(rows)
        return
    first = 0
    while first < len(rows):
        top = _table_top(rows, first)
        yield from _preamble(rows, range(first, top))
        first = _table_end(rows, top)
        yield from _table(rows[top:first])


def _table_top(rows: list[Row], first: int) -> int:
    """Skips titles, and the keys with values that stand above a wider table."""
    top = first
    while top < len(rows) and _is_title(rows, top):
        top += 1
    ahead = rows[top : top + LONGEST_PREAMBLE + 1]
    wide = next((index for index, row in enumerate(ahead) if len(row.places) > 2 and len(row.cells) > 1), 0)
    pairs = [row for row in ahead[:wide] if len(row.cells) == 2]
    if not pairs:
        return top
    if _are_group_labels(ahead[wide - 1], ahead[wide]):
        return top + wide - 1
    if any(row.cells[0].text.endswith(":") for row in pairs):
        return top + wide
    is_own_table = len(pairs) > 2 and not pairs[0].numeric and (pairs[0].is_marked or all(r.numeric for r in pairs[1:]))
    is_header = ahead[wide].is_marked or not ahead[wide].numeric or ahead[wide].after_gap
    starts_left = all(min(row.places) <= min(ahead[wide].places) for row in pairs)
    return top + wide if is_header and starts_left and not is_own_table else top


def _is_title(rows: list[Row], index: int) -> bool:
    """A title may share its row with a date at the far edge, or with more if an empty row parts it from the header."""
    row = rows[index]
    if len(row.cells) == 1:
        return not _is_group_header(rows, index)
    below = [below for below in rows[index + 1 : index + LONGEST_PREAMBLE] if len(below.cells) > 1][:2]
    if len(below) < 2 or row.cells[0].text.endswith(":"):
        return False
    header, body = below
    if header.numeric or len(header.cells) <= len(row.cells) or not (body.numeric or header.is_marked):
        return False
    if len(row.cells) > 2:
        return header.after_gap
    return len(header.cells) > 3 and sorted(row.places) == [min(header.places), max(header.places)]


def _are_group_labels(row: Row, header: Row) -> bool:
    """Two labels over a header are part of it if they stand apart, or if the first fills its empty corner."""
    are_apart = max(row.places) - min(row.places) > 1
    fills_corner = min(row.places) < min(header.places) and not row.numeric
    is_pair = row.cells[0].text.endswith(":") or header.after_gap
    return len(row.cells) == 2 and (are_apart or fills_corner) and not is_pair


def _is_group_header(rows: list[Row], index: int) -> bool:
    """A merged cell over some columns of the header, but not over the first."""
    if index + 1 == len(rows) or rows[index + 1].after_gap or len(rows[index].places) == 1:
        return False
    return min(rows[index].places) > min(rows[index + 1].places)


def _table_end(rows: list[Row], top: int) -> int:
    for index in range(top + 1, len(rows)):
        if rows[index].after_gap and index > top + 1:
            below = next((below for below in range(index, len(rows)) if len(rows[below].cells) > 1), None)
            if below is None or _is_new_header(rows, below, rows[top], rows[index - 1], titled=below > index):
                return index
    return len(rows)


def _is_new_header(rows: list[Row], index: int, header: Row, last: Row, *, titled: bool) -> bool:
    """An empty row alone ends no table: people put them between groups of rows too."""
    row = rows[index]
    if row.cells[0].text == header.cells[0].text and not row.numeric - header.numeric:
        return titled or [cell.text for cell in row.cells] != [cell.text for cell in header.cells]
    if row.cells[0].text.endswith(":") and len(row.cells) == 2 and len(header.cells) > 2:
        return True
    if index + 1 == len(rows) or len(row.places.keys() - header.places.keys() - last.places.keys()) > 1:
        return index + 1 < len(rows)
    if row.is_marked and not last.is_marked and not row.numeric - header.numeric:
        return True
    below = rows[index + 1]
    has_other_shape = row.places.keys() != header.places.keys() and below.places.keys() <= row.places.keys()
    return (
        not row.numeric
        and bool(below.numeric & row.places.keys())
        and (titled or has_other_shape or _turns(last, below))
    )


def _turns(above: Row, below: Row) -> bool:
    """Whether the numbers have moved to other columns."""
    return above.numeric != below.numeric


def _preamble(rows: list[Row], above: range) -> Iterator[Block]:
    for are_pairs, indexes in groupby(above, key=lambda at: len(rows[at].cells) == 2 and not _is_title(rows, at)):
        run = [rows[index] for index in indexes]
        if are_pairs:
            yield ItemList(tuple(Item(defined(*map(_whole, row.cells))) for row in run), numbered=False)
        else:
            yield from _paragraphs(run)


def _paragraphs(rows: list[Row]) -> list[Block]:
    """Exports note their date and source in rows that start with `#`."""
    parts = (part for row in rows for cell in row.cells for part in cell.parts)
    return [Paragraph(part, "metadata" if part.text.startswith("# ") else "body") for part in parts]


def _whole(cell: Cell) -> Text:
    return reduce(joined, cell.parts)


def _table(rows: list[Row]) -> list[Block]:
    columns = sorted({column for row in rows for column in row.places})
    check_cells(len(rows) * len(columns))
    grid = []
    for row in rows:
        start = row.cells[0].start
        grid.append([row.places.get(column) or Cell((), start, start) for column in columns])
    table = table_of(grid)
    return [table] if table else []


def _with_captions(blocks: list[Block]) -> list[Block]:
    """Among several tables, the title above each is what tells it from the others."""
    result: list[Block] = []
    for block in blocks:
        above = result[-1] if result else None
        if isinstance(block, Table) and isinstance(above, Paragraph) and not above.content.text.endswith("."):
            result[-1] = replace(block, caption=above.content.text)
        else:
            result.append(block)
    return result
