"""Topics from table cells and key-value pairs."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from heapq import nsmallest

from doceval_tui.cases.generation import nouns, phrasings, table_words
from doceval_tui.cases.generation.attributes import (
    attribute_of,
    attribute_phrase,
    entity_of,
    has_plain_attribute,
    has_plural_attribute,
    is_count,
    is_owned_by_section,
    role_of,
)
from doceval_tui.cases.generation.evidence import Why
from doceval_tui.cases.generation.index import BRACKETS, FactIndex
from doceval_tui.cases.generation.labels import is_cryptic, noun_of
from doceval_tui.cases.generation.naming import (
    LETTERED_CODE,
    is_amount,
    is_named_by_row,
    names_of,
    noun_phrase,
    of_entity,
    sort_of,
    subject_of_section,
)
from doceval_tui.cases.generation.pairs import JOINT, why_pair_is_unfit
from doceval_tui.cases.generation.predicates import DOES, leading_to_value
from doceval_tui.cases.generation.protocol import GIVEN_AWAY, Withheld
from doceval_tui.cases.generation.scoping import (
    CellQuery,
    fewest_headings,
    headings_of,
    keys_of,
    needed_for_sense,
    scope_to_name,
)
from doceval_tui.cases.generation.topic import Neighbour, Topic
from doceval_tui.cases.generation.values import NOTATION, Value
from doceval_tui.cases.generation.wording import filled, has_phrase, listed, quoted, unpunctuated, without_number
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.names import abbreviates
from doceval_tui.values.sentences import sentence_spans
from doceval_tui.values.words import singular, stems

NEIGHBOURS_EACH_WAY = 3
REACH = 100
MOST_TIMES_APART = 1000
MOST_QUOTED_WORDS = 40
VARIANT_NUMBER = re.compile(r"(?<=[A-Z]{3})\d+$")
MOST_NAME_WORDS = 10
MOST_ROW_WORDS = 12
OUTLINE_NUMBER = re.compile(r"\d+(?:\.\d+){2,}")
LEADS_IN = re.compile(r"(?::| (?:are|follows|following|include))$")
MOST_OF_A_NAME = 0.6
AMBIGUOUS = Withheld("no heading tells it from a value with the same names")
NO_NAME = Withheld("the table's names do not say in words what the value is")
UNNAMED_COLUMNS = Withheld("the table does not say what its columns are")


def cell_topic(index: FactIndex, fact: Fact, value: Value) -> Topic | Withheld:
    if unfit := _why_unfit(index, fact, value):
        return unfit
    predication = leading_to_value(index, fact) if value.kind not in ("set", "flag") else None
    is_named = predication or has_plain_attribute(index, fact) or has_plural_attribute(index, fact)
    if value.kind == "description" or (value.kind == "entity" and value.is_phrase and not is_named):
        return _described(index, fact, value)
    if not (is_named or value.kind == "flag" or noun_phrase(index, fact)) or is_cryptic(sort_of(index, fact)):
        return NO_NAME
    headings = scope_to_name(index, fact)
    if headings is None:
        return AMBIGUOUS
    entity, attribute = entity_of(fact), attribute_of(fact)
    subject = (
        subject_of_section(index, fact)
        if fact.source.section in headings and not (predication or is_named_by_row(fact))
        else ""
    )
    whose = (f" of {subject}" if subject else "") + of_entity(index, fact)
    phrase = noun_phrase(index, fact)
    phrase = f"the {attribute_phrase(index, fact)}{whose}" if phrase and subject else phrase
    if len(entity.split()) > MOST_ROW_WORDS or len(f"{phrase} {whose}".split()) > MOST_QUOTED_WORDS:
        return Withheld("the row's name is too long")

    def look_up() -> list[str]:
        found = CellQuery(index, headings).values(entity, attribute, keys_of(fact))
        return [member for text in found for member in Value("set", text).members] if value.kind == "set" else found

    names = names_of(index, fact)
    is_plural = has_plural_attribute(index, fact) and not (fact.quantity or is_count(fact))
    topic, verb = (f"the {names[1]}{whose}", "are") if is_plural else (phrase, "is")
    if predication and predication.rest == DOES:
        asks = filled(phrasings.ASK_WHAT_IT_DOES, name=predication.subject)
    elif predication:
        asks = filled(phrasings.ASK_TO_COMPLETE, question=predication.question, statement=predication.statement)
    else:
        asks = asks_for(fact, value, topic, verb)

    def claim(claimed: Value) -> str:
        shown = listed(claimed.members) if claimed.kind == "set" else claimed.shown
        return f"{predication.statement} {shown}" if predication else f"{topic} {verb} {shown}"

    neighbours = tuple(_neighbours(index, fact, value))
    refuted = [near for near in neighbours if _is_absurd(entity, value, near.value)]
    return Topic(
        index=index,
        fact=fact,
        value=value,
        headings=headings,
        asks=asks,
        claim=claim,
        neighbours=tuple(near for near in neighbours if near not in refuted),
        look_up=look_up,
        subjects=(entity, *sorted(keys_of(fact))) if fact.kind == "table" else (attribute,),
        names=names[:1] if predication else names,
        phrase="" if predication else phrase,
        named_in_question=fact.source.section if subject else "",
        also_wrong=(*refuted, *_excesses(index, fact, value)),
    )


def _why_unfit(index: FactIndex, fact: Fact, value: Value) -> Withheld | None:
    if _is_overridden(index, fact, value):
        return Withheld("the text gives another value in place of this one for some case")
    if fact.kind == "table":
        if _is_carried_over(index, fact):
            return Withheld("the cell was carried over a page break, where its merged rows may have ended")
        if _is_one_row_of_numbers(index, fact):
            return Withheld("the row has a number and no name")
        if _counts_its_own_keys(fact):
            return GIVEN_AWAY
        is_one_thing = value.kind == "set" and len(value.members) == 2 and not has_plural_attribute(index, fact)
        if is_one_thing and any(" " in member for member in value.members):
            return Withheld("a comma may not make the cell a list")
        if value.is_phrase and noun_of(attribute_of(fact)) in nouns.MEASURES & set(value.text.split()):
            return Withheld("the cell is a remark on its measure, and gives none")
        return Withheld("the cell repeats the name of its row") if value.text == entity_of(fact) else None
    return why_pair_is_unfit(index, fact, value)


def _is_overridden(index: FactIndex, fact: Fact, value: Value) -> bool:
    """As by "Gold members get a reply in 1 day instead of 3 days"."""
    text = BRACKETS.sub("", value.text).strip()
    cases = (before for before, after in index.contrasts if has_phrase(after[: len(text) + 2], text))
    return any(set(stems(case)) & set(stems(f"{fact.head} {fact.relation}")) for case in cases)


def _is_one_row_of_numbers(index: FactIndex, cell: Fact) -> bool:
    """Under `Bronze | Silver | Gold`, the first number is a value like the others."""
    is_keyed_by_amount = bool(cell.quantity) and is_amount(cell.head) and len(index.graph.column(cell)) == 1
    return is_keyed_by_amount and noun_of(role_of(cell).key_label) not in nouns.ATTRIBUTES


def _counts_its_own_keys(cell: Fact) -> bool:
    """The quantity of the valves `V1, V2` is plain to see."""
    if noun_of(attribute_of(cell)) not in ("quantity", "qty", "count"):
        return False
    lists = (key.split(", ") for key in keys_of(cell))
    return any(cell.tail == str(len(codes)) and all(map(LETTERED_CODE.fullmatch, codes)) for codes in lists)


def _is_carried_over(index: FactIndex, cell: Fact) -> bool:
    pages = {other.source.place for other in index.graph.row(cell) if other is not cell}
    return cell.source.place.startswith("page ") and bool(pages) and cell.source.place not in pages


def asks_for(fact: Fact, value: Value, topic: str, verb: str = "is") -> tuple[str, ...]:
    noun = noun_of(attribute_of(fact))
    is_person = value.kind in ("entity", "set") and noun in nouns.PEOPLE | nouns.FIRMS and noun in topic
    return filled(phrasings.ASK_FOR_PERSON if is_person else phrasings.ASK_FOR_VALUE, topic=topic, be=verb)


def nearest(fact: Fact, others: Sequence[Fact], count: int) -> list[Fact]:
    """The closest of these cells, which are in reading order, by rows and columns between them."""
    role = role_of(fact)

    def distance(other: Fact) -> int:
        return abs(role_of(other).row - role.row) + abs(role_of(other).column - role.column)

    return nsmallest(count, (other for other in _around(fact, others) if other is not fact), key=distance)


def _around(fact: Fact, others: Sequence[Fact]) -> Sequence[Fact]:
    middle = bisect_left(others, fact.source.start, key=lambda other: other.source.start)
    return others[max(middle - REACH, 0) : middle + REACH]


def _neighbours(index: FactIndex, fact: Fact, value: Value) -> Iterator[Neighbour]:
    if value.kind in ("flag", "set"):
        return
    is_table = fact.kind == "table"
    column: tuple[Why, Sequence[Fact]] = ("row", index.graph.column(fact) if is_table else index.groups[fact.group])
    row: tuple[Why, Sequence[Fact]] = ("column", index.graph.row(fact) if is_table else ())
    elsewhere: tuple[Why, Sequence[Fact]] = ("section", [f for f in index.namesakes(fact) if f.group != fact.group])
    seen = {value.text}
    within = (row, column) if role_of(fact).transposed else (column, row)
    same_field: tuple[Why, Sequence[Fact]] = ("section", _same_field_elsewhere(index, fact))
    for why, others in (same_field, *within, elsewhere):
        # Words in another column of the row are often true of the entity too, so a reply may well add them.
        if value.kind == "entity" and why != "section" and others is not index.peers(fact):
            continue
        unlike = [other for other in _around(fact, others) if other.tail != fact.tail]
        for other in nearest(fact, unlike, NEIGHBOURS_EACH_WAY):
            near = index.value(other)
            if near and near.text not in seen and value.differs_from(near) and _is_alike(fact, value, near):
                seen.add(near.text)
                yield Neighbour(other, near, why, _owner(other, why))


def _is_absurd(entity: str, value: Value, claimed: Value) -> bool:
    """Whether a claim of it is false on sight: by the letters of an acronym, by its unit or by its size."""
    ours, theirs = value.quantity, claimed.quantity
    if not (ours and theirs):
        return abbreviates(entity, value.text)
    if ours.unit != theirs.unit:
        return "/" in ours.unit and ours.unit.partition("/")[0] != theirs.unit.partition("/")[0]
    least, most = sorted((abs(ours.value), abs(theirs.value)))
    return least >= 1 and most > least * MOST_TIMES_APART


def _excesses(index: FactIndex, fact: Fact, value: Value) -> Iterator[Neighbour]:
    """The "Mate and Master" of the next row, for "Mate". For a list, the next row's further members."""
    if fact.kind != "table" or value.kind not in ("entity", "set") or value.is_code:
        return
    why: Why = "column" if role_of(fact).transposed else "row"
    for other in nearest(fact, index.peers(fact), NEIGHBOURS_EACH_WAY):
        near = index.value(other)
        if near is None or near.kind not in ("entity", "set"):
            continue
        if value.kind == "set":
            own = [Value("entity", member) for member in value.members]
            texts = [name for name in near.members if all(map(Value("entity", name).differs_from, own))]
        else:
            is_longer = set(stems(value.text)) < set(stems(BRACKETS.sub("", near.text)))
            texts = [", ".join(near.members)] if is_longer and has_phrase(near.text, value.text) else []
        yield from (Neighbour(other, Value("entity", text), why, _owner(other, why)) for text in texts)


