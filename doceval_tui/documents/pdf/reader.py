"""A PDF to a `Document`. Its places are pages."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile
from pathlib import Path

from doceval_tui.documents.cover import cover_title
from doceval_tui.documents.files import read_bytes
from doceval_tui.documents.grids import cell_of, table_of
from doceval_tui.documents.limits import UnreadableError
from doceval_tui.documents.lists import Placed, item_or_paragraph, nest
from doceval_tui.documents.model import Block, Cell, Document, Heading, Paragraph, Table, Text
from doceval_tui.documents.outline import is_reference, ranked_by_number, refine, title_of, with_numbered_headings
from doceval_tui.documents.pdf.continuation import continue_grid, take_last_rows
from doceval_tui.documents.pdf.extraction import UNMAPPED, extract_pages
from doceval_tui.documents.pdf.geometry import Line, Page, Word, lines_of, without_leader
from doceval_tui.documents.pdf.layout import Column, lay_out
from doceval_tui.documents.pdf.margins import strip_margins
from doceval_tui.documents.pdf.paragraphs import Typist, line_gap, starts_paragraph
from doceval_tui.documents.pdf.tables import Grid, Slot
from doceval_tui.documents.transcript import Draft
from doceval_tui.documents.wording import NOTE_LABELS

FOOTNOTE_START = re.compile(r"(?:\d{1,3}|[*†‡])\s?[A-Z“\"h]")
CONTINUED = re.compile(r"(?:table .{0,80})?\(?(?:continued|cont\.|cont'd)(?: on next page)?\)?\.?", re.IGNORECASE)
LARGER = 1.12
SMALLER = 0.93
HEADING_WORDS = 25
COVER_WORDS = 60
POINTS_PER_CHARACTER = 5


@dataclass(frozen=True, slots=True)
class _Passage:
    lines: list[Line]
    indent: float


def read(path: Path) -> Document:
    draft = Draft()
    pages = extract_pages(read_bytes(path), draft.skipped)
    _check_text(pages, draft.skipped)
    strip_margins(pages)
    reader = _Reader(pages, draft)
    blocks = reader.blocks()
    return draft.document(reader.title(pages) or title_of(blocks), "pdf", blocks)


def _check_text(pages: list[Page], skipped: list[str]) -> None:
    if not any(page.words for page in pages):
        raise UnreadableError("has no text layer: it is scanned or blank. Run OCR on it, or use the original file.")
    for page in pages:
        garbled = sum(UNMAPPED in word.text for word in page.words)
        if garbled > len(page.words) / 2:
            skipped.append(f"page {page.number}: its fonts do not say which letters they draw")
            page.words = []
    if not any(page.words for page in pages):
        raise UnreadableError("has fonts that do not say which letters they draw. Export it again, or run OCR on it.")


class _Reader:
    def __init__(self, pages: list[Page], draft: Draft) -> None:
        self._draft = draft
        self._typist = Typist(pages, draft)
        self._columns = [(page, column) for page in pages for column in lay_out(page)]
        lines = [piece for _, column in self._columns for piece in column.pieces if isinstance(piece, Line)]
        sizes = Counter(round(word.size, 1) for line in lines for word in line.words)
        if sizes.total() < 30:
            sizes.update(round(word.size, 1) for page in pages for word in page.words)
        self._body_size = max(sizes, key=sizes.__getitem__, default=0)
        self._gap = line_gap(lines)
        self._has_code_font = sum(line.words[-1].monospaced for line in lines) < 0.8 * len(lines)
        self._footnotes: list[list[Line]] = []
        self._pieces = self._joined_pieces()

    def title(self, pages: list[Page]) -> str:
        """Chapters may be headed in the title's type, so a first page with few words is looked at alone."""
        lines = [line for piece in self._pieces if isinstance(piece, _Passage) for line in piece.lines]
        if len(pages) > 1 and len(pages[0].words) <= COVER_WORDS:
            lines = [line for line in lines if line.page == pages[0].number]
        return cover_title([(line.text, round(line.size)) for line in lines], self._body_size)

    def blocks(self) -> list[Block]:
        pieces = self._pieces
        sizes = {
            round(piece.lines[0].size) for piece in pieces if isinstance(piece, _Passage) and self._is_heading(piece)
        }
        flow = [placed for piece in pieces for placed in self._placed(piece, sorted(sizes, reverse=True))]
        notes = [Paragraph(text, "footnote") for lines in self._footnotes if (text := self._typist.text(lines))]
        return [*refine(ranked_by_number(nest(with_numbered_headings(flow)))), *notes]

    def _joined_pieces(self) -> list[_Passage | Grid]:
        """Paragraphs and tables, whole across columns and pages."""
        pieces: list[_Passage | Grid] = []
        right = 0.0
        for page, column in self._columns:
            body = self._without_footnotes(column, page)
            if pieces and isinstance(pieces[-1], Grid):
                body = take_last_rows(pieces[-1], body)
            margin = _right_margin([piece for piece in body if isinstance(piece, Line)], page)
            for position, piece in enumerate(body):
                last = pieces[-1] if pieces else None
                if isinstance(piece, Grid):
                    if position or not isinstance(last, Grid) or not continue_grid(last, piece):
                        pieces.append(piece)
                    continue
                if isinstance(last, _Passage) and not starts_paragraph(last.lines, piece, right, self._gap):
                    last.lines.append(piece)
                else:
                    pieces.append(_Passage([piece], (piece.left - column.shift) / POINTS_PER_CHARACTER))
                right = margin
        return pieces

    def _without_footnotes(self, column: Column, page: Page) -> list[Line | Grid]:
        pieces = [piece for piece in column.pieces if isinstance(piece, Grid) or not CONTINUED.fullmatch(piece.text)]
        foot = list(takewhile(lambda piece: isinstance(piece, Line) and piece.top > 0.6 * page.height, pieces[::-1]))
        lines = [piece for piece in reversed(foot) if isinstance(piece, Line)]
        first = next((index for index in range(len(lines)) if self._are_footnotes(lines[index:])), len(lines))
        for line in lines[first:]:
            if line is lines[first] or _opens_footnote(line):
                self._footnotes.append([])
            self._footnotes[-1].append(line)
        return pieces[: len(pieces) - len(lines) + first]

    def _are_footnotes(self, lines: list[Line]) -> bool:
        is_small = all(line.size <= SMALLER * self._body_size for line in lines)
        return _opens_footnote(lines[0]) and (is_small or lines[0].words[0].raised)

    def _is_heading(self, passage: _Passage) -> bool:
        words = " ".join(line.text for line in passage.lines)
        is_sentence = words.endswith((".", ",", ";")) or len(words.split()) > HEADING_WORDS
        is_large = passage.lines[0].size >= LARGER * self._body_size
        # The label of a boxed warning is set large, but the section goes on after the box.
        is_label = words.casefold().rstrip(":!") in NOTE_LABELS - {"notes"}
        return is_large and not (is_sentence or is_label) and any(map(str.isalpha, words)) and not is_reference(words)

    def _placed(self, piece: _Passage | Grid, heading_sizes: list[int]) -> Iterator[Placed]:
        if isinstance(piece, Grid) and self._is_code(words := _words_of(piece)):
            pages = groupby(words, key=lambda word: word.page)
            texts = (self._typist.text([line]) for _, own in pages for line in lines_of(list(own)))
            yield from (Placed(Paragraph(text, "code")) for text in texts if text)
        elif isinstance(piece, Grid):
            if table := self._table(piece):
                yield Placed(table)
        elif text := self._typist.text(piece.lines):
            if self._is_heading(piece):
                yield Placed(Heading(heading_sizes.index(round(piece.lines[0].size)) + 1, text))
            elif self._is_code([word for line in piece.lines for word in line.words]):
                yield Placed(Paragraph(text, "code"), piece.indent)
            else:
                yield Placed(item_or_paragraph(text), piece.indent)

    def _is_code(self, words: list[Word]) -> bool:
        return self._has_code_font and all(word.monospaced for word in words)

    def _table(self, grid: Grid) -> Table | None:
        cells = {slot: self._cell(slot, row) for row in grid.rows for slot in dict.fromkeys(row)}
        used = [column for column in range(len(grid.rows[0])) if _has_own_text(grid, column)]
        return table_of([[cells[row[column]] for column in used] for row in grid.rows])

    def _cell(self, slot: Slot, row: list[Slot]) -> Cell:
        paragraphs: list[list[Line]] = []
        for line in filter(None, map(without_leader, slot.lines)):
            if not paragraphs or starts_paragraph(paragraphs[-1], line, slot.right - line.size, self._gap):
                paragraphs.append([])
            paragraphs[-1].append(line)
        texts: list[Text] = [text for lines in paragraphs if (text := self._typist.text(lines))]
        page = next((other.words[0].page for other in row if other.words), 1)
        return cell_of(map(Paragraph, texts), self._draft.reserve(0, f"page {page}"))


def _words_of(grid: Grid) -> list[Word]:
    slots = dict.fromkeys(slot for row in grid.rows for slot in row)
    return [word for slot in slots for word in slot.words]


def _opens_footnote(line: Line) -> bool:
    return bool(FOOTNOTE_START.match(line.text))


def _has_own_text(grid: Grid, column: int) -> bool:
    """A spacer column is empty, but for cells that span into it from the next."""
    return any(row[column].words and row[column] not in row[column + 1 :] for row in grid.rows)


def _right_margin(lines: list[Line], page: Page) -> float:
    """Where lines wrap. On a page of short lines alone, none did."""
    right = max((line.right for line in lines), default=0)
    has_wrapped = not lines or any(line.text[0].islower() for line in lines)
    return right if has_wrapped else max(right, page.width - min(line.left for line in lines))
