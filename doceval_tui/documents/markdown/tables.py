"""Pipe tables."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import groupby

from doceval_tui.documents.grids import table_of, without_bullet, wrapped_row
from doceval_tui.documents.lines import Line
from doceval_tui.documents.markdown.inline import BARE, read_inline
from doceval_tui.documents.model import Cell, Table, Text

RULE = re.compile(r"(?=[:|+\s]*+[-=])(?=[^|+]*[|+])[-=:|+\s]+")
CELL = re.compile(r"((?:[^|\\]+|\\.?)*+)(?:\||$)")
CELL_WITH_CODE = re.compile(r"((?:`[^`]*`|\[\[[^\]]*\]\]|\\.?|[^|\\])*+)(?:\||$)")
BOX_RULES = 3
"""Above the header, under it and at the end."""
RUN_ON = re.compile(r"(?<=[.)])  +(?=[A-Z])")
"""Converters that flatten a cell's paragraphs leave two spaces between them."""


def is_rule(line: Line) -> bool:
    return bool(RULE.fullmatch(line.text))


def table_length(lines: Sequence[Line], first: int) -> int:
    """How many lines from `first` on are a table. Rows fenced by pipes need no rule under the header."""
    if first + 1 >= len(lines) or not ("|" in lines[first].text or lines[first].text.startswith(("+-", "+="))):
        return 0
    top, second = lines[first], lines[first + 1]
    if not is_rule(second) and not (top.text.startswith(("|", "+")) and second.text.startswith("|")):
        return 0
    last = first + 2
    while last < len(lines):
        line = lines[last]
        if not ("|" in line.text or is_rule(line) or _is_gap(lines, last)) or line.text.startswith(("# ", "##")):
            break
        if last + 1 < len(lines) and _is_rule_of_another(lines[last + 1], second):
            break
        last += 1
    return last - first


def _is_rule_of_another(line: Line, own_rule: Line) -> bool:
    return "---" in line.text and is_rule(line) and _width(line) != _width(own_rule)


def _width(rule: Line) -> int:
    return len(re.split(r"[|+]", rule.text.strip("|+ ")))


def _is_gap(lines: Sequence[Line], index: int) -> bool:
    """An empty line between rows, where no new header follows."""
    if lines[index].text or index + 1 == len(lines):
        return False
    following = lines[index + 1].text
    starts_table = any(map(is_rule, lines[index + 1 : index + 3]))
    return following.startswith("|") and not starts_table and following.count("|") == lines[index - 1].text.count("|")


def read_table(lines: Sequence[Line], references: Mapping[str, str]) -> Table | None:
    has_header = is_rule(lines[1])
    width = len(_split(lines[0], CELL))
    rows = []
    for index, line in enumerate(lines):
        if not line.text or (is_rule(line) and (index <= 1 or "---" in line.text or "==" in line.text)):
            continue
        spans = _split(line, CELL)
        if len(spans) > width:
            spans = _split(line, CELL_WITH_CODE)
        rows.append([_cell(source, start, has_header and not index, references) for source, start in spans])
    is_boxed = lines[0].text.startswith("+") and sum(map(is_rule, lines)) > BOX_RULES
    return table_of(_between_rules(rows, lines) if is_boxed else rows)


def _between_rules(rows: list[list[Cell]], lines: Sequence[Line]) -> list[list[Cell]]:
    """In a table with a rule under every row, the lines between two rules are one row."""
    rules = [line.start for line in lines if is_rule(line)]
    bands = groupby(filter(None, rows), key=lambda row: bisect_right(rules, row[0].start))
    return [reduce(wrapped_row, band) for _, band in bands]


def _split(line: Line, pattern: re.Pattern[str]) -> list[tuple[str, int]]:
    """The source of each cell, trimmed, and its offset."""
    text = line.text.rstrip()
    cells, position = [], int(text.startswith("|"))
    for padded in pattern.findall(text, position):
        if position < len(text):
            position += len(padded) + 1
            source = padded.lstrip()
            cells.append((source.rstrip(), line.start + position - 1 - len(source)))
    return cells


def _cell(source: str, start: int, header: bool, references: Mapping[str, str]) -> Cell:
    end = start + len(source)
    if BARE.fullmatch(source):
        return Cell((Text(source, start, end),), start, end, header)
    parts = []
    position = 0
    for piece in RUN_ON.split(source):
        position = source.index(piece, position)
        parts += read_inline(piece, start + position, references)
        position += len(piece)
    parts = parts or read_inline(source, start, references, pictures=True)
    return Cell(tuple(map(without_bullet, parts)), start, end, header)
