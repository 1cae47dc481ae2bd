"""A sentence of running text with its place, and the facts that are made from it."""

from dataclasses import field

from doceval_tui.documents.memory import immutable
from doceval_tui.documents.model import Document, Text
from doceval_tui.graph.facts import Fact, FactKind, Source
from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.propositions import Proposition, propositions_of
from doceval_tui.graph.prose.words import capitalised, contractions_in
from doceval_tui.graph.statement import Statement
from doceval_tui.graph.walk import source_of

LONGEST_SENTENCE = 1200
"""Longer text is a dump or a list that lost its marks, and is not parsed."""


@immutable
class Setting:
    """Where a piece of text stands."""

    document: Document
    language: Language
    headings: tuple[str, ...]
    row: str = ""
    """The key of the table row that holds it."""
    in_cell: bool = False
    in_list: bool = False

    @property
    def section(self) -> str:
        return self.headings[-1] if self.headings else ""

    def source(self, content: Text, first: int = 0, last: int | None = None) -> Source:
        span = content.span(first, len(content.text) if last is None else last)
        return source_of(self.document, self.section, *span)


@immutable
class Sentence:
    text: str
    """Without its label or opening capital, and joined to its list's lead-in where it completes that."""
    setting: Setting
    content: Text = field(repr=False)
    first: int
    last: int
    """Its place in `content`."""
    label: str = ""
    topic: str = ""
    """The short title of the list or item that it stands under."""
    own: tuple[int, int] | None = None
    """The part of `text` that is not the lead-in's."""
    example: bool = False
    dependent: bool = False
    """Its list's lead-in limits or negates it."""
    alternative: bool = False
    """It is one of several options, so no duty binds to it alone."""
    frame: str = ""
    """The lead-in of its list, or else the heading above that list."""
    parses: dict[str, list[Proposition]] = field(default_factory=dict, compare=False, repr=False)
    """By text. The copies that a list makes of a sentence share them, so that it is parsed once."""

    @property
    def language(self) -> Language:
        return self.setting.language

    @property
    def propositions(self) -> list[Proposition]:
        text = self.text
        if self.example or text.endswith("?") or len(text) > LONGEST_SENTENCE:
            return []
        found = self.parses.get(text)
        if found is None:
            found = self.parses[text] = propositions_of(text, self.setting.language)
        if self.own:
            found = [each for each in found if each.start < self.own[1] and each.end > self.own[0]]
        # Without a full stop a cell or a key's value is seldom a sentence, so a possible noun is taken for one.
        if (self.setting.in_cell or self.label) and not text.endswith("."):
            return [proposition for proposition in found if not proposition.clause.guessed]
        return found

    def statement(self, proposition: Proposition | None, *, implied: bool = False) -> Statement:
        title = self.label or self.topic or self.setting.row
        if proposition is None:
            return Statement(capitalised(self.text), title=title, standalone=False)
        leans_on_lead_in = self.dependent and not (self.label and proposition.condition)
        return Statement(
            capitalised(self.text),
            title=title,
            clause=proposition.clause,
            condition=proposition.condition,
            trigger=proposition.trigger,
            exception=proposition.exception,
            standalone=proposition.standalone and not leans_on_lead_in and not self.text.endswith(":"),
            implied=implied,
        )

    def fact(self, kind: FactKind, head: str, relation: str, tail: str, statement: Statement, *scope: str) -> Fact:
        setting = self.setting
        whole_scope = tuple(filter(None, (*setting.headings, setting.row, self.topic, self.label, *scope)))
        source = setting.source(self.content, self.first, self.last)
        group = "#".join((setting.document.id, kind, *setting.headings))
        for full, short in contractions_in(self.text, setting.language):
            head, tail = head.replace(full, short), tail.replace(full, short)
        return Fact(kind, head, relation, tail, whole_scope, source, group, statement=statement)
