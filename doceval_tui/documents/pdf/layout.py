"""Put the lines and tables of a page in reading order."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from doceval_tui.documents.pdf.frames import Frame, find_frames
from doceval_tui.documents.pdf.geometry import Line, Page, columns_of, covered, lines_of
from doceval_tui.documents.pdf.tables import Grid, read_grid
from doceval_tui.documents.wording import CAPTION, CONTENTS_LINE

COLUMN_LINES = 4
"""A column of prose has at least this many full lines."""
PROSE_WORDS = 4
STEP = 6
ITEM_NUMBER = re.compile(r"\[?(\d{1,3})[.)\]] ")


@dataclass(frozen=True, slots=True)
class Column:
    pieces: list[Line | Grid]
    shift: float
    """How far to the right of the page's first column it starts."""


def lay_out(page: Page) -> list[Column]:
    words = page.words
    grids = []
    for frame in find_frames(page):
        if grid := read_grid(frame, list(filter(frame.holds, words))):
            grids.append(grid)
            words = [word for word in words if not frame.holds(word)]
    pieces: list[Line | Grid] = [*(phrase for line in lines_of(words) for phrase in line.phrases), *grids]
    columns = []
    for group, shift in _columns(sorted(pieces, key=lambda piece: piece.top), 0):
        lines = lines_of(word for piece in group if isinstance(piece, Line) for word in piece.words)
        ordered: list[Line | Grid] = [*lines, *(piece for piece in group if isinstance(piece, Grid))]
        ordered.sort(key=lambda piece: piece.top)
        columns.append(Column(list(_with_unruled_tables(ordered)), shift))
    return columns


def _sides(piece: Line | Grid) -> tuple[float, float]:
    return (piece.left, piece.right) if isinstance(piece, Line) else (piece.bounds[0], piece.bounds[-1])


def _columns(pieces: list[Line | Grid], shift: float) -> Iterator[tuple[list[Line | Grid], float]]:
    """Stretches of the page that nothing crosses at some point are columns, if prose fills one of them."""
    at = max(_likely_gutters(pieces), key=lambda at: _columned(pieces, at), default=0)
    if not _columned(pieces, at):
        yield pieces, shift
        return
    for are_columns, alike in groupby(_runs(pieces, at), key=lambda run: _are_columns(run, at)):
        run = [piece for pieces_of_run in alike for piece in pieces_of_run]
        if not are_columns:
            yield run, shift
            continue
        left = [piece for piece in run if _sides(piece)[0] < at]
        right = [piece for piece in run if _sides(piece)[0] >= at]
        offset = min(_sides(piece)[0] for piece in right) - min(_sides(piece)[0] for piece in left)
        yield left, shift
        yield from _columns(right, shift + offset)


def _runs(pieces: list[Line | Grid], at: float) -> list[list[Line | Grid]]:
    return [list(run) for _, run in groupby(pieces, key=lambda piece: _sides(piece)[0] < at < _sides(piece)[1])]


def _columned(pieces: list[Line | Grid], at: float) -> int:
    return sum(len(run) for run in _runs(pieces, at) if _are_columns(run, at))


def _likely_gutters(pieces: list[Line | Grid]) -> list[float]:
    """Just before where many lines of prose start, and just after where many end."""
    prose = [piece for piece in pieces if isinstance(piece, Line) and _is_prose(piece)]
    starts = Counter(round(line.left) - 2 for line in prose)
    ends = Counter(STEP * (round(line.right / STEP) + 1) for line in prose)
    return sorted(at for at, count in (starts + ends).items() if count >= COLUMN_LINES)


def _is_prose(line: Line) -> bool:
    return len(line.words) >= PROSE_WORDS


def _are_columns(run: list[Line | Grid], at: float) -> bool:
    left = [piece for piece in run if _sides(piece)[1] <= at]
    right = [piece for piece in run if _sides(piece)[0] >= at]
    if not left or not right:
        return False
    gutter = min(_sides(piece)[0] for piece in right) - max(_sides(piece)[1] for piece in left)
    longest = max(_width([piece]) for piece in right)
    if gutter > 0.4 * _width(left) or longest > 1.25 * _width(left) or _width(right) < 0.6 * _width(left):
        return False
    if _counts_on(left, right):
        return True
    # Beside a table's column of descriptions, the keys are fewer than the lines.
    return _is_running_text(left) or (
        _is_running_text(right) and len(left) >= len(right) and _width(left) < 1.25 * longest
    )


