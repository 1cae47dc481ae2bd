"""Ids that survive edits to a document."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from doceval_tui.documents.model import Document
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.names import without_section_number
from doceval_tui.records import stable_hash

MANY_VALUED = frozenset({"member", "policy"})
"""Kinds whose key normally has several values, so that the value's words are part of what the fact is."""

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def without_numbers(text: str) -> str:
    return _NUMBER.sub("#", text)


def identity(fact: Fact, title: str) -> tuple[str, ...]:
    """What makes a fact the same one in another version. A new title or section number does not change it."""
    scope = (without_section_number(name) for name in fact.scope if name != title)
    head = "" if fact.head == title else fact.head
    wording = without_numbers(fact.tail) if fact.kind in MANY_VALUED else ""
    return (fact.kind, head, fact.relation, wording, *scope)


def with_ids(facts: Iterable[Fact], document: Document) -> Iterator[Fact]:
    seen: Counter[tuple[str, ...]] = Counter()
    for fact in facts:
        key = identity(fact, document.title)
        seen[key] += 1
        yield replace(fact, id=stable_hash(document.id, seen[key], *key))
