"""Asks for a value, or for every member of a set."""

from collections.abc import Iterator

from doceval_tui.cases.generation import phrasings
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.members import set_candidates
from doceval_tui.cases.generation.protocol import Candidate, Generator, Question, Withheld
from doceval_tui.cases.generation.topic import Topic
from doceval_tui.cases.generation.topics import ASKED_FOR, NO_QUESTION, about, askable


def candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    for fact in askable(index, (*ASKED_FOR, "set")):
        yield fact if isinstance(fact, Withheld) else about(index, fact, _ask)
    yield from set_candidates(index)


def _ask(topic: Topic) -> Question | Withheld:
    if topic.value.kind == "set":
        return topic.question(wording=topic.worded(*(ask + phrasings.ASK_FOR_ALL for ask in topic.asks)))
    return topic.question() if topic.asks else NO_QUESTION


GENERATOR = Generator("completion", "table, pair, quantity or short list", candidates)
