"""Whether a table has a header, how many rows it takes, and what it calls each column."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean

from doceval_tui.documents.model import Cell
from doceval_tui.graph.names import name_key
from doceval_tui.graph.numbers import DIGIT, unit_in
from doceval_tui.graph.tables.cells import is_bold, same_cell, shape_of
from doceval_tui.graph.vocabulary import (
    ATTRIBUTE_HEADERS,
    NEGATING_PREFIXES,
    OPPOSITE_HEADERS,
    RECORD_KEYS,
    TEXT_HEADERS,
    UNIT_HEADERS,
    VALUE_HEADERS,
)

Cells = tuple[Cell, ...]

MOST_HEADER_ROWS = 5
SAMPLE_ROWS = 30
FEWEST_ITEMS_AROUND_A_GAP = 3
MOST_WORDS_IN_A_LABEL = 4
KNOWN_HEADERS = VALUE_HEADERS | TEXT_HEADERS | RECORD_KEYS | ATTRIBUTE_HEADERS | UNIT_HEADERS

_SIGNS_OF_A_VALUE = (DIGIT, re.compile(r"@|://"), re.compile(r"\w\w \w{4,}\.$"), re.compile(r"^[^\w(\[#%$€£¥₹]"))
"""A digit, an address, the end of a sentence, an opening symbol."""
_WORD = re.compile(r"[^\W\d][\w'-]*")


def filled(row: Cells) -> list[Cell]:
    """The cells that hold something, a merged one once."""
    cells = [cell for cell in row if cell.parts]
    if len({cell.start for cell in cells}) == len(cells):
        return cells
    return [cell for index, cell in enumerate(row) if cell.parts and not (index and same_cell(row[index - 1], cell))]


def is_pair_list(rows: Sequence[Cells]) -> bool:
    """Whether the rows are keys with their values, one pair or more to a row, under no header."""
    first = rows[0]
    if len(first) % 2:
        return False
    keys = [cell for row in rows for cell in row[::2] if cell.parts]
    if keys and all(key.text.endswith(":") for key in keys):
        return True
    if len(first) == 2 and _is_cover_sheet(rows):
        return True
    if _is_marked(first) or not first[0].parts:
        return False
    if all(key.header or is_bold(key) for key in keys):
        return True
    return len(first) == 2 and not _heads_two_columns(rows) and all(shape_of(key.text) != "prose" for key in keys)


def is_list_in_columns(rows: Sequence[Cells]) -> bool:
    """Whether every column holds phrases of about the same length, so that none is the key of another."""
    if _is_marked(rows[0]) or any(is_bold(row[0]) or row[0].text.endswith(":") for row in rows):
        return False
    columns = [[cell.text for cell in column if cell.parts] for column in zip(*rows, strict=True)]
    if any(shape_of(text) not in ("name", "prose") for column in columns for text in column):
        return False
    lengths = [fmean(len(text.split()) for text in column) for column in columns]
    return min(lengths) >= 2 and max(lengths) <= 1.5 * min(lengths)


def are_separate_lists(rows: Sequence[Cells]) -> bool:
    """Whether what shares a row has nothing in common: under `Pros | Cons`, or in columns of their own lengths."""
    if len(rows[0]) == 2 and _are_opposites(rows[0]):
        return True
    if all(cell.parts for cell in rows[-1]):
        return False
    lists = []
    for column in zip(*rows[1:], strict=True):
        cells = without_count(column)
        lists.append([cell.text for cell in cells if cell.parts])
        if sum(bool(cell.parts) for cell in cells[len(lists[-1]) :]) > (len(lists[-1]) > FEWEST_ITEMS_AROUND_A_GAP):
            return False
    lengths = [len(items) for items in lists if items]
    if len(set(lengths)) < 2 or len(lists[0]) < 3:
        return False
    are_choices = all(len(set(items)) == len(items) and {*map(shape_of, items)} <= {"name"} for items in lists)
    if lengths[0] < max(lengths) - 1:
        return are_choices or len(set(lengths)) > 2
    are_sorted = min(lengths) > FEWEST_ITEMS_AROUND_A_GAP and all(sorted(own, key=name_key) == own for own in lists)
    return are_choices and (are_sorted or (len(set(lengths)) == len(lengths) > 2 and min(lengths) > 1))


def _are_opposites(header: Cells) -> bool:
    first, second = (" ".join(_WORD.findall(cell.text.casefold().replace("’", "'"))) for cell in header)
    return f"{first}/{second}" in OPPOSITE_HEADERS or second in (f"{prefix}{first}" for prefix in NEGATING_PREFIXES)


def without_count(column: Sequence[Cell]) -> Sequence[Cell]:
    """A list may have the number of its items a little below it."""
    last = max((index for index, cell in enumerate(column) if cell.parts), default=0)
    is_count = last > 1 and column[last].text.isdecimal() and not column[last - 1].parts
    return column[:last] if is_count and not column[0].text.isdecimal() else column


def _is_cover_sheet(rows: Sequence[Cells]) -> bool:
    """Markdown and CSV have no way to say that the first row of `Owner | Ann`, `Version | 2` is no header."""
    known = [name_key(row[0].text) in RECORD_KEYS for row in rows]
    is_header = name_key(rows[0][1].text) in VALUE_HEADERS | TEXT_HEADERS | RECORD_KEYS
    return known[0] and sum(known) >= max(len(rows) / 2, 2) and not is_header


def _heads_two_columns(rows: Sequence[Cells]) -> bool:
    label = rows[0][1].text
    if name_key(label) in VALUE_HEADERS | TEXT_HEADERS:
        return True
    below = [row[1].text for row in rows[1:SAMPLE_ROWS] if shape_of(row[1].text) != "empty"]
    if not below or _resembles_its_body(rows) or shape_of(label) != "name" or len(label.split()) > 5:
        return False
    with_digits = sum(bool(DIGIT.search(text)) for text in below) / len(below)
    if DIGIT.search(label):
        return all(shape_of(text) in ("number", "range") for text in below)
    return with_digits >= 0.8 or with_digits <= 0.2 or len(rows) > 12


def count_header_rows(rows: Sequence[Cells]) -> int:
    """Zero where the first row looks like the data under it."""
    if not _is_marked(rows[0]) and _looks_like_data(rows):
        return 0
    count = 1
    while count < min(MOST_HEADER_ROWS, len(rows) - 1) and _continues_header(rows, count):
        count += 1
    return count


def _is_marked(row: Cells) -> bool:
    cells = filled(row)
    return (len(cells) > 1 or not row[0].parts) and all(cell.header or is_bold(cell) for cell in cells)


def _resembles_its_body(rows: Sequence[Cells]) -> bool:
    """Whether more cells of the first row look like those under them than like their labels."""
    first = rows[0]
    series = [DIGIT.sub("", cell.text) for cell in first if DIGIT.search(cell.text) and _WORD.search(cell.text)]
    if not first[0].parts or len(set(series)) < len(series):
        return False  # an empty corner, or `Tier 1` beside `Tier 2`
    body = [row for row in rows[1:SAMPLE_ROWS] if not repeats(row, first)]
    columns = (column for column in zip(first, *body, strict=True) if column[0].parts)
    return sum(_likeness(top, below) for top, *below in columns) > 0


def repeats(row: Cells, header: Cells) -> bool:
    """A header that is typed again may leave some labels out."""
    return all(name_key(cell.text) == name_key(top.text) for cell, top in zip(row, header, strict=True) if cell.parts)


def _likeness(first: Cell, others: Sequence[Cell]) -> int:
    """1 for one more value of the column, -1 for its label, 0 where either may be."""
    top, below = first.text, [cell.text for cell in others if cell.parts and not same_cell(cell, first)]

    def mostly(test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(text)) for text in below) > len(below)

    if name_key(top) in KNOWN_HEADERS or unit_in(top):
        return -1
    if shape_of(top) == "name" and mostly(lambda text: shape_of(text) in ("number", "range", "mark")):
        return -1
    if not DIGIT.search(top) and mostly(DIGIT.search) and len(top.split()) <= MOST_WORDS_IN_A_LABEL:
        return -1
    if top in below:
        return 1
    if len(top.split()) > MOST_WORDS_IN_A_LABEL:
        return int(mostly(lambda text: len(text.split()) > MOST_WORDS_IN_A_LABEL))
    return int(not top.isdecimal() and any(sign.search(top) and mostly(sign.search) for sign in _SIGNS_OF_A_VALUE))


def _looks_like_data(rows: Sequence[Cells]) -> bool:
    first = rows[0]
    shapes = [shape_of(cell.text) for cell in first]
    if len(rows) == 1 or "prose" in shapes or "mark" in shapes or _resembles_its_body(rows):
        return True
    numbers = [cell.text for cell, shape in zip(first, shapes, strict=True) if shape == "number"]
    if not numbers:
        return False
    if _are_years(numbers):
        return False
    # A scale across the top: whole numbers that rise, over a body that looks different.
    scale = [int(text) for text in numbers if text.isdecimal()]
    rises = len(scale) == len(first) - 1 > 2 and all(low < high for low, high in pairwise(scale))
    return not (rises and not all(cell.text.isdecimal() for cell in rows[1][1:]))


def _are_years(texts: Sequence[str]) -> bool:
    return len(texts) > 1 and all(text.isdecimal() and 1900 <= int(text) <= 2100 for text in texts)


def _continues_header(rows: Sequence[Cells], index: int) -> bool:
    above, row = rows[index - 1], rows[index]
    if _is_unit_row(row) or (not row[0].parts and _is_marked(rows[0]) and _adds_words(row, rows[index + 1])):
        return True
    if len(filled(row)) < 2:
        return False
    if all(cell.header for cell in filled(row)) and not all(cell.header for cell in filled(rows[-1])):
        return True
    if any(same_cell(upper, lower) for upper, lower in zip(above, row, strict=True)):
        return True
    if _goes_on_in_words(rows, index):
        return True
    splits_a_span = any(
        same_cell(*upper) and not same_cell(*lower) for upper, lower in zip(pairwise(above), pairwise(row), strict=True)
    )
    has_gaps = not all(cell.parts for cell in above[1:])
    if not row[0].parts and splits_a_span:
        return True
    if (splits_a_span or has_gaps) and _are_years([cell.text for cell in row[1:] if DIGIT.search(cell.text)]):
        return row[0].text[:1] in ("", "(") or (splits_a_span and _is_marked(row) and not _is_marked(rows[index + 1]))
    return (splits_a_span or has_gaps or (bool(above[0].parts) and not row[0].parts)) and _words_over_numbers(
        rows, index
    )


def _adds_words(row: Cells, below: Cells) -> bool:
    """Bold words with no name beside them, over an amount, end the labels above."""
    amounts = (shape_of(lower.text) == "number" for cell, lower in zip(row, below, strict=True) if cell.parts)
    return is_row_of_labels(row) and all(amounts) and not any(same_cell(*cells) for cells in pairwise(row))


def _goes_on_in_words(rows: Sequence[Cells], index: int) -> bool:
    """A sheet's labels run over several bold rows, above columns of numbers."""
    if not (_is_marked(rows[0]) and is_row_of_labels(rows[index])):
        return False
    body = (at for at in range(index + 1, len(rows)) if not (is_row_of_labels(rows[at]) or _is_unit_row(rows[at])))
    below = next(body, len(rows))
    return _words_over_numbers([rows[index], *rows[below : below + 3]], 0) and below < len(rows)


