"""A document's blocks in reading order, each with the headings that it stands under."""

from collections.abc import Iterator

from doceval_tui.documents.memory import immutable
from doceval_tui.documents.model import Block, Document, Heading, Item, ItemList
from doceval_tui.graph.facts import Source


@immutable
class Placed:
    block: Block
    headings: tuple[str, ...]
    """From the outermost to the nearest. A heading stands under itself."""
    previous: Block | None = None
    """The block just before it among its siblings, such as a list's lead-in."""
    parent: Item | None = None
    """The list item that holds it."""

    @property
    def section(self) -> str:
        return self.headings[-1] if self.headings else ""


@immutable
class Setting:
    """Where a table or a list of pairs stands."""

    document: Document
    headings: tuple[str, ...]
    group: str
    decimal_comma: bool
    captions: tuple[str, ...] = ()

    @property
    def section(self) -> str:
        return self.headings[-1] if self.headings else ""


def walk(document: Document) -> Iterator[Placed]:
    """Every block. Those inside a list's items follow their list; the contents of table cells are not visited."""
    open_headings: list[Heading] = []
    headings: tuple[str, ...] = ()
    previous: Block | None = None
    for block in document.blocks:
        if isinstance(block, Heading):
            open_headings = [*(outer for outer in open_headings if outer.level < block.level), block]
            headings = tuple(heading.content.text for heading in open_headings if heading.content.text)
        yield from _with_children(Placed(block, headings, previous))
        previous = block


def _with_children(placed: Placed) -> Iterator[Placed]:
    yield placed
    if isinstance(placed.block, ItemList):
        for item in placed.block.items:
            for previous, child in zip((None, *item.children), item.children, strict=False):
                yield from _with_children(Placed(child, placed.headings, previous, item))


def source_of(document: Document, section: str, start: int, end: int) -> Source:
    return Source(document.id, section, start, end, document.text[start:end], document.place(start))
