"""An HTML tree to blocks whose spans index the source."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import reduce
from html import unescape
from itertools import groupby

from doceval_tui.documents.grids import Spanning, cell_of, spread, table_of
from doceval_tui.documents.html import tags
from doceval_tui.documents.html.tree import Element, Words
from doceval_tui.documents.limits import MAX_CELLS
from doceval_tui.documents.lists import Placed, item_or_paragraph, nest, with_role
from doceval_tui.documents.markers import lettered, roman
from doceval_tui.documents.model import Block, Cell, Heading, Item, ItemList, Paragraph, Role, Text
from doceval_tui.documents.outline import with_numbered_headings
from doceval_tui.documents.texts import TextBuilder, defined, joined, plain, rewrapped
from doceval_tui.documents.wording import FOOTNOTE_MARK, NOTE_CONTAINERS

ENTITY = re.compile(r"&#?\w{1,32};?")
HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through")
FOLDED = re.compile(r"accordion|collaps|tab-?(?:pane|content)")
"""Hidden only until the reader opens it."""
BOLD_STYLE = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)")
PERMALINKS = frozenset({"¶", "#", "§", "🔗", "↩", "↩︎", "↑", "^"})
FOOTNOTE_LINK = re.compile(r"#.*(?:fn|foot|note|ftn)", re.IGNORECASE)
ROLES: dict[str, Role] = {"example": "example", "footnote": "footnote", "footnotes": "footnote"}
ROLES |= dict.fromkeys(NOTE_CONTAINERS, "note")
COUNTERS: dict[str, Callable[[int], str]] = {"a": lettered, "i": roman}
WIDEST_SPAN = 1000

Node = Element | Words
WordsWriter = Callable[[TextBuilder, str, int, bool], None]


def write_words(builder: TextBuilder, source: str, offset: int, bold: bool) -> None:
    position = 0
    for entity in ENTITY.finditer(source):
        builder.add(source[position : entity.start()], offset + position, bold=bold)
        builder.add_symbol(unescape(entity[0]), offset + entity.start(), offset + entity.end(), bold=bold)
        position = entity.end()
    builder.add(source[position:], offset + position, bold=bold)


def read_blocks(nodes: Iterable[Node], write: WordsWriter = write_words, *, in_cell: bool = False) -> list[Block]:
    """`write` turns source text into words; Markdown passes its own."""
    flow = _Flow(write, in_cell)
    flow.visit(nodes, bold=False)
    flow.end_paragraph()
    return nest(with_numbered_headings([Placed(block) for block in flow.blocks]))


class _Flow:
    def __init__(self, write: WordsWriter, in_cell: bool) -> None:
        self.blocks: list[Block | Item] = []
        self._write = write
        self._in_cell = in_cell
        self._builder = TextBuilder()
        self._lines: list[Text] = []
        self._anchor = ""

    def visit(self, nodes: Iterable[Node], *, bold: bool) -> None:
        for node in nodes:
            if isinstance(node, Words):
                self._write(self._builder, node.source, node.start, bold)
            elif _is_unseen(node):
                continue
            elif node.tag in tags.BLOCKS:
                self.end_paragraph()
                self._block(node)
                self.end_paragraph()
            else:
                self._inline(node, bold)

    def end_paragraph(self) -> None:
        self._end_line()
        self.blocks += map(Paragraph, self._lines) if self._in_cell else map(item_or_paragraph, rewrapped(self._lines))
        self._lines = []

    def _end_line(self) -> None:
        if line := self._builder.take():
            self._lines.append(line)

    def _inline(self, element: Element, bold: bool) -> None:
        target = element.attributes.get("href", "")
        is_marked = FOOTNOTE_LINK.match(target) or "footnote-reference" in element.classes
        if element.tag == "br":
            self._end_line()
        elif element.tag == "sup" or (is_marked and FOOTNOTE_MARK.fullmatch(element.text())):
            self._builder.add_raised(element.text(), _first_offset(element), bold=bold)
        elif not (target and element.text().strip() in PERMALINKS):
            if target:
                self._builder.add_link(target)
            self._anchor = element.attributes.get("name") or element.attributes.get("id") or self._anchor
            self.visit(element.children, bold=bold or _is_bold(element))

    def _block(self, element: Element) -> None:
        role = next((ROLES[name] for name in element.classes if name in ROLES), None)
        if element.tag in tags.HEADINGS:
            self._heading(element)
        elif element.tag == "pre":
            self.blocks += [Paragraph(code, "code") for code in self._one_text(element)]
        elif element.tag in ("ul", "ol", "menu"):
            self.blocks += self._list(element)
        elif element.tag == "dl":
            definitions = self._definitions(element)
            self.blocks += with_role(definitions, role) if role == "footnote" else definitions
        elif element.tag == "table":
            self.blocks += self._table(element)
        elif role:
            self.blocks += with_role(self._inner(element), role)
        else:
            self._anchor = element.attributes.get("id", "")
            self.visit(element.children, bold=_is_bold(element))

    def _inner(self, element: Element) -> list[Block]:
        return read_blocks(element.children, self._write, in_cell=self._in_cell)

    def _one_text(self, element: Element) -> list[Text]:
        parts = cell_of(read_blocks(element.children, self._write, in_cell=True), element.start).parts
        return [reduce(joined, parts)] if parts else []

    def _heading(self, element: Element) -> None:
        names = (inner.attributes.get("id") or inner.attributes.get("name") for inner in element.descendants())
        anchor = element.attributes.get("id") or next(filter(None, names), self._anchor)
        self.blocks += [Heading(int(element.tag[1]), text, anchor) for text in self._one_text(element)]
        self._anchor = ""

    def _list(self, element: Element) -> list[Block]:
        items: list[Item] = []
        loose: list[Block] = []
        number = _number(element, "start", 1) - 1
        for child in element.elements:
            if _is_unseen(child):
                continue
            blocks = self._inner(child) if child.tag == "li" else read_blocks([child], self._write)
            if child.tag == "li" and blocks and isinstance(blocks[0], Paragraph | Heading):
                number = _number(child, "value", number + 1)
                items.append(Item(blocks[0].content, tuple(blocks[1:]), _marker(element, number)))
            elif items:
                items[-1] = replace(items[-1], children=(*items[-1].children, *blocks))
            else:
                loose += blocks
        return [*loose, ItemList(tuple(items), element.tag == "ol")] if items else loose

    def _definitions(self, element: Element) -> list[Block]:
        """Each term and its meaning become an item `term: meaning`."""
        items: list[Item] = []
        awaits_meaning = False
        for child in _within(element, {"dt", "dd"}):
            blocks = [] if child.tag == "dt" else self._inner(child)
            if child.tag == "dt":
                items += map(Item, self._one_text(child))
            elif not items:
                return self._inner(element)
            elif awaits_meaning and blocks and isinstance(blocks[0], Paragraph):
                items[-1] = Item(defined(items[-1].content, blocks[0].content), tuple(blocks[1:]))
            else:
                items[-1] = replace(items[-1], children=(*items[-1].children, *blocks))
            awaits_meaning = child.tag == "dt"
        return [ItemList(tuple(items), numbered=False)] if items else []

    def _table(self, element: Element) -> list[Block]:
        groups = sorted(_row_groups(element), key=lambda group: group[0] == "tfoot")
        cells = [cell for _, rows in groups for row in rows for cell in row]
        if _is_layout(element, cells):
            return [block for cell in cells for block in self._inner(cell)]
        grid = []
        for tag, run in groupby(groups, key=lambda group: group[0]):
            grid += spread([[self._cell(cell, tag == "thead") for cell in row] for _, rows in run for row in rows])
        captions = [text.text for child in element.elements if child.tag == "caption" for text in self._one_text(child)]
        table = table_of(grid, " ".join(captions))
        return [table] if table else []

    def _cell(self, element: Element, in_head: bool) -> Spanning:
        blocks = read_blocks(element.children, self._write, in_cell=True)
        cell: Cell = cell_of(blocks or _pictured(element), element.start, header=in_head or element.tag == "th")
        columns = min(_number(element, "colspan", 1), WIDEST_SPAN) or 1
        return Spanning(cell, _number(element, "rowspan", 1) or MAX_CELLS, columns)


def _is_unseen(element: Element) -> bool:
    if element.tag in tags.UNSEEN or element.tag in tags.STRUCK:
        return True
    if FOLDED.search(" ".join([*element.classes, element.attributes.get("role", "")])):
        return False
    return "hidden" in element.attributes or bool(HIDING_STYLE.search(element.attributes.get("style", "")))


def _is_bold(element: Element) -> bool:
    style = element.attributes.get("style", "")
    return bool(BOLD_STYLE.search(style)) if "font-weight" in style else element.tag in tags.BOLD


def _first_offset(element: Element) -> int:
    first = element.children[0] if element.children else None
    return _first_offset(first) if isinstance(first, Element) else (first or element).start


def _number(element: Element, attribute: str, default: int) -> int:
    digits = re.match(r"\s*(\d{1,4})", element.attributes.get(attribute, ""))
    return int(digits[1]) if digits else default


def _marker(element: Element, number: int) -> str:
    if element.tag != "ol":
        return ""
    kind = element.attributes.get("type", "1")
    count = COUNTERS.get(kind.lower(), str)(number)
    return f"{count.upper() if kind.isupper() else count}."


def _within(element: Element, names: set[str]) -> Iterator[Element]:
    """The nearest descendants with one of the names, through any wrappers."""
    for child in element.elements:
        if not _is_unseen(child):
            yield from [child] if child.tag in names else _within(child, names)


def _row_groups(table: Element) -> Iterator[tuple[str, list[list[Element]]]]:
    parts = _within(table, {"thead", "tbody", "tfoot", "tr", "td", "th"})
    for are_cells, run in groupby(parts, key=lambda part: part.tag in ("td", "th")):
        if are_cells:
            yield "tr", [list(run)]
            continue
        for part in run:
            yield part.tag, [row for _, rows in _row_groups(part) for row in rows]


def _is_layout(table: Element, cells: list[Element]) -> bool:
    """A table that only arranges a page or draws a box."""
    if len(cells) == 1 or table.attributes.get("role") == "presentation":
        return True
    has_header = any(cell.tag == "th" for cell in cells)
    return not has_header and any(inner.tag in ("h1", "h2") for inner in table.descendants())


def _pictured(cell: Element) -> list[Block]:
    """A cell with only an icon says what the icon's description does."""
    for inner in cell.descendants():
        description = inner.attributes.get("alt") or inner.attributes.get("aria-label") or inner.attributes.get("title")
        if text := plain(description or "", inner.start):
            return [Paragraph(text)]
    return []
