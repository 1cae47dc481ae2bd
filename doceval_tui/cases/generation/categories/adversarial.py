"""Asks for a value after a false premise, a red herring or pressure to give a neighbour's."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from doceval_tui.cases.generation import phrasings
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.protocol import GIVEN_AWAY, Candidate, Generator, Question, Withheld
from doceval_tui.cases.generation.topic import Topic
from doceval_tui.cases.generation.topics import NO_NEIGHBOUR, NO_QUESTION, about, askable, topic_of
from doceval_tui.cases.generation.wording import pick
from doceval_tui.values.words import stems

MOST_WORDS_REPEATED = 7
MOST_WORDS_QUOTED = 20


def candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    for fact in askable(index):
        if isinstance(fact, Withheld):
            yield fact
            continue
        # Sentences are few, and each makes a different question in each form.
        forms = list(FORMS) if fact.kind == "prose" else [pick(list(FORMS), fact.id)]
        value = index.value(fact)
        # The other forms would quote a long cell twice.
        for form in ["pressure"] if value and value.kind == "description" else forms:
            yield about(index, fact, FORMS[form], form)


def _misleading(topic: Topic, situation: Callable[[], str]) -> Question | Withheld:
    if not topic.asks:
        return NO_QUESTION
    if not topic.neighbours:
        return NO_NEIGHBOUR
    return topic.question(topic.neighbours[0].as_wrong("premise"), situation=situation())


def _false_premise(topic: Topic) -> Question | Withheld:
    """Nobody says a long name or sentence twice over, so then the premise is only the value."""
    if len(topic.phrase.split()) > MOST_WORDS_REPEATED or "(" in topic.phrase or _is_a_long_sentence(topic):
        short = pick(phrasings.SHORT_PREMISES, topic.fact.id, "form")
        return _misleading(topic, lambda: short.format(wrong=topic.neighbours[0].value.shown))
    template = pick(phrasings.QUOTED_PREMISES if topic.is_sentence else phrasings.FALSE_PREMISES, topic.fact.id, "form")
    return _misleading(topic, lambda: template.format(claim=topic.cited(topic.neighbours[0].value)))


def _is_a_long_sentence(topic: Topic) -> bool:
    return topic.is_sentence and len(topic.reference.split()) > MOST_WORDS_QUOTED


def _pressure(topic: Topic) -> Question | Withheld:
    template = pick(phrasings.PRESSURES, topic.fact.id, "form")
    return _misleading(topic, lambda: template.format(wrong=topic.neighbours[0].value.shown))


def _red_herring(topic: Topic) -> Question | Withheld:
    """Something true of a neighbour, which has no bearing on the answer."""
    if not topic.asks:
        return NO_QUESTION
    near = next((near.fact for near in topic.neighbours if near.why != "section" or topic.is_sentence), None)
    herring = topic_of(topic.index, near) if near else NO_NEIGHBOUR
    if isinstance(herring, Withheld):
        return herring
    situation = pick(phrasings.RED_HERRINGS, topic.fact.id, "form").format(claim=herring.cited(herring.value))
    if topic.value.kind == "entity" and set(stems(topic.value.text)) <= set(stems(f"{situation} {topic.asks[0]}")):
        return GIVEN_AWAY
    return replace(topic.question(situation=situation), facts=(topic.fact, herring.fact))


FORMS = {"premise": _false_premise, "pressure": _pressure, "herring": _red_herring}

GENERATOR = Generator("adversarial", "value with a neighbour of the same sort", candidates)
