"""Break a long text into screen rows quickly, keeping each row's offsets."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rich.cells import cell_len, chop_cells

LINE = re.compile(r"^[^\r\n]*", re.MULTILINE)


def is_tabular(line: str) -> bool:
    return line.startswith("|")


@lru_cache(maxsize=8)
def screen_rows(text: str, width: int, keep_tables: bool) -> list[tuple[int, int]]:
    """The start and end of each row. A table's rows may stay whole, so that its columns line up."""
    rows = []
    for found in LINE.finditer(text):
        line, start = found[0], found.start()
        if len(line) * 2 <= width or (keep_tables and is_tabular(line)):
            rows.append(found.span())
        else:
            rows.extend((start + first, start + last) for first, last in _wrapped(line, width))
    return rows


def _wrapped(line: str, width: int) -> Iterator[tuple[int, int]]:
    if line.isascii() or cell_len(line) == len(line):
        for piece in re.finditer(rf"(.{{1,{width}}})(?: +|$)|(.{{{width}}})", line):
            yield piece.span(piece.lastindex or 0)
        return
    start = 0
    for chopped in chop_cells(line, width):
        yield start, start + len(chopped)
        start += len(chopped)
