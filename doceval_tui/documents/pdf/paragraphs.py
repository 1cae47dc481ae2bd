"""Join lines into paragraphs, and their words into text."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from doceval_tui.documents.markers import MARKER, is_first
from doceval_tui.documents.model import Text
from doceval_tui.documents.pdf.geometry import Line, Page
from doceval_tui.documents.texts import TextBuilder
from doceval_tui.documents.transcript import Draft
from doceval_tui.documents.wording import BULLETS, CONTENTS_LINE, LABELLED_LINE

SENTENCE_END = re.compile(r"[.:;!?][\"”’)]?\d{0,2}$")
OPEN_END = re.compile(r"(?:,|\b(?:the|a|an|of|and|or|to|in|for|by|with|than|at|on|from|within))$")
TOUCHING = 0.05
RAGGED = 10
"""In ems: how short a wrapped line may fall without ending its paragraph."""
USUAL_GAP = 0.3
"""In ems, where the text has too few wrapped lines to show its own."""


def line_gap(lines: Sequence[Line]) -> float:
    """The white space between two lines of one paragraph, in ems."""
    wrapped = ((above, below) for above, below in pairwise(lines) if below.text[0].islower())
    gaps = Counter(round((below.top - above.bottom) / above.size, 1) for above, below in wrapped)
    return next((gap for gap, _ in gaps.most_common() if -0.2 <= gap < 1.6), USUAL_GAP)


def starts_paragraph(paragraph: Sequence[Line], line: Line, right: float, gap: float) -> bool:
    """`right` is where the paragraph's last line would have had to wrap."""
    above = paragraph[-1]
    ended = bool(SENTENCE_END.search(above.text))
    is_next_column = line.page != above.page or line.top < above.top
    had_room = right - above.right > line.words[0].right - line.left + 1.5 * line.size
    if abs(line.size - above.size) > 0.12 * above.size or CONTENTS_LINE.search(above.text):
        return True
    if not is_next_column and line.top - above.bottom > (gap + 0.28) * line.size:
        return True
    if marker := MARKER.match(line.text):
        is_outdented = line.left < above.left - 2 or bool(MARKER.match(above.text))
        if marker["bullet"] or ended or had_room or is_outdented or is_first(marker[0].strip()):
            return True
    is_ragged = len(paragraph) > 1 and not ended and not above.bold and right - above.right < RAGGED * line.size
    if line.text[0].islower() or OPEN_END.search(above.text) or is_ragged:
        return False
    if above.bold and not line.words[0].bold and (had_room or len(paragraph) == 1) and not above.text.endswith(":"):
        return True
    if LABELLED_LINE.match(line.text) and (had_room or ended or LABELLED_LINE.match(above.text)):
        return True
    is_indented = not is_next_column and line.left > above.left + line.size and not MARKER.match(above.text)
    is_larger_type = line.size > 14 and not above.text.endswith((".", "?"))
    return (had_room and not is_larger_type) or (ended and (is_indented or (line.bold and not above.bold)))


class Typist:
    """Types lines out as one text, and mends the words that a line end split."""

    def __init__(self, pages: Sequence[Page], draft: Draft) -> None:
        self._draft = draft
        self._vocabulary = Counter(_bare(word.text) for page in pages for word in page.words)

    def text(self, lines: Sequence[Line]) -> Text | None:
        builder = TextBuilder()
        for line, following in zip(lines, [*lines[1:], None], strict=True):
            for previous, word in zip([None, *line.words], line.words, strict=False):
                letters = word.text
                if word is line.words[-1] and following and self._is_split(letters, following.words[0].text):
                    letters = letters[:-1]
                if previous and not word.attached and word.left - previous.right > TOUCHING * line.size:
                    builder.add_space()
                add = builder.add_raised if word.raised else builder.add
                add(
                    letters, self._draft.reserve(len(letters), f"page {word.page}"), bold=word.bold or _is_sign(letters)
                )
            if not re.search(r"\w[-‐]$|\d–$", line.text) and not self._overflows(line, following):
                builder.add_space()
        return builder.take()

    def _overflows(self, line: Line, following: Line | None) -> bool:
        """A word that is wider than its cell is cut with no hyphen."""
        if following is None or len(line.words) > 1 or not line.text.isalpha():
            return False
        return self._vocabulary[_bare(line.text + following.words[0].text)] >= self._vocabulary[_bare(line.text)]

    def _is_split(self, first: str, second: str) -> bool:
        """The document's other words tell `infor-mation` from `third-party`."""
        if not (first.endswith(("-", "‐")) and first[-2:-1].islower() and second[0].islower()):
            return False
        if self._vocabulary[_bare(first[:-1] + second)]:
            return True
        is_compound = self._vocabulary[_bare(first + second)] or self._vocabulary[_bare(first[:-1])]
        return not (is_compound or "-" in first[:-1] or "-" in second or first[0].isdigit())


def _bare(word: str) -> str:
    return word.lower().strip('.,;:()“”"')


def _is_sign(letters: str) -> bool:
    """A bullet's own weight says nothing of the bold lead after it."""
    return len(letters) == 1 and letters in BULLETS
