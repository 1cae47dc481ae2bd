"""What a case keeps of a fact, so that it needs no graph once it is frozen."""

from typing import Literal

from doceval_tui.cases.answer import WrongAnswer
from doceval_tui.cases.evidence import Evidence
from doceval_tui.graph.facts import Fact

Why = Literal["other", "row", "column", "section", "premise", "stale"]


def evidence_of(fact: Fact) -> Evidence:
    source = fact.source
    return Evidence(
        fact=fact.id,
        document=source.document,
        section=source.section,
        start=source.start,
        end=source.end,
        quote=source.quote,
        place=source.place,
    )


def wrong_answer(text: str, fact: Fact, why: Why = "other", owner: str = "") -> WrongAnswer:
    return WrongAnswer(text=text, why=why, owner=owner, evidence=evidence_of(fact))
