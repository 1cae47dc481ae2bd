"""Reads every table of a document, and accounts for what it cannot read."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from doceval_tui.documents.model import Cell, Paragraph, Table
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.names import abbreviates, abbreviation_in
from doceval_tui.graph.numbers import numbers_in
from doceval_tui.graph.pairs import Pair, add_pairs
from doceval_tui.graph.reading import Alias, Reading
from doceval_tui.graph.statement import Statement
from doceval_tui.graph.tables.cells import is_placeholder, name_and_details, whole
from doceval_tui.graph.tables.grid import Grid
from doceval_tui.graph.tables.header import filled, without_count
from doceval_tui.graph.tables.layout import is_blank_form, read_layout
from doceval_tui.graph.tables.panels import panels_of
from doceval_tui.graph.vocabulary import CAPTION_WORDS
from doceval_tui.graph.walk import Placed, Setting, source_of, walk

MOST_WORDS_IN_A_CAPTION = 16
LIST_RELATION = "include"

_NUMBERED_CAPTION = re.compile(r"(\w+?)\.?\s*[A-Z]?[-‑.]?\d")


def read_tables(reading: Reading, decimal_comma: bool) -> None:
    numbers = count(1)
    for placed in walk(reading.document):
        if isinstance(placed.block, Table):
            group = f"{reading.document.id}#table{next(numbers)}"
            captions = tuple(filter(None, [placed.block.caption or _caption_before(placed)]))
            setting = Setting(reading.document, placed.headings, group, decimal_comma, captions)
            lead_in = placed.previous.content.text if isinstance(placed.previous, Paragraph) else ""
            for number, panel in enumerate(panels_of(placed.block), 1):
                own = setting if number == 1 else replace(setting, group=f"{group}-{number}")
                _read_table(panel, own, reading, lead_in)


def _caption_before(placed: Placed) -> str:
    """A short line above a table is its caption if it is numbered as one, is bold, or is a label with a colon."""
    if not isinstance(placed.previous, Paragraph) or placed.previous.role in ("code", "metadata", "contents"):
        return ""
    line = placed.previous.content
    words = line.text.split()
    numbered = _NUMBERED_CAPTION.match(line.text)
    is_numbered = numbered and numbered[1].casefold() in CAPTION_WORDS and not line.text.endswith(":")
    if not any(map(str.isalpha, line.text)):
        return ""  # such as the date under a sheet's title
    is_label = line.lead >= len(line.text.rstrip(":")) or (line.text.endswith(":") and len(words) <= 5)
    return " ".join(words).rstrip(":") if (is_numbered or is_label) and len(words) <= MOST_WORDS_IN_A_CAPTION else ""


def _read_table(table: Table, setting: Setting, reading: Reading, lead_in: str = "") -> None:
    if is_blank_form(table):
        reading.skip("table", "a form that has not been filled in", table.start)
        return
    layout = read_layout(table)
    before = len(reading.facts)
    if layout.pairs:
        pairs = [Pair(" ".join(key.text.split()), value.parts) for key, value in layout.pairs]
        add_pairs(pairs, layout.title, replace(setting, group=f"{setting.group}/pairs"), reading)
    if layout.title:
        setting = replace(setting, captions=(*setting.captions, layout.title))
    for note in layout.notes:
        reading.skip("row", f"a note, not a row of data: {_start_of(note)}", note.start)
    heads: dict[int, str] = {}
    if layout.form == "list":
        _add_list(layout.title, [cell for row in layout.rows for cell in filled(row.cells)], setting, reading)
    elif layout.form == "lists":
        for index, label in enumerate(layout.labels):
            column = without_count([row.cells[index] for row in layout.rows])
            _add_list(label, column, replace(setting, group=f"{setting.group}/{index + 1}"), reading)
    elif layout.form == "grid" and layout.rows:
        grid = Grid(layout, setting, lead_in)
        _add_grid(grid, reading)
        heads = {cell.start: row.head for row in grid.rows for cell in row.cells if cell.tables}
    if len(reading.facts) == before:
        reason = "no header says what its columns are" if layout.form == "headless" else "it holds no keyed value"
        reading.skip("table", f"a table gave no fact: {reason}", table.start)
    holders = [cell for row in table.rows for cell in row if cell.tables]
    nested = {inner.start: (heads.get(cell.start, ""), inner) for cell in holders for inner in cell.tables}
    for number, (owner, inner) in enumerate(nested.values(), 1):
        captions = tuple(filter(None, (*setting.captions, owner, inner.caption)))
        _read_table(inner, replace(setting, group=f"{setting.group}.{number}", captions=captions), reading)


def _add_grid(grid: Grid, reading: Reading) -> None:
    document = reading.document.id
    facts = list(grid.facts())
    reading.facts += _without_repeats(facts) if any(row.shares_cell for row in grid.rows) else facts
    for column in grid.columns:
        if not (column.identifiers or column.holds_units):
            parts = [part for cell in column.cells for part in cell.parts]
            reading.numbers += numbers_in(document, parts, column.decimal_comma, accounts=column.accounts)
    for column in grid.unlabelled:
        if cell := next((cell for cell in column.cells if cell.parts), None):
            reading.skip("column", f"a column has no header: {_start_of(cell)}", cell.start)
    for row in grid.rows:
        if is_placeholder(row.head) and (values := [cell for cell in row.cells if not is_placeholder(cell.text)]):
            reading.skip("row", f"a row has no name: {_start_of(values[0])}", values[0].start)
    reading.aliases += _aliases(grid, facts, document)


def _without_repeats(facts: Sequence[Fact]) -> list[Fact]:
    """Rows that share a key cell may share a value cell too, which is then one value, stated once."""
    distinct = {(fact.head, fact.relation, fact.scope, fact.source.start): fact for fact in reversed(facts)}
    return list(reversed(distinct.values()))


def _aliases(grid: Grid, facts: Sequence[Fact], document: str) -> list[Alias]:
    """From names such as `Service Level Agreement (SLA)`, and from a table of abbreviations."""
    names = dict.fromkeys([*(row.head for row in grid.rows), *(column.label for column in grid.values)])
    aliases = []
    for name in names:
        if both := abbreviation_in(name):
            aliases += [Alias(document, name, both[0]), Alias(document, name, both[1])]
    if len(grid.values) == 1:
        expansions = [fact for fact in facts if abbreviates(fact.head, fact.tail)]
        if len(expansions) >= 0.5 * len(facts):
            aliases += [Alias(document, fact.tail, fact.head) for fact in expansions]
    return aliases


def _add_list(title: str, cells: Sequence[Cell], setting: Setting, reading: Reading) -> None:
    """Cells under one title, in however many columns, are the items of one list."""
    cells = [cell for cell in cells if title and not is_placeholder(cell.text)]
    scope = (*setting.headings, *(caption for caption in setting.captions if caption != title))
    for position, cell in enumerate(cells):
        item = whole(cell)
        source = source_of(reading.document, setting.section, item.start, item.end)
        statement = Statement(f"{title}: {item.text}", position=position)
        reading.facts.append(
            Fact("member", title, LIST_RELATION, item.text, scope, source, setting.group, statement=statement)
        )


def _start_of(cell: Cell) -> str:
    return f"“{' '.join(name_and_details(cell)[0].split()[:8])}”"
