"""Reads the running text of a document with every extractor."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from doceval_tui.documents.model import Document
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.aliases import aliases_in
from doceval_tui.graph.prose.members import inline_member_facts, member_facts
from doceval_tui.graph.prose.obligations import policy_facts
from doceval_tui.graph.prose.outline import Outline, outline_of
from doceval_tui.graph.prose.procedures import is_sequence, labelled_order_facts, list_order_facts, narrated_order_facts
from doceval_tui.graph.prose.quantities import quantity_facts
from doceval_tui.graph.prose.rules import listed_rule_facts, rule_facts
from doceval_tui.graph.prose.sentence import LONGEST_SENTENCE, Sentence

SENTENCE_EXTRACTORS: tuple[Callable[[Sentence], Iterable[Fact]], ...] = (
    quantity_facts,
    rule_facts,
    policy_facts,
    inline_member_facts,
)


@dataclass(frozen=True, slots=True)
class ProseReading:
    facts: list[Fact]
    """In the order of the text, without ids."""
    aliases: list[tuple[str, str]]
    """A full name, and another name for it."""
    skipped: list[str]
    """What was not read, with its place."""


def read_prose(document: Document) -> ProseReading:
    outline = outline_of(document)
    facts = sorted(_facts(outline), key=lambda fact: fact.source.start)
    too_long = [
        f"A sentence ({sentence.setting.source(sentence.content, sentence.first).place}) is longer than "
        f"{LONGEST_SENTENCE:,} characters, so it was not read."
        for sentence in outline.sentences
        if len(sentence.text) > LONGEST_SENTENCE
    ]
    return ProseReading(facts, list(dict.fromkeys(_aliases(outline))), outline.unread + too_long)


def _facts(outline: Outline) -> Iterator[Fact]:
    stated = [fact for sentence in outline.sentences for extract in SENTENCE_EXTRACTORS for fact in extract(sentence)]
    yield from stated
    duties = {fact.source.start for fact in stated if fact.kind == "policy"}
    for listing in outline.listings:
        yield from list_order_facts(listing) if is_sequence(listing) else member_facts(listing, duties)
        yield from listed_rule_facts(listing)
    yield from narrated_order_facts(outline.paragraphs)
    yield from labelled_order_facts(outline.headings)
    yield from labelled_order_facts([(first.setting, first.content) for first, *_ in outline.paragraphs])


def _aliases(outline: Outline) -> Iterator[tuple[str, str]]:
    for setting, heading in outline.headings:
        yield from aliases_in(heading.text, setting.language)
    for sentence in outline.sentences:
        if len(sentence.text) <= LONGEST_SENTENCE:
            written = " ".join(sentence.content.text[sentence.first : sentence.last].split())
            yield from aliases_in(written, sentence.language)
