"""Topics from the quantities and dates of running text."""

from collections.abc import Iterator
from dataclasses import replace

from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.interrogatives import ask_for_value
from doceval_tui.cases.generation.protocol import Withheld
from doceval_tui.cases.generation.scoping import fewest_headings, headings_of, is_under
from doceval_tui.cases.generation.topic import Neighbour, Topic
from doceval_tui.cases.generation.values import Value, restated
from doceval_tui.cases.generation.wording import has_phrase, reworded, unpunctuated, without_number
from doceval_tui.graph.facts import Fact
from doceval_tui.values.words import stems

MOST_WORDS = 48
FEWEST_CONTENT_WORDS = 3
MOST_NEIGHBOURS = 5
# A sentence that shares this much of another's words could be taken for it.
ALIKE = 0.5


def sentence_topic(index: FactIndex, fact: Fact, value: Value) -> Topic | Withheld:
    before, written, after = parts_of(index, fact)
    words = set(stems(f"{before} {after}"))
    if len(f"{before} {after}".split()) > MOST_WORDS:
        return Withheld("the sentence is too long")
    if len(words) < FEWEST_CONTENT_WORDS or (before.endswith("(") and after.startswith(")")):
        return Withheld("the sentence says too little of what the number is")
    others = [other for other in index.of_kind("prose") if other is not fact and _is_same_sort(index, value, other)]
    elsewhere = [other for other in others if other.source.section != fact.source.section]
    rivals = [other for other in elsewhere if len(words & _words_of(index, other)) >= ALIKE * len(words)]
    headings = fewest_headings(_headings(index, fact), rivals, _needed_for_sense(index, fact, words))
    if headings is None:
        return Withheld("no heading tells it from a sentence like it")

    def look_up() -> list[str]:
        fitting = (other for other in index.of_kind("prose") if is_under(other, headings))
        return [
            other.tail for other in fitting if words <= _words_of(index, other) and _reads_alike(index, fact, other)
        ]

    def claim(claimed: Value) -> str:
        return unpunctuated(before + (written if claimed == value else claimed.text) + after)

    ask = ask_for_value(index, fact, before, written, after)
    return Topic(
        index=index,
        fact=fact,
        value=value,
        headings=headings,
        asks=(ask, reworded(ask)) if ask else (),
        claim=claim,
        neighbours=tuple(_neighbours(index, fact, others, f"{before} {after}"))[:MOST_NEIGHBOURS],
        look_up=look_up,
    )


def parts_of(index: FactIndex, fact: Fact) -> tuple[str, str, str]:
    """The sentence before the value, the value as written, and the rest without a restatement of the value."""
    if not (fact.statement and fact.statement.slot):
        return fact.head, fact.tail, ""
    text, (start, end) = fact.statement.sentence, fact.statement.slot
    bracket = restated(text, end, index.decimal_comma)
    return text[:start], text[start:end], text[bracket.end() if bracket else end :]


def _words_of(index: FactIndex, fact: Fact) -> set[str]:
    before, _, after = parts_of(index, fact)
    return set(stems(f"{before} {after}"))


def _reads_alike(index: FactIndex, fact: Fact, other: Fact) -> bool:
    """Another value of the same sentence answers another question, and so does one in another unit."""
    if other.source.start == fact.source.start and other.source.end == fact.source.end:
        return parts_of(index, other)[0] == parts_of(index, fact)[0]
    return (other.quantity and other.quantity.unit) == (fact.quantity and fact.quantity.unit)


def _is_same_sort(index: FactIndex, value: Value, other: Fact) -> bool:
    return value.differs_from(Value("number" if other.quantity else "date", other.tail, other.quantity))


def _headings(index: FactIndex, fact: Fact) -> list[str]:
    headings = headings_of(index, fact)
    return headings[: headings.index(fact.source.section) + 1] if fact.source.section in headings else []


def _needed_for_sense(index: FactIndex, fact: Fact, words: set[str]) -> list[str]:
    """A short sentence that never names the subject of its section leans on the heading."""
    section = without_number(fact.source.section)
    leans = len(words) < 3 * FEWEST_CONTENT_WORDS and not set(stems(section)) <= words
    return _headings(index, fact)[-1:] if leans else []


def _neighbours(index: FactIndex, fact: Fact, others: list[Fact], rest: str) -> Iterator[Neighbour]:
    """Values that fit the sentence in place of its own: in the same unit, and counting the same thing."""
    seen = set()
    for other in sorted(others, key=lambda other: abs(other.source.start - fact.source.start)):
        value, written = index.value(other), parts_of(index, other)[1]
        if not value or written in seen or has_phrase(rest, written) or not _fits(fact, other):
            continue
        seen.add(written)
        owner = other.head if other.group == fact.group else without_number(other.source.section)
        yield Neighbour(other, replace(value, text=written), "other" if other.group == fact.group else "section", owner)


def _fits(fact: Fact, other: Fact) -> bool:
    if not (fact.quantity and other.quantity and fact.statement and other.statement):
        return not fact.quantity
    same_shape = (fact.quantity.high is None) == (other.quantity.high is None)
    return same_shape and fact.statement.counted == other.statement.counted
