"""Ways to reach a cell without naming its row: through another table, or through another cell of the row."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from doceval_tui.cases.generation import phrasings, table_words
from doceval_tui.cases.generation.attributes import (
    attribute_of,
    attribute_phrase,
    entity_of,
    has_plain_attribute,
    role_of,
)
from doceval_tui.cases.generation.cells import (
    AMBIGUOUS,
    asks_for,
    excerpt,
    nearest,
    scope_to_identify,
)
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.labels import noun_of
from doceval_tui.cases.generation.measures import is_summary
from doceval_tui.cases.generation.naming import details_of, is_amount, is_named_by_row, noun_phrase, sort_of
from doceval_tui.cases.generation.predicates import leading_to_value
from doceval_tui.cases.generation.protocol import Question, Withheld
from doceval_tui.cases.generation.scoping import CellQuery, is_under, keys_of, scope_to_name
from doceval_tui.cases.generation.topic import Topic
from doceval_tui.cases.generation.topics import NO_QUESTION, topic_of
from doceval_tui.cases.generation.values import Value
from doceval_tui.cases.generation.wording import has_phrase, pick, quoted, worded
from doceval_tui.graph.facts import Fact

MOST_TARGETS = 4
MOST_QUOTED_WORDS = 30
TARGET_KINDS = ("number", "date", "entity")


@dataclass(frozen=True, slots=True)
class Route:
    start: Fact
    target: Fact

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (self.target, self.start)

    @property
    def is_link(self) -> bool:
        """The start's value names the target's entity. Otherwise both are cells of one entity."""
        return self.start.group != self.target.group


def routes(index: FactIndex) -> Iterator[Route]:
    """A few for each cell, however large the tables are."""
    for start in index.of_kind("table", "keyvalue"):
        value = index.value(start)
        if not value or value.kind in ("flag", "set"):
            continue
        linked = [
            fact
            for fact in index.graph.follow(start)[: MOST_TARGETS**2]
            if fact.group != start.group and not role_of(fact).transposed and _is_target(index, fact)
        ]
        yield from (Route(start, target) for target in linked[:MOST_TARGETS])
        if start.kind == "table" and not role_of(start).qualifier:
            cells = index.graph.column(start) if role_of(start).transposed else index.graph.row(start)
            target = pick(cells, start.id)
            if attribute_of(target) != attribute_of(start) and _is_target(index, target):
                yield Route(start, target)


def _is_target(index: FactIndex, fact: Fact) -> bool:
    value = index.value(fact)
    return fact.kind == "table" and value is not None and value.kind in TARGET_KINDS and not is_summary(fact)


def by_route(index: FactIndex, route: Route) -> Question | Withheld:
    if not (route.is_link or _sort_of_row(index, route.start)):
        return Withheld("the table does not say what its rows are")
    topic, start_value = topic_of(index, route.target), index.value(route.start)
    if isinstance(topic, Withheld):
        return topic
    if start_value is None:
        return AMBIGUOUS
    is_named = has_plain_attribute(index, route.start) or _is_description(route.start)
    if not (topic.phrase and is_named) or is_named_by_row(route.target) or leading_to_value(index, route.start):
        return NO_QUESTION
    if _is_usual(index, route.target):
        return Withheld("most rows have that value, so a guess needs no path")
    found = _through_link(topic, route.start) if route.is_link else _through_row(topic, route.start, start_value)
    if isinstance(found, Withheld):
        return found
    entity = entity_of(route.target)
    if any(has_phrase(found.wording.plain, name) for name in (entity, *index.aliases_of(entity))):
        return Withheld("the question would name the entity between its two facts")
    others = (entity_of(other) for other in nearest(route.target, index.peers(route.target), 2 * MOST_TARGETS))
    path = {"via": (entity,), "not_via": tuple(_unlike(entity, others, found.wording.plain))}
    answer = found.answer if is_amount(entity) else found.answer.model_copy(update=path)
    return replace(found, answer=answer, facts=route.facts)


def _is_usual(index: FactIndex, target: Fact) -> bool:
    peers = index.peers(target)
    return 2 * sum(peer.tail == target.tail for peer in peers) > len(peers)


def _unlike(entity: str, others: Iterator[str], question: str) -> Iterator[str]:
    for other in dict.fromkeys(others):
        if Value("entity", entity).differs_from(Value("entity", other)) and not has_phrase(question, other):
            yield other


def _through_link(topic: Topic, start: Fact) -> Question | Withheld:
    index, target = topic.index, topic.fact
    start_headings = scope_to_name(index, start)
    if start_headings is None or start_headings:
        return Withheld("each of the two facts needs its own section named")
    # The same word in two tables is a link only where both call it the same sort of thing.
    sort = sort_of(index, target)
    is_any_code = attribute_of(start).casefold() in table_words.IDENTIFIERS
    if is_any_code or (sort and noun_of(sort) != noun_of(attribute_of(start))) or keys_of(start) or keys_of(target):
        return Withheld("nothing shows that the value names that row of the other table")
    phrase = f"the {attribute_phrase(index, target)} that goes with {noun_phrase(index, start)}"

    def walk() -> list[str]:
        between = CellQuery(index, ()).facts(entity_of(start), attribute_of(start), keys_of(start))
        entities = {entity_of(fact) for first in between for fact in index.graph.follow(first)}
        query = CellQuery(index, topic.headings)
        return [text for entity in entities for text in query.values(entity, attribute_of(target), keys_of(target))]

    question = topic.question(wording=worded(topic.place, *asks_for(target, topic.value, phrase)))
    return replace(question, derive=walk, names=(entity_of(start), *topic.names[1:]))


def _through_row(topic: Topic, start: Fact, start_value: Value) -> Question | Withheld:
    index, target = topic.index, topic.fact
    text = excerpt(start_value) if start_value.kind == "description" else start_value.text
    if not 0 < len(text.split()) <= MOST_QUOTED_WORDS or (
        start_value.kind == "description" and not _is_description(start)
    ):
        return Withheld("the value is long text")
    identifying = scope_to_identify(index, start, text)
    if identifying is None:
        return Withheld("several rows have the same value")
    headings = tuple(name for name in (*target.scope, target.source.section) if name in (*identifying, *topic.headings))
    if not is_under(target, identifying):
        return AMBIGUOUS
    role = role_of(target)
    if role.transposed and keys_of(start):
        return Withheld("both cells need further keys named")
    attribute = attribute_phrase(index, target)
    details = details_of(index, role if role.transposed else replace(role, further_keys=()))
    sort = _sort_of_row(index, start)
    clue = f"{attribute_phrase(index, start)} is {start_value.shown}"
    # Nobody knows a thing by a measurement, unless that is all they have kept of it.
    situation = phrasings.NOTED_WITHOUT_NAME.format(clue=clue, sort=sort) if start_value.kind == "number" else ""
    clue = f"described as {quoted(text)}" if _is_description(start) else f"whose {clue}"
    phrase = f"the {attribute}{details} for " + (f"that {sort}" if situation else f"the {sort} {clue}")

    def walk() -> list[str]:
        query = CellQuery(index, headings)
        owners = query.owners(attribute_of(start), text)
        keys = [keys_of(target) if role.transposed else keys_of(owner) | ({role.qualifier} - {""}) for owner in owners]
        pairs = zip(owners, keys, strict=True)
        return [found for owner, key in pairs for found in query.values(entity_of(owner), attribute_of(target), key)]

    asks = asks_for(target, topic.value, phrase)
    question = topic.question(wording=worded(index.place(*headings), *asks, situation=situation))
    # A reply that shows its path repeats the value that the question gave it.
    wrong = tuple(entry for entry in question.answer.wrong if entry.text != start_value.text)
    answer = question.answer.model_copy(update={"wrong": wrong})
    return replace(question, answer=answer, derive=walk, names=topic.names[1:], fixed=(text,))


def _is_description(cell: Fact) -> bool:
    return attribute_of(cell).casefold() in table_words.DESCRIPTIONS


def _sort_of_row(index: FactIndex, cell: Fact) -> str:
    """Stands for the row's name, as in "the vessel whose draught is 4 m". Empty where only "the row" would."""
    role, sort = role_of(cell), sort_of(index, cell)
    if not (sort or role.transposed) and role.key_label.casefold() in table_words.UNNAMED_THINGS:
        return "item"
    if role.further_keys:
        finest = role.further_keys[-1][0].casefold()
        return finest if finest in table_words.PARTS_OF_A_ROW else ""
    is_a_thing = not is_amount(entity_of(cell)) or sort == "age" or noun_of(sort) == "version"
    return sort if is_a_thing and sort != "date" and noun_of(sort) not in table_words.MEASURE_LABELS else ""


def serves_consistency(route: Route) -> bool:
    """Two categories ask by route. Each has its own share of them, so that no question stands in both."""
    return pick((True, False, False), route.start.id, route.target.id)
