"""Whether the document supports each triple better than it would the same triple with a neighbour's tail.

The evidence is looked up afresh in the document, by the fact's span, and owes nothing to the extractors.
"""

import html
from collections.abc import Sequence

from doceval_tui.graph.checks.evidence import Evidence, tokens
from doceval_tui.graph.checks.outcome import Finding, Outcome, quoted, where
from doceval_tui.graph.document_graph import DocumentGraph, grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.tables.grid import BLANK_AMONG_CHECK_MARKS, DETAILS_RELATION
from doceval_tui.printable import counted

LEAST_SUPPORT = 0.5
AMPLE_SUPPORT = 0.75
"""A clause taken from a sentence may gain a small word, such as its verb."""
RIVALS = 3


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
    if fact.kind == "table" and not _is_in_line(fact, evidence):
        return f"{quoted(source.quote)} is not in the row {quoted(fact.head)} under {quoted(fact.relation)}"
    written = evidence.written(source.start, source.end)
    context = ""
    if not fact.cell:
        context = evidence.following(source.end) if fact.kind == "order" else evidence.lead_in(source.start)
    if fact.tail == written or (fact.kind == "order" and fact.tail in context):
        return ""
    words = tokens(html.unescape(written)) | tokens(evidence.shown(source.start, source.end)) | tokens(context)
    own = _share(fact.tail, words)
    if own == 1:
        return ""
    invents_a_number = any(token[0].isdigit() for token in tokens(fact.tail) - words)
    is_outscored = any(_share(other.tail, words) >= own for other in nearby if other.tail != fact.tail)
    if own < LEAST_SUPPORT or invents_a_number or (is_outscored and (fact.cell or own < AMPLE_SUPPORT)):
        return f"its source, {quoted(source.quote)}, does not support the value {quoted(fact.tail)}"
    return ""


def _is_in_line(fact: Fact, evidence: Evidence) -> bool:
    """Whether the head stands in the cell's row, and the relation tops its column."""
    in_row = _share(fact.head, evidence.row_words(fact.source.start)) == 1
    in_column = _share(fact.relation, evidence.column_words(fact.source.start)) == 1
    return in_row and (in_column or fact.relation == DETAILS_RELATION)


def _share(claim: str, evidence: frozenset[str]) -> float:
    wanted = tokens(claim)
    return len(wanted & evidence) / len(wanted) if wanted else 1
