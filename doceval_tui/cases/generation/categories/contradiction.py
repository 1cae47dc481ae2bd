"""Asks whether two values can both hold, and whether the document makes both of two statements."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation import grammar, phrasings
from doceval_tui.cases.generation.attributes import attribute_of, entity_of, role_of
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.naming import is_amount, noun_phrase
from doceval_tui.cases.generation.protocol import Candidate, Generator, Question, Side, Withheld
from doceval_tui.cases.generation.scoping import CellQuery, is_under, keys_of, needed_for_sense, plan_above
from doceval_tui.cases.generation.sentences import parts_of
from doceval_tui.cases.generation.topic import Neighbour, Topic
from doceval_tui.cases.generation.topics import NO_NEIGHBOUR, NO_QUESTION, about, askable, topic_of
from doceval_tui.cases.generation.values import Value, ends_in_unit
from doceval_tui.cases.generation.wording import filled, has_phrase, pick, quoted, sentence, worded
from doceval_tui.graph.document_graph import grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.values.words import stems

MOST_CLAIM_WORDS = 24
MOST_SHARED_WORDS = 2
ATTRIBUTIVE = re.compile(rf"\w+[ -](?:{'|'.join(grammar.TIME_UNITS)})")
PARTS = re.compile(r"the (?P<attribute>.+?) (?:for|at|(?<!number )of) (?P<owner>.+)")
SIDES: tuple[Side, ...] = ("yes", "no")


def candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    facts = []
    twins = grouped(index.of_kind("prose"), partial(_sentence_around, index))
    for fact in askable(index, ("number", "date", "entity")):
        if isinstance(fact, Withheld):
            yield fact
            continue
        facts.append(fact)
        if fact.kind == "prose":
            others = [other for other in twins[_sentence_around(index, fact)] if other.tail != fact.tail]
            yield about(index, fact, partial(_ask_if_both_right, others), "possible", "yes" if others else "no")
        elif fact.kind == "table":
            differs = any(other.tail != fact.tail for other in index.namesakes(fact))
            yield about(index, fact, partial(_ask_if_possible, differs), "possible", "yes" if differs else "no")
    for group in grouped(facts, lambda fact: "" if fact.kind == "prose" else fact.group).values():
        for first, second in pairwise(group):
            side = pick(SIDES, first.id, second.id)
            for each in SIDES if first.kind == "prose" else (side,):
                yield Candidate((first, second), partial(_ask_if_stated, index, first, second, each), each, each)


def _sentence_around(index: FactIndex, fact: Fact) -> tuple[str, str]:
    before, _, after = parts_of(index, fact)
    return before, after


def _ask_if_both_right(twins: list[Fact], topic: Topic) -> Question | Withheld:
    """Two figures both hold where the same sentence stands in another place with the other figure."""
    index = topic.index
    fitting = (near for near in topic.neighbours if (near.fact in twins if twins else not _is_kindred(topic, near)))
    other = next(fitting, None)
    if other is None:
        return NO_NEIGHBOUR
    if topic.headings and not twins:
        return Withheld("the sentence says too little without its section")
    claim = topic.cited(topic.value)
    first, second = pick([(topic.value, other.value), (other.value, topic.value)], topic.fact.id)
    written = parts_of(index, topic.fact)[1]
    figure, rival = (written if value is topic.value else value.text for value in (first, second))
    if len(figure.split()) > 2 and figure.split()[1:] == rival.split()[1:]:
        figure, rival = figure.split()[0], rival.split()[0]
    # "Two-week" makes no sense away from its noun, unless it is plainly a quotation.
    if ATTRIBUTIVE.fullmatch(figure):
        figure, rival = quoted(figure), quoted(rival)
    situation = phrasings.DISAGREEMENT_ON_FIGURE.format(claim=topic.cited(first), first=figure, second=rival)

    def look_up() -> list[str]:
        around = _sentence_around(index, topic.fact)
        stated = {fact.tail for fact in index.of_kind("prose") if _sentence_around(index, fact) == around}
        return ["yes"] if len(stated) > 1 else topic.check(other.value)

    return Question(
        wording=worded(index.place(), *phrasings.ASK_IF_BOTH_POSSIBLE, situation=situation),
        answer=Answer(kind="boolean", accept=("yes" if twins else "no",), claim="both figures can be right"),
        reference="Yes. Each holds in its own section." if twins else f"No. It only says {claim}.",
        derive=look_up,
        facts=(topic.fact, other.fact) if other.fact else (topic.fact,),
        fixed=(first.text, second.text),
    )


def _is_kindred(topic: Topic, near: Neighbour) -> bool:
    """Whether the other figure's sentence is so like this one that a reader could take it for another case of it."""
    if near.fact is None:
        return False
    ours, theirs = (set(stems(" ".join(_sentence_around(topic.index, fact)))) for fact in (topic.fact, near.fact))
    return len(ours & theirs) > MOST_SHARED_WORDS


def _is_another_case(topic: Topic, near: Neighbour) -> bool:
    """Whether it has the same row and column, in another section or under another further key."""
    same_names = near.fact is not None and (near.fact.head, near.fact.relation) == (
        topic.fact.head,
        topic.fact.relation,
    )
    return near.why == "section" or same_names


def _conflicts(topic: Topic, near: Neighbour) -> bool:
    """The row `Valve (brass)` could be taken for another case of `Valve`."""
    is_a_kind_of_it = near.why == "row" and has_phrase(near.owner, entity_of(topic.fact))
    return not is_a_kind_of_it and not _could_coincide(topic.value, near.value)


