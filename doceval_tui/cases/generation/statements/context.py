"""Where a statement holds, as a question has to name it, and the statements that a question could be taken for."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.scoping import is_under, titles_between
from doceval_tui.cases.generation.statements.situations import around_bound
from doceval_tui.cases.generation.wording import without_number
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.statement import Statement
from doceval_tui.graph.walk import walk
from doceval_tui.values.words import stems

Words = frozenset[str]
PLAIN_WORDS = re.compile(r"[a-z]+(?: [^\W_]+)+")
"""Part of a sentence, unlike a heading or the name of a setting."""


@lru_cache(maxsize=1 << 14)
def content_of(text: str) -> Words:
    return frozenset(stems(text))


def shape_of(statement: Statement) -> Words:
    """The words of a condition without its threshold, which rules for other amounts share."""
    if statement.threshold is None:
        return content_of(statement.condition)
    before, _, after = around_bound(statement.condition, statement.threshold)
    return content_of(f"{before} {after}")


def _section(fact: Fact) -> str:
    """A procedure that runs on under several headings stands in the section above them."""
    section = fact.source.section
    return fact.scope[-1] if fact.kind == "order" and fact.scope and section not in fact.scope else section


class Context:
    """A rule may hold in its own section alone, so a question always names that."""

    def __init__(self, index: FactIndex) -> None:
        self.index = index

    def headings(self, fact: Fact) -> tuple[str, ...]:
        section = _section(fact)
        above = fact.scope[: fact.scope.index(section)] if section in fact.scope else ()
        name = without_number(section)
        needs_parent = len(self._paths[name]) > 1 or (" " not in name and len(above) > 1)
        label = fact.statement.title if fact.statement and fact.kind != "order" else ""
        label = "" if PLAIN_WORDS.fullmatch(label) else label
        return tuple(
            filter(None, (*(above[-1:] if needs_parent else ()), section, *titles_between(fact, label), label))
        )

    def place(self, fact: Fact) -> str:
        return self.index.place(*self.headings(fact))

    def beside(self, fact: Fact) -> Iterable[Fact]:
        """Every fact of its kind in the place that its question names, itself included."""
        headings = self.headings(fact)
        same_name = self._by_section[fact.kind, without_number(_section(fact))]
        return (other for other in same_name if is_under(other, headings))

    @cached_property
    def _paths(self) -> defaultdict[str, set[tuple[str, ...]]]:
        paths = defaultdict(set)
        for placed in walk(self.index.document):
            paths[without_number(placed.section)].add(placed.headings)
        return paths

    @cached_property
    def _by_section(self) -> defaultdict[tuple[str, str], list[Fact]]:
        facts = defaultdict(list)
        for fact in self.index.of_kind("prose", "rule", "policy", "order"):
            facts[str(fact.kind), without_number(_section(fact))].append(fact)
        return facts
