"""Cut an area of a page into cells: by its rules where it has them, and by its white space where not."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from doceval_tui.documents.pdf.frames import Frame
from doceval_tui.documents.pdf.geometry import TOLERANCE, Line, Word, columns_of, distinct, is_ruled, lines_of

NUMERIC = re.compile(r"[^\w\s]{0,2}\s?\d[\d\s.,:/–-]*\S{0,6}")
RULED_BANDS = 4
"""With this many, each band between two rules is a row."""


@dataclass(slots=True, eq=False)
class Slot:
    """A cell while the table is being put together. A merged one stands at several places."""

    right: float
    words: list[Word] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        pages = sorted({word.page for word in self.words})
        return [line for page in pages for line in lines_of(word for word in self.words if word.page == page)]

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)


@dataclass(slots=True)
class Grid:
    bounds: list[float]
    """The left side of each column, and the right side of the last."""
    rows: list[list[Slot]]
    top: float
    bottom: float


def read_grid(frame: Frame, words: Sequence[Word]) -> Grid | None:
    """None where the area has one column or no row of two cells, as a box around a paragraph has."""
    lines = lines_of(words)
    dividers = frame.dividers
    if len(dividers) <= 1:
        dividers = _with_gutters(dividers, lines)
        dividers = [*_after_numbers(dividers, lines), *dividers] if frame.horizontals else dividers
    bounds = (
        _used([frame.left, *dividers, frame.right], words)
        if not frame.dividers
        else [frame.left, *dividers, frame.right]
    )
    if len(bounds) < 3 or not lines:
        return None
    levels = _row_levels(frame, words, bounds)
    rows = [[Slot(right) for right in bounds[1:]] for _ in levels[1:]]
    for word in words:
        rows[_index(levels, word.middle)][_index(bounds, word.centre)].words.append(word)
    if not any(sum(bool(slot.words) for slot in row) > 1 for row in rows):
        return None
    for row, (top, bottom) in zip(rows, pairwise(levels), strict=True):
        _merge_across(row, bounds, (top + bottom) / 2, frame)
    for (above, row), level in zip(pairwise(rows), levels[1:], strict=False):
        _merge_down(above, row, bounds, level, frame)
    return Grid(bounds, [row for row in rows if any(slot.words for slot in row)], frame.top, frame.bottom)


def _index(bounds: list[float], position: float) -> int:
    return min(max(bisect_right(bounds, position) - 1, 0), len(bounds) - 2)


def _used(bounds: list[float], words: Sequence[Word]) -> list[float]:
    filled = sorted({_index(bounds, word.centre) for word in words})
    return [bounds[0], *(bounds[index] for index in filled[1:]), bounds[-1]]


def _with_gutters(dividers: list[float], lines: list[Line]) -> list[float]:
    """Add a divider in each strip of white that runs down the table. A few spanning cells may cross it."""
    fullest = max((len(line.phrases) for line in lines), default=0)
    spanning = [
        line for line in lines if len(line.phrases) < fullest and any(_spans(phrase, lines) for phrase in line.phrases)
    ]
    regular = [line for line in lines if line not in spanning]
    if not dividers and len(spanning) > len(regular):
        return []  # A box of prose with a few aligned lines in it.
    found = list(dividers)
    for (_, left), (right, _) in pairwise(columns_of(regular)):
        # Cells that are centred in their row share no line, but their lines overlap.
        beyond = [line for line in regular if line.right > right]
        parted = sum(line.left < left and any(map(line.is_beside, beyond)) for line in regular)
        is_known = any(left - TOLERANCE <= at <= right + TOLERANCE for at in dividers)
        if not is_known and parted >= (max(2, len(regular) / 2) if dividers else min(2, len(regular))):
            found.append(max(right - 2 * TOLERANCE, (left + right) / 2))
    return sorted(found)


def _after_numbers(dividers: list[float], lines: list[Line]) -> list[float]:
    """Numbers such as `4.1` look like the markers of a list, but have a column if the header has a label for them."""
    if not lines or len(lines[0].phrases) < 2:
        return []
    label, following, *_ = lines[0].phrases
    at = following.left - TOLERANCE
    is_parted = any(divider < following.right for divider in dividers) or not label.bold
    return [] if is_parted or any(line.runs_over(at) for line in lines) else [at]


def _spans(phrase: Line, lines: list[Line]) -> bool:
    def under(line: Line) -> int:
        return sum(other.left < phrase.right and phrase.left < other.right for other in line.phrases)

    sample = lines[:: len(lines) // 30 + 1]
    return sum(under(line) > 1 for line in sample) >= max(len(sample) / 3, 1)


def _row_levels(frame: Frame, words: Sequence[Word], bounds: list[float]) -> list[float]:
    ruled = distinct([frame.top, *(edge.at for edge in frame.horizontals), frame.bottom])
    bands: list[list[Word]] = [[] for _ in ruled[1:]]
    for word in words:
        bands[_index(ruled, word.middle)].append(word)
    filled = sum(map(bool, bands))
    levels = list(ruled)
    for position, band in enumerate(bands):
        lines = lines_of(band)
        cells = [_texts(line, bounds) for line in lines]
        is_header = not position and filled > 1 and len(lines) <= 3
        is_open = (filled < RULED_BANDS and not frame.dividers) or (filled <= 2 and _are_records(cells, numeric=False))
        is_wrapped = filled >= RULED_BANDS and len(cells) == 2 and cells[0].keys() != cells[1].keys()
        if not is_header and (is_open or (_are_records(cells, numeric=True) and not is_wrapped)):
            levels += _breaks(lines, cells, bounds)
    return sorted(levels)


def _texts(line: Line, bounds: list[float]) -> dict[int, str]:
    texts: dict[int, str] = {}
    for word in line.words:
        column = _index(bounds, word.centre)
        texts[column] = f"{texts.get(column, '')} {word.text}".lstrip()
    return texts


def _are_records(lines: list[dict[int, str]], *, numeric: bool) -> bool:
    """Whether nearly every line has a key and a value of its own."""
    keyed = [cells for cells in lines if len(cells) > 1 and 0 in cells and not cells[0][0].islower()]
    if numeric:
        keyed = [cells for cells in keyed if any(NUMERIC.fullmatch(text) for column, text in cells.items() if column)]
    return len(keyed) >= max(2 if numeric else 3, 0.7 * len(lines))


def _breaks(lines: list[Line], cells: list[dict[int, str]], bounds: list[float]) -> list[float]:
    """Where rows begin among lines that no rule parts."""
    gaps = [below.top - above.bottom for above, below in pairwise(lines)]
    is_centred = bool(gaps) and min(gaps) < -0.2 * lines[0].size
    tight = max(min(gaps, default=0), 0) + 0.3 * lines[0].size if lines else 0
    widest = max((word.right for line in lines for word in line.words if word.centre < bounds[1]), default=0)
    levels = []
    row = dict(cells[0]) if cells else {}
    for (above, line), texts, gap in zip(pairwise(lines), cells[1:], gaps, strict=True):
        is_wrapped_key = list(texts) == [0] and len(row) > 1 and _key_wraps(above, line, widest)
        starts_row = _starts_row(texts, row) or _is_record(texts, row, above, line)
        if gap > tight or (starts_row and not is_centred and not is_wrapped_key):
            levels.append(line.top - gap / 2)
            row = {}
        row = texts | row
    return levels


def _key_wraps(above: Line, line: Line, right: float) -> bool:
    """A line with only a first cell is the label of a group, unless its first word had no room on the line above."""
    end = max((word.right for word in above.words if word.centre < right), default=above.left)
    has_room = right - end > line.words[0].right - line.left + line.size
    return not has_room and line.words[0].bold == above.words[0].bold and line.left > above.left - 1


def _is_record(texts: dict[int, str], row: dict[int, str], above: Line, line: Line) -> bool:
    """A full line under a bold one, or with an amount, is a row even if its key is in lower case."""
    if line.bold or 0 not in texts or len(row) < 2 or not row.keys() <= texts.keys():
        return False
    return above.bold or (len(texts) > 2 and any(NUMERIC.fullmatch(text) for column, text in texts.items() if column))


def _starts_row(texts: dict[int, str], row: dict[int, str]) -> bool:
    if any(NUMERIC.fullmatch(text) and NUMERIC.fullmatch(row.get(column, "")) for column, text in texts.items()):
        return True
    if 0 not in texts or 0 not in row:
        return False
    goes_on = {column for column, text in texts.items() if text[0].islower() and row.get(column, "")[:1].isupper()}
    return not (0 in goes_on or texts[0][0] == "(" or (goes_on and len(texts) < len(row)))


def _merge_across(row: list[Slot], bounds: list[float], middle: float, frame: Frame) -> None:
    is_enclosed = all(is_ruled(frame.verticals, side, middle) for side in (frame.left, frame.right))
    for column, at in enumerate(bounds[1:-1], start=1):
        left, right = row[column - 1], row[column]
        if is_ruled(frame.verticals, at, middle):
            continue
        is_open = is_enclosed and at in frame.dividers and not (left.words and right.words)
        if is_open or any(line.runs_over(at) for line in lines_of(left.words + right.words)):
            left.words += right.words
            left.right = right.right
            row[column] = left


def _merge_down(above: list[Slot], row: list[Slot], bounds: list[float], level: float, frame: Frame) -> None:
    """A rule that stops short of a column leaves a cell that spans both rows."""
    if not any(abs(edge.at - level) <= TOLERANCE for edge in frame.horizontals):
        return
    for column, (left, right) in enumerate(pairwise(bounds)):
        upper, lower = above[column], row[column]
        if upper is lower or is_ruled(frame.horizontals, level, (left + right) / 2):
            continue
        is_walled = any(is_ruled(frame.verticals, side, level + step) for side in (left, right) for step in (-3, 3))
        is_boxed = all(is_ruled(frame.verticals, side, level + step) for side in (left, right) for step in (-3, 3))
        is_label = _is_one_group(above, row, column) and is_ruled(frame.horizontals, level, right + 2 * TOLERANCE)
        if above.count(upper) == row.count(lower) and (is_boxed or is_label or (is_walled and not lower.words)):
            upper.words += lower.words
            row[:] = [upper if slot is lower else slot for slot in row]


def _is_one_group(above: list[Slot], row: list[Slot], column: int) -> bool:
    """At most one label, beside two names. Beside amounts, a short rule is the one that is drawn over a total."""
    if column + 2 >= len(row) or (above[column].words and row[column].words):
        return False
    return all(slot.words and not NUMERIC.fullmatch(slot.text) for slot in (above[column + 1], row[column + 1]))
