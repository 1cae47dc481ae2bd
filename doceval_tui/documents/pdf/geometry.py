"""Words, lines and rules on a page. Lengths are points, measured from the top left."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from statistics import median

from doceval_tui.documents.markers import MARKER

TOLERANCE = 2.5
"""Edges closer than this are one."""
PHRASE_GAP = 0.8
"""In ems. A wider gap than this may part two columns."""
FEWEST_DOTS_IN_A_LEADER = 4
CURRENCY_SIGNS = frozenset("$€£¥")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    left: float
    right: float
    top: float
    bottom: float
    page: int
    bold: bool = False
    monospaced: bool = False
    raised: bool = False
    attached: bool = False
    """Whether it follows the word before with no space, in another font."""

    @property
    def size(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2


class Line:
    """Words side by side, from left to right."""

    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        self.left, self.right, self.page = words[0].left, words[-1].right, words[0].page
        main = sorted(words, key=lambda word: len(word.text))[-3:]
        self.size = median(word.size for word in main)
        self.bottom = median(word.bottom for word in main)
        self.top = self.bottom - self.size

    @cached_property
    def text(self) -> str:
        return "".join(word.text if word.attached else f" {word.text}" for word in self.words).strip()

    @property
    def bold(self) -> bool:
        return all(word.bold for word in self.words if any(map(str.isalpha, word.text))) and self.words[-1].bold

    def is_beside(self, other: "Line") -> bool:
        return abs(self.top - other.top) < self.size - 1 and abs(self.size - other.size) < 2

    def runs_over(self, at: float) -> bool:
        """Whether a word, or a mere space between two, lies across `at`."""
        if any(word.left + 1 < at < word.right - 1 for word in self.words):
            return True
        spaces = ((before, after) for before, after in pairwise(self.words) if before.centre < at <= after.centre)
        return any(after.left - before.right < 0.45 * self.size for before, after in spaces)

    @cached_property
    def phrases(self) -> list["Line"]:
        """The line cut at its wide gaps. A list marker or a currency sign stays with what follows it."""
        groups = [[self.words[0]]]
        for word in self.words[1:]:
            last = groups[-1]
            is_prefix = len(last) == 1 and (last[0].text in CURRENCY_SIGNS or _is_marker(last[0], word, len(groups)))
            if word.left - last[-1].right > PHRASE_GAP * self.size and not is_prefix:
                groups.append([])
            groups[-1].append(word)
        return [Line(group) for group in groups]


def _is_marker(word: Word, following: Word, position: int) -> bool:
    marker = MARKER.match(f"{word.text} {following.text}")
    if marker is None or marker.end() <= len(word.text) or following.left - word.right > 3.5 * following.size:
        return False
    return position == 1 or word.text not in "-–"


@dataclass(frozen=True, slots=True)
class Edge:
    """A horizontal or vertical rule, or the side of a shaded box."""

    at: float
    start: float
    end: float
    drawn: bool

    def covers(self, position: float) -> bool:
        return self.start <= position <= self.end


@dataclass(slots=True)
class Page:
    number: int
    width: float
    height: float
    words: list[Word]
    horizontals: list[Edge]
    verticals: list[Edge]


def without_leader(line: Line) -> Line | None:
    """Dots may lead the eye from a row's name to its amounts."""
    name = line.text.rstrip(". ")
    if line.text.count(".", len(name)) < FEWEST_DOTS_IN_A_LEADER:
        return line
    words = list(line.words)
    while words and not words[-1].text.strip(". "):
        words.pop()
    return Line([*words[:-1], replace(words[-1], text=words[-1].text.rstrip(". "))]) if words else None


def lines_of(words: Iterable[Word]) -> list[Line]:
    rows: list[list[Word]] = []
    level = 0.0
    for word in sorted(words, key=lambda word: word.middle):
        if not rows or word.middle - level > 0.45 * min(word.size, rows[-1][0].size):
            rows.append([])
            level = word.middle
        rows[-1].append(word)
    return [Line(sorted(row, key=lambda word: word.left)) for row in rows]


def columns_of(lines: Sequence[Line]) -> list[tuple[float, float]]:
    return covered([(phrase.left, phrase.right) for line in lines for phrase in line.phrases])


def covered(stretches: list[tuple[float, float]]) -> list[tuple[float, float]]:
    columns: list[tuple[float, float]] = []
    for left, right in sorted(stretches):
        if columns and left <= columns[-1][1] + TOLERANCE:
            columns[-1] = (columns[-1][0], max(right, columns[-1][1]))
        else:
            columns.append((left, right))
    return columns


def distinct(positions: Iterable[float]) -> list[float]:
    found: list[float] = []
    for position in sorted(positions):
        if not found or position - found[-1] > TOLERANCE:
            found.append(position)
    return found


def is_ruled(edges: Iterable[Edge], at: float, position: float) -> bool:
    return any(abs(edge.at - at) <= TOLERANCE and edge.covers(position) for edge in edges)
