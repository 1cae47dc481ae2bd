"""Boundary questions on a column: its minimum, its maximum, and the empty set beyond them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation import nouns, table_words
from doceval_tui.cases.generation.attributes import attribute_of, attribute_phrase, entity_of
from doceval_tui.cases.generation.evidence import wrong_answer
from doceval_tui.cases.generation.implied import is_duration
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.labels import is_cryptic, noun_of
from doceval_tui.cases.generation.measures import NAMED_BY_RANK, are_ranked, is_in_its_name, is_one_measure, is_summary
from doceval_tui.cases.generation.naming import is_amount, sort_of
from doceval_tui.cases.generation.protocol import Candidate, Question, Side, Withheld
from doceval_tui.cases.generation.scoping import fewest_headings, headings_of, is_under, keys_of
from doceval_tui.cases.generation.statements import phrases
from doceval_tui.cases.generation.wording import filled, listed, pick, sentence, worded
from doceval_tui.graph.facts import Fact

FEWEST_ROWS = 3
MOST_ROWS = 60
MOST_NAME_WORDS = 6
MOST_LISTED = 7
MOST_SAID = 4
"""More names than these are not read out in a question."""
SIDES: tuple[Side, ...] = ("yes", "no")


@dataclass(frozen=True, slots=True)
class End:
    name: str
    of_time: str
    beyond: str
    sign: int

    def rank(self, fact: Fact) -> float:
        return -self.sign * fact.quantity.value if fact.quantity else 0.0


ENDS = (End("highest", "longest", "above", 1), End("lowest", "shortest", "below", -1))


def extreme_candidates(index: FactIndex) -> Iterator[Candidate]:
    seen = set()
    for fact in index.of_kind("table"):
        column = (fact.group, attribute_of(fact), keys_of(fact) if fact.cell and fact.cell.transposed else None)
        if column in seen or not fact.quantity:
            continue
        seen.add(column)
        cells = index.peers(fact)
        if _is_rankable(index, cells):
            for end in ENDS:
                side = pick(SIDES, fact.id, end.name)
                yield Candidate((fact,), partial(_which, index, cells, end), end.name)
                yield Candidate((fact,), partial(_any_beyond, index, cells, end, side), end.beyond, side)


def _is_rankable(index: FactIndex, cells: Sequence[Fact]) -> bool:
    """Plain amounts in one unit, of rows that each have a name and are no total."""
    if not FEWEST_ROWS <= len(cells) <= MOST_ROWS or not is_one_measure(index, cells[0]):
        return False
    if not all(
        cell.quantity and cell.quantity.bound == "exact" and index.value(cell) and not keys_of(cell) for cell in cells
    ):
        return False
    names = {entity_of(cell) for cell in cells}
    is_named = all(len(name.split()) <= MOST_NAME_WORDS for name in names) and not any(map(is_summary, cells))
    is_named = is_named and sum(map(is_in_its_name, cells)) < 2
    is_alike = len({(cell.quantity and cell.quantity.unit, cell.scope) for cell in cells}) == 1
    sort = sort_of(index, cells[0])
    is_a_thing = (
        sort
        and not is_cryptic(sort)
        and noun_of(sort) not in nouns.MEASURES - table_words.CLASSIFIERS - table_words.PERIODS
    )
    can_be_named = bool(is_a_thing) or (not sort and len(cells) <= MOST_SAID and not any(map(is_amount, names)))
    return is_named and is_alike and can_be_named and len(names) == len(cells)


def _rows(index: FactIndex, cells: Sequence[Fact]) -> str:
    """Follows "which" or "any": what the rows are, or else each of their names."""
    return sort_of(index, cells[0]) or f"of {listed(sorted(map(entity_of, cells)))}"


def _headings(index: FactIndex, fact: Fact) -> tuple[str, ...] | None:
    rivals = [other for other in index.with_attribute(attribute_of(fact)) if other.group != fact.group]
    needed = [fact.source.section] if fact.source.section else []
    return fewest_headings(headings_of(index, fact), rivals, needed)


def _column(index: FactIndex, fact: Fact, headings: Sequence[str]) -> list[Fact]:
    return [cell for cell in index.with_attribute(attribute_of(fact)) if is_under(cell, headings) and cell.quantity]


def _which(index: FactIndex, cells: Sequence[Fact], end: End) -> Question | Withheld:
    best, *others = sorted(cells, key=end.rank)
    headings, value = _headings(index, best), index.value(best)
    if headings is None or value is None:
        return Withheld("no heading tells the table from another with the same column")
    if any(entity_of(cell).casefold() in table_words.DEGREES for cell in cells):
        return Withheld("a row is named by the word that the question compares with")
    if are_ranked(map(entity_of, cells)):
        return Withheld(NAMED_BY_RANK)
    if is_amount(entity_of(best)):
        return Withheld("the row has a number and no name")

    def derive() -> list[str]:
        column = _column(index, best, headings)
        return [entity_of(cell) for cell in column if end.rank(cell) == min(map(end.rank, column))]

    name, attribute = entity_of(best), attribute_phrase(index, best)
    extreme = end.of_time if is_duration(best) else end.name
    questions = filled(phrases.EXTREME, rows=_rows(index, cells), extreme=extreme, attribute=attribute)
    answer = Answer(
        kind="entity",
        accept=(name,),
        wrong=tuple(wrong_answer(entity_of(other), other, "row") for other in others[: MOST_LISTED - 1]),
        aliases=index.alias_groups(name),
        direction="higher" if end.sign > 0 else "lower",
        decimal_comma=index.decimal_comma,
    )
    reference = f"{name} has the {extreme} {attribute}."
    return Question(
        worded(index.place(*headings), *questions),
        answer,
        reference,
        derive,
        (best, others[0]),
        offers_choices=not sort_of(index, best),
    )


def _any_beyond(index: FactIndex, cells: Sequence[Fact], end: End, side: Side) -> Question | Withheld:
    """Nothing lies beyond the extreme, and only the extreme lies beyond the runner-up."""
    best, second, *_ = sorted(cells, key=end.rank)
    edge = second if side == "yes" else best
    headings, value, extreme = _headings(index, best), index.value(edge), index.value(best)
    if headings is None or value is None or extreme is None:
        return Withheld("no heading tells the table from another with the same column")

    if end.sign < 0 and edge.quantity and (edge.quantity.value == 0 or edge.tail == "1"):
        return Withheld("nobody asks whether an amount is below nothing, or a count below one")

    def derive() -> list[str]:
        return ["yes" if any(end.rank(cell) < end.rank(edge) for cell in _column(index, best, headings)) else "no"]

    rows, attribute = _rows(index, cells), attribute_phrase(index, best)
    questions = filled(phrases.ANY_BEYOND, rows=rows, attribute=attribute, beyond=end.beyond, amount=value.text)
    claim = f"the {attribute} is {end.beyond} {value.text} for at least one {rows}"
    answer = Answer(kind="boolean", accept=(side,), claim=claim, decimal_comma=index.decimal_comma)
    reference = sentence(f"{side}, the {end.name} is {extreme.text}")
    return Question(worded(index.place(*headings), *questions), answer, reference, derive, (best,), fixed=(value.text,))
