"""Boundary questions on tables and key-value lists: bands that key a row, and ranges that fill a cell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation import table_words
from doceval_tui.cases.generation.attributes import (
    attribute_of,
    attribute_phrase,
    entity_of,
    has_plain_attribute,
    role_of,
)
from doceval_tui.cases.generation.cells import NO_NAME, asks_for, cell_topic
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.labels import noun_of
from doceval_tui.cases.generation.naming import noun_phrase, sort_of
from doceval_tui.cases.generation.protocol import Candidate, Question, Side, Withheld
from doceval_tui.cases.generation.scoping import CellQuery, keys_of
from doceval_tui.cases.generation.statements import cues, phrases
from doceval_tui.cases.generation.statements.amounts import BOUNDED, Amount, admits, around, limits_of
from doceval_tui.cases.generation.statements.thresholds import at_edges, side_of
from doceval_tui.cases.generation.statements.voice import tidy
from doceval_tui.cases.generation.values import Value, with_unit
from doceval_tui.cases.generation.wording import filled, sentence, worded
from doceval_tui.graph.document_graph import grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.values.numbers import parse_quantity
from doceval_tui.values.quantity import Quantity

MOST_BANDS = 40
NAMED_MEASURE = re.compile(r"[^\W\d]{3}")
OVERLAP = Withheld("the document's bands overlap there")
GAP = Withheld("no band covers the amount")
Band = tuple[Quantity, Fact]


def band_candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    keys = {fact.id: key for fact in index.of_kind("table", "keyvalue") if (key := _key_of(index, fact))}
    for scale in grouped((fact for fact in index.facts if fact.id in keys), _scale_of).values():
        bands = [(keys[fact.id], fact) for fact in scale]
        if sum(key.bound in BOUNDED for key, _ in bands) >= 2 and len(bands) <= MOST_BANDS:
            yield from _on_scale(index, bands, _has_unread_band(index, scale))


def range_candidates(index: FactIndex) -> Iterator[Candidate]:
    for fact in index.of_kind("table", "keyvalue"):
        value = index.value(fact)
        if value and fact.quantity and fact.quantity.bound in BOUNDED and _is_among_amounts(index, fact):
            if value.text.casefold().startswith("every "):
                continue  # "9 hours" is no frequency
            write = partial(_in_range, index, fact, value, fact.quantity)
            yield from at_edges(fact, fact.quantity, write, index.decimal_comma)


def _is_among_amounts(index: FactIndex, fact: Fact) -> bool:
    """In a column of codes, `1-2` is a code too."""
    peers = index.peers(fact)[:MOST_BANDS] if fact.quantity and not fact.quantity.unit else ()
    return 2 * sum(peer.quantity is not None for peer in peers) >= len(peers)


def _is_keyed_by_relation(fact: Fact) -> bool:
    return fact.kind == "keyvalue" or role_of(fact).transposed


def _key_of(index: FactIndex, fact: Fact) -> Quantity | None:
    key = fact.relation if _is_keyed_by_relation(fact) else fact.head
    may_be_band = any(map(str.isdigit, key)) and not role_of(fact).numbered
    return parse_quantity(key, decimal_comma=index.decimal_comma) if may_be_band else None


def _scale_of(fact: Fact) -> tuple[str, str, frozenset[str]]:
    return fact.group, fact.head if _is_keyed_by_relation(fact) else fact.relation, keys_of(fact)


def _has_unread_band(index: FactIndex, scale: Sequence[Fact]) -> bool:
    """A key such as `6 months to 2 years` is no one quantity, but may still share an edge with the next."""
    others = (fact for fact in index.groups[scale[0].group] if _scale_of(fact) == _scale_of(scale[0]))
    keys = (fact.relation if _is_keyed_by_relation(fact) else fact.head for fact in others if fact not in scale)
    return any(character.isdigit() for key in keys for character in key)


def _on_scale(index: FactIndex, bands: Sequence[Band], has_unread: bool) -> Iterator[Candidate | Withheld]:
    seen = set()
    for key, fact in bands:
        for amount in around(key, index.decimal_comma) if key.bound in BOUNDED else ():
            if (amount.value, key.unit) in seen:
                continue
            seen.add((amount.value, key.unit))
            holders = [holder for band, holder in bands if admits(band, amount.value, key.unit)]
            is_edge = any(amount.value in limits_of(band) for band, _ in bands)
            if len(holders) > 1 or (has_unread and is_edge) or _may_meet_other_unit(bands, amount, key.unit):
                yield OVERLAP
            elif not holders:
                yield GAP
            else:
                yield Candidate((holders[0], fact), partial(_in_band, index, holders[0], amount, key.unit), amount.form)


def _may_meet_other_unit(bands: Sequence[Band], amount: Amount, unit: str) -> bool:
    """Where some bands are in a unit that cannot be compared, one of them may begin where these end."""
    comparable = [limits_of(band) for band, _ in bands if band.unit == unit]
    if all(admits(band, amount.value, unit) is not None for band, _ in bands):
        return False
    return not min(low for low, _ in comparable) < amount.value < max(high for _, high in comparable)


def _in_band(index: FactIndex, fact: Fact, amount: Amount, unit: str) -> Question | Withheld:
    value = index.value(fact)
    if value is None or value.kind not in ("number", "entity"):
        return Withheld("the band's value is not a number or a name")
    if not unit and (
        not NAMED_MEASURE.match(sort_of(index, fact)) or noun_of(sort_of(index, fact)) in table_words.NUMBERED_SORTS
    ):
        return Withheld("nothing says what the bands measure")
    topic = cell_topic(index, fact, value)
    if isinstance(topic, Withheld):
        return topic

    def derive() -> list[str]:
        scale = (other for other in index.groups[fact.group] if _scale_of(other) == _scale_of(fact))
        holders = [other for other in scale if (key := _key_of(index, other)) and admits(key, amount.value, unit)]
        return [found.text for holder in holders if (found := index.value(holder))]

    place = index.place(*topic.headings or (fact.source.section,))
    if fact.kind == "keyvalue":
        lead_in = tidy(role_of(fact).caption).rstrip(":")
        situation = sentence(lead_in) if len(lead_in.split()) > 4 and "following" not in lead_in else ""
        wording = worded(place, *filled(phrases.IN_LISTED_BAND, amount=amount.text), situation=situation)
    else:
        probe = replace(fact, relation=amount.text) if _is_keyed_by_relation(fact) else replace(fact, head=amount.text)
        if not topic.phrase:
            return NO_NAME
        wording = worded(place, *asks_for(fact, value, noun_phrase(index, probe)))
    answer = topic.answer().model_copy(update={"subject": ()})
    return Question(wording, answer, f"It is {value.shown}.", derive, (fact,), fixed=(amount.text,))


def _in_range(
    index: FactIndex, fact: Fact, value: Value, bound: Quantity, amount: Amount, side: Side
) -> Question | Withheld:
    topic = cell_topic(index, fact, value)
    if isinstance(topic, Withheld):
        return topic
    if not bound.unit and (_is_year(bound) or noun_of(attribute_of(fact)) in table_words.IDENTIFIERS):
        return Withheld("the range is not one of amounts")
    if not has_plain_attribute(index, fact):
        return Withheld("the column's name does not say what the range is of")

    def derive() -> list[Side]:
        cells = CellQuery(index, topic.headings).facts(entity_of(fact), attribute_of(fact), keys_of(fact))
        return [side_of(admits(cell.quantity, amount.value, bound.unit)) for cell in cells if cell.quantity]

    unit = role_of(fact).unit
    lacks_unit = unit and value.text.endswith(unit) and amount.text[-1].isdigit()
    shown = with_unit(amount.text, unit) if lacks_unit else amount.text
    cell, limit = noun_phrase(index, fact), "range" if bound.bound == "range" else "limit"
    if limit == "range":
        name = attribute_phrase(index, fact)
        span = cell if name.casefold().endswith(cues.RANGE_NOUNS) else cell.replace(name, f"{name} range", 1)
        asks = filled(phrases.FITS_CELL, amount=shown, span=span)
    elif noun_of(attribute_of(fact)) in cues.LIMIT_NOUNS:
        asks = filled(phrases.MEETS_CELL, amount=shown, limit=cell)
    else:
        return Withheld("the column's name does not say that the bound is a limit")
    wording = worded(topic.place, *asks)
    answer = Answer(
        kind="boolean", accept=(side,), claim=f"{shown} is within the {limit}", decimal_comma=index.decimal_comma
    )
    reference = f"{side.title()}, the {limit} is {value.text}."
    return Question(wording, answer, reference, derive, (fact,), names=topic.names, fixed=(shown,))


def _is_year(bound: Quantity) -> bool:
    return bound.text[:4].isdigit() and 1900 <= bound.value <= 2100
