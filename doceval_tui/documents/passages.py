"""A document as short readable chunks, each under its headings, for retrieval."""

from collections.abc import Iterator

from doceval_tui.documents.model import Block, Cell, Document, Heading, ItemList, Paragraph, Table

PASSAGE_LENGTH = 1200
"""A longer table or list is cut between rows or items, and its opening lines are repeated."""


def passages(document: Document) -> list[tuple[str, str]]:
    """Pairs of a section, as `Heading > Subheading`, and a paragraph, a list or some rows of a table."""
    found: list[tuple[str, str]] = []
    headings: list[Heading] = []
    for block in document.blocks:
        if isinstance(block, Heading):
            headings = [*(heading for heading in headings if heading.level < block.level), block]
            continue
        section = " > ".join(heading.content.text for heading in headings) or document.title
        if isinstance(block, Paragraph):
            chunks = [] if block.role == "contents" else [block.content.text]
        elif isinstance(block, Table):
            lines = list(_lines(block))
            header = 2 if block.caption else 1
            chunks = _chunks(lines[:header], lines[header:])
        else:
            has_lead_in = bool(found) and found[-1][0] == section and found[-1][1].endswith(":")
            items = ["\n".join(_lines(ItemList((item,), block.numbered))) for item in block.items]
            chunks = _chunks([found.pop()[1]] if has_lead_in else [], items)
        found.extend((section, chunk) for chunk in chunks)
    return found


def _chunks(opening: list[str], lines: list[str]) -> list[str]:
    groups: list[list[str]] = [[]]
    length = 0
    for line in lines:
        if length and length + len(line) > PASSAGE_LENGTH:
            groups.append([])
            length = 0
        groups[-1].append(line)
        length += len(line)
    return ["\n".join([*opening, *group]) for group in groups]


def _lines(block: Block) -> Iterator[str]:
    if isinstance(block, Table):
        if block.caption:
            yield block.caption
        yield from ("| " + " | ".join(map(_cell, row)) + " |" for row in block.rows)
    elif isinstance(block, ItemList):
        for item in block.items:
            yield f"{item.marker or '-'} {item.content.text}"
            yield from (f"  {line}" for child in item.children for line in _lines(child))
    else:
        yield block.content.text


def _cell(cell: Cell) -> str:
    inner = [", ".join(map(_cell, row)) for table in cell.tables for row in table.rows]
    return "; ".join([*(part.text for part in cell.parts), *inner])
