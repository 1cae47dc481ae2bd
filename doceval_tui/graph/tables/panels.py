"""Tables that were typed into one grid, side by side or one under another."""

from dataclasses import replace
from itertools import groupby, pairwise

from doceval_tui.documents.model import Table
from doceval_tui.graph.tables.cells import is_bold, shape_of
from doceval_tui.graph.tables.header import Cells, filled, is_row_of_labels

Rows = tuple[Cells, ...]


def panels_of(table: Table) -> list[Table]:
    """The table itself, where it is only one."""
    main, asides = _without_sidebar(table.rows)
    panels = [*(own for rows in _side_by_side(main) for own in _stacked(rows)), *asides]
    return [replace(table, rows=rows) for rows in panels] if len(panels) > 1 else [table]


def _without_sidebar(rows: Rows) -> tuple[Rows, list[Rows]]:
    """A last column of words with bold headings of its own holds lists, which only happen to stand beside the rows."""
    cells = [row[-1] for row in rows]
    tops = [
        index
        for index in range(2, len(rows) - 1)
        if not cells[index - 1].parts and is_bold(cells[index]) and cells[index + 1].parts
        if rows[index][0].parts and not is_bold(rows[index][0])
    ]
    is_words = bool(tops) and all(shape_of(cell.text) in ("name", "prose", "empty") for cell in cells)
    if not is_words or len(rows[0]) < 3 or all(is_bold(cells[top + 1]) for top in tops):
        return rows, []
    lists: list[Rows] = [tuple((cell,) for cell in cells[top:end]) for top, end in pairwise([0, *tops, len(rows)])]
    return tuple(row[:-1] for row in rows), lists


def _side_by_side(rows: Rows) -> list[Rows]:
    if len(rows) < 3 or len(rows[0]) < 4:
        return [rows]
    used = [index for index in range(len(rows[0])) if any(row[index].parts for row in rows)]
    panels = _under_repeated_labels(rows, used) or _between_empty_columns(rows, used)
    return [tuple(tuple(row[index] for index in panel) for row in rows) for panel in panels] or [rows]


def _stacked(rows: Rows) -> list[Rows]:
    """A bold row of new labels, between rows of amounts, is the header of another table."""
    tops = [index for index in range(2, len(rows) - 1) if _is_new_header(rows, index)]
    return [rows[top:end] for top, end in pairwise([0, *tops, len(rows)])]


def _is_new_header(rows: Rows, index: int) -> bool:
    above, row, below = rows[index - 1 : index + 2]
    if shape_of(row[-1].text) != "name" or not is_row_of_labels(row) or len(filled(row)) < len(row):
        return False
    is_new = [cell.text for cell in row] != [cell.text for cell in rows[0]]
    return is_new and shape_of(above[-1].text) == shape_of(below[-1].text) == "number"


def _under_repeated_labels(rows: Rows, used: list[int]) -> list[list[int]]:
    """As in `Size | Fee | Size | Fee`, or `Income | Sum | Spending | Sum`."""
    labels = [cell.text for cell in rows[0]]
    if len(filled(rows[0])) < len(used) or any(shape_of(labels[index]) != "name" for index in used):
        return []
    for width in (width for width in range(2, len(used) // 2 + 1) if len(used) % width == 0):
        first, *others = panels = [used[start : start + width] for start in range(0, len(used), width)]
        if len({labels[index] for index in first}) == width and all(
            [labels[index] for index in other[1:]] == [labels[index] for index in first[1:]]
            and (labels[other[0]] == labels[first[0]] or _holds_names(rows, other[0]))
            for other in others
        ):
            return panels
    return []


def _between_empty_columns(rows: Rows, used: list[int]) -> list[list[int]]:
    """An empty column parts nothing where the same rows are filled on both sides."""
    panels = [[index for _, index in run] for _, run in groupby(enumerate(used), key=lambda pair: pair[1] - pair[0])]
    if len(panels) < 2 or not all(len(panel) > 1 and _holds_names(rows, panel[0]) for panel in panels):
        return []
    lengths = {max(at for at, row in enumerate(rows) if any(row[index].parts for index in panel)) for panel in panels}
    return panels if len(lengths) > 1 else []


def _holds_names(rows: Rows, column: int) -> bool:
    texts = [row[column].text for row in rows[1:] if row[column].parts]
    return len(set(texts)) == len(texts) > 1 and all(shape_of(text) == "name" for text in texts)
