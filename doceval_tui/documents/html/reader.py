"""An HTML file to a `Document`. Its places are the lines of the file."""

from pathlib import Path

from doceval_tui.documents.files import read_text
from doceval_tui.documents.front_matter import read_front_matter
from doceval_tui.documents.html.blocks import read_blocks
from doceval_tui.documents.html.chrome import content_of
from doceval_tui.documents.html.tree import parse
from doceval_tui.documents.lines import line_places, split_lines
from doceval_tui.documents.model import Document
from doceval_tui.documents.outline import refine, title_of
from doceval_tui.documents.transcript import transcribe


def read(path: Path) -> Document:
    source = read_text(path)
    lines = split_lines(source)
    front = read_front_matter(lines)
    start = lines[front.length - 1].end if front.length else 0
    page = parse(source[start:], start)
    tab_title = next((" ".join(inner.text().split()) for inner in page.descendants() if inner.tag == "title"), "")
    blocks = refine(read_blocks(content_of(page).children))
    title = front.title or title_of(blocks) or tab_title
    return transcribe(Document("", title, "html", "", (*front.paragraphs, *blocks), line_places(source)))
