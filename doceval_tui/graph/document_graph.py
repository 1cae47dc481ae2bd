"""The facts of a corpus, and the queries on them. Each index is built when it is first used."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from doceval_tui.documents.model import Document
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.names import name_key
from doceval_tui.graph.reading import Alias, Skipped
from doceval_tui.graph.register import Register

if TYPE_CHECKING:
    import networkx

Key = TypeVar("Key", bound=Hashable)

LONGEST_CODE = 2
LINKING_KINDS = frozenset({"table", "keyvalue", "member"})
ENTITY_KINDS = frozenset({"table", "keyvalue", "member", "prose", "policy"})


def grouped(facts: Iterable[Fact], key: Callable[[Fact], Key]) -> dict[Key, list[Fact]]:
    groups: defaultdict[Key, list[Fact]] = defaultdict(list)
    for fact in facts:
        groups[key(fact)].append(fact)
    return dict(groups)


@dataclass(frozen=True, eq=False, repr=False)
class DocumentGraph:
    documents: Mapping[str, Document]
    facts: tuple[Fact, ...]
    """By document, in reading order."""
    register: Register
    aliases: tuple[Alias, ...] = ()
    skipped: tuple[Skipped, ...] = ()

    @cached_property
    def by_id(self) -> Mapping[str, Fact]:
        return {fact.id: fact for fact in self.facts}

    @cached_property
    def groups(self) -> Mapping[str, Sequence[Fact]]:
        """The facts of each table, list and procedure."""
        return grouped((fact for fact in self.facts if fact.group), lambda fact: fact.group)

    def of_kind(self, *kinds: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.kind in kinds]

    def row(self, fact: Fact) -> Sequence[Fact]:
        """The facts of its table row, or its owner's key-value pairs, itself included."""
        return self._rows[fact.group, fact.cell.row] if fact.cell else ()

    def column(self, fact: Fact) -> Sequence[Fact]:
        """The facts of its group with the same relation, itself included."""
        return self._columns.get((fact.group, fact.relation), ())

    def about(self, document: str, name: str) -> Sequence[Fact]:
        """The facts of one document whose head has this name or an alias of it."""
        return self._heads.get(self.entity(document, name), ())

    def entity(self, document: str, name: str) -> tuple[str, str]:
        """The same for all names of one thing, and different for equal names in different documents."""
        key = name_key(name)
        names = self._alias_sets.get((document, key))
        return document, name_key(names[0]) if names else key

    def aliases_of(self, document: str, name: str) -> tuple[str, ...]:
        key = name_key(name)
        return tuple(other for other in self._alias_sets.get((document, key), ()) if name_key(other) != key)

    def follow(self, fact: Fact) -> Sequence[Fact]:
        """The facts about the entity that this fact's value names: the second hop of a path."""
        if fact.kind not in LINKING_KINDS or fact.quantity or (fact.cell and fact.cell.mark is not None):
            return ()
        document = fact.source.document
        if not any(map(str.isalpha, fact.tail)) or self.entity(document, fact.tail) == self.entity(document, fact.head):
            return ()
        named = self.about(document, fact.tail)
        # In a code of a letter or two, the case is part of the name.
        return named if len(fact.tail) > LONGEST_CODE else [other for other in named if other.head == fact.tail]

    @cached_property
    def links(self) -> tuple[Fact, ...]:
        """The facts whose value names another entity of their document."""
        return tuple(fact for fact in self.facts if self.follow(fact))

    @cached_property
    def network(self) -> "networkx.MultiDiGraph[str]":
        from doceval_tui.graph.network import build_network

        return build_network(self)

    @cached_property
    def _rows(self) -> Mapping[tuple[str, int], Sequence[Fact]]:
        return grouped(self.facts, lambda fact: (fact.group, fact.cell.row if fact.cell else -1))

    @cached_property
    def _columns(self) -> Mapping[tuple[str, str], Sequence[Fact]]:
        return grouped((fact for fact in self.facts if fact.group), lambda fact: (fact.group, fact.relation))

    @cached_property
    def _heads(self) -> Mapping[tuple[str, str], Sequence[Fact]]:
        return grouped(self.of_kind(*ENTITY_KINDS), lambda fact: self.entity(fact.source.document, fact.head))

    @cached_property
    def _alias_sets(self) -> Mapping[tuple[str, str], list[str]]:
        sets: dict[tuple[str, str], list[str]] = {}
        for alias in self.aliases:
            first = sets.setdefault((alias.document, name_key(alias.name)), [alias.name])
            second = sets.setdefault((alias.document, name_key(alias.other)), [alias.other])
            if first is not second:
                first += second
                sets.update({(alias.document, name_key(name)): first for name in second})
        return sets
