"""Put a `Text` together from pieces of a source, and cut one, without losing where each character lies."""

import re
from collections.abc import Iterable
from itertools import pairwise

from doceval_tui.documents.markers import MARKER
from doceval_tui.documents.model import Text
from doceval_tui.documents.wording import FOOTNOTE_MARK, POWER_BASE, RAISED_WORDS

_VISIBLE = r"[^\s\x00-\x1f\x7f\u00ad\u200b\u2060\ufeff]+"
_COLOUR_CODE = r"\x1b\[[\d;]*m"
VISIBLE_RUN = re.compile(rf"({_VISIBLE}(?: {_VISIBLE})*)|\s+|{_COLOUR_CODE}")
SUPERSCRIPTS = str.maketrans("0123456789-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻")
EXPONENT = re.compile(r"[-−–]?\d{1,3}")


class TextBuilder:
    """Collapses white space as a browser does. `take` hands over the text so far and starts the next."""

    def __init__(self) -> None:
        self._reset()

    def _reset(self) -> None:
        self._pieces: list[str] = []
        self._anchors: list[tuple[int, int]] = []
        self._links: list[str] = []
        self._length = self._lead = self._end = 0
        self._space = False

    def __bool__(self) -> bool:
        return self._length > 0

    def add(self, words: str, offset: int, *, bold: bool = False) -> None:
        """Append words that the source has letter for letter from `offset`."""
        for run in VISIBLE_RUN.finditer(words):
            if run[1]:
                self._append(run[1], offset + run.start(), offset + run.end(), bold)
            elif run[0].isspace():
                self._space = True

    def add_symbol(self, symbol: str, start: int, end: int, *, bold: bool = False) -> None:
        """Append what the source spells another way, as it does an entity."""
        length = self._length
        self.add(symbol, start, bold=bold)
        if self._length > length:
            self._end = end

    def add_raised(self, words: str, offset: int, *, bold: bool = False) -> None:
        self.add(shown_raised(words, "".join(self._pieces[-3:])), offset, bold=bold)

    def add_text(self, text: Text, *, bold: bool = False) -> None:
        cuts = sorted({0, text.lead, len(text.text), *(shown for shown, _ in text.anchors)})
        for first, last in pairwise(cuts):
            self.add(text.text[first:last], text.offset(first), bold=bold or first < text.lead)
        self._end = max(self._end, text.end)
        self._links += text.links

    def add_space(self) -> None:
        self._space = True

    def add_link(self, target: str) -> None:
        self._links.append(target)

    def take(self) -> Text | None:
        text = None
        if self:
            start = self._anchors[0][1]
            anchors = tuple(self._anchors) if len(self._anchors) > 1 else ()
            text = Text("".join(self._pieces), start, self._end, anchors, self._lead, tuple(self._links))
        self._reset()
        return text

    def _append(self, run: str, start: int, end: int, bold: bool) -> None:
        all_bold = self._lead == self._length
        if self._space and self:
            self._pieces.append(" ")
            self._length += 1
        if not self._anchors or start - self._length != self._anchors[-1][1] - self._anchors[-1][0]:
            self._anchors.append((self._length, start))
        self._pieces.append(run)
        self._length += len(run)
        self._end, self._space = end, False
        if bold and all_bold:
            self._lead = self._length


def shown_raised(words: str, before: str) -> str:
    """A superscript after `before`: a power stays raised, and a footnote mark is left out."""
    mark = words.strip()
    if EXPONENT.fullmatch(mark) and (POWER_BASE.search(before[-8:]) or not mark[0].isdigit()):
        return words.translate(SUPERSCRIPTS)
    if mark.lower() in RAISED_WORDS or not FOOTNOTE_MARK.fullmatch(mark):
        return words
    if not before:
        return f"{words} "
    return " " if words.endswith(" ") else ""


def plain(words: str, offset: int, *, bold: bool = False) -> Text | None:
    builder = TextBuilder()
    builder.add(words, offset, bold=bold)
    return builder.take()


def joined(first: Text, second: Text) -> Text:
    builder = TextBuilder()
    builder.add_text(first)
    builder.add_space()
    builder.add_text(second)
    return builder.take() or first


def rewrapped(lines: Iterable[Text]) -> list[Text]:
    """Join the lines that were broken by hand in the middle of a sentence."""
    texts: list[Text] = []
    for line in lines:
        if texts and line.text[0].islower() and not MARKER.match(line.text):
            texts[-1] = joined(texts[-1], line)
        else:
            texts.append(line)
    return texts


def numbered(marker: str, text: Text) -> Text:
    """The text after an automatic number, which the source does not hold."""
    number = plain(marker, text.start, bold=text.lead > 0)
    return joined(number, text) if number else text


def defined(term: Text, meaning: Text) -> Text:
    """`term: meaning`, with the term as its lead."""
    builder = TextBuilder()
    builder.add_text(term, bold=True)
    builder.add(" " if term.text.endswith((":", "?")) else ": ", term.end, bold=True)
    builder.add_text(meaning)
    return builder.take() or term


def cut(text: Text, first: int) -> Text:
    """`text[first:]`, which must not be empty."""
    last = len(text.text)
    start, end = text.span(first, last)
    inner = tuple((shown - first, source) for shown, source in text.anchors if first < shown < last)
    anchors = ((0, text.offset(first)), *inner)
    return Text(text.text[first:last], start, end, anchors, max(0, min(text.lead, last) - first), text.links)


def is_bold(text: Text) -> bool:
    return not text.text[text.lead :].strip(":. ")
