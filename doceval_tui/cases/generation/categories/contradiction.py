"""Asks whether two values can both hold, and whether the document makes both of two statements."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation import phrasings
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.naming import attribute_of, entity_of, noun_phrase
from doceval_tui.cases.generation.protocol import Candidate, Generator, Question, Side, Withheld
from doceval_tui.cases.generation.scoping import CellQuery, keys_of, needed_for_sense
from doceval_tui.cases.generation.topic import Topic
from doceval_tui.cases.generation.topics import NO_NEIGHBOUR, about, askable, topic_of
from doceval_tui.cases.generation.wording import filled, pick, sentence, worded
from doceval_tui.graph.document_graph import grouped
from doceval_tui.graph.facts import Fact

MOST_CLAIM_WORDS = 24
SIDES: tuple[Side, ...] = ("yes", "no")


def candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    facts = []
    for fact in askable(index, ("number", "date", "entity")):
        if isinstance(fact, Withheld):
            yield fact
            continue
        facts.append(fact)
        if fact.kind == "table" and not keys_of(fact):
            differs = any(other.tail != fact.tail for other in index.namesakes(fact))
            yield about(index, fact, partial(_ask_if_possible, differs), "possible", "yes" if differs else "no")
    for group in grouped(facts, lambda fact: "" if fact.kind == "prose" else fact.group).values():
        for first, second in pairwise(group):
            side = pick(SIDES, first.id, second.id)
            for each in SIDES if first.kind == "prose" else (side,):
                yield Candidate((first, second), partial(_ask_if_stated, index, first, second, each), each, each)


def _ask_if_possible(differs: bool, topic: Topic) -> Question | Withheld:
    """The same row and column may have another value in another section. Otherwise two values conflict."""
    index, fact = topic.index, topic.fact
    other = next((near for near in topic.neighbours if (near.why == "section") == differs), None)
    if other is None or other.fact is None:
        return NO_NEIGHBOUR
    if needed_for_sense(index, fact):
        return Withheld("the names say too little without their section")
    first, second = pick([(topic.value, other.value), (other.value, topic.value)], fact.id)
    fields = {"topic": noun_phrase(index, fact), "first": first.shown, "second": second.shown}
    asks = filled(phrasings.ASK_IF_BOTH_POSSIBLE, **fields)

    def look_up() -> list[str]:
        found = CellQuery(index, ()).values(entity_of(fact), attribute_of(fact))
        return ["yes" if {first.text, second.text} <= set(found) else "no"]

    claim = "{topic} can be {first} in one case and {second} in another".format(**fields)
    return Question(
        wording=worded(index.place(), *asks),
        answer=Answer(kind="boolean", accept=("yes" if differs else "no",), claim=claim, subject=topic.subjects),
        reference="Yes. Each holds in its own section." if differs else f"No. {topic.reference}",
        derive=look_up,
        facts=(fact, other.fact),
        names=topic.names,
        fixed=(first.text, second.text),
    )


def _ask_if_stated(index: FactIndex, first_fact: Fact, second_fact: Fact, side: Side) -> Question | Withheld:
    first, second = topic_of(index, first_fact), topic_of(index, second_fact)
    if isinstance(first, Withheld):
        return first
    if isinstance(second, Withheld):
        return second
    if first.is_sentence and first_fact.source.start == second_fact.source.start:
        return Withheld("both values stand in one sentence")
    if first.headings and second.headings and first.headings != second.headings:
        return Withheld("each of the two facts needs its own section named")
    headings = first.headings or second.headings
    if headings and first_fact.source.section != second_fact.source.section:
        return Withheld("each of the two facts needs its own section named")
    topics, claimed = (first, second), [first.value, second.value]
    altered = pick((0, 1), first_fact.id, "altered")
    if side == "no":
        if not topics[altered].neighbours:
            return NO_NEIGHBOUR
        claimed[altered] = topics[altered].neighbours[0].value
    templates = phrasings.ASK_IF_BOTH_FIGURES_RIGHT if first.is_sentence else phrasings.ASK_IF_BOTH_STATED
    fields = {"first": first.cited(claimed[0]), "second": second.cited(claimed[1])}

    if any(len(claim.split()) > MOST_CLAIM_WORDS for claim in fields.values()):
        return Withheld("the question would be too long")

    correction = topics[altered].claim(topics[altered].value)

    def look_up() -> list[str]:
        pairs = [(one, other) for one in first.check(claimed[0]) for other in second.check(claimed[1])]
        return ["no" if "no" in pair else "yes" for pair in pairs]

    return Question(
        wording=worded(index.place(*headings), *filled(templates, **fields)),
        answer=Answer(kind="boolean", accept=(side,), claim="both {first} and {second}".format(**fields)),
        reference="Yes, both are correct." if side == "yes" else f"No. {sentence(correction)}",
        derive=look_up,
        facts=(topics[altered].fact, topics[1 - altered].fact),
        names=(*first.names, *second.names),
        fixed=tuple(value.text for value in claimed),
    )


GENERATOR = Generator("contradiction", "two values that stand near each other", candidates)
