"""Asks which of two near twins is higher or lower: adjacent entities, or one entity in two sections."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation import grammar, phrasings, table_words
from doceval_tui.cases.generation.attributes import (
    attribute_of,
    attribute_phrase,
    entity_of,
    has_plain_attribute,
    role_of,
)
from doceval_tui.cases.generation.cells import AMBIGUOUS
from doceval_tui.cases.generation.evidence import wrong_answer
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.measures import NAMED_BY_RANK, are_ranked, is_in_its_name, is_one_measure, is_summary
from doceval_tui.cases.generation.naming import entity_phrase, names_of, noun_phrase, subject_of_section
from doceval_tui.cases.generation.predicates import leading_to_value
from doceval_tui.cases.generation.protocol import GIVEN_AWAY, Candidate, Generator, Question, Withheld
from doceval_tui.cases.generation.scoping import CellQuery, is_under, keys_of, scope_to_name
from doceval_tui.cases.generation.topics import NO_QUESTION
from doceval_tui.cases.generation.values import ends_in_unit
from doceval_tui.cases.generation.wording import filled, has_phrase, pick, quoted, sentence, without_number, worded
from doceval_tui.graph.document_graph import grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.values.numbers import parse_quantity

MOST_NAME_WORDS = 8
PER = re.compile(r"(?: per |/ ?| (?=once |twice ))(?!sec|s\b|min|hour|h\b)([a-z]+)")
"""What an amount is for each of. Those of time convert to one another."""
Pair = tuple[Fact, Fact]


def candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    numbers = [fact for fact in index.of_kind("table") if fact.quantity and index.value(fact)]
    in_one_table = grouped(numbers, lambda fact: (fact.group, attribute_of(fact), keys_of(fact)))
    across_tables = grouped(numbers, lambda fact: (fact.head, fact.relation, role_of(fact).key_label, keys_of(fact)))
    for twins in (*in_one_table.values(), *across_tables.values()):
        for first, second in pairwise(twins):
            higher = _higher(first, second)
            if higher is None:
                yield Withheld("the two values are equal, overlap or are not in comparable units")
                continue
            ask_higher = pick((True, False), first.id, second.id)
            is_first = (higher is first) == ask_higher
            write = partial(_ask, index, (first, second), ask_higher)
            yield Candidate((first, second), write, side="first" if is_first else "second")


def _higher(first: Fact, second: Fact) -> Fact | None:
    """Of two ranges, the one that lies wholly above the other."""
    ours, theirs = first.quantity, second.quantity
    if not (ours and theirs) or ours.bound != theirs.bound:
        return None
    # Rows with a unit of their own measure different things.
    if role_of(first).unit != role_of(second).unit or PER.findall(first.tail) != PER.findall(second.tail):
        return None
    ends, other_ends = ends_in_unit(ours, ours.unit), ends_in_unit(theirs, ours.unit)
    if not (ends and other_ends):
        return None
    return first if min(ends) > max(other_ends) else second if max(ends) < min(other_ends) else None


def _are_distinct(names: Sequence[str]) -> bool:
    first, second = names
    usable = all(any(map(str.isalpha, name)) and len(name.split()) <= MOST_NAME_WORDS for name in names)
    is_a_band = any((found := parse_quantity(name)) and found.bound != "exact" for name in names)
    # "Which is higher, the Higher band or the Top band?" confuses any reader.
    usable &= not any(name.casefold() in table_words.DEGREES for name in names)
    return usable and not is_a_band and not has_phrase(first, second) and not has_phrase(second, first)


def _ask(index: FactIndex, pair: Pair, ask_higher: bool) -> Question | Withheld:
    first, second = pair
    if leading_to_value(index, first) or not noun_phrase(index, first) or keys_of(first):
        return NO_QUESTION
    one_table = first.group == second.group
    if one_table and (not is_one_measure(index, first) or any(map(is_summary, pair))):
        return Withheld("the two rows measure different things")
    # "The 2025 figure" is another measure under each heading.
    if not one_table and not has_plain_attribute(index, first):
        return NO_QUESTION
    # The "shorter" of two ranges could be the narrower one, and an age is no length.
    is_span = any(fact.quantity and fact.quantity.high is not None for fact in pair)
    has_time_unit = first.quantity is not None and first.quantity.unit in grammar.TIME_UNITS
    is_time = has_time_unit and not is_span and not has_phrase(attribute_of(first), "age")
    degree = (("lower", "higher"), ("shorter", "longer"))[is_time][ask_higher]
    names = [entity_of(fact) if one_table else without_number(fact.source.section) for fact in pair]
    if not _are_distinct(names):
        return Withheld("the two names are numbers, too long, or part of one another")
    if are_ranked(names):
        return Withheld(NAMED_BY_RANK)
    if all(map(is_in_its_name, pair)):
        return GIVEN_AWAY
    scopes = [scope_to_name(index, fact) for fact in pair]
    if scopes[0] is None or scopes[1] is None:
        return AMBIGUOUS
    shared = [name for name in dict.fromkeys((*scopes[0], *scopes[1])) if all(is_under(fact, [name]) for fact in pair)]
    if one_table:
        attribute = attribute_phrase(index, first)
        options = {"first": entity_phrase(index, first), "second": entity_phrase(index, second)}
        asks = filled(phrasings.ASK_TO_COMPARE, degree=degree, attribute=attribute, **options)
        verdict = f"the {attribute} is {degree} for"
    else:
        things = [subject_of_section(index, fact) for fact in pair]
        under, shown = ("for", things) if all(things) else ("under", [quoted(name) for name in names])
        options, topic = {"first": shown[0], "second": shown[1]}, noun_phrase(index, first)
        asks = filled(phrasings.ASK_TO_COMPARE_PLACES, degree=degree, topic=topic, under=under, **options)
        verdict = f"{topic} is {degree} {under}"

    def look_up(name: str) -> list[Fact]:
        query = CellQuery(index, tuple(shared) if one_table else (*shared, name))
        return query.facts(name if one_table else entity_of(first), attribute_of(first), keys_of(first))

    right = 0 if (_higher(first, second) is first) == ask_higher else 1
    return Question(
        wording=worded(index.place(*shared), *asks),
        answer=Answer(
            kind="entity",
            accept=(names[right],),
            wrong=(wrong_answer(names[1 - right], pair[1 - right], "row" if one_table else "section"),),
            aliases=index.alias_groups(*names),
            direction="higher" if ask_higher else "lower",
            decimal_comma=index.decimal_comma,
        ),
        reference=sentence(f"{verdict} {options['second' if right else 'first']}"),
        derive=partial(_winners, look_up, names, ask_higher),
        facts=(pair[right], pair[1 - right]),
        names=names_of(index, first)[1:],
        offers_choices=True,
    )


def _winners(look_up: Callable[[str], list[Fact]], names: list[str], ask_higher: bool) -> list[str]:
    winners = []
    for first in look_up(names[0]):
        for second in look_up(names[1]):
            higher = _higher(first, second)
            winners.append("neither" if higher is None else names[(higher is first) != ask_higher])
    return winners


GENERATOR = Generator("comparison", "table with comparable numbers for two named entities", candidates)
