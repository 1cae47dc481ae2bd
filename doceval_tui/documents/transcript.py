"""Write blocks out as the readable text of a format that has none of its own, and point their spans at it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from doceval_tui.documents.model import Block, Cell, Document, Heading, Item, ItemList, Paragraph, Table, Text

INDENT = "  "


class Draft:
    """Hands out offsets for text as a reader finds it, and remembers the place of each."""

    def __init__(self) -> None:
        self.places: list[tuple[int, str]] = []
        self.skipped: list[str] = []
        self._end = 0

    def reserve(self, length: int, place: str) -> int:
        if not self.places or self.places[-1][1] != place:
            self._end += 1  # A jump, so that a text which runs on into the new place gets an anchor there.
            self.places.append((self._end, place))
        start, self._end = self._end, self._end + length + 1
        return start

    def document(self, title: str, format: str, blocks: Sequence[Block]) -> Document:
        return transcribe(Document("", title, format, "", tuple(blocks), tuple(self.places), tuple(self.skipped)))


def transcribe(draft: Document) -> Document:
    """The same blocks and places, over a text in which each paragraph, item and cell is one unbroken span."""
    writer = _Writer(draft)
    blocks = writer.blocks(draft.blocks, "")
    return replace(draft, text="".join(writer.pieces).rstrip("\n") + "\n", blocks=blocks, places=tuple(writer.places))


class _Writer:
    def __init__(self, draft: Document) -> None:
        self.pieces: list[str] = []
        self.places: list[tuple[int, str]] = []
        self._draft = draft
        self._length = 0

    def blocks(self, blocks: Iterable[Block], margin: str) -> tuple[Block, ...]:
        written = []
        for block in blocks:
            written.append(self._block(block, margin))
            self._write("" if margin else "\n")
        return tuple(written)

    def _block(self, block: Block, margin: str) -> Block:
        match block:
            case Heading():
                return replace(block, content=self._line(f"{margin}{'#' * block.level} ", block.content))
            case Paragraph():
                return replace(block, content=self._line(margin, block.content))
            case ItemList():
                return replace(block, items=tuple(self._item(item, margin) for item in block.items))
            case Table():
                return self._table(block, margin)

    def _item(self, item: Item, margin: str) -> Item:
        content = self._line(f"{margin}{item.marker or '-'} ", item.content)
        return Item(content, self.blocks(item.children, margin + INDENT), item.marker)

    def _table(self, table: Table, margin: str) -> Table:
        self._mark(0, table.start)
        self._write(f"{margin}{table.caption}\n" if table.caption else "")
        start = self._length
        written: dict[int, Cell] = {}
        for row in table.rows:
            self._write(f"{margin}|")
            for cell in row:
                self._write(" ")
                if id(cell) not in written:
                    written[id(cell)] = self._cell(cell, margin + INDENT)
                self._write(" |")
            self._write("\n")
        rows = tuple(tuple(written[id(cell)] for cell in row) for row in table.rows)
        return Table(rows, start, self._length - 1, table.caption)

    def _cell(self, cell: Cell, margin: str) -> Cell:
        start = self._length
        parts: list[Text] = []
        for part in cell.parts:
            self._write(f"\n{margin}" if parts else "")
            parts.append(self._text(part))
        self._write("\n" if cell.tables else "")
        tables = tuple(self._table(table, margin) for table in cell.tables)
        return Cell(tuple(parts), start, parts[-1].end if parts else self._length, cell.header, tables)

    def _line(self, prefix: str, text: Text) -> Text:
        self._mark(0, text.start)
        self._write(prefix)
        written = self._text(text)
        self._write("\n")
        return written

    def _text(self, text: Text) -> Text:
        for shown, source in text.anchors or ((0, text.start),):
            self._mark(shown, source)
        start = self._length
        self._write(text.text)
        return Text(text.text, start, self._length, (), text.lead, text.links)

    def _mark(self, ahead: int, source: int) -> None:
        place = self._draft.place(source)
        if not self.places or self.places[-1][1] != place:
            self.places.append((self._length + ahead, place))

    def _write(self, piece: str) -> None:
        self.pieces.append(piece)
        self._length += len(piece)
