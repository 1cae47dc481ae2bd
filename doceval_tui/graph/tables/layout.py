"""Which rows of a table are its title, its header, its data, group labels and notes."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby, pairwise
from operator import attrgetter
from typing import Literal

from doceval_tui.documents.model import Cell, Table
from doceval_tui.graph.names import name_key
from doceval_tui.graph.numbers import unit_in
from doceval_tui.graph.tables.cells import is_bold, same_cell, shape_of
from doceval_tui.graph.tables.header import (
    Cells,
    are_separate_lists,
    count_header_rows,
    filled,
    is_list_in_columns,
    is_pair_list,
    is_plain_header,
    is_row_of_labels,
    labels_of,
    repeats,
)
from doceval_tui.graph.vocabulary import CONTINUED_WORDS, CURRENCY_SIGNS

MOST_WORDS_IN_A_BAND = 8
MOST_ROWS_ABOVE_THE_HEADER = 12
FEWEST_STACKED_ROWS = 3

_FORM_FIELD = re.compile(r":$|☐")
"""A label with nothing after it, or a box to tick."""
_TRAILING_BRACKET = re.compile(r"\s*\(([^()]*?)\.?\)$")


@dataclass(slots=True)
class Row:
    cells: Cells
    band: str = ""
    """The label of the group of rows that it is in."""


@dataclass(slots=True)
class Layout:
    form: Literal["grid", "list", "lists", "headless"] = "grid"
    title: str = ""
    labels: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    pairs: list[tuple[Cell, Cell]] = field(default_factory=list)
    """Keys with their values: above the header, or all there is."""
    notes: list[Cell] = field(default_factory=list)


def is_blank_form(table: Table) -> bool:
    if any(len(filled(row)) > 1 for row in table.rows):
        return False
    cells = [cell for row in table.rows for cell in filled(row)]
    if len(cells) == 1 and cells[0].text.endswith("?"):
        return True
    return 2 * sum(bool(_FORM_FIELD.search(cell.text)) for cell in cells) >= max(len(cells), 2)


def read_layout(table: Table) -> Layout:
    rows = _without_empty_lines(table.rows)
    layout = Layout()
    if rows:
        rows = _without_empty_lines(_take_jottings(_take_preamble(rows, layout), layout))
    if not rows:
        return layout
    if len(rows[0]) == 1:
        _read_list(rows, layout)
    elif layout.title and any(cell.header for cell in table.rows[0]) and is_list_in_columns(rows):
        layout.form, layout.rows = "list", [*map(Row, rows)]
    elif _is_row_of_sums(rows):
        layout.pairs += zip(*rows, strict=True)
    elif is_pair_list(rows):
        _read_pairs(rows, layout)
    elif are_separate_lists(rows):
        layout.form, layout.labels, layout.rows = "lists", labels_of(rows[:1]), [*map(Row, rows[1:])]
    elif count := count_header_rows(rows):
        layout.labels = labels_of(rows[:count])
        _read_body(rows[count:], rows[:count], layout)
        _drop_currency_columns(layout)
        _end_last_band(layout.rows)
    else:
        layout.form, layout.rows = "list" if layout.title and _is_words(rows) else "headless", [*map(Row, rows)]
    return layout


def _without_empty_lines(rows: Sequence[Cells]) -> list[Cells]:
    """Also without a column that is only the right half of merged cells."""
    kept = [row for row in rows if any(cell.parts for cell in row)]
    columns = [
        index
        for index in range(len(kept[0]) if kept else 0)
        if any(row[index].parts and not (index and same_cell(row[index - 1], row[index])) for row in kept)
    ]
    if kept and len(columns) == len(kept[0]):
        return kept
    return [tuple(row[index] for index in columns) for row in kept]


def _take_preamble(rows: list[Cells], layout: Layout) -> list[Cells]:
    """Titles and pairs such as `Version | 2` may stand above the header."""
    widest = max(len(filled(row)) for row in rows[:50])
    for index, row in enumerate(rows[:MOST_ROWS_ABOVE_THE_HEADER]):
        cells = filled(row)
        could_be_header = not row[0].parts and (widest == 2 or bool(row[-1].parts))
        is_title = len(cells) == 1 and widest > 1 and not could_be_header
        is_pair = len(cells) == 2 and widest > 3 and not row[-1].parts and not _labels_columns(rows[index:][:2])
        if is_title:
            layout.title = layout.title or " ".join(cells[0].text.split())
        elif is_pair:
            layout.pairs.append((cells[0], cells[1]))
        else:
            return rows[index:]
    layout.title, layout.pairs = "", []
    return rows


def _take_jottings(rows: list[Cells], layout: Layout) -> list[Cells]:
    """Plain rows with gaps in them, above a full row of labels, are notes or a legend."""
    if all(cell.parts for cell in rows[0][1:]):
        return rows
    near_top = range(min(len(rows), MOST_ROWS_ABOVE_THE_HEADER))
    marked = (index for index in near_top if is_row_of_labels(rows[index]))
    # One row with gaps above a plain header labels groups of its columns.
    top = next(chain(marked, (index for index in near_top[2:] if is_plain_header(rows, index))), 0)
    if not 0 < top < len(rows) - 1 or len(filled(rows[top])) < len(rows[top]):
        return rows
    cells = [cell for row in rows[:top] for cell in filled(row)]
    labels_groups = top == 1 and not rows[0][0].parts and 2 * len(cells) <= len(rows[0])
    if labels_groups or any(cell.header or is_bold(cell) for cell in cells):
        return rows
    layout.notes += cells
    return rows[top:]


def _labels_columns(rows: list[Cells]) -> bool:
    """Two labels head groups of columns if a gap parts them, or if the first has no other label under it."""
    row, below = rows[0], rows[-1]
    places = [index for index, cell in enumerate(row) if cell.parts]
    if row[0].parts and not below[0].parts and not row[0].text.endswith(":") and shape_of(row[1].text) == "name":
        return True
    return any(not cell.parts for cell in row[places[0] : places[-1]]) or (places[0] > 0 and len(places) > 2)


def _is_row_of_sums(rows: Sequence[Cells]) -> bool:
    """Labels over one row of money, as a summary has them. No sum names that row."""
    if len(rows) != 2 or rows[1][0].text[:1] not in CURRENCY_SIGNS:
        return False
    return [{shape_of(cell.text) for cell in row} for row in rows] == [{"name"}, {"number"}]


def _is_words(rows: Sequence[Cells]) -> bool:
    return all(shape_of(cell.text) in ("name", "prose", "empty") for row in rows for cell in row)


def _read_list(rows: list[Cells], layout: Layout) -> None:
    first = rows[0][0]
    if len(rows) > 1 and (first.header or is_bold(first)):
        layout.title, rows = first.text, rows[1:]
    # A header of several paragraphs labels the fields of records that are stacked in one cell each.
    if layout.title and not (first.header and len(first.parts) > 1):
        layout.form, layout.rows = "list", [*map(Row, rows)]
    else:
        layout.notes += [row[0] for row in rows]


def _read_pairs(rows: list[Cells], layout: Layout) -> None:
    for row in rows:
        for key, value in zip(row[::2], row[1::2], strict=True):
            if same_cell(key, value) or (value.parts and not key.parts):
                layout.notes.append(value)
            elif key.parts:
                layout.pairs.append((key, value))


def _read_body(rows: list[Cells], header: list[Cells], layout: Layout) -> None:
    first_cells = {name_key(row[0].text) for row in header}
    written = [filled(row) for row in rows]
    widths = Counter(map(len, written))
    mostly_full = len(layout.labels) > 2 and widths[len(layout.labels)] >= 0.8 * (len(rows) - widths[1]) > 0
    lone = [index for index, row in enumerate(rows) if row[0].parts and len(written[index]) == 1]
    opens_with_band = lone[:1] == [0] and len(lone) > 1 and all(b - a > 2 for a, b in pairwise([*lone, len(rows)]))
    band = ""
    for row, cells in zip(rows, written, strict=True):
        if name_key(row[0].text) in first_cells and len(cells) > 1 and any(repeats(row, top) for top in header):
            continue
        alone = len(cells) == 1 and bool(row[0].parts)
        if not (alone and (mostly_full or opens_with_band or _is_set_apart(row))):
            if band.endswith("(%)") and unit_in(row[0].text):
                band = ""  # under `Sex (%)`, a row such as `Weight (kg)` is the next measure
            lines = _unstacked(row)
            layout.rows += (Row(line, band) for line in lines)
            layout.notes += [] if lines else [row[0]]
        elif _is_band(cells[0].text, follows_another=bool(band)) and row is not rows[-1]:
            band = without_continued(" ".join(cells[0].text.split()).removesuffix(":"))
        else:
            layout.notes.append(cells[0])


def _is_set_apart(row: Cells) -> bool:
    return same_cell(row[0], row[1]) or is_bold(row[0]) or row[0].text.endswith((":", "(%)"))


def _end_last_band(rows: list[Row]) -> None:
    """Where every group lists the same names, what follows them at the foot belongs to no group."""
    groups = [list(group) for band, group in groupby(rows, key=attrgetter("band")) if band]
    if len(groups) > 1:
        size = len(groups[0])
        lists = {tuple(row.cells[0].text for row in group) for group in (*groups[:-1], groups[-1][:size])}
        for row in groups[-1][size:] if size > 1 and len(lists) == 1 else ():
            row.band = ""


def _drop_currency_columns(layout: Layout) -> None:
    """Accounts set the currency sign in a column of its own, which takes the label of the amounts beside it."""
    labels = layout.labels
    for index in reversed(range(1, len(labels) - 1)):
        if labels[index + 1] in ("", labels[index]):
            own = {row.cells[index].text for row in layout.rows if not same_cell(*row.cells[index : index + 2])} - {""}
            if own and own <= CURRENCY_SIGNS:
                del labels[index + 1]
                for row in layout.rows:
                    row.cells = row.cells[:index] + row.cells[index + 1 :]


def _unstacked(row: Cells) -> list[Cells]:
    """Several rows typed into one, with names down its first cell and amounts down the others.

    None where the lines do not pair up, since any amount might then be put to the wrong name.
    """
    names = row[0].parts
    if len(names) < FEWEST_STACKED_ROWS:
        return [row]
    stacks = [cell.parts[1:] if cell.parts and unit_in(f"({cell.parts[0].text})") else cell.parts for cell in row[1:]]
    amounts = [[shape_of(line.text) in ("number", "range", "empty") for line in stack] for stack in stacks if stack]
    if not amounts or not all(len(stack) > 1 and sum(stack) > len(stack) / 2 for stack in amounts):
        return [row]
    if any(len(stack) != len(names) for stack in stacks):
        return []
    return [tuple(Cell((part,), part.start, part.end) for part in line) for line in zip(names, *stacks, strict=True)]


def _is_band(text: str, *, follows_another: bool) -> bool:
    """A long label that was taken for a note would leave its rows in the group above."""
    is_short = follows_another or len(text.split()) <= MOST_WORDS_IN_A_BAND
    return is_short and not text.endswith(".") and not text.startswith(("*", "†"))


def without_continued(label: str) -> str:
    match = _TRAILING_BRACKET.search(label) if label.endswith(")") else None
    return label[: match.start()] if match and match[1].casefold() in CONTINUED_WORDS else label
