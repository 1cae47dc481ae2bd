"""Whether one key has two values, or an action is both required and forbidden."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from doceval_tui.graph.checks.outcome import Finding, Outcome, quoted, where
from doceval_tui.graph.document_graph import DocumentGraph, grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.names import name_key
from doceval_tui.printable import counted
from doceval_tui.values.units import convert
from doceval_tui.values.words import stems

SINGLE_VALUED = ("table", "keyvalue", "prose")
MOST_SLIPS = 5
MOST_REPEATED_KEYS = 0.3
"""Where more of a column's rows repeat a key, the table lists records that no key was meant to tell apart."""


def tension(graph: DocumentGraph) -> Outcome:
    count = len(graph.of_kind(*SINGLE_VALUED, "policy"))
    findings = [*conflicts(graph), *_differences_between_documents(graph)]
    return Outcome(count, f"{counted(count, 'value or duty', 'values and duties')} compared", findings)


def conflicts(graph: DocumentGraph) -> Iterator[Finding]:
    """Those that leave a question without one right answer."""
    clashes = [facts for facts in grouped(_valued(graph), lambda fact: _key(graph, fact)).values() if _differ(facts)]
    repeated = Counter((fact.group, fact.relation) for facts in clashes for fact in facts[1:])
    for facts in clashes:
        first = facts[0]
        repeats = repeated[first.group, first.relation]
        is_common = repeats > 1 and repeats >= MOST_REPEATED_KEYS * len(graph.column(first))
        lists_records = is_common or repeats > MOST_SLIPS
        yield Finding("fail" if _is_plain_clash(facts) and not lists_records else "warn", _describe(facts), facts)
    yield from _opposed_duties(graph)


def _is_plain_clash(facts: Sequence[Fact]) -> bool:
    """Words may say one thing in two ways, and text that was not understood may tell two tables or sentences apart."""
    in_one_place = len({fact.group for fact in facts}) == len({fact.source.document for fact in facts})
    stand_alone = all(fact.statement is None or fact.statement.standalone for fact in facts)
    return in_one_place and stand_alone and all(fact.quantity for fact in facts)


def _valued(graph: DocumentGraph) -> Iterator[Fact]:
    for fact in graph.facts:
        if fact.kind in SINGLE_VALUED and not (fact.cell and fact.cell.partial and not fact.cell.qualifier):
            yield fact


def _key(graph: DocumentGraph, fact: Fact) -> Hashable:
    """Documents with the same title speak of the same things. Others keep their entities apart."""
    document = graph.documents[fact.source.document]
    keys = fact.cell.further_keys if fact.cell else ()
    return document.title or document.id, fact.head, fact.relation, fact.scope, keys


def _differ(facts: Sequence[Fact]) -> bool:
    return len(facts) > 1 and not all(_agree(facts[0], other) for other in facts[1:])


def _agree(first: Fact, second: Fact) -> bool:
    one, other = first.quantity, second.quantity
    if one is None or other is None or one.high is not None or other.high is not None:
        return name_key(first.tail) == name_key(second.tail)
    if first.kind == "prose" and one.bound != other.bound:
        return True  # a least and a greatest value
    return one.value == (other.value if one.unit == other.unit else convert(other.value, other.unit, one.unit))


def _describe(facts: Sequence[Fact]) -> str:
    first = facts[0]
    other = next(fact for fact in facts if not _agree(first, fact))
    values = f"{quoted(first.tail)} ({where(first)}) and {quoted(other.tail)} ({where(other)})"
    return f"{quoted(first.relation)} of {quoted(first.head)} is both {values}"


def _differences_between_documents(graph: DocumentGraph) -> Iterator[Finding]:
    """They may well be different things, and a question names its document, so this is only worth a look."""
    if len(graph.documents) < 2:
        return
    amounts = (fact for fact in _valued(graph) if fact.quantity)
    for facts in grouped(amounts, _key_in_any_document).values():
        owners = grouped(facts, lambda fact: graph.documents[fact.source.document].title or fact.source.document)
        if len(owners) == len(facts) and _differ(facts):
            yield Finding("warn", _describe(facts), facts)


def _key_in_any_document(fact: Fact) -> Hashable:
    keys = (fact.cell.further_keys, fact.cell.qualifier) if fact.cell else _circumstances(fact)
    return name_key(fact.head), name_key(fact.relation), keys


def _opposed_duties(graph: DocumentGraph) -> Iterator[Finding]:
    policies = graph.of_kind("policy")
    if not any(fact.relation.endswith("_not") for fact in policies):
        return
    for facts in grouped(policies, lambda fact: (*_duty(fact), _circumstances(fact))).values():
        forces = grouped(facts, lambda fact: fact.relation)
        bans = forces.get("must_not") or forces.get("should_not")
        duties = forces.get("must") or forces.get("should") or (forces.get("may") if "must_not" in forces else None)
        if bans and duties:
            stands_alone = all(not fact.statement or fact.statement.standalone for fact in (bans[0], duties[0]))
            is_fault = "must" in forces and "must_not" in forces and stands_alone
            sides = " and ".join(f"{fact.relation.replace('_', ' ')} ({where(fact)})" for fact in (duties[0], bans[0]))
            reason = f"{quoted(duties[0].head)} both {sides} {quoted(duties[0].tail)}"
            yield Finding("fail" if is_fault else "warn", reason, facts)


def _duty(fact: Fact) -> tuple[Hashable, ...]:
    """Small words of the action count: `before` is not `after`."""
    return tuple(stems(fact.head)), name_key(fact.tail)


def _circumstances(fact: Fact) -> tuple[str, ...]:
    statement = fact.statement
    if statement is None:
        return ()
    opening = statement.clause.opening if statement.clause else ""
    return tuple(map(name_key, (statement.condition, statement.exception, opening)))
