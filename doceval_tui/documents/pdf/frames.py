"""Find the areas of a page that rules or shading mark out as tables."""

from dataclasses import dataclass, field
from itertools import pairwise

from doceval_tui.documents.pdf.geometry import TOLERANCE, Edge, Line, Page, Word, columns_of, distinct, lines_of
from doceval_tui.documents.wording import CAPTION

NARROWEST = 40
SPACER = 20
"""The height of an empty row under a header."""
PADDING = 1.25
"""In ems: the most white space between a row's text and its edge."""


@dataclass(slots=True, eq=False)
class Frame:
    left: float
    right: float
    top: float
    bottom: float
    horizontals: list[Edge] = field(default_factory=list)
    verticals: list[Edge] = field(default_factory=list)

    @property
    def dividers(self) -> list[float]:
        inner = (edge.at for edge in self.verticals if self.left + 2 * TOLERANCE < edge.at < self.right - 2 * TOLERANCE)
        return distinct(inner)

    def holds(self, word: Word) -> bool:
        return self.left <= word.centre <= self.right and self.top <= word.middle <= self.bottom

    def touches(self, other: "Frame") -> bool:
        across = self.left <= other.right + TOLERANCE and other.left <= self.right + TOLERANCE
        return across and self.top <= other.bottom + TOLERANCE and other.top <= self.bottom + TOLERANCE

    def surrounds(self, other: "Frame") -> bool:
        """Whether this is a plain border, as around a page or a note, and the other lies clear of it."""
        margins = (other.left - self.left, self.right - other.right, other.top - self.top, self.bottom - other.bottom)
        return min(margins) > TOLERANCE and len(self.horizontals) <= 2 and len(self.verticals) <= 2

    def absorb(self, other: "Frame") -> None:
        self.left, self.right = min(self.left, other.left), max(self.right, other.right)
        self.top, self.bottom = min(self.top, other.top), max(self.bottom, other.bottom)
        self.horizontals += other.horizontals
        self.verticals += other.verticals


def find_frames(page: Page) -> list[Frame]:
    frames: list[Frame] = []
    connected = _connected(page)
    inner = [frame for frame in connected if not any(map(frame.surrounds, connected))]
    for piece in sorted(inner, key=lambda frame: frame.top):
        above = next((frame for frame in reversed(frames) if _overlap(frame, piece) > 0), None)
        if above and _continues(above, piece, page):
            above.absorb(piece)
        else:
            frames.append(piece)
    frames = [frame for frame in frames if frame.bottom - frame.top > TOLERANCE]
    for frame in frames:
        _extend(frame, [word for word in page.words if not any(other.holds(word) for other in frames)])
    return frames


def _connected(page: Page) -> list[Frame]:
    pieces = [Frame(edge.start, edge.end, edge.at, edge.at, [edge], []) for edge in page.horizontals]
    pieces += [Frame(edge.at, edge.at, edge.start, edge.end, [], [edge]) for edge in page.verticals]
    frames: list[Frame] = []
    # The longest first, so that a border is whole before what it holds is met.
    for piece in sorted(pieces, key=lambda piece: piece.left - piece.right + piece.top - piece.bottom):
        touching = [frame for frame in frames if frame.touches(piece) and not frame.surrounds(piece)]
        frames = [frame for frame in frames if frame not in touching]
        for frame in touching:
            piece.absorb(frame)
        frames.append(piece)
    return [frame for frame in frames if frame.right - frame.left >= NARROWEST]


def _overlap(first: Frame, second: Frame) -> float:
    return min(first.right, second.right) - max(first.left, second.left)


