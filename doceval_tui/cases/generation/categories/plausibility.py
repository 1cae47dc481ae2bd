"""Asks whether a claim is supported. A false claim takes a neighbour's value."""

from collections.abc import Iterator
from functools import partial

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation import phrasings
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.members import membership_candidates
from doceval_tui.cases.generation.naming import attribute_of, entity_of, of_entity
from doceval_tui.cases.generation.protocol import Candidate, Generator, Question, Withheld
from doceval_tui.cases.generation.scoping import CellQuery, keys_of
from doceval_tui.cases.generation.sentences import parts_of
from doceval_tui.cases.generation.topic import Topic
from doceval_tui.cases.generation.topics import ASKED_FOR, NO_NEIGHBOUR, about, askable
from doceval_tui.cases.generation.wording import filled, quoted, sentence, worded


def candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    for fact in askable(index, (*ASKED_FOR, "flag")):
        if isinstance(fact, Withheld):
            yield fact
        elif (value := index.value(fact)) and value.kind == "flag":
            yield about(index, fact, _ask_if_set, "flag", "yes" if value.holds else "no")
        else:
            yield about(index, fact, partial(_ask, holds=True), "true", "yes")
            yield about(index, fact, partial(_ask, holds=False), "false", "no")
    yield from membership_candidates(index)


def _ask(topic: Topic, *, holds: bool) -> Question | Withheld:
    if not holds and not topic.neighbours:
        return NO_NEIGHBOUR
    claimed = topic.value if holds else topic.neighbours[0].value
    # "Within 60 days" is true of whatever happens within 30, so a sentence's figure is what is put to the test.
    templates = phrasings.ASK_IF_FIGURE_RIGHT if topic.is_sentence else phrasings.ASK_IF_TRUE
    figure = parts_of(topic.index, topic.fact)[1] if holds else claimed.text
    return Question(
        wording=worded(topic.place, *filled(templates, claim=topic.cited(claimed), figure=figure)),
        answer=topic.verdict_on(claimed),
        reference=f"{'Yes' if holds else 'No'}. {topic.reference}",
        derive=partial(topic.check, claimed),
        facts=(topic.fact,),
        names=topic.names,
        fixed=(claimed.text, topic.value.text),
    )


def _ask_if_set(topic: Topic) -> Question:
    index, fact, value = topic.index, topic.fact, topic.value
    word = value.text.casefold().removeprefix("not ")
    state = word if word in phrasings.YES_CELLS - {"yes", "true"} else ""
    name, whose = quoted(attribute_of(fact)), of_entity(index, fact)
    claim, denial = (
        (f"{name} is {state}{whose}", f"{name} is not {state}{whose}")
        if state
        else (f"{name} applies{whose}", f"{name} does not apply{whose}")
    )

    def look_up() -> list[str]:
        cells = CellQuery(index, topic.headings).facts(entity_of(fact), attribute_of(fact), keys_of(fact))
        return ["yes" if (found := index.value(cell)) and found.holds else "no" for cell in cells]

    return Question(
        wording=worded(topic.place, *filled(phrasings.ASK_IF_TRUE, claim=claim)),
        answer=Answer(kind="boolean", accept=("yes" if value.holds else "no",), claim=claim, subject=topic.subjects),
        reference=f"Yes. {sentence(claim)}" if value.holds else f"No. {sentence(denial)}",
        derive=look_up,
        facts=(fact,),
        names=topic.names,
    )


GENERATOR = Generator("plausibility", "table, pair, quantity or list", candidates)
