"""A person's word on a fact, applied each time its document is read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import model_validator

from doceval_tui.documents.model import Document, Heading
from doceval_tui.graph.facts import CellRole, Fact
from doceval_tui.graph.identity import with_ids
from doceval_tui.graph.numbers import quantity_of, with_unit
from doceval_tui.graph.reading import Reading
from doceval_tui.graph.statement import Statement
from doceval_tui.graph.walk import source_of, walk
from doceval_tui.records import Record, stable_hash
from doceval_tui.values.numbers import uses_decimal_comma

State = Literal["applied", "source_changed", "source_gone"]

STATE_NOTES: dict[State, str] = {
    "applied": "",
    "source_changed": "its source has changed since, so the fact is in doubt",
    "source_gone": "its source is no longer in the document",
}


class Correction(Record):
    action: Literal["reject", "set", "add"]
    fact: str
    document: str
    """The document's id when the correction was made, which the fact's id comes from."""
    path: str
    head: str
    relation: str
    was: str = ""
    value: str = ""
    quote: str
    """What the source said then."""
    by: str
    at: str
    why: str

    @model_validator(mode="after")
    def _has_value(self) -> "Correction":
        if self.action != "reject" and not self.value.strip():
            raise ValueError(f"a correction with action {self.action} needs a value")
        return self

    @property
    def description(self) -> str:
        subject = f"{self.head} / {self.relation}"
        change = {
            "reject": f"rejected {subject}: {self.was}",
            "set": f"changed {subject} from {self.was} to {self.value}",
            "add": f"added {subject}: {self.value}",
        }[self.action]
        return _spaced(f"{self.by} {change} ({self.document}, fact {self.fact}, {self.at}): {self.why}")


@dataclass(frozen=True, slots=True)
class Applied:
    correction: Correction
    state: State

    @property
    def description(self) -> str:
        """One line, for the audit trail."""
        note = STATE_NOTES[self.state]
        return self.correction.description + (f" [not applied: {note}]" if note else "")


def added_fact_id(document: str, head: str, relation: str) -> str:
    return stable_hash(document, "added", head, relation)


def find_quote(document: Document, quote: str) -> list[tuple[int, int]]:
    """Where the document has these words, however it breaks them into lines."""
    words = r"\s+".join(map(re.escape, quote.split()))
    pattern = rf"(?<!\w)(?<!\d[.,]){words}(?!\w|[.,]\d)"
    return [match.span() for match in re.finditer(pattern, document.text)] if words else []


def apply_corrections(reading: Reading, corrections: Sequence[Correction]) -> tuple[Reading, list[Applied]]:
    facts = {fact.id: fact for fact in reading.facts}
    ids = {name: _ids_under(name, reading) for name in {correction.document for correction in corrections}}
    applied = []
    for correction in corrections:
        if correction.action == "add":
            state = _add(correction, reading.document, facts)
        else:
            fact_id = ids[correction.document].get(correction.fact) or _same_statement(correction, reading)
            state = _change(correction, fact_id, facts)
        applied.append(Applied(correction, state))
    return replace(reading, facts=sorted(facts.values(), key=lambda fact: fact.source.start)), applied


def _ids_under(name: str, reading: Reading) -> dict[str, str]:
    """A file has one id by itself and may have another within a folder. Its corrections hold under both."""
    same = name == reading.document.id
    renamed = reading.facts if same else with_ids(reading.facts, replace(reading.document, id=name))
    return {then.id: now.id for then, now in zip(renamed, reading.facts, strict=True)}


def _same_statement(correction: Correction, reading: Reading) -> str:
    """An id changes with its fact's scope, but a sentence is still the one that was corrected. A cell may not be."""
    then = (correction.head, correction.relation, correction.was, _spaced(correction.quote))
    same = [
        f.id for f in reading.facts if f.statement and (f.head, f.relation, f.tail, _spaced(f.source.quote)) == then
    ]
    return same[0] if len(same) == 1 else ""


def _change(correction: Correction, fact_id: str, facts: dict[str, Fact]) -> State:
    fact = facts.get(fact_id)
    if fact is None:
        return "source_gone"
    if _spaced(fact.source.quote) != _spaced(correction.quote):
        doubt = f"correction: {correction.by} corrected this fact, and its source has changed since"
        facts[fact_id] = replace(fact, doubt=doubt)
        return "source_changed"
    if correction.action == "reject":
        del facts[fact_id]
    else:
        facts[fact_id] = _with_value(fact, correction.value)
    return "applied"


def _with_value(fact: Fact, value: str) -> Fact:
    quantity = quantity_of(value, uses_decimal_comma([fact.tail, value]))
    if quantity and fact.cell:
        quantity = with_unit(quantity, fact.cell.unit)
    cell = fact.cell and replace(fact.cell, mark=None)
    corrected = replace(fact, tail=value, quantity=quantity, cell=cell, corrected=True)
    if fact.statement is None:
        return corrected
    if fact.kind not in ("prose", "member") or fact.statement.sentence.count(fact.tail) != 1:
        return replace(corrected, doubt="correction: the sentence that a question would use still has the old value")
    return replace(corrected, statement=_reworded(fact.statement, fact.tail, corrected))


def _reworded(statement: Statement, old: str, fact: Fact) -> Statement:
    def swap(text: str) -> str:
        return text.replace(old, fact.tail)

    start = statement.sentence.index(old)
    first, last = (fact.quantity.start, fact.quantity.end) if fact.quantity else (0, len(fact.tail))
    clause = statement.clause
    if clause:
        clause = replace(
            clause,
            subject=swap(clause.subject),
            rest=swap(clause.rest),
            predicate=swap(clause.predicate),
            opening=swap(clause.opening),
        )
    return replace(
        statement,
        sentence=swap(statement.sentence),
        slot=statement.slot and (start + first, start + last),
        clause=clause,
        condition=swap(statement.condition),
        exception=swap(statement.exception),
    )


def _add(correction: Correction, document: Document, facts: dict[str, Fact]) -> State:
    spans = find_quote(document, correction.quote)
    if not spans:
        return "source_gone"
    headings = _headings_at(document, spans[0][0])
    source = source_of(document, headings[-1] if headings else "", *spans[0])
    fact = Fact(
        "keyvalue",
        correction.head,
        correction.relation,
        correction.value,
        headings,
        source,
        group=f"{document.id}#added-{correction.fact}",
        quantity=quantity_of(correction.value, uses_decimal_comma([correction.value])),
        cell=CellRole(0, 0),
        id=added_fact_id(document.id, correction.head, correction.relation),
        corrected=True,
    )
    facts[fact.id] = fact
    return "applied"


def _headings_at(document: Document, offset: int) -> tuple[str, ...]:
    above = [
        placed
        for placed in walk(document)
        if isinstance(placed.block, Heading) and placed.block.content.start <= offset
    ]
    return above[-1].headings if above else ()


def _spaced(text: str) -> str:
    return " ".join(text.split())
