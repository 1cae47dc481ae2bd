"""What a number measures where its column does not say, as told by its heading or its unit."""

import re

from doceval_tui.cases.generation import grammar, nouns, table_words
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.labels import common_noun, noun_of
from doceval_tui.cases.generation.wording import has_phrase, without_number
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.vocabulary import PLAN_NAMES
from doceval_tui.values.unit_table import CURRENCIES
from doceval_tui.values.units import convert

SHORT_HEADING = re.compile(r"(?!.* (?:and|or|of|for|by|in|per) )(?:[^\W\d]+[ -]){0,2}[^\W\d]+")
HEADING_TAIL = re.compile(rf" (?:(?:{'|'.join(sorted(table_words.LAYOUTS))})s?|by \w+(?: and \w+)?)$", re.IGNORECASE)
"""What "Berth fee schedule" and "Berth fees by season" add to the name of their measure."""
CONCENTRATION = re.compile(r"(?:[mµμnp]?(?:g|mol|Eq)|I?U)/[dm]?L\b")


def is_money(fact: Fact) -> bool:
    return fact.quantity is not None and fact.quantity.unit.partition("/")[0] in CURRENCIES


def is_duration(fact: Fact) -> bool:
    return fact.quantity is not None and fact.quantity.unit.rpartition(" ")[2] in grammar.TIME_UNITS


def implied_measure(index: FactIndex, fact: Fact, name: str) -> str:
    """Such as `berth fee` or `size`, for the column `name`. Empty where it would be a guess."""
    return _from_heading(index, fact, name) or _from_unit(fact, name)


def _from_heading(index: FactIndex, fact: Fact, name: str) -> str:
    heading = common_noun(index, HEADING_TAIL.sub("", without_number(fact.source.section)))
    # Where a table has a row "Balance", the section of that name is about that row.
    if not SHORT_HEADING.fullmatch(heading) or index.names_a_row(fact.source.section):
        return ""
    noun = noun_of(heading)
    if noun in table_words.TIMED_DEEDS and is_duration(fact):
        return f"{noun} time"
    if noun == "pricing":
        return "price" if is_money(fact) else ""
    if noun not in nouns.AMOUNTS or has_phrase(name, noun) or not _fits(index, fact, noun):
        return ""
    return " ".join((*index.inline(heading).split()[:-1], noun))


def _fits(index: FactIndex, fact: Fact, noun: str) -> bool:
    """A heading speaks for a table whose numbers are all of one kind, and none of which has a name of its own."""
    if noun in nouns.SUMS:
        return is_money(fact)
    if fact.kind != "table":
        cells = index.groups[fact.group]
    else:
        cells = list(index.graph.column(fact) if fact.cell and fact.cell.transposed else index.graph.row(fact))
    unit = fact.quantity.unit if fact.quantity else ""
    return all(
        (cell.quantity.unit == unit or convert(1, cell.quantity.unit, unit) or all(map(is_duration, (cell, fact))))
        and nouns.MEASURES.isdisjoint(map(noun_of, (cell.head if cell.kind == "table" else "", cell.relation)))
        for cell in cells
        if cell.quantity
    )


def _from_unit(fact: Fact, name: str) -> str:
    if is_money(fact):
        is_for_sale = not PLAN_NAMES.isdisjoint((fact.head.casefold(), fact.relation.casefold()))
        if name.casefold() in table_words.BILLING_PERIODS or fact.kind != "table":
            return "price" if is_for_sale else "amount"
        return ""
    if name.casefold() in table_words.CONTAINERS and fact.quantity and convert(1, fact.quantity.unit, "MB"):
        return "size"
    return "level" if CONCENTRATION.search(f"{fact.tail} {fact.cell and fact.cell.unit}") else ""
