"""Whether two paths that should meet end apart, or the steps of a procedure go round in a circle."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from doceval_tui.graph.checks.outcome import Finding, Outcome, quoted, where
from doceval_tui.graph.document_graph import DocumentGraph, grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.names import name_key
from doceval_tui.printable import counted

LEAST_MEETING_TO_WARN = 2
LEAST_MEETING_TO_FAIL = 3
SHARE_MEETING_TO_FAIL = 0.75


class Loop(NamedTuple):
    """A property of one thing, stated directly and again for the thing that it links to."""

    direct: Fact
    link: Fact
    onward: Fact

    @property
    def meets(self) -> bool:
        if self.direct.quantity and self.onward.quantity:
            one, other = self.direct.quantity, self.onward.quantity
            return (one.value, one.high, one.unit) == (other.value, other.high, other.unit)
        return name_key(self.direct.tail) == name_key(self.onward.tail)


def holonomy(graph: DocumentGraph) -> Outcome:
    routes = _routes_that_should_meet(graph)
    loops, steps = sum(map(len, routes)), len(graph.of_kind("order"))
    summary = f"{counted(loops, 'pair')} of paths and {counted(steps, 'step')} of procedures followed"
    return Outcome(loops + steps, summary, [*_open_loops(routes), *_cycles(graph)])


def broken_paths(graph: DocumentGraph) -> list[Finding]:
    return [*_open_loops(_routes_that_should_meet(graph)), *_cycles(graph)]


def _routes_that_should_meet(graph: DocumentGraph) -> list[list[Loop]]:
    """Two routes should meet if they do for most rows, as when an office's country is that of its city."""
    routes: defaultdict[tuple[str, ...], list[Loop]] = defaultdict(list)
    targets: dict[tuple[str, str], dict[str, list[Fact]]] = {}
    for link in graph.links:
        entity = graph.entity(link.source.document, link.tail)
        if entity not in targets:
            targets[entity] = grouped(graph.follow(link), lambda fact: name_key(fact.relation))
        for direct in graph.row(link):
            onward = targets[entity].get(name_key(direct.relation), [])
            if direct is not link and len(onward) == 1 and onward[0].group != link.group:
                routes[link.group, link.relation, direct.relation].append(Loop(direct, link, onward[0]))
    return [loops for loops in routes.values() if _should_meet(loops)]


def _should_meet(loops: Sequence[Loop]) -> bool:
    meeting = [loop for loop in loops if loop.meets]
    by_chance = len({loop.direct.tail for loop in meeting}) < 2
    return len(meeting) >= LEAST_MEETING_TO_WARN and len(meeting) > len(loops) / 2 and not by_chance


def _open_loops(routes: Sequence[Sequence[Loop]]) -> Iterator[Finding]:
    for loops in routes:
        meeting = sum(loop.meets for loop in loops)
        is_fault = meeting >= LEAST_MEETING_TO_FAIL and meeting >= SHARE_MEETING_TO_FAIL * len(loops)
        for direct, link, onward in (loop for loop in loops if not loop.meets):
            reason = (
                f"{where(direct)}: {quoted(direct.relation)} of {quoted(direct.head)} is {quoted(direct.tail)}, "
                f"but by way of {quoted(link.tail)} it is {quoted(onward.tail)}"
            )
            yield Finding("fail" if is_fault else "warn", reason, [direct, link, onward])


def _cycles(graph: DocumentGraph) -> Iterator[Finding]:
    """Procedures under different headings may take the same steps in opposite orders, as fitting and removing do."""
    for steps in grouped(graph.of_kind("order"), lambda fact: (fact.source.document, fact.scope)).values():
        edges = {(name_key(fact.head), name_key(fact.tail)): fact for fact in steps}
        sorter: TopologicalSorter[str] = TopologicalSorter()
        for before, after in edges:
            sorter.add(after, before)
        try:
            sorter.prepare()
        except CycleError as error:
            cycle = [edges[edge] for edge in pairwise(error.args[1])]
            groups = {fact.group for fact in cycle}
            repeats_a_step = len(groups) == 1 and not any(fact.corrected for fact in cycle)
            reason = f"{where(cycle[0])}: the step {quoted(cycle[0].head)} comes both before and after itself"
            yield Finding(
                "warn" if repeats_a_step else "fail", reason, [fact for fact in steps if fact.group in groups]
            )
