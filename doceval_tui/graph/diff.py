"""The facts that a new version of a document adds, removes and changes."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal

from doceval_tui.graph.document_graph import DocumentGraph
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.identity import identity, without_numbers

Key = Callable[[Fact, DocumentGraph], Hashable]


@dataclass(frozen=True, slots=True)
class Change:
    kind: Literal["added", "removed", "changed"]
    before: Fact | None
    after: Fact | None


@dataclass(frozen=True, slots=True)
class GraphDiff:
    changes: tuple[Change, ...]
    unchanged: tuple[tuple[Fact, Fact], ...]
    """Each as it was and as it is. Their ids differ where the file was renamed or the fact moved."""

    def of_kind(self, kind: str) -> list[Change]:
        return [change for change in self.changes if change.kind == kind]


def _identity(fact: Fact, graph: DocumentGraph) -> Hashable:
    return identity(fact, graph.documents[fact.source.document].title)


def _identity_and_value(fact: Fact, graph: DocumentGraph) -> Hashable:
    return _identity(fact, graph), fact.value_hash


def _identity_but_for_numbers(fact: Fact, graph: DocumentGraph) -> Hashable:
    """A rule whose threshold moved is the same rule. A row with another number for a name is another row."""
    if fact.cell:
        return _identity(fact, graph)
    return tuple(map(without_numbers, identity(fact, graph.documents[fact.source.document].title)))


def _triple(fact: Fact, graph: DocumentGraph) -> Hashable:
    """A fact under a renamed heading. The heading is also the head of its key-value facts."""
    head = "" if fact.kind == "keyvalue" and fact.source.section.endswith(fact.head) else fact.head
    return fact.kind, head, fact.relation, fact.value_hash, fact.cell.further_keys if fact.cell else ()


def _action(fact: Fact, graph: DocumentGraph) -> Hashable:
    """A `should` that became a `must`."""
    return (fact.head, fact.tail) if fact.kind == "policy" else _identity(fact, graph)


MATCHERS: tuple[Key, ...] = (_identity_and_value, _identity, _identity_but_for_numbers, _triple, _action)
"""Strictest first. Each pairs off what the earlier ones left."""


def diff_graphs(old: DocumentGraph, new: DocumentGraph) -> GraphDiff:
    renamed = _renamed_documents(old, new)
    before, after = list(old.facts), list(new.facts)
    pairs: list[tuple[Fact, Fact]] = []
    for key in MATCHERS:
        waiting: defaultdict[Hashable, list[Fact]] = defaultdict(list)
        for fact in reversed(before):
            waiting[renamed[fact.source.document], key(fact, old)].append(fact)
        unmatched = []
        for fact in after:
            if earlier := waiting.get((fact.source.document, key(fact, new))):
                pairs.append((earlier.pop(), fact))
            else:
                unmatched.append(fact)
        matched = {was.id for was, _ in pairs}
        before, after = [fact for fact in before if fact.id not in matched], unmatched
    pairs.sort(key=lambda pair: (pair[1].source.document, pair[1].source.start))
    changes = [
        *(Change("changed", was, now) for was, now in pairs if _differ(was, now)),
        *(Change("added", None, fact) for fact in after),
        *(Change("removed", fact, None) for fact in before),
    ]
    return GraphDiff(tuple(changes), tuple(pair for pair in pairs if not _differ(*pair)))


def _differ(was: Fact, now: Fact) -> bool:
    if was.cell:
        return was.value_hash != now.value_hash
    return (was.head, was.relation, was.value_hash) != (now.head, now.relation, now.value_hash)


def _renamed_documents(old: DocumentGraph, new: DocumentGraph) -> dict[str, str]:
    """Each old document's id in the new version: its own, or that of the only one it can have become."""
    gone = [name for name in old.documents if name not in new.documents]
    come = [name for name in new.documents if name not in old.documents]
    renamed = {name: name for name in old.documents}
    for name in gone:
        title = old.documents[name].title
        heirs = (
            come if len(gone) == 1 == len(come) else [each for each in come if new.documents[each].title == title != ""]
        )
        if len(heirs) == 1:
            renamed[name] = heirs[0]
    return renamed
