"""Scrolling text that draws only the rows in view: a panel of details, and a document with its spans marked."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Span, Text
from textual.geometry import Size
from textual.strip import Strip

from doceval_tui.tui.ink import Pen
from doceval_tui.tui.widgets.panel import Panel
from doceval_tui.tui.widgets.wrapping import is_tabular, screen_rows

if TYPE_CHECKING:
    from doceval_tui.cases.evidence import Evidence


class TextView(Panel):
    KEEPS_TABLES = False

    def __init__(self, *, id: str, title: str = "") -> None:
        super().__init__(id=id, title=title)
        self.plain = ""
        self._spans: Sequence[Span] = ()
        self._wrapped: tuple[str, int, list[tuple[int, int]]] = ("", 0, [])

    @property
    def length(self) -> int:
        return len(self._rows)

    def show(self, text: Text, *, keep_place: bool = False) -> None:
        whole = Text.assemble(text)
        self.plain, self._spans = whole.plain, whole.spans
        self.top = self.top if keep_place else 0
        self.refresh()

    def draw(self, pen: Pen, width: int, height: int) -> Iterator[Strip]:
        for start, end in self._rows[self.top : self.top + height]:
            row = self.plain[start:end]
            spans = [
                Span(max(s.start, start) - start, min(s.end, end) - start, s.style) for s in self._spans_in(start, end)
            ]
            # Text would drop some control characters, and shift the spans after them.
            shift, text = self._shift(row), Text(row.translate(_DROPPED_BY_RICH), spans=spans)
            line = pen.write(text, shift + width)
            yield line.crop(shift) if shift else line

    @property
    def _rows(self) -> list[tuple[int, int]]:
        if self._wrapped[:2] != (self.plain, self.room):
            self._wrapped = self.plain, self.room, screen_rows(self.plain, max(self.room, 10), self.KEEPS_TABLES)
        return self._wrapped[2]

    def _spans_in(self, start: int, end: int) -> Iterable[Span]:
        return (span for span in self._spans if span.start < end and span.end > start)

    def _shift(self, row: str) -> int:
        return 0


_DROPPED_BY_RICH = {code: 0x2400 + code for code in (7, 8, 11, 12)}


class SourceView(TextView):
    """Tables are not wrapped. They slide sideways, to the marked cell or by key."""

    KEEPS_TABLES = True

    def __init__(self, *, id: str) -> None:
        super().__init__(id=id, title="Source")
        self._shaded: Sequence[tuple[int, int]] = ()
        self._table_shift = 0
        self._aimed_for: Size | None = None

    def show_source(self, title: str, text: str, marks: Sequence[Span], shaded: Sequence[tuple[int, int]] = ()) -> None:
        """Scroll to the first mark. `shaded` is sorted, and its spans do not overlap."""
        self.set_title(title)
        self.plain, self._spans, self._shaded = text, marks, shaded
        self._aimed_for = None
        self.refresh()

    def show_evidence(self, places: Sequence[tuple["Evidence", str]], texts: Mapping[str, str]) -> None:
        """Each place with its style. One is marked only where the text still has its quote."""
        found = [(at, style) for at, style in places if texts.get(at.document, "")[at.start : at.end] == at.quote]
        if not found:
            self.show(Text("The document no longer has this passage." if places else "No source.", "muted"))
            return
        first = found[0][0]
        marks = [Span(at.start, at.end, style) for at, style in found if at.document == first.document]
        self.show_source(f"{first.document} › {first.place}", texts[first.document], marks)

    def show(self, text: Text, *, keep_place: bool = False) -> None:
        self._shaded = ()
        self.set_title("Source")
        super().show(text, keep_place=keep_place)

    @property
    def marked(self) -> list[str]:
        return [self.plain[span.start : span.end] for span in self._spans]

    def action_sideways(self, step: int) -> None:
        if step < 0 and not self._table_shift:
            super().action_sideways(step)
        self._table_shift = max(self._table_shift + step * 10, 0)
        self.refresh()

    def aim(self) -> None:
        if self._aimed_for == self.size or not self._spans:
            return
        self._aimed_for = self.size
        mark = self._spans[0]
        index = max(bisect_right(self._rows, mark.start, key=lambda row: row[0]) - 1, 0)
        start, end = self._rows[index]
        left, right = (cell_len(self.plain[start : min(at, end)]) for at in (mark.start, mark.end))
        self._table_shift = max(min(right + 2 - self.room, left - 2), 0)
        if not self.top + 1 <= index < self.top + self.size.height * 2 // 3:
            self.top = index - self.size.height // 3

    def _spans_in(self, start: int, end: int) -> Iterable[Span]:
        index = bisect_right(self._shaded, start, key=lambda span: span[1])
        while index < len(self._shaded) and self._shaded[index][0] < end:
            yield Span(*self._shaded[index], "shade")
            index += 1
        yield from super()._spans_in(start, end)

    def _shift(self, row: str) -> int:
        return self._table_shift if is_tabular(row) else 0