def _could_coincide(first: Value, second: Value) -> bool:
    """Two ranges that overlap, or two bounds, can both be true of one thing."""
    ours, theirs = first.quantity, second.quantity
    if not (ours and theirs):
        return False
    ends, others = ends_in_unit(ours, ours.unit) or (0,), ends_in_unit(theirs, ours.unit) or (0,)
    return {ours.bound, theirs.bound} != {"exact"} or (min(ends) <= max(others) and min(others) <= max(ends))


def _ask_if_possible(differs: bool, topic: Topic) -> Question | Withheld:
    """The same row and column may have another value elsewhere. Otherwise two values conflict."""
    index, fact = topic.index, topic.fact
    fitting = (near for near in topic.neighbours if _is_another_case(topic, near) == differs)
    other = next((near for near in fitting if differs or _conflicts(topic, near)), None)
    if other is None or other.fact is None:
        return NO_NEIGHBOUR
    if not topic.phrase:
        return NO_QUESTION
    if needed_for_sense(index, fact) or ((keys_of(fact) or plan_above(index, fact)) and not differs):
        return Withheld("the names say too little without their section")
    in_any_case = replace(fact, cell=replace(role_of(fact), further_keys=(), qualifier=""))
    first, second = pick([(topic.value, other.value), (other.value, topic.value)], fact.id)
    fields = {"topic": noun_phrase(index, in_any_case), "first": first.shown, "second": second.shown}
    situation = phrasings.DISAGREEMENT_ON_VALUE.format(**fields)

    def look_up() -> list[str]:
        found = CellQuery(index, ()).values(entity_of(fact), attribute_of(fact))
        return ["yes" if {first.text, second.text} <= set(found) else "no"]

    claim = "{topic} can be {first} in one case and {second} in another".format(**fields)
    return Question(
        wording=worded(index.place(), *phrasings.ASK_IF_BOTH_POSSIBLE, situation=situation),
        answer=Answer(kind="boolean", accept=("yes" if differs else "no",), claim=claim, subject=topic.subjects[:1]),
        reference="Yes. Each holds in its own case." if differs else f"No. {topic.reference}",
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
    if first.claim(first.value) == second.claim(second.value):
        return Withheld("the two facts read the same")
    if first.headings and second.headings and first.headings != second.headings:
        return Withheld("each of the two facts needs its own section named")
    headings = first.sections or second.sections
    is_in_one_place = first_fact.source.section == second_fact.source.section
    if headings and not (is_in_one_place and is_under(first_fact, headings) and is_under(second_fact, headings)):
        return Withheld("each of the two facts needs its own section named")
    topics, claimed = (first, second), [first.value, second.value]
    altered = pick((0, 1), first_fact.id, "altered")
    if side == "no":
        false = (near.value for near in topics[altered].neighbours if near.value.text != claimed[1 - altered].text)
        if (value := next(false, None)) is None:
            return NO_NEIGHBOUR
        claimed[altered] = value
    elif first.value.text == second.value.text and not first.is_sentence:
        return Withheld("both statements would give the same value")
    templates = phrasings.ASK_IF_BOTH_FIGURES_RIGHT if first.is_sentence else phrasings.ASK_IF_BOTH_STATED
    fields = {"first": first.cited(claimed[0]), "second": second.cited(claimed[1])}
    situation = phrasings.BOTH_NOTED.format(**fields) if first.is_sentence else ""
    if any(len(claim.split()) > MOST_CLAIM_WORDS for claim in fields.values()):
        return Withheld("the question would be too long")

    spoken = fields | {"second": _in_short(first, second, fields["second"]), "figures": _word_for(claimed)}
    correction = topics[altered].claim(topics[altered].value)

    def look_up() -> list[str]:
        pairs = [(one, other) for one in first.check(claimed[0]) for other in second.check(claimed[1])]
        return ["no" if "no" in pair else "yes" for pair in pairs]

    return Question(
        wording=worded(index.place(*headings), *filled(templates, **spoken), situation=situation),
        answer=Answer(kind="boolean", accept=(side,), claim="both {first} and {second}".format(**fields)),
        reference="Yes, it says both." if side == "yes" else f"No. {sentence(correction)}",
        derive=look_up,
        facts=(topics[altered].fact, topics[1 - altered].fact),
        names=(*first.names, *second.names),
        fixed=tuple(value.text for value in claimed),
    )


def _word_for(values: list[Value]) -> str:
    """Nobody calls "two" or "1 May" a figure."""
    kinds = {value.kind for value in values}
    if "date" in kinds:
        return "dates" if len(kinds) == 1 else "dates and numbers"
    return "figures" if all(any(map(str.isdigit, value.text)) for value in values) else "numbers"


def _in_short(first: Topic, second: Topic, claim: str) -> str:
    """The second statement without what the first has just said: "its draught is", "the one for Petrel is"."""
    ours, theirs = (PARTS.fullmatch(topic.phrase) for topic in (first, second))
    if not (ours and theirs and claim.startswith(second.phrase)):
        return claim
    value = claim.removeprefix(second.phrase)
    if ours["owner"] == theirs["owner"] and theirs["owner"].startswith("age "):
        return f"the {theirs['attribute']} at that age{value}"
    entity = entity_of(second.fact)
    if ours["owner"] == theirs["owner"] and entity in theirs["owner"] and not is_amount(entity):
        return f"its {theirs['attribute']}{value}"
    attribute, _, owner = second.phrase.partition(" for ")
    is_repeated = owner and first.phrase.startswith(f"{attribute} for ") and " " in attribute.removeprefix("the ")
    return f"the one for {owner}{value}" if is_repeated else claim


GENERATOR = Generator("contradiction", "two values that stand near each other", candidates)
