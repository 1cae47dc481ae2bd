"""A Markdown file to a `Document` whose text is the file's own."""

from pathlib import Path

from doceval_tui.documents.files import read_text
from doceval_tui.documents.front_matter import read_front_matter
from doceval_tui.documents.lines import line_places, split_lines
from doceval_tui.documents.markdown.blocks import Scanner
from doceval_tui.documents.markdown.syntax import link_references
from doceval_tui.documents.model import Document
from doceval_tui.documents.outline import refine, title_of


def read(path: Path) -> Document:
    return read_markdown(read_text(path), path.name)


def read_markdown(text: str, id: str) -> Document:
    lines = split_lines(text)
    front = read_front_matter(lines)
    blocks = refine(Scanner(lines[front.length :], link_references(lines)).blocks())
    title = front.title or title_of(blocks)
    return Document(id, title, "markdown", text, (*front.paragraphs, *blocks), line_places(text))
