"""Whether two rows or columns of a table have names too close to tell apart.

A name's character trigrams, scaled to unit length, place it on a sphere. Names with different digits are never close.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from doceval_tui.graph.checks.outcome import Finding, Outcome, quoted, where
from doceval_tui.graph.document_graph import DocumentGraph, grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.printable import counted

CLOSE = 0.92
SHORTEST_NAME_WITHOUT_CASE = 4
"""`m` and `M`, or `-v` and `-V`, are meant to differ."""

_SPACING = re.compile(r"(?<=[^\W\d])[\s_-]+(?=\w)|(?<=\w)[\s_-]+(?=[^\W\d])|[.,]$|,(?= \D)")
_DIGITS = re.compile(r"\d+")

Names = dict[str, list[Fact]]


def sphere_embedding(graph: DocumentGraph) -> Outcome:
    sets = list(_name_sets(graph))
    count = sum(map(len, sets))
    findings = [finding for names in sets for finding in (*_coinciding(names), *_close(names))]
    return Outcome(count, f"{counted(count, 'name')} compared within their tables and lists", findings)


def coinciding_names(graph: DocumentGraph) -> Iterator[Finding]:
    for names in _name_sets(graph):
        yield from _coinciding(names)


def _name_sets(graph: DocumentGraph) -> Iterator[Names]:
    for facts in graph.groups.values():
        if facts[0].cell:
            for names in (grouped(facts, lambda fact: fact.head), grouped(facts, lambda fact: fact.relation)):
                worded = {name: named for name, named in names.items() if name.lower() != name.upper()}
                if len(worded) > 1:
                    yield worded


@lru_cache(maxsize=1 << 12)
def _squashed(name: str) -> str:
    return "".join(_SPACING.sub("", name).casefold().split())


def _coinciding(names: Names) -> Iterator[Finding]:
    first_with: dict[str, str] = {}
    for name, facts in names.items():
        twin = first_with.setdefault(_squashed(name), name)
        if twin != name and not {fact.scope for fact in facts}.isdisjoint(fact.scope for fact in names[twin]):
            differ = {fact.tail for fact in facts} != {fact.tail for fact in names[twin]}
            is_fault = differ and len(_squashed(name)) >= SHORTEST_NAME_WITHOUT_CASE
            reason = f"{where(facts[0])}: {quoted(twin)} and {quoted(name)} cannot be told apart"
            yield Finding("fail" if is_fault else "warn", reason, [*names[twin], *facts])


def _close(names: Names) -> Iterator[Finding]:
    for first, second in _candidate_pairs(list(names)):
        adds_a_word = len(first.split()) != len(second.split())
        if _squashed(first) != _squashed(second) and not adds_a_word and (cosine := _cosine(first, second)) >= CLOSE:
            reason = f"{where(names[second][0])}: {quoted(first)} and {quoted(second)} are close ({cosine:.2f})"
            yield Finding("warn", reason, [*names[first], *names[second]])


def _candidate_pairs(names: Sequence[str]) -> list[tuple[str, str]]:
    """Close names share their start or their end, so sorting both ways brings them together without comparing all."""
    forwards = sorted(names, key=lambda name: (_DIGITS.findall(name), _squashed(name)))
    backwards = sorted(names, key=lambda name: (_DIGITS.findall(name), _squashed(name)[::-1]))
    pairs = {(min(pair), max(pair)) for pair in (*pairwise(forwards), *pairwise(backwards))}
    return sorted(pair for pair in pairs if _DIGITS.findall(pair[0]) == _DIGITS.findall(pair[1]))


def _cosine(first: str, second: str) -> float:
    one, other = _trigrams(first), _trigrams(second)
    product = sum(count * other[trigram] for trigram, count in one.items())
    return product / (math.hypot(*one.values()) * math.hypot(*other.values()))


def _trigrams(name: str) -> Counter[str]:
    padded = f" {_squashed(name)} "
    return Counter(padded[index : index + 3] for index in range(len(padded) - 2))
