"""Whether two columns of a table are near parallel over their (head, tail) pairs, as a duplicated or merged one is."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from doceval_tui.graph.checks.outcome import Finding, Outcome, quoted, where
from doceval_tui.graph.document_graph import DocumentGraph, grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.printable import counted

NEAR_PARALLEL = 0.85
PARALLEL = 0.95
LEAST_VALUES_TO_WARN = 3
LEAST_VALUES_TO_FAIL = 4
"""Columns of ticks, or of a few stock words, agree by chance."""


def operator_orthogonality(graph: DocumentGraph) -> Outcome:
    tables = [facts for facts in graph.groups.values() if facts[0].kind == "table"]
    widths = [len({fact.relation for fact in facts}) for facts in tables]
    pairs = sum(math.comb(width, 2) for width in widths)
    findings = [
        finding for facts, width in zip(tables, widths, strict=True) if width > 1 for finding in _parallel(facts)
    ]
    return Outcome(pairs, f"{counted(pairs, 'pair')} of columns compared", findings)


def _parallel(facts: Sequence[Fact]) -> Iterator[Finding]:
    columns = grouped(facts, lambda fact: fact.relation)
    variety = {relation: len({fact.tail for fact in column}) for relation, column in columns.items()}
    varied = (fact for fact in facts if variety[fact.relation] >= LEAST_VALUES_TO_WARN)
    shared: Counter[tuple[str, str]] = Counter()
    for agreeing in grouped(varied, lambda fact: (fact.head, fact.scope, fact.tail)).values():
        if len(agreeing) > 1:
            shared.update(combinations(dict.fromkeys(fact.relation for fact in agreeing), 2))
    for (first, second), count in shared.items():
        cosine = count / math.sqrt(len(columns[first]) * len(columns[second]))
        if cosine >= NEAR_PARALLEL:
            is_fault = cosine >= PARALLEL and min(variety[first], variety[second]) >= LEAST_VALUES_TO_FAIL
            reason = (
                f"{where(columns[first][0])}: the columns {quoted(first)} and {quoted(second)} agree ({cosine:.2f})"
            )
            yield Finding("fail" if is_fault else "warn", reason, [*columns[first], *columns[second]])
