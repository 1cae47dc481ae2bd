"""The facts of a table with a header: one for each cell that is not part of its row's key."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from doceval_tui.graph.ambiguity import doubt_about
from doceval_tui.graph.facts import CellRole, Fact
from doceval_tui.graph.names import name_key
from doceval_tui.graph.numbers import (
    DIGIT,
    bracketed_negative,
    has_leading_zero,
    is_magnitude,
    measures,
    names_things,
    quantity_of,
    restore_power,
    unit_in,
    with_unit,
)
from doceval_tui.graph.tables.blanks import is_centred
from doceval_tui.graph.tables.cells import (
    Piece,
    is_placeholder,
    qualified_values,
    same_cell,
    sign_of,
    whole,
    without_footnote_mark,
)
from doceval_tui.graph.tables.columns import Column, checklists, entity_columns, read_columns
from doceval_tui.graph.tables.keys import (
    DETAILS,
    KeyedRow,
    are_measurements,
    head_column,
    is_measurement,
    is_row_number,
    key_rows,
    says_nothing,
)
from doceval_tui.graph.tables.layout import Layout, without_continued
from doceval_tui.graph.tables.scale import NO_SCALE, may_be_unscaled, scale_of
from doceval_tui.graph.vocabulary import CROSSES, DASHES, NOTE_MARKS, TEXT_HEADERS, YES_MARKS
from doceval_tui.graph.walk import Setting, source_of
from doceval_tui.values.quantity import Quantity

DETAILS_RELATION = "details"
BLANK_AMONG_CHECK_MARKS = "no"

_UNIT_IN_PROSE = re.compile(r"\bin (\w+)\b")


class Grid:
    def __init__(self, layout: Layout, setting: Setting, lead_in: str = "") -> None:
        self.setting = setting
        self.columns = read_columns(layout, setting.decimal_comma)
        self.head = self.columns[head_column(self.columns)]
        self.rows = key_rows(layout.rows, self.columns, self.head.index)
        others = [column for column in self.columns if column is not self.head and not says_nothing(column)]
        before = others[: sum(column.index < self.head.index for column in others)]
        self.group_columns = [column for column in before if column.label in ("", self.head.label)]
        self.values = [column for column in others if column not in self.group_columns and column.label]
        self.unlabelled = [column for column in others[len(before) :] if not column.label]
        self._entities = entity_columns(self.head, [column for column in self.values if column not in before])
        for index in self._entities:
            self.columns[index].identifiers = False  # the rows say what each cell is
        remarks = [lead_in, *(note.text for note in layout.notes)]
        self._scale = scale_of(self.head.label, setting.captions, remarks)
        self._doubt_of_names = _doubt_of_names(self.head, self.values)
        self._numbered = is_row_number(self.head)
        self._checklists = checklists(self.values)
        self._has_ticks = any(column.signs & YES_MARKS for column in self.values)
        self._unit_column = next((column for column in self.values if column.holds_units), None)
        self._served = self._served_by(self._unit_column) if self._unit_column else set()
        self._names_units = self.head.shape == "name" and sum(map(bool, map(unit_in, self.head.texts))) > 1
        self._paired = {right.index for left, right in pairwise(self.values) if _lines_pair_up(left, right)}
        self._note_marks = {note.text[0] for note in layout.notes if note.text[:1] in NOTE_MARKS}

    def facts(self) -> Iterator[Fact]:
        for number, row in enumerate(self.rows):
            if not is_placeholder(row.head):
                yield from self._row_facts(number, row)

    def _row_facts(self, number: int, row: KeyedRow) -> Iterator[Fact]:
        keys = tuple((self._key_label(index), text) for index in row.further if (text := row.key_text(index)))
        groups = [row.band, *(row.key_text(column.index) for column in self.group_columns)]
        key_texts = [text for _, text in keys]
        labels = (label for label in (*self.setting.captions, *groups) if label and label not in key_texts)
        scope = (*dict.fromkeys((*self.setting.headings, *labels)), *key_texts)
        if row.details and DETAILS not in row.further:
            role = self._role(number, row, self.head, keys, row.details)
            yield self._fact(row, DETAILS_RELATION, row.details, scope, role)
        for column in self.values:
            if column.index not in row.further and not same_cell(row.cells[column.index], row.cells[self.head.index]):
                for piece in self._pieces(row, column):
                    role = self._role(number, row, column, keys, piece)
                    yield self._fact(row, column.label, piece, scope, role)

    def _key_label(self, index: int) -> str:
        label = self.columns[index].label if index >= 0 else ""
        return "row" if index == 0 and says_nothing(self.columns[0]) else "" if label == self.head.label else label

    def _pieces(self, row: KeyedRow, column: Column) -> list[Piece]:
        cell = row.cells[column.index]
        text = without_footnote_mark(cell.text)
        if column.index in self._checklists and DASHES.issuperset(text):
            written = [own for own in row.cells if own.parts]
            if len(written) == 1 and len(self.values) > 1 and row is not self.rows[-1]:
                return []  # a name alone may head the rows below it
            start, end = min(own.parts[0].start for own in written), max(own.parts[-1].end for own in written)
            return [whole(cell) if text else Piece(BLANK_AMONG_CHECK_MARKS, start, end)]
        is_field = text.endswith(":") and row.cells[self.head.index].text.endswith(":")  # as in `Phone: | Fax:`
        if is_placeholder(text) or text in self._note_marks or is_field:
            return []
        if column.index < self.head.index and len(cell.parts) == 1:
            return [replace(whole(cell), text=without_continued(text))]
        if ("(" in text or ":" in text) and (pieces := qualified_values(cell)):
            return pieces
        if column.index in self._paired and len(cell.parts) > 1:
            lines = zip(row.cells[column.index - 1].parts, cell.parts, strict=True)
            return [whole(cell), *(Piece(part.text, part.start, part.end, label.text) for label, part in lines)]
        return [Piece(text, cell.parts[0].start, cell.parts[-1].end)]

    def _role(
        self, number: int, row: KeyedRow, column: Column, keys: tuple[tuple[str, str], ...], piece: Piece
    ) -> CellRole:
        caption = self.setting.captions[-1] if self.setting.captions else ""
        transposed, partial = column.index in self._entities, bool(piece.qualifier) or row.shares_cell
        unit = self._unit(row, column) if DIGIT.search(piece.text) else ""
        place = number, column.index, self.head.label, keys, caption, transposed
        return CellRole(*place, unit, piece.qualifier, partial, self._mark(column, piece), self._numbered)

    def _mark(self, column: Column, piece: Piece) -> bool | None:
        if sign := sign_of(piece.text):
            if sign in CROSSES:
                return not self._has_ticks if column.shape == "mark" else None
            return sign in YES_MARKS
        is_blank = piece.text == BLANK_AMONG_CHECK_MARKS or DASHES.issuperset(piece.text)
        return False if is_blank and column.index in self._checklists else None

    def _unit(self, row: KeyedRow, column: Column) -> str:
        if column is self.head or column.identifiers or column.holds_units or column.is_unitless:
            return ""
        own = self._own_unit(row, column)
        return own if not self._scale.unit or measures(own) else self._scale.unit

    def _own_unit(self, row: KeyedRow, column: Column) -> str:
        if column.unit:
            return column.unit
        if self._unit_column:
            return restore_power(row.key_text(self._unit_column.index)) if column.index in self._served else ""
        in_name = unit_in(row.head) if self._names_units or self._scale.unit or self._row_says_what(column) else ""
        return in_name or (_unit_described(row) if column.is_plain else "")

    def _row_says_what(self, column: Column) -> bool:
        return column.index in self._entities or column.is_plain

    def _served_by(self, units: Column) -> set[int]:
        """A unit column serves its neighbour, and columns such as `Min` and `Max`, but not a price beside them."""
        numeric = [column for column in self.values if column.shape in ("number", "range") and not column.identifiers]
        nearest = min(numeric, key=lambda column: abs(column.index - units.index), default=None)
        return {column.index for column in numeric if column is nearest or self._row_says_what(column)}

    def _quantity(self, row: KeyedRow, column: Column, text: str) -> Quantity | None:
        is_identifier = column.identifiers or (self._row_says_what(column) and names_things(row.head))
        if is_identifier or has_leading_zero(text) or column.holds_units or column is self.head:
            return None
        if column.accounts and (negative := bracketed_negative(text, column.decimal_comma)):
            return negative
        quantity = quantity_of(text, column.decimal_comma)
        is_description = quantity and quantity.end < len(text) and name_key(column.label) in TEXT_HEADERS
        return None if is_description else quantity

    def _fact(self, row: KeyedRow, relation: str, piece: Piece, scope: tuple[str, ...], role: CellRole) -> Fact:
        quantity = self._quantity(row, self.columns[role.column], piece.text)
        doubt = doubt_about(row.head if role.transposed else relation, piece.text)
        return Fact(
            "table",
            row.head,
            relation,
            piece.text,
            (*scope, piece.qualifier) if piece.qualifier else scope,
            source_of(self.setting.document, self.setting.section, piece.start, piece.end),
            self.setting.group,
            quantity and with_unit(quantity, role.unit),
            role,
            doubt=doubt or self._doubt_of_names or self._doubt_of_scale(row, relation, quantity, role.unit),
        )

    def _doubt_of_scale(self, row: KeyedRow, relation: str, quantity: Quantity | None, unit: str) -> str:
        if quantity is None or self._scale == NO_SCALE or not quantity.text[-1].isdigit():
            return ""
        if not (unit or self._scale.is_certain):
            return "a remark beside the table may put it in thousands or millions"
        if unit and unit == self._scale.unit and is_magnitude(unit) and may_be_unscaled(f"{row.head} {relation}"):
            return f"the table's “{unit}” may not hold for it"
        return ""


def _doubt_of_names(head: Column, values: list[Column]) -> str:
    if are_measurements([column.label for column in values]):
        return "its header may be a row of data"
    if is_centred(head):
        return "nothing says which rows its name covers"
    return "its row is known only by a measurement" if is_measurement(head) else ""


def _lines_pair_up(left: Column, right: Column) -> bool:
    """Whether line goes with line, as names do with their numbers: always as many, and digits only on the right."""
    cells = list(zip(left.cells, right.cells, strict=True))
    several = [(names, values) for names, values in cells if len(names.parts) > 1 or len(values.parts) > 1]
    if not several or right.index != left.index + 1:
        return False
    return all(
        len({name.text for name in names.parts}) == len(names.parts) == len(values.parts)
        and all(len(line.text.split()) <= 4 for line in (*names.parts, *values.parts))
        and all(DIGIT.search(value.text) for value in values.parts)
        and not all(DIGIT.search(name.text) for name in names.parts)
        for names, values in several
    )


def _unit_described(row: KeyedRow) -> str:
    """The unit in a description such as `Time between retries in seconds`."""
    words = {word for cell in row.cells for word in _UNIT_IN_PROSE.findall(cell.text) if len(word) > 3}
    units = [word for word in words if unit_in(f"({word})")]
    return units[0] if len(units) == 1 else ""