def _counts_on(left: list[Line | Grid], right: list[Line | Grid]) -> bool:
    """Whether a numbered list, as of references, goes on from the foot of one side to the top of the other."""
    lines = ([piece for piece in side if isinstance(piece, Line) and _is_prose(piece)] for side in (left, right))
    first, second = ([int(found[1]) for line in side if (found := ITEM_NUMBER.match(line.text))] for side in lines)
    return len(first) > 1 and len(second) > 1 and first[-1] + 1 == second[0] and first[0] + 1 == first[1]


def _width(pieces: list[Line | Grid]) -> float:
    return max(_sides(piece)[1] for piece in pieces) - min(_sides(piece)[0] for piece in pieces)


def _is_running_text(pieces: list[Line | Grid]) -> bool:
    width = _width(pieces)
    lines = [piece for piece in pieces if isinstance(piece, Line)]
    full = [line for line in lines if _is_prose(line) and line.right - line.left > 0.8 * width]
    wrapped = sum(line.text[0].islower() for line in full)
    share = sum(len(line.words) for line in full) / max(sum(len(line.words) for line in lines), 1)
    return len(full) >= COLUMN_LINES and share > 0.3 and wrapped >= len(full) / 3


def _with_unruled_tables(pieces: list[Line | Grid]) -> Iterator[Line | Grid]:
    index = 0
    while index < len(pieces):
        lines = _aligned(pieces, index)
        grid = None
        if lines:
            frame = Frame(
                min(line.left for line in lines), max(line.right for line in lines), lines[0].top, lines[-1].bottom
            )
            grid = read_grid(frame, [word for line in lines for word in line.words])
        yield from _halves(grid) if grid else [pieces[index]]
        index += len(lines) if grid else 1


def _aligned(pieces: list[Line | Grid], first: int) -> list[Line]:
    """The lines from `first` on that keep to the same columns, if they are enough to be a table."""
    lines: list[Line] = []
    columns: list[tuple[float, float]] = []
    for line in pieces[first:]:
        if not isinstance(line, Line) or CONTENTS_LINE.search(line.text) or CAPTION.match(line.text):
            break
        widened = covered([*columns, *columns_of([line])])
        if len(widened) < max(len(columns), 2) or (lines and _is_apart(lines, line)):
            break
        lines.append(line)
        columns = widened
    while lines and len(lines[-1].phrases) == 1 and not _wraps(lines, columns):
        lines.pop()
    rows = sum(len(line.phrases) > 1 for line in lines)
    is_code = all(word.monospaced for line in lines for word in line.words) and len(columns) < 3
    is_wide = bool(lines) and all(len(line.phrases) == len(columns) > 2 for line in lines)
    return lines if rows >= (2 if is_wide else 3) and not is_code else []


def _is_apart(lines: list[Line], line: Line) -> bool:
    gap = line.top - lines[-1].bottom
    usual = max((below.top - above.bottom for above, below in pairwise(lines)), default=line.size)
    is_new_header = line.bold and not lines[-1].bold and len(line.phrases) > 1 and gap > usual + 0.4 * line.size
    return gap > max(usual, 0.6 * line.size) + line.size or is_new_header or line.size > 1.15 * lines[0].size


def _wraps(lines: list[Line], columns: list[tuple[float, float]]) -> bool:
    last = lines[-1]
    is_close = len(lines) > 1 and last.top - lines[-2].bottom < 0.5 * last.size
    return is_close and (last.left > columns[0][1] or last.text[0].islower())


def _halves(grid: Grid) -> list[Grid]:
    """Two unruled tables side by side show by a header that comes twice."""
    header = [slot.text for slot in grid.rows[0]]
    half = len(header) // 2
    if half < 2 or not header[0] or header[:half] != header[half:]:
        return [grid]
    return [
        Grid(
            grid.bounds[first : first + half + 1],
            [row[first : first + half] for row in grid.rows],
            grid.top,
            grid.bottom,
        )
        for first in (0, half)
    ]
