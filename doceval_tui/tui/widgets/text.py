"""Scrolling text that draws only the rows in view: a panel of details, and a document with its spans marked."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rich.cells import cell_len
from rich.text import Span, Text
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from doceval_tui.tui.ink import cell, strip_of
from doceval_tui.tui.widgets.wrapping import is_tabular, screen_rows

if TYPE_CHECKING:
    from doceval_tui.cases.evidence import Evidence


class TextView(ScrollView, can_focus=True):
    ALLOW_MAXIMIZE = True
    KEEPS_TABLES = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("k", "scroll_up", show=False),
        Binding("j", "scroll_down", show=False),
        Binding("g", "scroll_home", show=False),
        Binding("G", "scroll_end", show=False),
        Binding("left,h", "sideways(-1)", show=False),
        Binding("right,l", "sideways(1)", show=False),
    ]

    def __init__(self, *, id: str, title: str = "") -> None:
        super().__init__(id=id, classes="panel")
        self.plain = ""
        self._spans: Sequence[Span] = ()
        self._rows: list[tuple[int, int]] = []
        self.set_title(title)

    def set_title(self, title: str) -> None:
        self.border_title = cell(title)

    def show(self, text: Text, *, keep_place: bool = False) -> None:
        whole = Text.assemble(text)
        self.plain, self._spans = whole.plain, whole.spans
        self._lay_out()
        if not keep_place:
            self.scroll_to(y=0, animate=False, immediate=True)

    def action_sideways(self, step: int) -> None:
        self.screen.focus_next(".panel") if step > 0 else self.screen.focus_previous(".panel")

    def on_resize(self) -> None:
        self._lay_out()

    def render_line(self, y: int) -> Strip:
        width, index = self.scrollable_content_region.width, y + self.scroll_offset.y
        if index >= len(self._rows):
            return Strip.blank(width, self.rich_style)
        start, end = self._rows[index]
        row = self.plain[start:end]
        spans = [
            Span(max(s.start, start) - start, min(s.end, end) - start, s.style) for s in self._spans_in(start, end)
        ]
        # Text would drop some control characters, and shift the spans after them.
        text = Text(row.translate(_DROPPED_BY_RICH), spans=spans)
        shift = self._shift(row)
        return strip_of(self, text, self.rich_style).crop_extend(shift, shift + width, self.rich_style)

    @property
    def _width(self) -> int:
        return max(self.scrollable_content_region.width, 10)

    def _lay_out(self) -> None:
        if self.size.width:
            self._rows = screen_rows(self.plain, self._width, self.KEEPS_TABLES)
            self.virtual_size = Size(0, len(self._rows))
            self.refresh()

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

    def show_source(self, title: str, text: str, marks: Sequence[Span], shaded: Sequence[tuple[int, int]] = ()) -> None:
        """Scroll to the first mark. `shaded` is sorted, and its spans do not overlap."""
        self.set_title(title)
        self.plain, self._spans, self._shaded = text, marks, shaded
        self._lay_out()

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

    def _lay_out(self) -> None:
        super()._lay_out()
        if not (self._spans and self._rows and self.size.width):
            return
        mark = self._spans[0]
        index = max(bisect_right(self._rows, mark.start, key=lambda row: row[0]) - 1, 0)
        start, end = self._rows[index]
        left, right = (cell_len(self.plain[start : min(at, end)]) for at in (mark.start, mark.end))
        self._table_shift = max(min(right + 2 - self._width, left - 2), 0)
        height, top = self.size.height, self.scroll_offset.y
        if not top + 1 <= index < top + height * 2 // 3:
            self.scroll_to(y=max(index - height // 3, 0), animate=False, immediate=True, force=True)

    def _spans_in(self, start: int, end: int) -> Iterable[Span]:
        index = bisect_right(self._shaded, start, key=lambda span: span[1])
        while index < len(self._shaded) and self._shaded[index][0] < end:
            yield Span(*self._shaded[index], "shade")
            index += 1
        yield from super()._spans_in(start, end)

    def _shift(self, row: str) -> int:
        return self._table_shift if is_tabular(row) else 0
