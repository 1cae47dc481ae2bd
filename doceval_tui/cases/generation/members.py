"""Questions about the items of a list."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation import grammar, phrasings
from doceval_tui.cases.generation.evidence import wrong_answer
from doceval_tui.cases.generation.index import BRACKETS, FactIndex
from doceval_tui.cases.generation.labels import is_plural
from doceval_tui.cases.generation.lead_ins import (
    about_item,
    ask_for_items,
    has_content,
    is_exclusion,
    is_label,
    title_of,
    what_is_listed,
)
from doceval_tui.cases.generation.predicates import Predication
from doceval_tui.cases.generation.protocol import GIVEN_AWAY, Candidate, Question, Side, Withheld
from doceval_tui.cases.generation.remarks import is_predicate
from doceval_tui.cases.generation.scoping import fewest_headings, headings_of, is_under
from doceval_tui.cases.generation.values import MOST_MEMBERS, MOST_NAME_WORDS, NOTATION, OPEN_ENDED, Value
from doceval_tui.cases.generation.wording import (
    ORNAMENT,
    filled,
    has_phrase,
    listed,
    quoted,
    reworded,
    sentence,
    unpunctuated,
    without_number,
    worded,
)
from doceval_tui.graph.document_graph import grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.clauses import bare_clause
from doceval_tui.graph.prose.language import english
from doceval_tui.records import stable_hash
from doceval_tui.values.words import stems

MOST_TITLE_WORDS = 25
# A lead-in with fewer words of substance needs its section named.
FEWEST_TITLE_STEMS = 6
MOST_ITEM_WORDS = 12
MOST_OUTSIDERS = 4
REACH = 20
# An address, or a piece of a sentence that runs over several items.
BROKEN_ITEM = re.compile(r"://|^including\b|\b(?:such as|of|like):?(?: \*)?$")
CROSS_REFERENCE = re.compile(r" on \d(?:(?:, ?| and )\d)*(?: \(|$)")
AMBIGUOUS = Withheld("no heading tells the list from another with the same lead-in")
NO_QUESTION = Withheld("the list's lead-in makes no natural question")


@dataclass(frozen=True, slots=True)
class Listing:
    """How to point to a list whose lead-in makes no question."""

    items: str
    where: str
    headings: tuple[str, ...]


def lists_of(index: FactIndex) -> list[list[Fact]]:
    lists = grouped(index.of_kind("member"), lambda fact: fact.group).values()
    whole = (items for items in lists if not any(BROKEN_ITEM.search(item.tail) for item in items))
    return [items for items in whole if has_content(items) and not _are_notes(items)]


def _are_notes(items: Sequence[Fact]) -> bool:
    """Under a heading alone, `Published in May` says something of its subject and is no member of it."""
    is_bare = title_of(items[0]) == without_number(items[0].source.section)
    return is_bare and any(is_predicate(item.tail) for item in items)


def set_candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    for items in lists_of(index):
        names = set(map(_name, items))
        if not 2 <= len(names) <= MOST_MEMBERS or any(len(name.split()) > MOST_NAME_WORDS for name in names):
            yield Withheld("the list's items are too many, too few or too long to ask for")
        else:
            key = stable_hash(index.document.id, without_number(items[0].source.section), title_of(items[0]))
            yield Candidate(tuple(items), partial(_ask_for_all, index, items), "set", key=key)


def membership_candidates(index: FactIndex) -> Iterator[Candidate]:
    """Only a closed list gives a no, or a list of what is left out."""
    for items in lists_of(index):
        excludes = is_exclusion(items[0])
        side: Side = "no" if excludes else "yes"
        for item in items:
            if len(items) > 1 and _is_a_name(item):
                yield Candidate((item,), partial(_ask_if_listed, index, items, item, side), "listed", side)
        # A name among whole sentences is plainly out of place, and asking about it tests nothing.
        are_names = all(map(_is_a_name, items))
        if items[0].statement and items[0].statement.closed and are_names and not excludes:
            for other in _outsiders(index, items):
                yield Candidate((items[0], other), partial(_ask_if_listed, index, items, other, "no"), "unlisted", "no")


def _name(item: Fact) -> str:
    return ORNAMENT.sub("", unpunctuated(item.tail))


def _is_a_name(item: Fact) -> bool:
    """Nobody asks whether a whole sentence is on a list."""
    words = item.tail.casefold().split()
    if len(words) > MOST_ITEM_WORDS or not grammar.AUXILIARIES.isdisjoint(words[:-1]) or item.tail.endswith(":"):
        return False
    if CROSS_REFERENCE.search(item.tail) or (item.source.quote.endswith(":") and len(words) > MOST_NAME_WORDS):
        return False
    clause = bare_clause(item.tail, english()) if len(words) > MOST_NAME_WORDS else None
    return clause is None or not clause.verb or clause.guessed


def _scope(index: FactIndex, items: Sequence[Fact]) -> tuple[str, ...] | None:
    first = items[0]
    if len(title_of(first).split()) > MOST_TITLE_WORDS or not title_of(first):
        return None
    rivals = [
        other for other in index.of_kind("member") if other.group != first.group and title_of(other) == title_of(first)
    ]
    # The same heading elsewhere may stand over items that were read as pairs.
    pairs = (pair for pair in index.of_kind("keyvalue") if pair.scope != first.scope)
    rivals += [pair for pair in pairs if without_number(pair.head) == title_of(first)]
    headings = [name for name in headings_of(index, first) if without_number(name) != title_of(first)]
    needed = [
        name for name in headings if name == first.source.section and len(stems(title_of(first))) < FEWEST_TITLE_STEMS
    ]
    return fewest_headings(headings, rivals, needed)


def _listing(index: FactIndex, first: Fact, headings: tuple[str, ...]) -> Listing | None:
    """By its label, or else by what it holds and the headings under which it is the only list."""
    if is_label(first) and (title_of(first) != without_number(first.source.section) or is_plural(title_of(first))):
        return Listing("items", f" under {quoted(title_of(first))}", headings)
    items = what_is_listed(first)
    if " " not in items or (first.statement and first.statement.condition):
        return None
    rivals = [other for other in index.of_kind("member") if other.group != first.group]
    above = [name for name in headings_of(index, first) if name != title_of(first) and not name[:1].islower()]
    alone_under = fewest_headings(above, rivals, [first.source.section])
    return None if alone_under is None else Listing(items, "", alone_under)


def _look_up(index: FactIndex, title: str, headings: tuple[str, ...]) -> list[str]:
    return [_name(item) for item in index.of_kind("member") if title_of(item) == title and is_under(item, headings)]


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
        if not has_phrase(title_of(items[0]), _name(other)) and _looks_like_one_of(_name(other), items)
        if all(value.differs_from(Value("entity", _name(other))) for value in own)
    ]
    return sorted(others, key=lambda other: abs(other.source.start - items[0].source.start))[:MOST_OUTSIDERS]


def _looks_like_one_of(name: str, items: Sequence[Fact]) -> bool:
    """Its form alone would show that a phrase is none of several single words, or of much shorter names."""
    longest = max(len(item.tail.split()) for item in items)
    return not (NOTATION.search(name) or BROKEN_ITEM.search(name)) and len(name.split()) < 2 * longest


def _lists_labels_of_deeds(items: Sequence[Fact]) -> bool:
    labelled = any(item.source.quote.partition(":")[2].strip() and ":" not in item.tail for item in items)
    return labelled and any(has_phrase(title_of(items[0]), noun) for noun in grammar.DEEDS)


def _first_may_govern_the_rest(items: Sequence[Fact]) -> bool:
    """As in `free use of Petrel, Gannet and Fulmar`, or `gear like ropes, fenders and flares`."""
    first, *others = (item.tail for item in items)
    if " like " in first:
        return True
    return bool(re.match(r"[a-z ]+ (?:of|to|for) [A-Z]", first)) and all(name[:1].isupper() for name in others)


def _ask_for_all(index: FactIndex, items: list[Fact]) -> Question | Withheld:
    headings = _scope(index, items)
    if headings is None:
        return AMBIGUOUS
    title, names = title_of(items[0]), tuple(dict.fromkeys(map(_name, items)))
    if not set(stems(title)).isdisjoint(stems("example")) or any(
        OPEN_ENDED.search(BRACKETS.sub("", name)) for name in names
    ):
        return Withheld("the list only gives examples")
    if all(has_phrase(items[0].source.section, name.split()[0]) for name in names):
        return GIVEN_AWAY
    if items[0].statement and items[0].statement.partial:
        return Withheld("an item of the list could not be read, so the answer would lack it")
    if _first_may_govern_the_rest(items):
        return Withheld("the first item's opening words may belong to every item")
    if _lists_labels_of_deeds(items):
        return Withheld("the list's items are labels, and a reply would give the deeds under them")
    ask, listing = ask_for_items(items[0]), _listing(index, items[0], headings)
    if ask:
        asks: Sequence[str] = (ask, reworded(ask))
    elif listing:
        headings = listing.headings
        asks = filled(phrasings.ASK_FOR_ITEMS, items=listing.items, where=listing.where)
    else:
        return NO_QUESTION
    closed = items[0].statement and items[0].statement.closed
    outsiders = _outsiders(index, items) if closed else []
    return Question(
        wording=worded(index.place(*headings), *(ask + phrasings.ASK_FOR_ALL for ask in asks)),
        answer=Answer(
            kind="set",
            accept=names,
            wrong=tuple(wrong_answer(_name(other), other, "section", title_of(other)) for other in outsiders),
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
    title, name = title_of(items[0]), _name(item)
    said, excludes = about_item(items[0], name), is_exclusion(items[0])
    if excludes and said is None:
        return Withheld("yes and no could both be right of a list of what is left out")
    if said is None:
        listing = _listing(index, items[0], headings)
        if listing is None:
            return NO_QUESTION
        headings = listing.headings
        said = Predication(quoted(name), "is", f"listed{listing.where or f' among the {listing.items}'}")
    asks = (f"{said.question}?", *filled(phrasings.ASK_IF_TRUE, claim=said.statement))
    return Question(
        wording=worded(index.place(*headings), *asks),
        answer=Answer(kind="boolean", accept=(side,), claim=said.statement, subject=(name,)),
        reference=f"Yes. {sentence(said.statement)}" if side == "yes" else f"No. {sentence(said.denial)}",
        derive=lambda: ["yes" if (name in _look_up(index, title, headings)) != excludes else "no"],
        facts=(item,) if item in items else tuple(items),
        fixed=(name,),
    )
