"""A Word file to a `Document`. Its places are paragraphs, and the rows of tables."""

import re
from collections import Counter
from functools import reduce
from pathlib import Path
from xml.etree.ElementTree import Element

from doceval_tui.documents.cover import cover_title
from doceval_tui.documents.grids import cell_of, table_of
from doceval_tui.documents.limits import check_cells
from doceval_tui.documents.lists import Placed, item_or_paragraph, nest, with_role
from doceval_tui.documents.model import Block, Cell, Document, Heading, Item, Paragraph, Role, Text
from doceval_tui.documents.outline import could_be_heading, refine, title_of, with_numbered_headings
from doceval_tui.documents.texts import is_bold, joined, numbered, plain, rewrapped
from doceval_tui.documents.transcript import Draft
from doceval_tui.documents.word.numbering import Number, Numbering
from doceval_tui.documents.word.package import Package, integer, is_on, open_package, setting
from doceval_tui.documents.word.runs import read_lines, run_text, visible_runs, within
from doceval_tui.documents.word.styles import Styles

HEADING_STYLE = re.compile(r"(?:.*\b)?(?:sub-?)?head(?:ing|line)?\s?(\d)?\b.*|(?:appendix|annex)(?: title)?")
STYLE_ROLES: dict[str, Role] = {
    r"toc \d|table of figures": "contents",
    r"(?:source )?code(?: block)?|html preformatted": "code",
    r"note|tip|warning|caution": "note",
}
TWIPS_PER_CHARACTER = 120
BODY_OUTLINE = 9
LARGER = 1.2
"""How much larger than the body an unstyled line is set, to be a heading."""
CLAUSE_WORDS = 20


def read(path: Path) -> Document:
    package = open_package(path)
    reader = _Reader(package)
    blocks = refine(nest(with_numbered_headings(reader.flow(package.body))))
    notes = [block for note in package.notes for block in nest(reader.flow(note, f"{note.tag} {note.get('id')}"))]
    title = reader.title or title_of(blocks) or reader.cover_title(package.body)
    return reader.draft.document(title, "docx", [*blocks, *with_role(notes, "footnote")])


