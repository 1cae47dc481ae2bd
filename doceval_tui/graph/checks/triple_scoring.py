"""Whether the document supports each triple better than it would the same triple with a neighbour's tail.

The evidence is looked up afresh in the document, by the fact's span, and owes nothing to the extractors.
"""

import html
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from doceval_tui.documents.model import Table
from doceval_tui.graph.checks.evidence import Evidence, Place
from doceval_tui.graph.checks.outcome import Finding, Outcome, quoted, where
from doceval_tui.graph.document_graph import DocumentGraph, grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.tables.grid import BLANK_AMONG_CHECK_MARKS, DETAILS_RELATION
from doceval_tui.printable import counted

LEAST_SUPPORT = 0.5
AMPLE_SUPPORT = 0.75
"""A clause taken from a sentence may gain a small word, such as its verb."""
ROWS_WITH_HEADERS = 16
RIVALS = 3

_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+|[^\w\s\x21-\x7e]")


def triple_scoring(graph: DocumentGraph) -> Outcome:
    evidence = {name: Evidence(document) for name, document in graph.documents.items()}
    facts = [fact for fact in graph.facts if not fact.corrected]
    findings = []
    for neighbours in grouped(facts, lambda fact: (fact.source.document, fact.kind, fact.group)).values():
        for index, fact in enumerate(neighbours):
            nearby = neighbours[max(index - RIVALS, 0) : index + RIVALS + 1]
            if fault := _fault_of(fact, evidence[fact.source.document], nearby):
                is_certain = fact.kind in ("table", "keyvalue", "prose")
                findings.append(Finding("fail" if is_certain else "warn", f"{where(fact)}: {fault}", [fact]))
    return Outcome(len(facts), f"{counted(len(facts), 'triple')} scored against swapped tails", findings)


def _fault_of(fact: Fact, evidence: Evidence, nearby: Sequence[Fact]) -> str:
    source = fact.source
    if fact.cell and fact.cell.mark is False and fact.tail == BLANK_AMONG_CHECK_MARKS:
        return ""
    if fact.kind == "table" and not any(_is_in_line(fact, place) for place in evidence.places(source.start)):
        return f"{quoted(source.quote)} is not in the row {quoted(fact.head)} under {quoted(fact.relation)}"
    written = evidence.written(source.start, source.end)
    if fact.tail == written:
        return ""
    words = _tokens(html.unescape(written)) | _tokens(evidence.shown(source.start, source.end))
    if not fact.cell:
        words |= _tokens(evidence.following(source.end) if fact.kind == "order" else evidence.lead_in(source.start))
    own = _share(fact.tail, words)
    if own == 1:
        return ""
    invents_a_number = any(token[0].isdigit() for token in _tokens(fact.tail) - words)
    is_outscored = any(_share(other.tail, words) >= own for other in nearby if other.tail != fact.tail)
    if own < LEAST_SUPPORT or invents_a_number or (is_outscored and (fact.cell or own < AMPLE_SUPPORT)):
        return f"its source, {quoted(source.quote)}, does not support the value {quoted(fact.tail)}"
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
