"""All that is drawn from one document by itself. This is what the cache keeps."""

from dataclasses import dataclass, field
from typing import Literal

from doceval_tui.documents.model import Document
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.register import Number

SkippedKind = Literal["content", "table", "row", "column", "prose"]


@dataclass(frozen=True, slots=True)
class Skipped:
    """Something that gave no fact because it was not understood."""

    document: str
    kind: SkippedKind
    reason: str
    place: str = ""


@dataclass(frozen=True, slots=True)
class Alias:
    """Two names that a document uses for one thing."""

    document: str
    name: str
    other: str


@dataclass(slots=True)
class Reading:
    document: Document
    facts: list[Fact] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)
    aliases: list[Alias] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def skip(self, kind: SkippedKind, reason: str, offset: int) -> None:
        self.skipped.append(Skipped(self.document.id, kind, reason, self.document.place(offset)))
