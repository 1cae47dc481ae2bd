"""The parts of a page, in no format yet. Every string in them is plain text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from doceval_tui.printable import STATUS_SYMBOLS
from doceval_tui.store.models import Counts


class Mark(NamedTuple):
    """Text with the symbol, and on a page the colour, of a status."""

    status: str
    text: str = ""

    def __str__(self) -> str:
        return f"{STATUS_SYMBOLS.get(self.status, '?')} {self.text or self.status.replace('_', ' ')}"


class CaseLink(NamedTuple):
    """A case's id, which leads to its grades and sources."""

    case: str


Cell = str | int | Mark | CaseLink


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str


@dataclass(frozen=True, slots=True)
class Banner:
    headline: Mark
    lines: Sequence[Mark]


@dataclass(frozen=True, slots=True)
class Steps:
    """Things to do. Only here, backticks mark a command."""

    items: Sequence[str]


@dataclass(frozen=True, slots=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]


class Line(NamedTuple):
    label: str
    text: str
    status: str = ""
    highlight: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Facts:
    """Labelled texts, each with its own line breaks."""

    lines: Sequence[Line]


@dataclass(frozen=True, slots=True)
class Card:
    title: Mark
    blocks: Sequence["Block"]
    case: str = ""
    """Set where the card is what that case's links lead to."""


@dataclass(frozen=True, slots=True)
class Bars:
    title: str
    rows: Sequence[tuple[str, Counts]]
    to_scale: bool = False
    """Lengths show counts, instead of shares."""


class Interval(NamedTuple):
    label: str
    value: float
    low: float
    high: float
    significant: bool


@dataclass(frozen=True, slots=True)
class Forest:
    title: str
    rows: Sequence[Interval]


Block = Paragraph | Banner | Steps | Table | Facts | Card | Bars | Forest


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    subtitle: str
    sections: Sequence[Section]
