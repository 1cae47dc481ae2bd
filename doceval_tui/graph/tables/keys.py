"""What names each row: its head, and as few further cells as tell it from the rows with the same head."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from doceval_tui.graph.names import name_key
from doceval_tui.graph.tables.blanks import filled_down
from doceval_tui.graph.tables.cells import Piece, is_placeholder, name_and_details, same_cell
from doceval_tui.graph.tables.columns import Column
from doceval_tui.graph.tables.header import Cells
from doceval_tui.graph.tables.layout import Row, without_continued
from doceval_tui.graph.vocabulary import NAME_HEADERS, POSITION_HEADERS, ROW_NUMBER_HEADERS, TEXT_HEADERS, UNIT_HEADERS

MOST_FURTHER_KEYS = 4
BAND, DETAILS = -1, -2
"""What can tell rows apart besides a column."""

_ROW_NUMBER = re.compile(r"\d{1,9}\.?")


@dataclass(slots=True)
class KeyedRow:
    cells: Cells
    """With the blanks that mean "as above" filled in."""
    band: str
    head: str
    details: Piece | None
    further: list[int] = field(default_factory=list)
    shares_cell: bool = False
    """Another row has the very same key cell, so the two give several values for one thing."""

    def key_text(self, column: int) -> str:
        if column == BAND:
            return self.band
        if column == DETAILS:
            return self.details.text.partition("\n")[0] if self.details else ""
        text = without_continued(" ".join(self.cells[column].text.split()))
        return "" if is_placeholder(text) else text


def is_row_number(column: Column) -> bool:
    """A column of row numbers, such as the index that a data frame prints."""
    label = name_key(column.label)
    if column.index or label not in POSITION_HEADERS or not column.texts:
        return False
    if not all(_ROW_NUMBER.fullmatch(text) for text in column.texts):
        return False
    numbers = {int(text.rstrip(".")) for text in column.texts}
    return len(numbers) == len(column.texts) and (min(numbers) <= 1 or (not label and max(numbers) < 1000))


def says_nothing(column: Column) -> bool:
    return name_key(column.label) in ROW_NUMBER_HEADERS and is_row_number(column)


def head_column(columns: Sequence[Column]) -> int:
    """The first column that names the rows. Row numbers do only where nothing else does."""
    numbered = is_row_number(columns[0])
    candidates = columns[1:] if numbered else columns
    first = candidates[0]
    if numbered and (len(candidates) == 1 or first.shape == "prose" or name_key(first.label) in TEXT_HEADERS):
        return 0
    if first.shape in ("mark", "empty") or (first.shape == "number" and not _is_scale(first)):
        names = (column.index for column in candidates if column.shape == "name" and column.is_unique)
        return next(names, 0)
    for column, following in pairwise(candidates[:-1]):
        if not _groups(column, following):
            return column.index
    return candidates[max(len(candidates) - 2, 0)].index


def _is_scale(column: Column) -> bool:
    """Whole numbers, the numbers of items, or numbers that rise row by row, can name rows. Measurements cannot."""
    are_names = column.identifiers or (column.label and name_key(column.label) in POSITION_HEADERS)
    values = [] if are_names else _fractions(column.texts)
    return not values or (len(values) > 5 and values == sorted(values))


def is_measurement(column: Column) -> bool:
    return column.shape == "number" and not column.identifiers and are_measurements(column.texts)


def are_measurements(texts: Sequence[str]) -> bool:
    """Fractions that go up and down were measured, and nobody would look anything up by one."""
    values = _fractions(texts)
    turns = sum((first < second) != (second < third) for (first, second), (_, third) in pairwise(pairwise(values)))
    return turns > max(0.4 * len(values), 2)


def _fractions(texts: Sequence[str]) -> list[float]:
    """Empty unless every cell is a plain number, and not all are whole."""
    if all(text.isdecimal() for text in texts):
        return []
    try:
        return [float(text.replace(",", ".")) for text in texts]
    except ValueError:
        return []


def _groups(column: Column, following: Column) -> bool:
    """Whether a column only sorts the rows into groups, and the next one names them."""
    if name_key(following.label) in TEXT_HEADERS or following.is_repetitive:
        return False
    names = [name_and_details(cell)[0] for cell in following.cells if cell.parts]
    if following.shape not in ("name", "prose") or sum(len(name.split()) for name in names) > 8 * len(names):
        return False
    if not column.label or column.label == following.label:
        return not column.is_unique or len(column.texts) < len(column.cells)
    groups = len(set(column.texts))
    if name_key(following.label) in NAME_HEADERS and following.is_unique:
        return groups < len(column.cells)
    is_varied = len(set(following.texts)) >= 0.7 * len(following.texts)
    return is_varied and groups <= 0.6 * len(column.cells) and len(set(names)) >= 1.5 * groups


def key_rows(rows: Sequence[Row], columns: Sequence[Column], head: int) -> list[KeyedRow]:
    keyed = []
    for row in filled_down(rows, columns, head):
        name, details = name_and_details(row.cells[head])
        keyed.append(KeyedRow(row.cells, row.band, without_continued(name), details))
    candidates = _further_key_candidates(columns, head)
    values = {column.index for column in columns if column.index != head and not says_nothing(column)}
    for namesakes in _split(keyed, None):
        _tell_apart(namesakes, candidates, values, head)
    if sum(head + 1 in row.further for row in keyed) >= len(keyed) / 3:
        # A column that narrows many heads also narrows one that happens to occur once.
        for alone in (row for row in keyed if not row.further):
            alone.further.append(head + 1)
    return keyed


def _further_key_candidates(columns: Sequence[Column], head: int) -> list[int]:
    """Best first. The last column is always a value, and so are amounts unless they form a grid with the head."""
    before = [column.index for column in reversed(columns[:head]) if not is_row_number(column)]
    after = [
        column
        for column in columns[head + 1 : -2 if columns[-1].holds_units else -1]
        if name_key(column.label) not in UNIT_HEADERS | TEXT_HEADERS and column.shape not in ("prose", "mark", "empty")
    ]
    adjacent = [
        column.index
        for column in after[:1]
        if column.index == head + 1 and (column.shape != "number" or _forms_grid(columns[head], column))
    ]
    named = [column for column in after if _could_name(column)]
    named.sort(key=lambda column: not column.is_unique)
    last_resort = [0] if head and is_row_number(columns[0]) else []
    return [BAND, *before, DETAILS, *adjacent, *(column.index for column in named), *last_resort]


def _could_name(column: Column) -> bool:
    return column.shape == "name" or column.identifiers or (column.shape == "range" and column.is_repetitive)


def _forms_grid(head: Column, column: Column) -> bool:
    return head.is_repetitive and (column.is_repetitive or column.identifiers)


def _split(rows: Sequence[KeyedRow], column: int | None) -> list[list[KeyedRow]]:
    """The sets of rows that still cannot be told apart, by their heads or by this column."""
    groups: defaultdict[str, list[KeyedRow]] = defaultdict(list)
    for row in rows:
        groups[name_key(row.head) if column is None else row.key_text(column)].append(row)
    return [group for group in groups.values() if len(group) > 1]


def _tell_apart(rows: list[KeyedRow], candidates: list[int], values: set[int], head: int) -> None:
    usable = [
        column
        for column in candidates
        if len({row.key_text(column) for row in rows}) > 1 and values - {column, *rows[0].further}
    ]
    if not usable or len(rows[0].further) == MOST_FURTHER_KEYS:
        for row, other in pairwise(rows):
            if same_cell(row.cells[head], other.cells[head]):
                row.shares_cell = other.shares_cell = True
        return
    # What stands beside the head belongs to the key. Of the other columns, one that suffices by itself is best.
    sufficient = (column for column in usable if column in values and not _split(rows, column))
    chosen = usable[0] if usable[0] <= head + 1 else next(sufficient, usable[0])
    for row in rows:
        row.further.append(chosen)
    for remaining in _split(rows, chosen):
        _tell_apart(remaining, candidates, values, head)