def _same_field_elsewhere(index: FactIndex, fact: Fact) -> list[Fact]:
    """The amounts beside `Notice: 2 weeks` measure other things, so another section's is the likelier mistake."""
    if not (fact.quantity and is_owned_by_section(index, fact) and has_plain_attribute(index, fact)):
        return []
    pairs = _around(fact, index.with_attribute(fact.relation))
    return [pair for pair in pairs if pair.head != fact.head and is_owned_by_section(index, pair)]


def _is_alike(fact: Fact, value: Value, near: Value) -> bool:
    """Among pairs, a range stands beside the default that it takes in, and is no rival to that."""
    is_range = {each.quantity is not None and each.quantity.high is not None for each in (value, near)}
    return near.is_code == value.is_code and (fact.kind == "table" or len(is_range) == 1)


def _owner(fact: Fact, why: Why) -> str:
    if why == "section":
        return without_number(fact.source.section)
    if why == "column" or fact.kind == "keyvalue":
        return fact.relation
    return " ".join((fact.head, *sorted(keys_of(fact))))


def excerpt(value: Value) -> str:
    """Enough of a long cell to know it by: its first sentence. Nothing for a formula or a lead-in."""
    line = value.text.splitlines()[0]
    start, end = next(iter(sentence_spans(line)), (0, len(line)))
    first = line[start:end]
    is_words = 2 * sum(map(str.isalpha, first)) > len(first)
    return unpunctuated(first) if is_words and not LEADS_IN.search(line) and not NOTATION.search(first) else ""


