"""Runs every extractor over one document."""

import re
from collections import Counter
from dataclasses import replace

from doceval_tui.documents.model import Document, ItemList, Paragraph, Table
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.identity import with_ids
from doceval_tui.graph.keyvalues import read_key_values
from doceval_tui.graph.prose.extract import read_prose
from doceval_tui.graph.reading import Alias, Reading, Skipped
from doceval_tui.graph.register import Number
from doceval_tui.graph.tables.extract import read_tables
from doceval_tui.graph.walk import walk
from doceval_tui.values.numbers import uses_decimal_comma

SAMPLE_ROWS = 60
COMMA_IN_DIGITS = re.compile(r",\d")
ILLEGIBLE = "\N{REPLACEMENT CHARACTER}"


def read_facts(document: Document) -> Reading:
    reading = Reading(document, skipped=[Skipped(document.id, "content", reason) for reason in document.skipped])
    decimal_comma = bool(COMMA_IN_DIGITS.search(document.text)) and uses_decimal_comma(_sample_texts(document))
    read_tables(reading, decimal_comma)
    read_key_values(reading, decimal_comma)
    _read_prose(reading)
    facts = map(_doubted_if_illegible, reading.facts) if ILLEGIBLE in document.text else reading.facts
    reading.facts = list(with_ids(sorted(facts, key=lambda fact: fact.source.start), document))
    distinct = {(number.start, number.text): number for number in reading.numbers}
    reading.numbers = sorted(distinct.values(), key=lambda number: number.start)
    return reading


def _doubted_if_illegible(fact: Fact) -> Fact:
    """The lost character may be a minus sign or a unit."""
    is_illegible = any(ILLEGIBLE in words for words in (fact.head, fact.relation, fact.tail, fact.source.quote))
    return replace(fact, doubt="a character of it could not be read") if is_illegible else fact


def _read_prose(reading: Reading) -> None:
    name = reading.document.id
    prose = read_prose(reading.document)
    reading.facts += _without_pairs_as_members(prose.facts, reading.facts)
    reading.aliases += (Alias(name, *names) for names in prose.aliases)
    reading.skipped += (Skipped(name, "prose", reason) for reason in prose.skipped)
    reading.numbers[:0] = filter(None, map(_stated_number, prose.facts))


def _without_pairs_as_members(prose: list[Fact], structured: list[Fact]) -> list[Fact]:
    """In a list of `E4 – jammed`, a key with its value is no member's name."""
    values = {fact.source.start: fact.tail.rstrip(".") for fact in structured if fact.kind == "keyvalue"}
    pairs_over_names: Counter[str] = Counter()
    for fact in prose:
        if fact.kind == "member":
            value = values.get(fact.source.start)
            pairs_over_names[fact.group] += 1 if value and fact.tail.endswith(f" {value}") else -1
    return [fact for fact in prose if fact.kind != "member" or pairs_over_names[fact.group] < 0]


def _stated_number(fact: Fact) -> Number | None:
    quantity = fact.quantity or (fact.statement.threshold if fact.statement else None)
    if quantity is None:
        return None
    source = fact.source
    offset = source.quote.find(quantity.text)
    if offset < 0 and quantity is not fact.quantity:
        return None  # the threshold stands in the lead-in of the rule's list
    if offset < 0 or source.quote.count(quantity.text) > 1:
        return Number.sealed(source.document, source.start, source.end, quantity)
    return Number.sealed(source.document, source.start + offset, source.start + offset + len(quantity.text), quantity)


def _sample_texts(document: Document) -> list[str]:
    texts: list[str] = []
    for placed in walk(document):
        block = placed.block
        if isinstance(block, Paragraph) and block.role != "code":
            texts.append(block.content.text)
        elif isinstance(block, ItemList):
            texts += (item.content.text for item in block.items)
        elif isinstance(block, Table):
            texts += (cell.text for row in block.rows[:SAMPLE_ROWS] for cell in row)
    return texts