def is_row_of_labels(row: Cells) -> bool:
    return _is_marked(row) and all(shape_of(cell.text) == "name" for cell in filled(row))


def is_plain_header(rows: Sequence[Cells], index: int) -> bool:
    """A full row of different words over numbers, with only rows that have gaps above it."""
    width = len(rows[index])
    if index + 2 >= len(rows) or any(len(filled(row)) == width for row in rows[:index]):
        return False
    return len({cell.text for cell in filled(rows[index])}) == width and _words_over_numbers(rows, index)


def _is_unit_row(row: Cells) -> bool:
    units = [cell.text.strip("()[]") for cell in row if cell.parts]
    is_no_record = not row[0].parts or _is_marked(row) or sum(map(is_bold, row)) > len(row) / 2
    return is_no_record and all(unit_in(f"({unit})") for unit in units)


def _words_over_numbers(rows: Sequence[Cells], index: int) -> bool:
    if any(shape_of(cell.text) != "name" for cell in filled(rows[index])):
        return False
    columns = zip(*rows[index : index + 4], strict=True)
    return any(
        label.parts and all(shape_of(cell.text) in ("number", "range", "mark") for cell in below)
        for label, *below in columns
    )


def labels_of(header: Sequence[Cells]) -> list[str]:
    """Each column's header cells, top down. A label in an upper row also covers the gaps to its right."""
    lines = [[" ".join(cell.text.split()) for cell in row] for row in header]
    units = lines.pop() if len(lines) > 1 and _is_unit_row(header[-1]) else []
    for upper, lower in pairwise(lines):
        for index in range(2, len(upper)):
            if not upper[index] and lower[index] and lower[index - 1]:
                upper[index] = upper[index - 1]
    if units:
        lines.append([unit and f"({unit.strip('()[]')})" for unit in units])
    return [" ".join(dict.fromkeys(filter(None, column))).removesuffix(":") for column in zip(*lines, strict=True)]
