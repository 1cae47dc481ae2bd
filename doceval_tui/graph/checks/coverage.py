"""Which sections, tables and numbers gave no fact."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from doceval_tui.documents.model import Block, Document, ItemList, Paragraph, Table, Text
from doceval_tui.graph.checks.outcome import Finding, Outcome, quoted
from doceval_tui.graph.document_graph import DocumentGraph, grouped
from doceval_tui.graph.tables.layout import is_blank_form
from doceval_tui.graph.walk import walk
from doceval_tui.printable import counted

LEAST_SHARE_OF_TABLES = 0.5
LEAST_TABLES_TO_FAIL = 3
EXAMPLES = 3

_NUMBER = re.compile(r"(?<![\w.,-])\d+(?:[.,]\d+)*")


class Spans:
    def __init__(self, spans: Iterable[tuple[int, int]]) -> None:
        ordered = sorted(spans)
        self._starts = [start for start, _ in ordered]
        self._reach = list(accumulate((end for _, end in ordered), max))

    def overlap(self, start: int, end: int) -> bool:
        index = bisect_left(self._starts, end)
        return index > 0 and self._reach[index - 1] > start


@dataclass(slots=True)
class Tally:
    noun: str
    total: int = 0
    missed: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.total - len(self.missed):,} of {counted(self.total, self.noun)}"


def coverage(graph: DocumentGraph) -> Outcome:
    sections, tables, numbers = Tally("section"), Tally("table"), Tally("number")
    facts = grouped(graph.facts, lambda fact: fact.source.document)
    registered: dict[str, list[tuple[int, int]]] = {name: [] for name in graph.documents}
    for number in graph.register.unchecked:
        registered[number.document].append((number.start, number.end))
    for name, document in graph.documents.items():
        stated = [(fact.source.start, fact.source.end) for fact in facts.get(name, ())]
        _tally_blocks(document, Spans(stated), sections, tables)
        _tally_numbers(document, Spans(stated + registered[name]), numbers)
    findings = [
        Finding("warn" if graph.facts else "fail", f"{name} gave no fact")
        for name in graph.documents
        if name not in facts
    ]
    lost_tables = (
        len(tables.missed) >= LEAST_TABLES_TO_FAIL and len(tables.missed) > LEAST_SHARE_OF_TABLES * tables.total
    )
    for tally in (tables, sections, numbers):
        if tally.missed:
            examples = "; ".join(tally.missed[:EXAMPLES]) + ("; …" if len(tally.missed) > EXAMPLES else "")
            reason = f"{counted(len(tally.missed), tally.noun)} gave no fact: {examples}"
            findings.append(Finding("fail" if tally is tables and lost_tables else "warn", reason))
    if graph.skipped:
        reason = f"{counted(len(graph.skipped), 'part')} not understood, which `doceval facts --skipped` lists"
        findings.append(Finding("warn", reason))
    return Outcome(len(graph.documents), f"facts from {sections}, {tables} and {numbers}", findings)


def _tally_blocks(document: Document, stated: Spans, sections: Tally, tables: Tally) -> None:
    gave_a_fact: dict[tuple[str, ...], bool] = {}
    for placed in walk(document):
        block = placed.block
        spans = [(block.start, block.end)] if isinstance(block, Table) else [(t.start, t.end) for t in _prose(block)]
        if spans:
            is_covered = any(stated.overlap(*span) for span in spans)
            gave_a_fact[placed.headings] = gave_a_fact.get(placed.headings, False) or is_covered
            if isinstance(block, Table) and not is_blank_form(block):
                tables.total += 1
                tables.missed += [] if is_covered else [f"{document.id}, {document.place(block.start)}"]
    sections.total += len(gave_a_fact)
    for headings in (headings for headings, covered in gave_a_fact.items() if not covered):
        sections.missed.append(f"{document.id}, {quoted(headings[-1]) if headings else 'the opening'}")


def _tally_numbers(document: Document, held: Spans, numbers: Tally) -> None:
    for placed in walk(document):
        block = placed.block
        for text in _cell_texts(block) if isinstance(block, Table) else _prose(block):
            for match in _NUMBER.finditer(text.text):
                numbers.total += 1
                start, end = text.span(*match.span())
                if not held.overlap(start, end):
                    numbers.missed.append(f"{match[0]} ({document.id}, {document.place(start)})")


def _prose(block: Block) -> list[Text]:
    if isinstance(block, ItemList):
        return [item.content for item in block.items]
    return [block.content] if isinstance(block, Paragraph) and block.role in ("body", "note") else []


def _cell_texts(table: Table) -> Iterator[Text]:
    """Of the rows under the first, whose numbers are parts of names."""
    return (part for row in table.rows[1:] for cell in row for part in cell.parts)