def _continues(above: Frame, below: Frame, page: Page) -> bool:
    """Whether what lies between two rules or two stripes is rows of the same table."""
    if _overlap(above, below) < below.right - below.left - 2 * TOLERANCE and abs(above.right - below.right) > TOLERANCE:
        return False
    gap = Frame(min(above.left, below.left), max(above.right, below.right), above.bottom, below.top)
    lines = lines_of(filter(gap.holds, page.words))
    if not lines:
        is_header = len(distinct(edge.at for edge in above.horizontals)) == 2 and above.dividers == below.dividers != []
        return gap.bottom - gap.top < (SPACER if is_header else 2 * TOLERANCE)
    if _is_boxed(above) or _is_boxed(below) or any(CAPTION.match(line.text) for line in lines):
        return False
    room = PADDING * lines[0].size
    if lines[0].top - gap.top > room or gap.bottom - lines[-1].bottom > room:
        return False
    if any(lower.top - upper.bottom > room or lower.size > 1.15 * upper.size for upper, lower in pairwise(lines)):
        return False
    if dividers := above.dividers or below.dividers:
        return all(_fits(line, dividers) for line in lines)
    is_label = len(lines) == 1 and lines[0].right - lines[0].left < 0.5 * (gap.right - gap.left)
    if is_label:
        return not _opens_with_header(below, page)
    return _has_gutter(lines) or len(columns_of(lines)) > 1


def _opens_with_header(frame: Frame, page: Page) -> bool:
    """A short line above one is the heading of another table, and no label of a group of rows."""
    under = lines_of(filter(Frame(frame.left, frame.right, frame.top, frame.top + SPACER).holds, page.words))
    return any(line.bold and len(line.phrases) > 1 and not any(map(str.isdigit, line.text)) for line in under[:1])


def _is_boxed(frame: Frame) -> bool:
    return any(edge.drawn and edge.at - frame.left <= TOLERANCE for edge in frame.verticals) and bool(frame.dividers)


def _has_gutter(lines: list[Line]) -> bool:
    starts = {phrase.left - 1 for line in lines for phrase in line.phrases[1:]}
    return any(sum(not _fits(line, [start]) for line in lines) <= len(lines) // 5 for start in starts)


def _fits(line: Line, dividers: list[float]) -> bool:
    return not any(map(line.runs_over, dividers))


def _extend(frame: Frame, outside: list[Word]) -> None:
    """Take in a header above the first rule, and unshaded rows before the first stripe and after the last."""
    if _is_boxed(frame):
        return
    lines = lines_of(word for word in outside if frame.left <= word.centre <= frame.right)
    inner = [word for word in outside if word.left < frame.left < word.right or word.left < frame.right < word.right]
    above = _adjoining([line for line in reversed(lines) if line.top < frame.top], frame, frame.top, inner)
    is_closed = any(edge.drawn and frame.bottom - edge.at <= TOLERANCE for edge in frame.horizontals)
    is_header_only = len(distinct(edge.at for edge in frame.horizontals)) <= 2 and not above
    below = _adjoining([line for line in lines if line.top > frame.top], frame, frame.bottom, inner)
    frame.top = above[-1].top if above else frame.top
    frame.bottom = below[-1].bottom if below and (is_header_only or not is_closed) else frame.bottom


def _adjoining(outwards: list[Line], frame: Frame, edge: float, straddling: list[Word]) -> list[Line]:
    dividers = frame.dividers
    found: list[Line] = []
    for line in outwards:
        gap = min(abs(line.top - edge), abs(line.bottom - edge))
        is_prose = not _fits(line, dividers) or any(abs(word.top - line.top) < 1 for word in straddling)
        if gap > PADDING * line.size or is_prose or CAPTION.match(line.text):
            break
        found.append(line)
        edge = line.top if line.top < edge else line.bottom
    while found and not _is_row(found[-1], found, dividers):
        found.pop()
    return found


def _is_row(line: Line, lines: list[Line], dividers: list[float]) -> bool:
    if not dividers:
        return len(line.phrases) > 1 and _has_gutter(lines)
    return len(line.phrases) > 1 or (line.left > dividers[0] and any(0 < line.left - at < line.size for at in dividers))
