"""A document's blocks as short lines that a test can compare."""

from doceval_tui.documents.model import Heading, ItemList, Paragraph, Table
from doceval_tui.documents.reading import read_document


def outline(blocks, margin=""):
    lines = []
    for block in blocks:
        if isinstance(block, Heading):
            lines.append(f"{margin}{'#' * block.level} {block.content.text}")
        elif isinstance(block, Paragraph):
            lines.append(margin + ("" if block.role == "body" else f"[{block.role}] ") + block.content.text)
        elif isinstance(block, ItemList):
            for item in block.items:
                lines += [f"{margin}{item.marker or '-'} {item.content.text}", *outline(item.children, margin + "  ")]
        else:
            lines.append(f"{margin}[table] {block.caption}".rstrip())
            for row in block.rows:
                lines.append(margin + "|".join(cell.text.replace("\n", "¶") for cell in row))
                lines += outline([table for cell in row for table in cell.tables], margin + "  ")
    return lines


def texts(blocks):
    for block in blocks:
        if isinstance(block, Table):
            for cell in (cell for row in block.rows for cell in row):
                yield from cell.parts
                yield from texts(cell.tables)
        elif isinstance(block, ItemList):
            for item in block.items:
                yield item.content
                yield from texts(item.children)
        else:
            yield block.content


def read_checked(path):
    """Read a file, and check that every span holds its own words."""
    document = read_document(path)
    for text in texts(document.blocks):
        assert 0 <= text.start < text.end <= len(document.text)
        if document.format not in ("markdown", "text"):
            assert document.text[text.start : text.end] == text.text
    return document


def read_source(folder, name, source):
    path = folder / name
    path.write_bytes(source.encode())
    return read_checked(path)


def place_of(document, words):
    return document.place(document.text.index(words))
