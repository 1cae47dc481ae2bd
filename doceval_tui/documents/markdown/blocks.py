"""Markdown lines to blocks.

A CommonMark parser gives no offsets within a line, and is strict where published files are not: it makes siblings of
an under-indented sub-list and code of an admonition's body. This scanner reads the layout as its author meant it.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce

from doceval_tui.documents.aligned import dashed_table
from doceval_tui.documents.html.blocks import read_blocks
from doceval_tui.documents.html.tree import parse
from doceval_tui.documents.limits import check_depth
from doceval_tui.documents.lines import Line, stretch
from doceval_tui.documents.lists import Placed, nest, with_role
from doceval_tui.documents.markdown import syntax
from doceval_tui.documents.markdown.inline import read_inline, write_inline
from doceval_tui.documents.markdown.tables import read_table, table_length
from doceval_tui.documents.markers import MARKER, follows, is_first
from doceval_tui.documents.model import Block, Heading, Item, Paragraph, Role, Text
from doceval_tui.documents.texts import defined, joined, plain
from doceval_tui.documents.wording import NOTE_CONTAINERS

CODE_INDENT = 4

Rules = tuple[Callable[[Line], int], ...]


class Scanner:
    """Each rule looks at the current line. If that is its own, it reads its block and says how many lines it took."""

    def __init__(self, lines: Sequence[Line], references: Mapping[str, str], depth: int = 0) -> None:
        check_depth(depth * syntax.CONTAINER_DEPTH)
        self._lines = lines
        self._references = references
        self._depth = depth
        self._index = 0
        self._flow: list[Placed] = []
        self._markers: dict[int, str] = {}
        """The last marker at each indent of the open list."""
        self._repeating: dict[int, bool] = {}

    def blocks(self) -> list[Block]:
        for_words: Rules = (self._indented_code, self._dashed_table, self._silent, self._heading, self._table)
        for_signs: Rules = (
            *(self._fence, self._indented_code, self._comment, self._admonition, self._container),
            *(self._dashed_table, self._silent, self._heading, self._quote, self._footnote, self._html, self._table),
        )
        while self._index < len(self._lines):
            line = self._lines[self._index]
            self._index += self._read(line, for_words if line.text[0].isalnum() else for_signs) if line.text else 1
        return nest(self._flow)

    def _read(self, line: Line, rules: Rules) -> int:
        for rule in rules:
            if length := rule(line):
                return length
        return self._item(line) or self._paragraph(line)

    def _emit(self, blocks: Sequence[Block], line: Line) -> None:
        self._flow += (Placed(block, line.indent) for block in blocks)
        if not line.indent:
            self._markers.clear()

    def _inner(self, lines: Sequence[Line], role: Role | None) -> list[Block]:
        margin = min((line.indent for line in lines if line.text), default=0)
        dedented = [line._replace(indent=line.indent - margin) for line in lines]
        blocks = Scanner(dedented, self._references, self._depth + 1).blocks()
        return with_role(blocks, role) if role else blocks

    def _following(self, belongs: Callable[[Line], object]) -> Sequence[Line]:
        """The lines after the current one, for as long as they belong."""
        last = self._index + 1
        while last < len(self._lines) and belongs(self._lines[last]):
            last += 1
        return self._lines[self._index + 1 : last]

    def _texts(self, lines: Sequence[Line]) -> list[Text]:
        return read_inline(stretch(lines), lines[0].start, self._references)

    def _code(self, lines: Sequence[Line], opening: Line) -> None:
        if lines and (code := plain(stretch(lines), lines[0].start)):
            self._emit([Paragraph(code, "code")], opening)

    def _fence(self, line: Line) -> int:
        fence = syntax.FENCE.match(line.text)
        if not fence:
            return 0
        body = self._following(lambda inner: not inner.text.startswith(fence[1]))
        if fence["directive"] in NOTE_CONTAINERS:
            self._emit(self._inner(body, "note"), line)
        else:
            self._code(body, line)
        return len(body) + 2

    def _indented_code(self, line: Line) -> int:
        if line.indent < CODE_INDENT or self._markers or syntax.INDENTED_MARKUP.match(line.text):
            return 0
        body = [line, *self._following(lambda inner: inner.indent >= CODE_INDENT or not inner.text)]
        self._code(body, line)
        return len(body)

    def _comment(self, line: Line) -> int:
        closer = next((end for start, end in syntax.COMMENTS.items() if line.text.startswith(start)), None)
        if closer is None or closer in line.text:
            return 0
        last = self._index + len(self._following(lambda inner: closer not in inner.text)) + 1
        for closing in self._lines[last : last + 1]:
            rest = closing.after(closing.text.index(closer) + len(closer))
            self._emit([Paragraph(text) for text in self._texts([rest])], line)
        return last + 1 - self._index

    def _admonition(self, line: Line) -> int:
        opening = syntax.ADMONITION.match(line.text)
        if not opening:
            return 0
        body = self._following(lambda inner: inner.indent > line.indent or not inner.text)
        title = plain(opening["title"] or "", line.start + opening.start("title"), bold=True)
        role = syntax.role_of(opening["kind"] or "") if opening["kind"] else None
        self._emit([*([Paragraph(title, role or "body")] if title else []), *self._inner(body, role)], line)
        return len(body) + 1

    def _container(self, line: Line) -> int:
        """A note between `:::` lines or between two shortcodes."""
        opening = syntax.CONTAINER.fullmatch(line.text.rstrip())
        if not opening or opening["kind"].lower() not in NOTE_CONTAINERS | syntax.CODE_CONTAINERS:
            return 0
        closer = re.compile(rf":::+\s*$|(?:end|/){opening['kind']}\b")
        ender = re.compile(f"{closer.pattern}|^#+ |^{re.escape(line.text)}")
        body = self._following(lambda inner: not ender.search(inner.text))
        last = self._index + len(body) + 1
        if last == len(self._lines) or not closer.match(self._lines[last].text.lstrip("{%<- ")):
            return 1
        if opening["kind"] in syntax.CODE_CONTAINERS:
            self._code(body, line)
        else:
            self._emit(self._inner(body, "note"), line)
        return len(body) + 2

    def _dashed_table(self, line: Line) -> int:
        table, length = dashed_table(self._lines, self._index)
        if table:
            self._emit([table], line)
        return length

    def _silent(self, line: Line) -> int:
        return int(bool(syntax.SILENT.fullmatch(line.text.rstrip())))

    def _heading(self, line: Line) -> int:
        if hashes := syntax.HEADING.match(line.text):
            level, length = len(hashes[1]), 1
            title = line.after(hashes.end())
            title = title._replace(text=syntax.without_closing_hashes(title.text))
        elif self._is_underlined(self._index):
            level, length, title = 1 if self._lines[self._index + 1].text[0] == "=" else 2, 2, line
        else:
            return 0
        anchor = syntax.ANCHOR.search(title.text)
        if texts := self._texts([title]):
            self._emit([Heading(level, reduce(joined, texts), anchor[1] if anchor else "")], line)
        return length

    def _is_underlined(self, index: int) -> bool:
        text = self._lines[index].text.rstrip()
        if index + 1 == len(self._lines) or not syntax.UNDERLINE.fullmatch(self._lines[index + 1].text):
            return False
        return not text.startswith(("- ", "* ", "|", "<", ">")) and not text.endswith(".")

    def _quote(self, line: Line) -> int:
        if not syntax.QUOTE.match(line.text):
            return 0
        quoted = [line, *self._following(lambda inner: inner.text.startswith(">") or inner.text[:1].islower())]
        body = [inner.after(1) if inner.text[0] == ">" else inner._replace(indent=1) for inner in quoted]
        alert = syntax.ALERT.match(body[0].text)
        if alert:
            body[0] = body[0].after(alert.end())._replace(indent=body[0].indent)
        self._emit(self._inner(body, "note" if alert else None), line)
        return len(body)

    def _footnote(self, line: Line) -> int:
        label = syntax.FOOTNOTE.match(line.text)
        if not label:
            return 0
        lines = self._run_of_text(line.after(label.end()))
        self._emit([Paragraph(text, "footnote") for text in self._texts(lines)], line)
        return len(lines)

    def _html(self, line: Line) -> int:
        opening = syntax.HTML_BLOCK.match(line.text)
        if not opening:
            return 0
        lines = self._lines[self._index : syntax.html_block_end(self._lines, self._index, opening[1])]
        tree = parse(stretch(lines), line.start)
        self._emit(read_blocks(tree.children, partial(write_inline, self._references)), line)
        return len(lines)

    def _table(self, line: Line) -> int:
        length = table_length(self._lines, self._index)
        if length and (table := read_table(self._lines[self._index : self._index + length], self._references)):
            self._emit([table], line)
        return length

    def _item(self, line: Line) -> int:
        found = MARKER.match(line.text)
        if not found:
            return 0
        first = line.after(found.end())
        task = syntax.TASK.match(first.text)
        marker = self._shown_marker(found["count"] or found["glued"] or "", line.indent)
        lines = self._run_of_text(first.after(task.end()) if task else first, in_item=True)
        texts = [text for group in syntax.paragraph_groups(lines) for text in self._texts(group)]
        if texts:
            self._flow.append(Placed(Item(texts[0], tuple(map(Paragraph, texts[1:])), marker), line.indent))
        return len(lines)

    def _shown_marker(self, marker: str, indent: int) -> str:
        """Markdown counts on where an author numbers every item `1.`."""
        previous = self._markers.get(indent, "")
        was_repeated = self._repeating.get(indent, False) or previous == marker
        repeats = marker in ("1.", "1)", "0.") and previous[:-1].isdecimal() and was_repeated
        shown = f"{int(previous[:-1]) + 1}{marker[-1]}" if repeats else marker
        self._markers = {outer: last for outer, last in self._markers.items() if outer < indent} | {indent: shown}
        self._repeating[indent] = repeats
        return shown

    def _paragraph(self, line: Line) -> int:
        lines = self._run_of_text(line)
        if len(lines) > 1 and (colon := syntax.DEFINITION.match(lines[1].text)):
            pair = self._texts(lines[:1])[:1] + self._texts([lines[1].after(colon.end()), *lines[2:]])
            self._flow += [Placed(Item(reduce(defined, pair)), line.indent)] if pair else []
            return len(lines)
        self._emit([Paragraph(text) for group in syntax.paragraph_groups(lines) for text in self._texts(group)], line)
        return len(lines)

    def _run_of_text(self, first: Line, *, in_item: bool = False) -> list[Line]:
        lines = [first]
        for index in range(self._index + 1, len(self._lines)):
            line = self._lines[index]
            if not line.text or syntax.INTERRUPTS.match(line.text) or syntax.SILENT.fullmatch(line.text.rstrip()):
                break
            if self._starts_item(line, lines[-1], in_item) or table_length(self._lines, index):
                break
            lines.append(line)
        return lines

    def _starts_item(self, line: Line, previous: Line, in_item: bool) -> bool:
        """A wrapped sentence may begin a line with `30.` too."""
        found = MARKER.match(line.text)
        if not found:
            return False
        marker = found["count"] or found["glued"]
        if not marker or is_first(marker) or any(follows(marker, last) for last in self._markers.values()):
            return True
        return (in_item and not marker[0].isupper()) or previous.text.rstrip().endswith((".", ":", ";"))
