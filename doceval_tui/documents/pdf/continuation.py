"""Join the parts of a table that runs over pages."""

from itertools import zip_longest

from doceval_tui.documents.pdf.geometry import TOLERANCE, Line
from doceval_tui.documents.pdf.tables import Grid, Slot

SLACK = 8
"""How far apart the two pages may put the same side of a column."""
HEADER_ROWS = 3


def continue_grid(earlier: Grid, later: Grid) -> bool:
    """Adds the rows of `later` to `earlier`, if it carries on the same table."""
    rows = _in_columns_of(earlier, later)
    if rows is None:
        return False
    repeated = 0
    while repeated < min(HEADER_ROWS, len(rows), len(earlier.rows)):
        if _texts(rows[repeated]) != _texts(earlier.rows[repeated]):
            break
        repeated += 1
    if not repeated and _is_bold(rows[0]) and _is_bold(earlier.rows[0]) and all(slot.words for slot in rows[0]):
        return False
    rows = rows[repeated:]
    if rows and _is_rest_of_row(rows[0], earlier.rows, rows[1:]):
        rest = rows.pop(0)
        for above, below in zip(earlier.rows[-1], rest, strict=True):
            if not any(below in row for row in rows[:1]) or not below.words or below.text[0].islower():
                above.words += below.words
                below.words = []
                rows = [[above if slot is below else slot for slot in row] for row in rows]
    earlier.rows += rows
    return True


def take_last_rows(grid: Grid, pieces: list[Line | Grid]) -> list[Line | Grid]:
    """Adds the rows at the top of a page that are too few to look like a table, and returns what follows them."""
    for position, (line, following) in enumerate(zip_longest(pieces, pieces[1:])):
        above = grid.rows[-1]
        if not isinstance(line, Line) or not _is_row(line, above):
            return pieces[position:]
        is_close = following is not None and following.top - line.bottom < line.size / 2
        if is_close and isinstance(following, Line) and not _is_row(following, above):
            return pieces[position:]  # its cells wrap, and would be cut short
        grid.rows.append([Slot(slot.right, list(cell.words)) for slot, cell in zip(above, line.phrases, strict=True)])
    return []


def _is_row(line: Line, above: list[Slot]) -> bool:
    if line.bold or len(line.phrases) != len(above) or not all(slot.words for slot in above):
        return False
    cells = zip(line.phrases, (slot.lines[0] for slot in above), strict=True)
    return all(
        abs(cell.size - top.size) < 0.5 and min(abs(cell.left - top.left), abs(cell.right - top.right)) <= TOLERANCE
        for cell, top in cells
    )


def _texts(row: list[Slot]) -> list[str]:
    return [slot.text for slot in row]


def _is_bold(row: list[Slot]) -> bool:
    return all(line.bold for slot in row for line in slot.lines)


def _in_columns_of(earlier: Grid, later: Grid) -> list[list[Slot]] | None:
    """The later rows at the earlier width. An unshaded, empty first column leaves no trace on its page."""
    width = len(earlier.bounds) - 1
    if _texts(later.rows[0]) == _texts(earlier.rows[0]):
        return later.rows
    missing = width - (len(later.bounds) - 1)
    if missing not in (0, 1):
        return None
    shared = zip(earlier.bounds[missing + 1 : -1], later.bounds[1:-1], strict=True)
    is_aligned = all(abs(above - below) <= SLACK for above, below in shared)
    if not is_aligned and (missing or not _falls_within(later, earlier.bounds)):
        return None
    return [[*(Slot(earlier.bounds[1]) for _ in range(missing)), *row] for row in later.rows]


def _falls_within(grid: Grid, bounds: list[float]) -> bool:
    """Unruled columns are as wide as their text, which differs from page to page."""
    sides = [0, *bounds[1:-1], float("inf")]
    return all(
        sides[column] - SLACK <= slot.words[-1].centre <= sides[column + 1] + SLACK
        for row in grid.rows
        for column, slot in enumerate(row)
        if slot.words and row.count(slot) == 1
    )


def _is_rest_of_row(row: list[Slot], before: list[list[Slot]], after: list[list[Slot]]) -> bool:
    """The rest of a broken row lacks a cell that the other rows all have, or starts in mid-sentence."""
    if len(before) < 2 or len(set(row)) == 1:
        return False
    others = [*before[1:], *after]
    owners = [{other[column] for other in others if other[column].words} for column in range(len(row))]
    usual = [len(slots) >= 0.9 * len(others) for slots in owners]
    lacking = [column for column, slot in enumerate(row) if usual[column] and not slot.words]
    if row[0].words and row[0].text[0].islower() and not before[-1][0].text[:1].islower():
        return True
    is_key_filled = usual[0] and bool(row[0].words)
    return bool(lacking) and not is_key_filled