class _Reader:
    def __init__(self, package: Package) -> None:
        self.draft = Draft()
        self.title = ""
        self._styles = Styles(package.styles)
        self._numbering = Numbering(package.numbering, self._styles)
        self._paragraphs = self._tables = self._level = self._title_end = 0
        self._body_size = max(self._sizes(*package.body.iter("p")).items(), key=lambda size: size[1], default=(0, 0))[0]

    def cover_title(self, body: Element) -> str:
        """Covers are often laid out in a table or a text box."""
        lines: list[tuple[str, float]] = []
        for paragraph in body.iter("p"):
            words = "".join(map(run_text, visible_runs(paragraph, self._styles)))
            if words.strip() and (not lines or words != lines[-1][0]):
                lines.append((words, self._sizes(paragraph).most_common(1)[0][0]))
        return cover_title(lines, self._body_size)

    def flow(self, container: Element, place: str = "") -> list[Placed]:
        """`place` is given within a cell or a note, which has no headings."""
        flow: list[Placed] = []
        for element in within(container, "p", "tbl", "altChunk"):
            if element.tag == "tbl":
                flow += self._table(element, place)
            elif element.tag == "p":
                flow += self._paragraph(element, place)
                flow += [placed for box in within(element, "txbxContent") for placed in self.flow(box, place)]
            if element.tag == "altChunk" or (element.tag == "p" and list(within(element, "object", "chart"))):
                self.draft.skipped.append(f"{place or f'paragraph {self._paragraphs}'}: an embedded file or chart")
        return flow

    def _paragraph(self, paragraph: Element, place: str) -> list[Placed]:
        lines = read_lines(paragraph, self._styles, self.draft, place or f"paragraph {self._paragraphs + 1}")
        number = None if paragraph.find("pPr/rPr/del") is not None and not lines else self._numbering.next(paragraph)
        if not lines:
            # A cell may hold nothing but the automatic number of its row.
            text = plain(number.marker, self.draft.reserve(len(number.marker), place)) if number and place else None
            return [Placed(Paragraph(text))] if text else []
        if place:
            return [Placed(Paragraph(line)) for line in lines]
        self._paragraphs += 1
        names = self._styles.names(paragraph)
        for pattern, role in STYLE_ROLES.items():
            if names and re.fullmatch(pattern, names[0]):
                return [Placed(Paragraph(reduce(joined, lines), role))]
        if heading := self._heading(paragraph, reduce(joined, lines), names, number):
            return [Placed(heading)]
        first, *rest = rewrapped(lines)
        if number:
            return [Placed(Item(first, tuple(map(Paragraph, rest)), number.marker), number.twips / TWIPS_PER_CHARACTER)]
        left, hanging = (integer(self._styles.of_paragraph(paragraph, "ind", name)) for name in ("left", "hanging"))
        typed = "".join(map(run_text, within(paragraph, "r"))).expandtabs()
        indent = (left - hanging) / TWIPS_PER_CHARACTER + len(typed) - len(typed.lstrip())
        return [Placed(item_or_paragraph(line), indent) for line in (first, *rest)]

    def _heading(self, paragraph: Element, text: Text, names: list[str], number: Number | None) -> Heading | None:
        if text.text.endswith((".", ";")) and (number or len(text.text.split()) > CLAUSE_WORDS // 2):
            return None  # Contracts set whole clauses in heading styles.
        if len(text.text.split()) > CLAUSE_WORDS or "caption" in names:
            return None
        if names[:1] == ["title"]:
            if self._title_end in (0, self._paragraphs - 1):
                self.title, self._title_end = f"{self.title} {text.text}".strip(), self._paragraphs
            return Heading(1, text)
        level = self._styled_level(paragraph, names)
        if level and number and not HEADING_STYLE.fullmatch("".join(names[:1])) and not is_bold(text):
            return None  # A list style that was derived from a heading's.
        self._level = level or self._level
        if not level and not number and self._looks_like_heading(paragraph, text):
            level = self._level + 1
        if not level:
            return None
        anchor = setting(paragraph, "bookmarkStart", "name") or ""
        return Heading(level + bool(self.title), numbered(number.marker, text) if number else text, anchor)

    def _styled_level(self, paragraph: Element, names: list[str]) -> int:
        outline = self._styles.of_paragraph(paragraph, "outlineLvl")
        if outline is not None:
            return 0 if integer(outline, BODY_OUTLINE) >= BODY_OUTLINE else integer(outline) + 1
        named = HEADING_STYLE.fullmatch(names[0]) if names else None
        return integer(named[1], 2 if "sub" in named[0] else 1) if named else 0

    def _looks_like_heading(self, paragraph: Element, text: Text) -> bool:
        if text.text.endswith(":") or not could_be_heading(text.text):
            return False
        runs = [run for run in visible_runs(paragraph, self._styles) if run_text(run).strip()]
        is_link = paragraph.find("hyperlink") is not None
        is_underlined = not is_link and all(is_on(self._styles.of_run(run, paragraph, "u")) for run in runs)
        return is_underlined or min(self._styles.size(run, paragraph) for run in runs) >= LARGER * self._body_size

    def _sizes(self, *paragraphs: Element) -> Counter[int]:
        sizes: Counter[int] = Counter()
        for paragraph in paragraphs:
            for run in within(paragraph, "r"):
                sizes[self._styles.size(run, paragraph)] += len(run_text(run))
        return sizes

    def _table(self, table: Element, place: str) -> list[Placed]:
        rows = [row for row in within(table, "tr") if row.find("trPr/del") is None]
        cells = [cell for row in rows for cell in within(row, "tc")]
        self._tables += not place
        if len(cells) == 1:
            return self.flow(cells[0], place)
        name = f"table {self._tables}"
        grid: list[list[Cell]] = []
        for number, row in enumerate(rows, start=1):
            grid.append(self._row(row, grid[-1] if grid else [], place or f"{name}, row {number}"))
        read = table_of(grid)
        return [Placed(read)] if read else []

    def _row(self, row: Element, above: list[Cell], place: str) -> list[Cell]:
        offset = self.draft.reserve(0, place)
        cells = [Cell((), offset, offset) for _ in range(min(integer(setting(row, "trPr/gridBefore")), len(above)))]
        for source in within(row, "tc"):
            blocks: list[Block] = nest(self.flow(source, place))
            cell = cell_of(blocks, offset, header=is_on(setting(row, "trPr/tblHeader")))
            if not blocks and setting(source, "tcPr/vMerge") in ("on", "continue") and len(cells) < len(above):
                cell = above[len(cells)]
            elif not blocks and setting(source, "tcPr/hMerge") in ("on", "continue") and cells:
                cell = cells[-1]
            width = max(integer(setting(source, "tcPr/gridSpan")), 1)
            check_cells(len(cells) + width)
            cells += [cell] * width
        return cells
