"""Asks whether a claim is supported. A false claim takes a neighbour's value."""

import re
from collections.abc import Iterator
from functools import partial

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation import grammar, phrasings, table_words
from doceval_tui.cases.generation.attributes import attribute_of, entity_of
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.members import membership_candidates
from doceval_tui.cases.generation.predicates import of_flag
from doceval_tui.cases.generation.protocol import Candidate, Generator, Question, Withheld
from doceval_tui.cases.generation.scoping import CellQuery, keys_of
from doceval_tui.cases.generation.sentences import parts_of
from doceval_tui.cases.generation.topic import Topic
from doceval_tui.cases.generation.topics import ASKED_FOR, NO_NEIGHBOUR, about, askable
from doceval_tui.cases.generation.values import Value
from doceval_tui.cases.generation.wording import Wording, filled, pick, quoted, sentence, worded
from doceval_tui.values.dates import MONTH_NAMES
from doceval_tui.values.numbers import find_quantities

MONTH = re.compile(rf"\b(?:{MONTH_NAMES.title().replace(' ', '|')})\b")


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
    return Question(
        wording=_wording(topic, claimed),
        answer=topic.verdict_on(claimed),
        reference=f"{'Yes' if holds else 'No'}. {topic.reference}",
        derive=partial(topic.check, claimed),
        facts=(topic.fact,),
        names=topic.names,
        fixed=(claimed.text, topic.value.text),
    )


def _wording(topic: Topic, claimed: Value) -> Wording:
    if not topic.is_sentence:
        return topic.worded(*filled(phrasings.ASK_IF_TRUE, claim=topic.cited(claimed)))
    # "Within 60 days" is true of whatever happens within 30, so a sentence's figure is what is put to the test.
    before, written, after = parts_of(topic.index, topic.fact)
    shown = written if claimed == topic.value else claimed.text
    figure = _pointed_to(shown, f"{before} {after}", "figure" if topic.fact.quantity else "date")
    situation = pick(phrasings.NOTED, topic.fact.id).format(claim=topic.cited(claimed))
    return topic.worded(*filled(phrasings.ASK_IF_FIGURE_RIGHT, figure=figure), situation=situation)


def _pointed_to(shown: str, rest: str, noun: str) -> str:
    """Nobody calls "two weeks" a figure, or knows which figure is meant among several."""
    if not any(map(str.isdigit, shown)):
        is_attributive = re.fullmatch(rf"(?!(?:an?|one) )\w+[ -](?:{'|'.join(grammar.TIME_UNITS)})", shown)
        return f"the {quoted(shown)} part" if is_attributive else quoted(shown)
    has_rival = find_quantities(rest) or re.search(r"\b\d", rest) or (noun == "date" and MONTH.search(rest))
    return f'that {noun} ("{shown}")' if has_rival else f"that {noun}"


def _ask_if_set(topic: Topic) -> Question | Withheld:
    index, fact, value = topic.index, topic.fact, topic.value
    word = value.text.casefold().removeprefix("not ")
    state = word if word in table_words.YES_CELLS - {"yes", "true"} else ""
    said = of_flag(index, fact, state)
    if said is None:
        return Withheld("the column does not say what its yes or no means")
    claim, denial = said.statement, said.denial

    def look_up() -> list[str]:
        cells = CellQuery(index, topic.headings).facts(entity_of(fact), attribute_of(fact), keys_of(fact))
        return ["yes" if (found := index.value(cell)) and found.holds else "no" for cell in cells]

    return Question(
        wording=worded(topic.place, f"{said.question}?", *filled(phrasings.ASK_IF_TRUE, claim=claim)),
        answer=Answer(kind="boolean", accept=("yes" if value.holds else "no",), claim=claim, subject=topic.subjects),
        reference=f"Yes. {sentence(claim)}" if value.holds else f"No. {sentence(denial)}",
        derive=look_up,
        facts=(fact,),
        names=topic.names,
    )


GENERATOR = Generator("plausibility", "table, pair, quantity or list", candidates)
