"""A file to a `Document`, through the reader of its format."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from doceval_tui.documents.limits import UnreadableError
from doceval_tui.documents.memory import collector_paused
from doceval_tui.documents.model import Document
from doceval_tui.errors import DocumentError

READERS = {
    "markdown.reader": (".md", ".markdown", ".mdx"),
    "html.reader": (".html", ".htm", ".xhtml"),
    "word.reader": (".docx",),
    "pdf.reader": (".pdf",),
    "sheets.workbook": (".xlsx", ".xlsm"),
    "sheets.delimited": (".csv", ".tsv"),
    "plain": (".txt", ".text"),
}
"""Each module has `read(path) -> Document`, and is imported only when a file needs it."""
SUFFIXES = {suffix: module for module, suffixes in READERS.items() for suffix in suffixes}


def is_supported(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def read_document(path: Path, id: str | None = None) -> Document:
    """Read one file. Its id is its name, unless the corpus gives it another."""
    if not path.exists():
        raise DocumentError(f"{path} does not exist. Check the name and the folder.")
    if not is_supported(path):
        raise DocumentError(f"{path} is not of a format that doceval reads. Save it as one of {', '.join(SUFFIXES)}.")
    if path.is_file() and not path.stat().st_size:
        raise DocumentError(f"{path} is empty. Choose a document that has text.")
    read: Callable[[Path], Document] = import_module(f"{__package__}.{SUFFIXES[path.suffix.lower()]}").read
    try:
        with collector_paused():
            document = read(path)
    except UnreadableError as error:
        raise DocumentError(f"{path} {error}") from None
    if not document.blocks:
        raise DocumentError(f"{path} is empty: it has no text to read. Choose a document that has text.")
    return replace(document, id=id or path.name)
