"""Whether the document supports each triple better than it would the same triple with a neighbour's tail.

The evidence is looked up afresh in the document, by the fact's span, and owes nothing to the extractors.
"""

import html
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache

from doceval_tui.documents.model import Document, Table
from doceval_tui.graph.checks.outcome import Finding, Outcome, quoted, where
from doceval_tui.graph.document_graph import DocumentGraph, grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.tables.grid import DETAILS_RELATION
from doceval_tui.graph.walk import walk
from doceval_tui.printable import counted

LEAST_SUPPORT = 0.5
ROWS_WITH_HEADERS = 16
RIVALS = 3

_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+|[^\w\s\x21-\x7e]")

Place = tuple[Table, int, int]


def triple_scoring(graph: DocumentGraph) -> Outcome:
    cells = {name: CellIndex(document) for name, document in graph.documents.items()}
    facts = [fact for fact in graph.facts if not fact.corrected]
    findings = []
    for neighbours in grouped(facts, lambda fact: (fact.source.document, fact.kind, fact.group)).values():
        for index, fact in enumerate(neighbours):
            if fault := _fault_of(fact, cells[fact.source.document], neighbours, index):
                is_certain = fact.kind in ("table", "keyvalue", "prose")
                findings.append(Finding("fail" if is_certain else "warn", f"{where(fact)}: {fault}", [fact]))
    return Outcome(len(facts), f"{counted(len(facts), 'triple')} scored against swapped tails", findings)


def _fault_of(fact: Fact, cells: "CellIndex", neighbours: Sequence[Fact], index: int) -> str:
    if fact.cell and fact.cell.mark is False and fact.tail not in fact.source.quote[:3]:
        return ""  # a blank has no text to score
    places = cells.places(fact.source.start) if fact.kind == "table" else []
    if fact.kind == "table" and not any(_is_in_line(fact, place) for place in places):
        return f"{quoted(fact.source.quote)} is not in the row {quoted(fact.head)} under {quoted(fact.relation)}"
    if fact.tail == fact.source.quote:
        return ""
    evidence = _tokens(html.unescape(fact.source.quote))
    shown = cells.shown(fact.source.start, fact.source.end)
    own = max(_share(fact.tail, evidence), _share(fact.tail, _tokens(shown)))
    if own == 1:
        return ""
    rivals = [
        other.tail for other in neighbours[max(index - RIVALS, 0) : index + RIVALS + 1] if other.tail != fact.tail
    ]
    invents_a_number = any(token[0].isdigit() for token in _tokens(fact.tail) - evidence - _tokens(shown))
    is_outscored = any(_share(rival, evidence) >= own for rival in rivals)
    if own < LEAST_SUPPORT or is_outscored or (invents_a_number and (fact.cell or fact.kind == "prose")):
        return f"its source, {quoted(fact.source.quote)}, does not support the value {quoted(fact.tail)}"
    return ""


def _is_in_line(fact: Fact, place: Place) -> bool:
    """Whether the head stands in the cell's row, or above a blank in it, and the relation tops its column."""
    table, row, column = place
    in_row = any(fact.head == text or _share(fact.head, _tokens(text)) == 1 for text in _row_texts(table, row))
    if not in_row or fact.relation == DETAILS_RELATION:
        return in_row
    top = table.rows[: min(row, ROWS_WITH_HEADERS)]
    if top and top[0][column].text == fact.relation:
        return True
    labels = (next((cell.text for cell in line[column::-1] if cell.parts), "") for line in top)
    return _share(fact.relation, _tokens(" ".join(labels))) == 1


def _row_texts(table: Table, row: int) -> Iterator[str]:
    cells = table.rows[row]
    yield from (cell.text for cell in cells)
    for column in (column for column, cell in enumerate(cells) if not cell.parts):
        above = (table.rows[index][column] for index in range(row - 1, -1, -1))
        yield next((cell.text for cell in above if cell.parts), "")


@lru_cache(maxsize=1 << 12)
def _tokens(text: str) -> frozenset[str]:
    return frozenset(_TOKEN.findall(text.replace("\\", "").casefold()))


def _share(claim: str, evidence: frozenset[str]) -> float:
    wanted = _tokens(claim)
    return len(wanted & evidence) / len(wanted) if wanted else 1


class CellIndex:
    """Finds the table cells at an offset of a document."""

    def __init__(self, document: Document) -> None:
        self._places: dict[int, list[Place]] = {}
        self._texts: dict[int, str] = {}
        tables = [placed.block for placed in walk(document) if isinstance(placed.block, Table)]
        for table in tables:
            for row, cells in enumerate(table.rows):
                for column, cell in enumerate(cells):
                    tables += cell.tables
                    for part in cell.parts:
                        self._places.setdefault(part.start, []).append((table, row, column))
                        self._texts[part.start] = part.text
        self._starts = sorted(self._places)

    def places(self, offset: int) -> list[Place]:
        index = bisect_right(self._starts, offset)
        return self._places[self._starts[index - 1]] if index else []

    def shown(self, start: int, end: int) -> str:
        """What a reader sees of the lines of cells that start within a span."""
        first, last = bisect_right(self._starts, start - 1), bisect_right(self._starts, end - 1)
        return " ".join(self._texts[offset] for offset in self._starts[first:last])
