"""Ids that survive edits to a document."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from doceval_tui.documents.model import Document
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.names import without_section_number
from doceval_tui.records import stable_hash

MANY_VALUED = frozenset({"member", "policy"})
"""Kinds whose key normally has several values, so that the value's words are part of what the fact is."""

SEPARATOR = "\x1f"

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def without_numbers(text: str) -> str:
    return _NUMBER.sub("#", text)


def identity(fact: Fact, title: str) -> tuple[str, ...]:
    """What makes a fact the same one in another version. A new title or section number does not change it."""
    head = "" if fact.head == title else fact.head
    wording = without_numbers(fact.tail) if fact.kind in MANY_VALUED else ""
    return (fact.kind, head, fact.relation, wording, *_lasting_scope(fact.scope, title))


@lru_cache(maxsize=16)
def _lasting_scope(scope: tuple[str, ...], title: str) -> tuple[str, ...]:
    return tuple(without_section_number(name) for name in scope if name != title)


def with_ids(facts: Iterable[Fact], document: Document) -> Iterator[Fact]:
    seen: dict[str, int] = {}
    for fact in facts:
        key = SEPARATOR.join(identity(fact, document.title))
        seen[key] = count = seen.get(key, 0) + 1
        yield fact.with_id(stable_hash(document.id, count, key))
