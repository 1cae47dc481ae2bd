"""HTML to a tree that keeps the offset of every piece of text, and closes the tags that authors leave open."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser

from doceval_tui.documents.html import tags
from doceval_tui.documents.limits import check_depth

AMPERSAND = "\0"
"""Stands for `&` while parsing, so that the parser leaves entities at their full length."""
LESS_THAN = "\1"
"""Stands for a `<` that opens nothing."""
END_TAG = re.compile(r"</([^\s<>]+)\s*>")
REPEATED_INLINE = 3


@dataclass(frozen=True, slots=True)
class Words:
    """Source text, with its entities still spelt out."""

    source: str
    start: int


@dataclass(slots=True, eq=False)
class Element:
    tag: str
    start: int
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | Words"] = field(default_factory=list)

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").lower().split()

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def descendants(self) -> Iterator["Element"]:
        pending = self.elements[::-1]
        while pending:
            yield (element := pending.pop())
            pending += element.elements[::-1]

    def text(self) -> str:
        return "".join(unescape(child.source) if isinstance(child, Words) else child.text() for child in self.children)


def parse(source: str, offset: int = 0) -> Element:
    parser = _TreeParser(source, offset)
    # Browsers take `<![` for the start of a comment; the parser would raise.
    parser.feed(_without_endless_tags(source.replace("<![", "<! ").replace("&", AMPERSAND)))
    parser.close()
    for element in parser.root.descendants():
        element.tag = tags.TABLE_ROLES.get(element.attributes.get("role", ""), element.tag)
    return parser.root


def _without_endless_tags(source: str) -> str:
    """The parser would search the whole rest of the page anew for the end of each."""
    for opening, ending in (("<!--", "-->"), ("<", ">")):
        closed, last_end, rest = source.rpartition(ending)
        source = closed + last_end + rest.replace(opening, LESS_THAN + opening[1:])
    return source


class _TreeParser(HTMLParser):
    def __init__(self, source: str, offset: int) -> None:
        super().__init__()
        self.root = Element("html", offset)
        self._open = [self.root]
        self._line_starts = [offset, *(offset + found.end() for found in re.finditer("\n", source))]
        self._elements = tags.KNOWN | {name.lower() for name in END_TAG.findall(source)}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._end_implied(tag)
        attributes = {name: unescape((value or "").replace(AMPERSAND, "&")) for name, value in attrs}
        element = Element(tag, self._position(), attributes)
        self._open[-1].children.append(element)
        if tag in self._elements and tag not in tags.VOID and not self._is_piling_up(tag):
            self._open.append(element)
            check_depth(len(self._open))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in self._elements:
            self.handle_starttag(tag, attrs)
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        names = tags.HEADINGS if tag in tags.HEADINGS else frozenset({tag})
        self._end(names, frozenset({"table"}) if tag in tags.TABLE_PARTS else tags.TABLE_PARTS, outermost=False)

    def handle_data(self, data: str) -> None:
        self._open[-1].children.append(Words(data.replace(AMPERSAND, "&").replace(LESS_THAN, "<"), self._position()))

    def _position(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def _is_piling_up(self, tag: str) -> bool:
        """Old pages open `<font>` on every line and never close it."""
        return tag in tags.FORMATTING and sum(element.tag == tag for element in self._open) >= REPEATED_INLINE

    def _end_implied(self, tag: str) -> None:
        if tag in tags.BLOCKS:
            self._end(frozenset({"p", "head"}), tags.BLOCKS)
        if tag in tags.HEADINGS or tag in ("p", "table", "ul", "ol"):
            self._end(tags.HEADINGS, tags.BLOCKS)
        if tag in tags.ENDED_BY:
            self._end(*tags.ENDED_BY[tag])

    def _end(self, names: frozenset[str], boundary: frozenset[str], *, outermost: bool = True) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            tag = self._open[depth].tag
            if tag in names:
                del self._open[depth:]
                if not outermost:
                    return
            elif tag in boundary:
                return
