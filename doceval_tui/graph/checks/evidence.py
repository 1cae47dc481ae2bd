"""What a document has at an offset, looked up without any help from the extractors."""

import re
from bisect import bisect_left, bisect_right
from functools import lru_cache

from doceval_tui.documents.model import Cell, Document, ItemList, Paragraph, Table, Text
from doceval_tui.graph.walk import walk

ROWS_WITH_HEADERS = 16
REACH_OF_A_STEP = 6000
"""How many characters may lie between a step and the end of the next."""

_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+|[^\w\s\x21-\x7e]")


@lru_cache(maxsize=1 << 12)
def tokens(text: str) -> frozenset[str]:
    return frozenset(_TOKEN.findall(text.replace("\\", "").casefold()))


class Evidence:
    def __init__(self, document: Document) -> None:
        self._text = document.text
        self._row_words: dict[int, list[frozenset[str]]] = {}
        self._column_words: dict[int, frozenset[str]] = {}
        self._lines: dict[int, str] = {}
        self._lead_ins: dict[int, str] = {}
        for placed in walk(document):
            block = placed.block
            if isinstance(block, Table):
                self._add_table(block)
            elif isinstance(block, Paragraph):
                self._add_line(block.content)
            elif isinstance(block, ItemList):
                above = placed.previous.content.text if isinstance(placed.previous, Paragraph) else ""
                parent = placed.parent.content.text if placed.parent else ""
                for item in block.items:
                    self._add_line(item.content, f"{above} {parent}")
        self._starts = sorted(self._lines)

    def _add_table(self, table: Table) -> None:
        above: dict[int, Cell] = {}
        tops: dict[int, frozenset[str]] = {}
        for number, row in enumerate(table.rows):
            # A blank may stand for the cell above it.
            cells = [cell if cell.parts else above.get(index, cell) for index, cell in enumerate(row)]
            words = tokens(" ".join(cell.text for cell in cells))
            for index, cell in enumerate(cells):
                self._add_cell(cell, words, tops.get(index, frozenset()))
                if cell.parts:
                    above[index] = cell
                if number < ROWS_WITH_HEADERS:
                    label = next((left.text for left in row[index::-1] if left.parts), "")
                    tops[index] = tops.get(index, frozenset()) | tokens(label)
            for inner in {inner.start: inner for cell in row for inner in cell.tables}.values():
                self._add_table(inner)

    def _add_cell(self, cell: Cell, row_words: frozenset[str], column_words: frozenset[str]) -> None:
        """A merged cell is in several rows or columns."""
        for part in cell.parts:
            self._lines[part.start] = part.text
            self._row_words.setdefault(part.start, []).append(row_words)
            known = self._column_words.get(part.start)
            self._column_words[part.start] = column_words if known is None else known | column_words

    def _add_line(self, text: Text, lead_in: str = "") -> None:
        self._lines[text.start] = text.text
        self._lead_ins[text.start] = lead_in

    def _line_at(self, offset: int) -> int:
        index = bisect_right(self._starts, offset)
        return self._starts[index - 1] if index else -1

    def row_words(self, offset: int) -> frozenset[str]:
        rows = self._row_words.get(self._line_at(offset), [frozenset()])
        if len(rows) > 1:
            rows[:] = [frozenset().union(*rows)]
        return rows[0]

    def column_words(self, offset: int) -> frozenset[str]:
        return self._column_words.get(self._line_at(offset), frozenset())

    def lead_in(self, offset: int) -> str:
        return self._lead_ins.get(self._line_at(offset), "")

    def written(self, start: int, end: int) -> str:
        return self._text[start:end]

    def shown(self, start: int, end: int) -> str:
        """What a reader sees, without markup, of the lines that lie within a span."""
        starts = self._starts[bisect_left(self._starts, start) : bisect_left(self._starts, end)]
        return " ".join(self._lines[offset] for offset in starts if len(self._lines[offset]) <= end - offset + 1)

    def following(self, offset: int) -> str:
        return f"{self.written(offset, offset + REACH_OF_A_STEP)} {self.shown(offset, offset + REACH_OF_A_STEP)}"
