"""Nest a flat run of list entries and blocks the way its author meant, however it was indented."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from doceval_tui.documents.limits import check_depth
from doceval_tui.documents.markers import MARKER, follows, is_first, opens_other_series, same_series
from doceval_tui.documents.memory import immutable
from doceval_tui.documents.model import Block, Heading, Item, ItemList, Paragraph, Role, Text
from doceval_tui.documents.texts import cut

LONGEST_INTERRUPTION = 8
"""How many blocks may stand between two items of one numbered list."""


@immutable
class Placed:
    """A block or a list item, and its indent in characters."""

    block: Block | Item
    indent: float = 0


@dataclass(slots=True)
class _OpenList:
    indent: float
    items: list[tuple[Item, list[Block]]] = field(default_factory=list)

    @property
    def marker(self) -> str:
        return self.items[-1][0].marker


def item_or_paragraph(text: Text) -> Item | Paragraph:
    """A paragraph that starts with a typed marker is an item."""
    marker = MARKER.match(text.text)
    if marker is None:
        return Paragraph(text)
    return Item(cut(text, marker.end()), marker=marker["count"] or marker["glued"] or "")


def with_role(blocks: Iterable[Block], role: Role) -> list[Block]:
    """The blocks of a note, example or footnote. A heading in one is its title, and opens no section."""
    result: list[Block] = []
    for block in blocks:
        if isinstance(block, ItemList) and role == "footnote":
            for item in block.items:
                result += with_role([Paragraph(item.content), *item.children], role)
        elif isinstance(block, Heading) or (isinstance(block, Paragraph) and block.role == "body"):
            result.append(Paragraph(block.content, role))
        else:
            result.append(block)
    return result


def nest(flow: Iterable[Placed]) -> list[Block]:
    nesting = _Nesting()
    for placed in flow:
        if isinstance(placed.block, Item):
            nesting.add_item(placed.block, placed.indent)
        else:
            nesting.add_block(placed.block, placed.indent)
    nesting.close(0)
    return _rejoin(nesting.blocks)


class _Nesting:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._open: list[_OpenList] = []

    def add_block(self, block: Block, indent: float) -> None:
        self.close(0 if isinstance(block, Heading) else sum(level.indent + 1 < indent for level in self._open))
        self._children().append(block)

    def add_item(self, item: Item, indent: float) -> None:
        depth, continues = self._depth(item.marker, indent)
        self.close(depth + continues)
        if not continues:
            check_depth(depth)
            self._open.append(_OpenList(indent))
        self._open[-1].items.append((item, list(item.children)))

    def close(self, depth: int) -> None:
        while len(self._open) > depth:
            level = self._open.pop()
            items = tuple(Item(item.content, tuple(_rejoin(children)), item.marker) for item, children in level.items)
            self._children().append(ItemList(items, numbered=bool(level.marker)))

    def _children(self) -> list[Block]:
        return self._open[-1].items[-1][1] if self._open else self.blocks

    def _depth(self, marker: str, indent: float) -> tuple[int, bool]:
        """How many lists enclose the item's own, and whether its own is already open."""
        outer = sum(level.indent + 1 < indent for level in self._open)
        aligned = [depth for depth, level in enumerate(self._open) if abs(level.indent - indent) <= 1][::-1]
        for depth in aligned:
            if follows(marker, self._open[depth].marker):
                return depth, True
        for depth in aligned:
            previous = self._open[depth].marker
            if marker == previous or (same_series(marker, previous) and not is_first(marker)):
                return depth, True
        for depth in reversed(range(len(self._open))):
            if follows(marker, self._open[depth].marker) and not is_first(marker):
                return depth, True
        if not aligned:
            is_outdented = outer < len(self._open) and bool(marker) == bool(self._open[outer].marker)
            return outer, is_outdented and not is_first(marker)
        innermost = self._open[aligned[0]]
        if innermost.marker and opens_other_series(marker, innermost.marker):
            return aligned[0] + 1, False
        if innermost.items[-1][0].content.text.endswith(":") and not innermost.items[-1][1]:
            return aligned[0] + 1, False
        return aligned[-1] if marker else aligned[0], False


def _rejoin(blocks: list[Block]) -> list[Block]:
    """Mend numbered lists: what stands between item 2 and item 3 belongs to item 2."""
    result: list[Block] = []
    last_numbered: int | None = None
    for block in blocks:
        if isinstance(block, Heading):
            last_numbered = None
        elif isinstance(block, ItemList) and block.numbered:
            if last_numbered is not None and (whole := _resumed(result[last_numbered:], block)):
                result[last_numbered:] = [whole]
                continue
            last_numbered = len(result)
        result.append(block)
    return _absorb_bullets(result)


def _resumed(earlier: list[Block], rest: ItemList) -> ItemList | None:
    opening, *between = earlier
    if not isinstance(opening, ItemList) or len(between) > LONGEST_INTERRUPTION:
        return None
    *items, last = opening.items
    if not follows(rest.items[0].marker, last.marker):
        return None
    return ItemList((*items, replace(last, children=(*last.children, *between)), *rest.items), numbered=True)


def _absorb_bullets(blocks: list[Block]) -> list[Block]:
    """A lone `1.` that goes on with bullets is one list, and no sequence."""
    result: list[Block] = []
    for block in blocks:
        previous = result[-1] if result else None
        if isinstance(block, ItemList) and not block.numbered and isinstance(previous, ItemList):
            first = previous.items[0]
            if len(previous.items) == 1 and first.marker == "1." and first.content.text.endswith((".", ";")):
                result[-1] = ItemList((replace(first, marker=""), *block.items), numbered=False)
                continue
        result.append(block)
    return result
