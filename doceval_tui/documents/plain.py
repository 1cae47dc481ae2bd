"""Plain text to a `Document` whose text is the file's own."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from doceval_tui.documents.aligned import aligned_table, dashed_table
from doceval_tui.documents.files import read_text
from doceval_tui.documents.lines import Line, line_places, split_lines, stretch
from doceval_tui.documents.lists import Placed, item_or_paragraph, nest
from doceval_tui.documents.markdown.tables import read_table, table_length
from doceval_tui.documents.markers import MARKER, follows, is_first
from doceval_tui.documents.model import Document, Heading, Item, Paragraph
from doceval_tui.documents.outline import could_be_heading, refine, title_of
from doceval_tui.documents.texts import plain
from doceval_tui.documents.wording import CAPTION, CONTENTS_LINE, DIVISION, LABELLED_LINE, SECTION_NUMBER

UNDERLINE = re.compile(r"([-=~*^_#+])\1{2,}\s*")
UNDERLINE_LEVELS = {"=": 1, "#": 1, "*": 1, "-": 2}
HASHES = re.compile(r"(#{1,6})\s+(?=\S)")
CLOSING_HASHES = re.compile(r" #+\s*$")
PAGE_LINE = re.compile(r".*\[Page \d+\]\s*|Page \d+ of \d+\s*")
NUMBERED_QUESTION = re.compile(r"(\d{1,2}(?:\.\d{1,2})+)\.?\s+[^\W\d][^?]*\?\s*")
COLUMN_GAP = re.compile(r"[^\W\d]\s{3,}\S")
PROMPT = re.compile(r"(?:\$|[\w.-]+@[\w.-]+\S*[$#]) (?!per |in |\w+ions\b|thousands\b)[a-z./~]|[A-Z]:\\[^>]*> ?\w")
TITLE_WORDS = 8
FEWEST_NUMBERED = 3
UNWRAPPED_LENGTH = 130
"""In a run with a longer line than this, every line is a paragraph."""


def read(path: Path) -> Document:
    text = read_text(path)
    lines = [line for line in split_lines(text) if not PAGE_LINE.fullmatch(line.text)]
    blocks = refine(nest(_without_comments(lines, _with_last_items(_flow(lines)))))
    return Document("", title_of(blocks), "text", text, blocks, line_places(text))


def _without_comments(lines: list[Line], flow: Iterable[Placed]) -> Iterator[Placed]:
    """Among sections that have numbers and no hashes, a line after a `#` is a comment or a command."""
    after_hashes = {line.start + hashes.end() for line in lines if (hashes := HASHES.match(line.text))}
    numbered = 0
    for placed in flow:
        block = placed.block
        if isinstance(block, Heading):
            is_hashed = block.content.start in after_hashes
            if is_hashed and numbered >= FEWEST_NUMBERED:
                placed = Placed(Paragraph(block.content), placed.indent)
            numbered += not is_hashed and bool(SECTION_NUMBER.match(block.content.text))
        yield placed


def _with_last_items(flow: Iterable[Placed]) -> Iterator[Placed]:
    """The last item of a spaced list has text under it, as a numbered heading has."""
    last_item = last_heading = ""
    for placed in flow:
        block = placed.block
        if isinstance(block, Heading):
            number = block.content.text.split()[0]
            if follows(number, last_item) and not follows(number, last_heading):
                block = item_or_paragraph(block.content)
            else:
                last_heading = number
        last_item = block.marker if isinstance(block, Item) else ""
        yield Placed(block, placed.indent)


def _flow(lines: list[Line]) -> Iterator[Placed]:
    opening = next((line for line in lines if line.text), None)
    index = 0
    while index < len(lines):
        if not lines[index].text:
            index += 1
            continue
        table, length = dashed_table(lines, index)
        if table:
            yield Placed(table, lines[index].indent)
        else:
            length = next((end for end in range(index, len(lines)) if not lines[end].text), len(lines)) - index
            after = next((lines[at] for at in range(index + length, len(lines)) if lines[at].text), None)
            yield from _read_run(lines[index : index + length], after, is_opening=lines[index] is opening)
        index += length


def _read_run(run: list[Line], after: Line | None, *, is_opening: bool) -> Iterator[Placed]:
    """Lines with no empty one between them."""
    prompt = next((index for index, line in enumerate(run) if PROMPT.match(line.text)), None)
    if prompt is not None:
        # What follows a command is its output, however much that looks like pairs or a table.
        yield from _read_run(run[:prompt], run[prompt], is_opening=is_opening) if prompt else ()
        if session := plain(stretch(run[prompt:]), run[prompt].start):
            yield Placed(Paragraph(session, "code"), run[prompt].indent)
        return
    if level := _question_level(run, after):
        yield from _placed(run, level)
        return
    width = max(len(line.text) for line in run)
    index = 0
    while index < len(run):
        line = run[index]
        length = table_length(run, index)
        table = read_table(run[index : index + length], {}) if length else None
        if not length:
            table, length = aligned_table(run, index)
        if table:
            yield Placed(table, line.indent)
        elif not length and not UNDERLINE.fullmatch(line.text):
            level = _heading_level(run, index, after, is_opening=is_opening and not index)
            length = 1 if level else _paragraph_length(run, index, width)
            yield from _placed(run[index : index + length], level)
        index += length or 1


def _question_level(run: list[Line], after: Line | None) -> int:
    """A numbered question with its answer under it is a heading, even where it is long and wraps."""
    question = NUMBERED_QUESTION.fullmatch(" ".join(line.text for line in run)) if len(run) <= 2 else None
    return 2 + question[1].count(".") if question and after and not SECTION_NUMBER.match(after.text) else 0


def _placed(lines: Sequence[Line], level: int) -> Iterator[Placed]:
    hashes = HASHES.match(lines[0].text)
    if hashes and level:
        line = lines[0].after(hashes.end())
        lines = [line._replace(text=CLOSING_HASHES.sub("", line.text))]
    if text := plain(stretch(lines), lines[0].start):
        yield Placed(Heading(level, text) if level else item_or_paragraph(text), lines[0].indent)


def _heading_level(run: list[Line], index: int, after: Line | None, *, is_opening: bool) -> int:
    words = run[index].text.rstrip()
    is_alone = len(run) == 1
    following = run[index + 1] if index + 1 < len(run) else after
    if hashes := HASHES.match(words):
        return len(hashes[1])
    if following is None or CAPTION.match(words):
        return 0
    underline = UNDERLINE.fullmatch(following.text) if following is not after else None
    # A line drawn to the very length of the words marks a heading, even one that reads as a sentence.
    is_fitted = underline and not index and len(following.text.rstrip()) == len(words) and words[0].isalpha()
    if not (is_fitted or could_be_heading(words)):
        return 0
    if underline:
        return 0 if COLUMN_GAP.search(words) and not DIVISION.match(words) else UNDERLINE_LEVELS.get(underline[1], 3)
    if (index and not run[index - 1].text.rstrip().endswith(".")) or (not is_alone and following.text[0].islower()):
        return 0
    if number := SECTION_NUMBER.match(words):
        return 2 + number[1].count(".") if _opens_section(run[index], number[1], following, is_alone) else 0
    if MARKER.match(words) or (LABELLED_LINE.match(words) and not DIVISION.match(words)):
        return 0
    stands_out = following.indent > run[index].indent and not MARKER.match(following.text)
    is_short = len(words.split()) <= TITLE_WORDS
    is_title = is_alone and words[0].isupper() and not words.endswith(":") and (is_short or stands_out)
    is_shouted = words.isupper() and not following.text.isupper() and sum(map(str.isalpha, words)) > 2
    if DIVISION.match(words) or is_title or is_shouted:
        return 1 if is_opening else 2
    return 0


def _opens_section(line: Line, number: str, following: Line, is_alone: bool) -> bool:
    """A numbered title has text under it, where a list item has the next item."""
    if following.text.startswith(f"{number}.") or line.text.isupper():
        return True
    if len(line.text.split()) > TITLE_WORDS or line.text.rstrip().endswith(":"):
        return False
    marker = MARKER.match(following.text)
    if marker and (marker["count"] or "")[:1].isdigit() and not is_first(marker["count"]):
        return False
    return is_alone or (following.indent <= line.indent and not marker) or "." in number


def _paragraph_length(run: list[Line], first: int, width: int) -> int:
    opening = MARKER.match(run[first].text)
    for index in range(first + 1, len(run)):
        line, previous = run[index], run[index - 1].text.rstrip()
        is_underlined = index + 1 < len(run) and UNDERLINE.fullmatch(run[index + 1].text)
        if width > UNWRAPPED_LENGTH or is_underlined or UNDERLINE.fullmatch(line.text) or table_length(run, index):
            return index - first
        ended = previous.endswith((".", ":", ";", "?", "!"))
        if marker := MARKER.match(line.text):
            count = marker["count"] or marker["glued"] or ""
            if not count or ended or is_first(count) or (opening and _is_sibling(count, opening)):
                return index - first
        had_room = len(previous) + len(line.text.split()[0]) < width * 0.8
        opens_pairs = previous.endswith(":") or LABELLED_LINE.match(run[first].text)
        is_labelled = opens_pairs and LABELLED_LINE.match(line.text)
        if is_labelled or CONTENTS_LINE.search(previous) or aligned_table(run, index)[0]:
            return index - first
        if had_room and line.text[0].isupper() and line.indent <= run[first].indent:
            return index - first
    return len(run) - first


def _is_sibling(count: str, opening: re.Match[str]) -> bool:
    return count[0].isdigit() or follows(count, opening["count"] or "")
