"""What a row takes from those above it: the names that its blank cells stand for, and the label of its group."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from doceval_tui.documents.model import Cell
from doceval_tui.graph.names import name_key
from doceval_tui.graph.tables.cells import is_total, same_cell, shape_of
from doceval_tui.graph.tables.columns import Column
from doceval_tui.graph.tables.layout import Row, without_continued
from doceval_tui.graph.vocabulary import OPTIONAL_HEADERS

FEW_BLANKS = 0.25


def filled_down(rows: Sequence[Row], columns: Sequence[Column], head: int) -> Iterator[Row]:
    """A name reaches down over blanks only where the table shows that they mean "as above"."""
    groups = [column.index for column in columns[:head] if column.shape in ("name", "prose")]
    doubtful = {index for index in groups if not _labels_runs(columns[index], columns[head])}
    shares_heads = len(columns[head].texts) < len(rows) and _shares_heads(columns[head:])
    counts = Counter(columns[head].texts)
    above: Row | None = None
    closed = ""
    for row in rows:
        cells, name = list(row.cells), row.cells[head]
        goes_on = not name.parts and shares_heads and _narrows(cells[head + 1 :], columns[head + 1 :])
        sums_up = is_total(name.text) if name.parts else not goes_on
        # A total that every group has is that group's. One that stands alone may be the whole table's.
        stands_apart = sums_up and counts[name.text] < 2
        closed = closed if row.band == closed else ""
        band = "" if closed or (stands_apart and name_key(row.band) not in name_key(name.text)) else row.band
        if above and above.band == band and not stands_apart:
            for index in (*groups, head):
                if cells[index].parts:
                    break
                if goes_on or index not in doubtful:
                    cells[index] = above.cells[index]
        if sums_up and not groups:
            closed = row.band
        filled = Row(tuple(cells), band)
        above = above if stands_apart and groups and not any(cell.parts for cell in cells[:head]) else filled
        yield filled


def is_centred(column: Column) -> bool:
    """Whether its labels may stand in the middle of their rows or at their foot, and so do not reach down."""
    return not column.cells[0].parts and len(column.texts) <= len(column.cells) / 2


def _labels_runs(column: Column, head: Column) -> bool:
    """A group's label is typed once, on its first row. One that is typed wherever it holds leaves real blanks."""
    cells = [cell for cell, name in zip(column.cells, head.cells, strict=True) if name.parts]
    if any(upper.text == lower.text != "" and not same_cell(upper, lower) for upper, lower in pairwise(cells)):
        return False
    runs = [label for label, _ in groupby(without_continued(cell.text) for cell in cells if cell.parts)]
    return len(runs) == len(set(runs)) and not is_centred(column) and name_key(column.label) not in OPTIONAL_HEADERS


def _shares_heads(columns: Sequence[Column]) -> bool:
    """An odd blank beside a column that names every row by itself is a missing value."""
    head, *others = columns
    is_odd = sum(not cell.parts for cell in head.cells) < FEW_BLANKS * len(head.cells)
    return bool(others) and not is_centred(head) and not (is_odd and others[0].is_unique)


def _narrows(cells: Sequence[Cell], columns: Sequence[Column]) -> bool:
    """Whether a row with no name says which case of the one above it is. Amounts alone are a total."""
    written = [(cell, column) for cell, column in zip(cells, columns, strict=True) if shape_of(cell.text) != "empty"]
    if not written or is_total(written[0][0].text):
        return False
    cell, column = written[0]
    if column.shape == "number":
        return column is columns[0] and len(written) > 1 and column.is_repetitive
    return shape_of(cell.text) != "number" or len(written) > 1