def _description(index: FactIndex, fact: Fact, value: Value) -> str:
    """Such as `has "The coil has frozen over" as its cause`. Empty where nothing reads well."""
    text, attribute = excerpt(value), attribute_phrase(index, fact)
    noun = singular(attribute_of(fact).casefold())
    # Under "Responsibilities", a cell often starts by saying who the role is.
    if noun in table_words.DESCRIPTIONS or (
        noun == "responsibility" and text.startswith(("The ", "A ", "An ", "As ", "One of "))
    ):
        return f"is described as {quoted(text)}"
    if noun in table_words.COMES_WITH:
        return f"comes with the {noun} {quoted(text)}"
    is_whole = text == unpunctuated(value.text)
    if attribute in table_words.VALUE_COLUMNS or (noun_of(attribute) in nouns.MEASURES and not is_whole):
        return ""
    if " and " in attribute and not is_whole:
        return ""
    if has_plural_attribute(index, fact):
        return f"has {quoted(text)} {'as' if is_whole else 'among'} its {names_of(index, fact)[1]}"
    if has_plain_attribute(index, fact):
        return f"has {quoted(text)} {'as' if is_whole else 'as part of'} its {attribute}"
    # A clause or a numbered item is known by its words, whatever their column is called.
    is_a_text = (sort_of(index, fact) or "item") in table_words.TEXT_SORTS and re.search(r"\.(?!\d)", value.text)
    return f"says {quoted(text)}" if is_a_text else ""


