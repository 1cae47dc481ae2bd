"""Questions about the items of a list."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import partial

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation import phrasings
from doceval_tui.cases.generation.evidence import wrong_answer
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.naming import is_noun_phrase
from doceval_tui.cases.generation.protocol import Candidate, Question, Side, Withheld
from doceval_tui.cases.generation.scoping import fewest_headings, headings_of, is_under
from doceval_tui.cases.generation.values import MOST_MEMBERS, MOST_NAME_WORDS, Value
from doceval_tui.cases.generation.wording import filled, listed, quoted, unpunctuated, without_number, worded
from doceval_tui.graph.document_graph import grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.records import stable_hash

MOST_TITLE_WORDS = 25
MOST_ITEM_WORDS = 25
MOST_OUTSIDERS = 4
REACH = 20
THE_FOLLOWING_NOUN = re.compile(r"[Tt]he following (?=[a-z]+s\b)")
AMBIGUOUS = Withheld("no heading tells the list from another with the same lead-in")


def lists_of(index: FactIndex) -> list[list[Fact]]:
    return list(grouped(index.of_kind("member"), lambda fact: fact.group).values())


def set_candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    for items in lists_of(index):
        if not 2 <= len(items) <= MOST_MEMBERS or any(len(item.tail.split()) > MOST_NAME_WORDS for item in items):
            yield Withheld("the list's items are too many, too few or too long to ask for")
        else:
            key = stable_hash(index.document.id, without_number(items[0].source.section), _title(items[0]))
            yield Candidate(tuple(items), partial(_ask_for_all, index, items), "set", key=key)


def membership_candidates(index: FactIndex) -> Iterator[Candidate]:
    """Only a closed list gives a no."""
    for items in lists_of(index):
        for item in items:
            if len(items) > 1 and len(item.tail.split()) <= MOST_ITEM_WORDS:
                yield Candidate((item,), partial(_ask_if_listed, index, items, item, "yes"), "listed", "yes")
        if items[0].statement and items[0].statement.closed:
            for other in _outsiders(index, items):
                yield Candidate((items[0], other), partial(_ask_if_listed, index, items, other, "no"), "unlisted", "no")


def _title(item: Fact) -> str:
    return without_number(item.statement.title if item.statement and item.statement.title else item.head)


def _list_named(title: str) -> str:
    is_heading = is_noun_phrase(title) or title.istitle()
    return f"the list {'headed' if is_heading else 'that starts'} {quoted(title)}"


def _name(item: Fact) -> str:
    return unpunctuated(item.tail)


def _scope(index: FactIndex, items: Sequence[Fact]) -> tuple[str, ...] | None:
    first = items[0]
    if len(_title(first).split()) > MOST_TITLE_WORDS or not _title(first):
        return None
    rivals = [
        other for other in index.of_kind("member") if other.group != first.group and _title(other) == _title(first)
    ]
    headings = [name for name in headings_of(index, first) if without_number(name) != _title(first)]
    needed = [name for name in headings if name == first.source.section and len(_title(first).split()) < 5]
    return fewest_headings(headings, rivals, needed)


def _look_up(index: FactIndex, title: str, headings: tuple[str, ...]) -> list[str]:
    return [_name(item) for item in index.of_kind("member") if _title(item) == title and is_under(item, headings)]


def _outsiders(index: FactIndex, items: Sequence[Fact]) -> list[Fact]:
    """The nearest items of other lists that resemble none of these."""
    members = index.of_kind("member")
    start = bisect_left(members, items[0].source.start, key=lambda member: member.source.start)
    around = members[max(start - REACH, 0) : start + len(items) + REACH]
    own = [Value("entity", _name(item)) for item in items]
    others = [
        other
        for other in around
        if other.group != items[0].group and not other.doubt and len(other.tail.split()) <= MOST_NAME_WORDS
        if all(value.differs_from(Value("entity", _name(other))) for value in own)
    ]
    return sorted(others, key=lambda other: abs(other.source.start - items[0].source.start))[:MOST_OUTSIDERS]


def _natural_question(index: FactIndex, first: Fact) -> list[str]:
    """The lead-in as a question, where it is of a shape that makes one."""
    title, clause = _title(first), first.statement.clause if first.statement else None
    if re.match(THE_FOLLOWING_NOUN, title):
        return [THE_FOLLOWING_NOUN.sub("which ", title, count=1) + "?"]
    if not clause or clause.negated or not clause.verb or (first.statement and first.statement.condition):
        return []
    opening = f"{clause.opening}, " if clause.opening else ""
    if clause.verb in ("is", "are") and not clause.rest.strip(":"):
        return [f"{opening}what {clause.verb} {clause.subject}?"]
    verb = re.fullmatch(r"(\w+)(?: only)?(?: the following(?: (\w+s))?)?:?", clause.predicate)
    if not verb or clause.auxiliary in ("is", "are"):
        return []
    return [f"{opening}{f'which {verb[2]}' if verb[2] else 'what'} {clause.auxiliary} {clause.subject} {verb[1]}?"]


def _ask_for_all(index: FactIndex, items: list[Fact]) -> Question | Withheld:
    headings = _scope(index, items)
    if headings is None:
        return AMBIGUOUS
    title, names = _title(items[0]), tuple(dict.fromkeys(map(_name, items)))
    asks = (*_natural_question(index, items[0]), *filled(phrasings.ASK_FOR_ITEMS, list=_list_named(title)))
    closed = items[0].statement and items[0].statement.closed
    outsiders = _outsiders(index, items) if closed else []
    return Question(
        wording=worded(index.place(*headings), *(ask + phrasings.ASK_FOR_ALL for ask in asks)),
        answer=Answer(
            kind="set",
            accept=names,
            wrong=tuple(wrong_answer(_name(other), other, "section", _title(other)) for other in outsiders),
            aliases=index.alias_groups(*names),
        ),
        reference=f"They are: {listed(names)}.",
        derive=partial(_look_up, index, title, headings),
        facts=tuple(items),
    )


def _ask_if_listed(index: FactIndex, items: list[Fact], item: Fact, side: Side) -> Question | Withheld:
    headings = _scope(index, items)
    if headings is None:
        return AMBIGUOUS
    title, name = _title(items[0]), _name(item)
    claim = f"{quoted(name)} is on {_list_named(title)}"
    return Question(
        wording=worded(index.place(*headings), *filled(phrasings.ASK_IF_TRUE, claim=claim)),
        answer=Answer(kind="boolean", accept=(side,), claim=claim, subject=(name,)),
        reference="Yes, it is on that list." if side == "yes" else "No, it is not on that list.",
        derive=lambda: ["yes" if name in _look_up(index, title, headings) else "no"],
        facts=(item,) if side == "yes" else tuple(items),
        fixed=(name,),
    )
