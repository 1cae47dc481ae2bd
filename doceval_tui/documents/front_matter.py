"""The `key: value` block with which site generators open a page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from doceval_tui.documents.lines import Line, stretch
from doceval_tui.documents.model import Paragraph
from doceval_tui.documents.texts import plain

FENCES = {"---": ("---", "..."), "+++": ("+++",)}
KEY = re.compile(r"([\w.-]+(?: [\w.-]+){0,3})\s*[:=](?:\s+|$)")


@dataclass(frozen=True, slots=True)
class FrontMatter:
    paragraphs: tuple[Paragraph, ...] = ()
    title: str = ""
    length: int = 0
    """In lines, with the fences."""


def read_front_matter(lines: Sequence[Line]) -> FrontMatter:
    """Entries are kept as written and never evaluated, so YAML that is invalid or expands does no harm."""
    opening = next((index for index, line in enumerate(lines) if line.text), 0)
    closers = FENCES.get(lines[opening].text.strip(), ())
    if not closers:
        return FrontMatter()
    entries: list[list[Line]] = []
    for index, line in enumerate(lines[opening + 1 :], start=opening + 1):
        if not line.indent and line.text.strip() in closers:
            return _front_matter(entries, index + 1)
        if not line.indent and KEY.match(line.text):
            entries.append([line])
        elif entries and (line.indent or line.text.startswith(("-", "[", "]"))):
            entries[-1].append(line)
        elif line.text and not line.text.startswith("#"):
            break
    return FrontMatter()


def _front_matter(entries: list[list[Line]], length: int) -> FrontMatter:
    texts = [text for entry in entries if (text := plain(stretch(entry), entry[0].start))]
    values = {key[1].lower(): text.text[key.end() :] for text in texts if (key := KEY.match(text.text))}
    title = values.get("title", "").lstrip(">|- ").strip("\"'")
    return FrontMatter(tuple(Paragraph(text, "metadata") for text in texts), title, length)
