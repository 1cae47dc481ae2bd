"""What every format is read into. Extractors see these blocks, never a format."""

from bisect import bisect_right
from operator import itemgetter
from typing import Literal

from doceval_tui.documents.memory import immutable

Role = Literal["body", "note", "footnote", "code", "example", "metadata", "contents"]

_OFFSET = itemgetter(0)


@immutable
class Text:
    """Words as a reader sees them, without markup or footnote marks, and where the document's text has them."""

    text: str
    start: int
    end: int
    anchors: tuple[tuple[int, int], ...] = ()
    """Pairs of an offset in `text` and one in the document, wherever markup shifts the two apart."""
    lead: int = 0
    """How many characters at the start are set in bold, as a term or label is."""
    links: tuple[str, ...] = ()

    def span(self, first: int, last: int) -> tuple[int, int]:
        """Where the document has `text[first:last]`."""
        start = self.start if first <= 0 else self.offset(first)
        end = self.end if last >= len(self.text) else self.offset(last - 1) + 1
        return start, end

    def offset(self, index: int) -> int:
        """Where the document has `text[index]`."""
        found = bisect_right(self.anchors, index, key=_OFFSET)
        shown, source = self.anchors[found - 1] if found else (0, self.start)
        return min(source + index - shown, self.end - 1)


@immutable
class Heading:
    level: int
    content: Text
    anchor: str = ""


@immutable
class Paragraph:
    content: Text
    role: Role = "body"
    """`metadata` is one `key: value` of the front matter; `contents` is a line of a table of contents."""


@immutable
class Item:
    content: Text
    children: tuple["Block", ...] = ()
    marker: str = ""
    """The number or letter as a reader sees it (`3.`, `(a)`, `2.1`), also if automatic. Empty for a bullet."""


@immutable
class ItemList:
    items: tuple[Item, ...]
    numbered: bool


@immutable
class Cell:
    parts: tuple[Text, ...]
    """Its paragraphs, list items or `<br>` lines. A line that merely wraps is not a part. Empty for an empty cell."""
    start: int
    end: int
    header: bool = False
    """Whether the format marks it as a header. Many real headers are not marked."""
    tables: tuple["Table", ...] = ()

    @property
    def text(self) -> str:
        return self.parts[0].text if len(self.parts) == 1 else "\n".join([part.text for part in self.parts])


@immutable
class Table:
    rows: tuple[tuple[Cell, ...], ...]
    """A full grid. A merged cell is repeated, with the same span, at each place that it covers."""
    start: int
    end: int
    caption: str = ""


Block = Heading | Paragraph | ItemList | Table


@immutable
class Document:
    id: str
    """Its name within the corpus."""
    title: str
    """Empty where the document states none."""
    format: str
    text: str
    """What every span indexes."""
    blocks: tuple[Block, ...]
    places: tuple[tuple[int, str], ...] = ()
    """Each offset from which a place such as `line 4`, `page 2` or `Parts!C7` holds, in order."""
    skipped: tuple[str, ...] = ()
    """What the reader met and could not read, each with its place."""

    def place(self, offset: int) -> str:
        found = bisect_right(self.places, offset, key=_OFFSET)
        return self.places[found - 1][1] if found else ""
