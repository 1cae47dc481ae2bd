"""Whether the rows of a column hold one measure, or each name their own."""

import re
from collections.abc import Iterable

from doceval_tui.cases.generation import grammar, nouns, table_words
from doceval_tui.cases.generation.attributes import (
    MOST_PEERS_READ,
    attribute_name,
    attribute_of,
    attribute_phrase,
    entity_of,
    has_plain_attribute,
    is_count,
    is_unnamed_number,
    role_of,
)
from doceval_tui.cases.generation.index import BRACKETS, WORD, FactIndex
from doceval_tui.cases.generation.labels import is_cryptic, is_noun_phrase, is_plural, noun_of
from doceval_tui.cases.generation.wording import has_phrase
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.vocabulary import PLAN_NAMES
from doceval_tui.values.units import convert

NAMED_BY_RANK = "the rows are named by size or rank, which gives the answer away"
BOUND_FIRST = re.compile(r"(?:max(?:imum|\.)?|minimum|min\.) (?=[^\W\d])(?!(?:of|per|for|in|at) )", re.IGNORECASE)
NAME_PART = re.compile(r"[^\W\d_]+|\d+")
LIMIT_COLUMN = re.compile(r"default|(?:default |service )?(?:value|limit|quota)s?", re.IGNORECASE)


def is_limit_of_row(cell: Fact) -> bool:
    """Whether its row names a bound, such as "Maximum cabin size", and its column adds no measure to that."""
    if cell.kind != "table" or role_of(cell).transposed or not BOUND_FIRST.match(cell.head):
        return False
    return bool(LIMIT_COLUMN.fullmatch(attribute_of(cell))) and not is_cryptic(BOUND_FIRST.sub("", cell.head))


def bound_of_column(cell: Fact) -> str:
    """Such as "typical", where its row names the measure and its column only says which value of that it is."""
    if cell.kind != "table" or role_of(cell).transposed or BOUND_FIRST.match(cell.head):
        return ""
    bound = table_words.BOUND_COLUMNS.get(attribute_of(cell).casefold(), "")
    return bound if bound and _row_names_measure(cell) and not is_cryptic(cell.head) else ""


def _row_names_measure(cell: Fact) -> bool:
    """As "Supply voltage" and "Berths per pontoon" do."""
    name = entity_of(cell)
    is_a_count = name.casefold().startswith(grammar.COUNTS_OF) or (is_plural(name) and " per " in name)
    return is_noun_phrase(name) and (is_a_count or noun_of(name) in nouns.AMOUNTS)


def is_in_its_name(cell: Fact) -> bool:
    """As the capacity of the "Tanker 500" is."""
    return len(cell.tail) > 1 and has_phrase(entity_of(cell), cell.tail)


def are_ranked(names: Iterable[str]) -> bool:
    """Whether they differ only in words such as "small" and "large", or "free" and "premium"."""
    parts = [set(NAME_PART.findall(name.casefold())) for name in names]
    shared = set.intersection(*parts)
    if shared & table_words.NUMBERED_RANKS and all("".join(own - shared).isdigit() for own in parts):
        return True
    scales = (table_words.RANKED_NAMES, PLAN_NAMES | {"paid"})
    return any(all(set() < own - shared <= scale for own in parts) for scale in scales)


def is_one_measure(index: FactIndex, cell: Fact) -> bool:
    """Whether its column measures the same thing in every row, so that one row can be higher than another."""
    if cell.quantity is None or is_limit_of_row(cell) or not attribute_phrase(index, cell):
        return False
    role, unit, name = role_of(cell), cell.quantity.unit, attribute_of(cell)
    if (
        noun_of(name) in table_words.RANKINGS
        or _may_be_code(index, cell)
        or BRACKETS.sub("", name).strip().casefold() in table_words.MIXED_COLUMNS
    ):
        return False
    # Every 2 hours is the longer interval and the lower frequency.
    if noun_of(name) == "frequency" and convert(1, unit, "second"):
        return False
    rows_are_measures = noun_of(role.key_label) in table_words.MEASURE_LABELS
    if _only_bounds(name) or is_unnamed_number(index, cell):
        rows_are_measures |= any(map(_row_names_measure, index.peers(cell)[:MOST_PEERS_READ]))
    rows_are_measures |= _only_bounds(name) and noun_of(role.key_label) in table_words.LIMITED_THINGS
    if not role.transposed and (rows_are_measures or not (role.key_label or has_plain_attribute(index, cell))):
        return False
    units = {peer.quantity.unit for peer in index.peers(cell)[:MOST_PEERS_READ] if peer.quantity}
    return all(other == unit or convert(1, other, unit) for other in units)


def _only_bounds(name: str) -> bool:
    words = set(WORD.findall(BRACKETS.sub("", name).casefold()))
    return set() < words <= table_words.LIMIT_WORDS


def _may_be_code(index: FactIndex, cell: Fact) -> bool:
    """A bare number under "Part number", or a whole one under an acronym, may name a thing and have no size."""
    name = attribute_name(index, cell)
    is_an_id = noun_of(name) in table_words.IDENTIFIERS and not name.startswith(grammar.COUNTS_OF)
    return (is_an_id and not (cell.quantity and cell.quantity.unit)) or (name.isupper() and is_count(cell))


def is_summary(cell: Fact) -> bool:
    return not table_words.SUMMARY_ROWS.isdisjoint(WORD.findall(entity_of(cell).casefold()))
