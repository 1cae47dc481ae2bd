"""What a check hands back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from doceval_tui.graph.facts import Fact


@dataclass(frozen=True, slots=True)
class Finding:
    severity: Literal["warn", "fail"]
    reason: str
    facts: Sequence[Fact] = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    examined: int
    """Zero where the check does not apply."""
    summary: str
    findings: Sequence[Finding] = ()


def quoted(text: str) -> str:
    line = " ".join(text.split())
    return f"“{line if len(line) <= 60 else line[:59] + '…'}”"


def where(fact: Fact) -> str:
    return f"{fact.source.document}, {fact.source.place}" if fact.source.place else fact.source.document