def scope_to_identify(index: FactIndex, fact: Fact, text: str) -> tuple[str, ...] | None:
    """The headings under which no other entity has this value."""
    owners = CellQuery(index, ()).owners(attribute_of(fact), text)
    rivals = [other for other in owners if entity_of(other) != entity_of(fact)]
    needed = needed_for_sense(index, fact) if fact.quantity else []
    return fewest_headings(headings_of(index, fact), rivals, needed)


def _as_subject(name: Value) -> str:
    if is_amount(name.text):
        return f"item {name.text}"
    return name.shown if " " in name.text or name.text[1:].islower() else name.text


def _has_name(text: str, name: str) -> bool:
    name = JOINT.sub(" ", name) if name[:1].islower() and " " not in name else VARIANT_NUMBER.sub("", name)
    bare, whole, said = (set(stems(each)) for each in (BRACKETS.sub("", name), name, text))
    initials = "".join(word[0] for word in text.split() if word[0].isupper())
    if any(acronym in initials for acronym in re.findall(r"\b([A-Z]{3,})s?$", name)):
        return True
    if len(set(re.findall(r"\b[A-Z]{3,}\b", name)) & set(re.findall(r"\b[A-Z]{3,}\b", text))) > 1:
        return True
    return set() < bare <= said or len(whole & said) >= max(len(whole) * MOST_OF_A_NAME, 3)


def _described(index: FactIndex, fact: Fact, value: Value) -> Topic | Withheld:
    """A long cell is quoted, and the answer is the name of its row."""
    text, entity = excerpt(value), entity_of(fact)
    if fact.kind != "table" or keys_of(fact) or not 3 <= len(text.split()) <= MOST_QUOTED_WORDS:
        return Withheld("the value is long text")
    if (
        len(entity.split()) > MOST_NAME_WORDS
        or ", " in entity
        or (is_amount(entity) and not OUTLINE_NUMBER.fullmatch(entity))
    ):
        return Withheld("the value is long text")
    if role_of(fact).transposed and not sort_of(index, fact):
        return UNNAMED_COLUMNS
    headings = scope_to_identify(index, fact, text)
    if headings is None:
        return Withheld("several rows have the same text")
    name, description = Value("entity", entity), _description(index, fact, value)
    if not description or NOTATION.search(entity):
        return NO_NAME
    if _has_name(text, entity) and not is_amount(entity):
        return GIVEN_AWAY
    others = [
        other
        for other in nearest(fact, index.peers(fact), 2 * NEIGHBOURS_EACH_WAY)
        if not other.doubt and len(entity_of(other).split()) <= MOST_NAME_WORDS
        if not has_phrase(text, entity_of(other))  # a right reply repeats the description
    ]
    names = {entity_of(other): other for other in others if name.differs_from(Value("entity", entity_of(other)))}
    return Topic(
        index=index,
        fact=fact,
        value=name,
        headings=headings,
        asks=filled(phrasings.ASK_FOR_NAME, sort=sort_of(index, fact) or "item", description=description),
        claim=lambda claimed: f"{_as_subject(claimed)} {description}",
        neighbours=tuple(Neighbour(other, Value("entity", text), "row", "") for text, other in names.items()),
        look_up=lambda: [entity_of(owner) for owner in CellQuery(index, headings).owners(attribute_of(fact), text)],
    )
