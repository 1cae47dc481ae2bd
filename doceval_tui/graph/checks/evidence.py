"""What a document has at an offset, looked up without any help from the extractors."""

from bisect import bisect_left, bisect_right

from doceval_tui.documents.model import Document, ItemList, Paragraph, Table, Text
from doceval_tui.graph.walk import walk

Place = tuple[Table, int, int]

REACH_OF_A_STEP = 6000
"""How many characters may lie between a step and the end of the next."""


class Evidence:
    def __init__(self, document: Document) -> None:
        self._text = document.text
        self._places: dict[int, list[Place]] = {}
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
        for row, cells in enumerate(table.rows):
            for column, cell in enumerate(cells):
                for inner in cell.tables:
                    self._add_table(inner)
                for part in cell.parts:
                    self._places.setdefault(part.start, []).append((table, row, column))
                    self._lines[part.start] = part.text

    def _add_line(self, text: Text, lead_in: str = "") -> None:
        self._lines[text.start] = text.text
        self._lead_ins[text.start] = lead_in

    def _line_at(self, offset: int) -> int:
        index = bisect_right(self._starts, offset)
        return self._starts[index - 1] if index else -1

    def places(self, offset: int) -> list[Place]:
        """A merged cell has several."""
        return self._places.get(self._line_at(offset), [])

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
