"""Whether each stored number still has its hash, and is the number that its document states at its span."""

import html
import math
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from doceval_tui.graph.checks.outcome import Finding, Outcome, quoted, where
from doceval_tui.graph.document_graph import DocumentGraph
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.numbers import bracketed_negative, with_unit
from doceval_tui.graph.register import Number
from doceval_tui.printable import counted
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity

CONTEXT = 40

_PLAIN_NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_MARKUP = re.compile(rf"{_TAG.pattern}|\]\([^()]*\)|[\\*_`\[\]]")


def exact_recall(graph: DocumentGraph) -> Outcome:
    numbers: dict[str, list[Number]] = {name: [] for name in graph.documents}
    findings = []
    for number in graph.register.unchecked:
        numbers[number.document].append(number)
        if fault := _fault_of(number, graph.documents[number.document].text):
            place = graph.documents[number.document].place(number.start)
            reason = f"{number.document}, {place}: the stored number {quoted(number.text)} {fault}"
            findings.append(Finding("fail", reason, _facts_at(graph, number)))
    for fact in graph.facts:
        if fact.quantity and not fact.corrected and not _is_registered(fact, numbers[fact.source.document]):
            reason = f"{where(fact)}: the value of {quoted(fact.tail)} is not the number registered at its span"
            findings.append(Finding("fail", reason, [fact]))
    count = len(graph.register)
    return Outcome(count + len(findings), f"{counted(count, 'number')} read again from the text", findings)


def _fault_of(number: Number, text: str) -> str:
    if not number.intact:
        return "does not match its hash"
    written = text[number.start : number.end]
    if number.high is None and _PLAIN_NUMBER.fullmatch(written) and float(written) == number.value:
        return ""
    if any(_same(number, quantity) for quantity in _read_again(number, text)):
        return ""
    return f"is stored as {number.value!r}, but its span reads {quoted(written)}"


def _read_again(number: Number, text: str) -> Iterator[Quantity]:
    written = _without_markup(text[number.start : number.end])
    for decimal_comma in (False, True):
        yield from find_quantities(written, decimal_comma=decimal_comma)
        yield from filter(None, [bracketed_negative(written, decimal_comma)])
    # Some need their neighbours: a range its `between`, a number word its noun.
    before = _without_markup(_TAG.sub(" ", text[max(number.start - CONTEXT, 0) : number.start]))
    after = _without_markup(_TAG.sub(" ", text[number.end : number.end + CONTEXT]))
    for decimal_comma in (False, True):
        for quantity in find_quantities(before + written + after, decimal_comma=decimal_comma):
            if quantity.start < len(before) + len(written) and quantity.end > len(before):
                yield quantity


def _without_markup(text: str) -> str:
    return re.sub(r"\s+", " ", html.unescape(_MARKUP.sub("", text)))


def _same(number: Number, quantity: Quantity) -> bool:
    return (number.value, number.high) == (quantity.value, quantity.high)


def _is_registered(fact: Fact, numbers: Sequence[Number]) -> bool:
    """A header such as `(millions)` scales the fact's value, while the register keeps what was written."""
    assert fact.quantity
    index = bisect_left(numbers, fact.source.start, key=lambda number: number.start)
    while index < len(numbers) and (number := numbers[index]).start < fact.source.end:
        if _same(number, fact.quantity):
            return True
        if fact.cell and fact.cell.unit:
            scaled = with_unit(Quantity(number.value, number.text, 0, 0, number.unit), fact.cell.unit)
            if math.isclose(scaled.value, fact.quantity.value):
                return True
        index += 1
    return False


def _facts_at(graph: DocumentGraph, number: Number) -> list[Fact]:
    return [
        fact
        for fact in graph.facts
        if fact.source.start <= number.start < fact.source.end and fact.source.document == number.document
    ]
