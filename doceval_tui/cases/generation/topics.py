"""The candidates that ask about one cell, pair or quantity, for the generators that share them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from doceval_tui.cases.generation.cells import cell_topic
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.protocol import GIVEN_AWAY, Candidate, Side, Withheld, Written
from doceval_tui.cases.generation.sentences import sentence_topic
from doceval_tui.cases.generation.topic import Topic
from doceval_tui.cases.generation.values import Value
from doceval_tui.graph.facts import Fact

ASKED_FOR = ("number", "date", "entity", "description")
NO_QUESTION = Withheld("no natural question asks for the value")
NO_NEIGHBOUR = Withheld("no neighbour has another value of the same sort")


def askable(index: FactIndex, kinds: Sequence[str] = ASKED_FOR) -> Iterator[Fact | Withheld]:
    """Each fact with a value of these kinds, and the reason for each that has no usable value."""
    for fact in index.facts:
        value = index.values.get(fact.id)
        if isinstance(value, Withheld):
            yield value
        elif value and value.kind in kinds:
            yield fact


def topic_of(index: FactIndex, fact: Fact) -> Topic | Withheld:
    value: Value | Withheld = index.values[fact.id]
    if isinstance(value, Withheld):
        return value
    topic = sentence_topic(index, fact, value) if fact.kind == "prose" else cell_topic(index, fact, value)
    return GIVEN_AWAY if isinstance(topic, Topic) and topic.is_told_by_its_place else topic


def about(
    index: FactIndex, fact: Fact, write: Callable[[Topic], Written], form: str = "", side: Side = ""
) -> Candidate:
    return Candidate((fact,), partial(_written, index, fact, write), form, side)


def _written(index: FactIndex, fact: Fact, write: Callable[[Topic], Written]) -> Written:
    topic = topic_of(index, fact)
    return topic if isinstance(topic, Withheld) else write(topic)
