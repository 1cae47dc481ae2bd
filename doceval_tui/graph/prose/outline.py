"""Gathers a document's running text: its sentences in order, and its lists with their lead-ins."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from doceval_tui.documents.model import Block, Document, Heading, Item, ItemList, Paragraph, Table, Text
from doceval_tui.graph.prose.casing import Casing
from doceval_tui.graph.prose.clauses import has_opening, parse_clause
from doceval_tui.graph.prose.language import Language, known_languages, language_of
from doceval_tui.graph.prose.lead_ins import (
    NO_BEARING,
    Bearing,
    Entry,
    Listing,
    bearing_of,
    bearing_under,
    topic_of,
    under_lead_in,
    with_colon,
    without_ending,
)
from doceval_tui.graph.prose.owners import with_owner
from doceval_tui.graph.prose.sentence import LONGEST_SENTENCE, Sentence, Setting
from doceval_tui.graph.walk import Placed, walk
from doceval_tui.values.sentences import sentence_spans

READ_ROLES = ("body", "note", "footnote")
FEWEST_WORDS_IN_CELL = 4
FEWEST_WORDS_IN_SENTENCE = 6
FEWEST_WORDS_TO_JUDGE = 30
LONGEST_LABEL = 9
LONGEST_ROW_KEY = 80
ODD_SPACE = re.compile("[\n\r\t\u00a0\u202f]")
NOTE_MARK = re.compile(r"(?:\d{1,2}(?:\.\d{1,2})*[.)]?|\([a-z]\)) (?=[A-Z][a-z])")
OPEN_BRACKET = re.compile(r"[(\[][^)\]]*$")
ENCLOSED = re.compile(r'\([A-Z][^()]*\.\)|["“][A-Z][^"“”]*\.["”]')
DIGIT = re.compile(r"\d")
NUMERAL = re.compile(r"\b\d+(?:[.,]\d+)*")


@dataclass(slots=True)
class Outline:
    sentences: list[Sentence] = field(default_factory=list)
    """All of them, also those in lists and cells."""
    paragraphs: list[list[Sentence]] = field(default_factory=list)
    """Those outside lists and cells."""
    listings: list[Listing] = field(default_factory=list)
    headings: list[tuple[Setting, Text]] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def outline_of(document: Document) -> Outline:
    placed_texts = [(placed, list(_texts_of(placed))) for placed in walk(document)]
    languages, unread = _languages(document, placed_texts)
    gatherer = _Gatherer(Casing(text.text for _, texts in placed_texts for text, _ in texts), Outline(unread=unread))
    end_notes = sum(1 for _ in takewhile(_is_footnote, reversed(document.blocks)))
    for position, (placed, texts) in enumerate(placed_texts):
        if language := languages[placed.headings]:
            # Notes that are gathered at the end have nothing to do with the last section.
            headings = placed.headings if position < len(placed_texts) - end_notes else ()
            gatherer.add(placed, texts, Setting(document, language, headings))
    return gatherer.outline


def _is_footnote(block: Block) -> bool:
    return isinstance(block, Paragraph) and block.role == "footnote"


def _texts_of(placed: Placed) -> Iterator[tuple[Text, str]]:
    """The running text of one block, each piece with the key of its table row."""
    block = placed.block
    if isinstance(block, Paragraph) and block.role in READ_ROLES:
        yield block.content, ""
    elif isinstance(block, ItemList):
        yield from ((item.content, "") for item in block.items)
    elif isinstance(block, Table):
        yield from _cell_texts(block)


def _cell_texts(table: Table) -> Iterator[tuple[Text, str]]:
    seen = set()
    for row in table.rows:
        first = next((cell for cell in row if cell.parts), None)  # a row may be indented by an empty cell
        for cell in row:
            for part in cell.parts:
                if part.text.count(" ") + 1 >= FEWEST_WORDS_IN_CELL and part.start not in seen:
                    seen.add(part.start)
                    key = first.parts[0].text if first and first.start != cell.start else ""
                    yield part, key if len(key) <= LONGEST_ROW_KEY else ""


def _languages(
    document: Document, placed_texts: list[tuple[Placed, list[tuple[Text, str]]]]
) -> tuple[dict[tuple[str, ...], Language | None], list[str]]:
    """The language of each section, and a note on each that is in no known one. A short one follows the document."""
    running: dict[tuple[str, ...], list[Text]] = defaultdict(list)
    for placed, pieces in placed_texts:
        running[placed.headings] += [text for text, _ in pieces if _is_running(text.text)]
    overall = language_of(text.text for texts in running.values() for text in texts)
    if not any(running.values()):
        overall = known_languages()[0]
    languages, unread = {}, []
    for headings, texts in running.items():
        enough = sum(text.text.count(" ") + 1 for text in texts) >= FEWEST_WORDS_TO_JUDGE
        languages[headings] = language_of(text.text for text in texts) if enough else overall
        if texts and languages[headings] is None:
            where = f'under "{headings[-1]}" ' if headings else ""
            unread.append(f"The prose {where}({document.place(texts[0].start)}) is not in English, so it was not read.")
    return languages, unread


def _is_running(text: str) -> bool:
    return "。" in text or (text.count(" ") + 1 >= FEWEST_WORDS_IN_SENTENCE and text.rstrip().endswith((".", "!", "?")))


@dataclass(slots=True)
class _Gatherer:
    casing: Casing
    outline: Outline
    last_sentences: dict[int, Sentence] = field(default_factory=dict)
    """By where their paragraph or item starts, for a list that follows."""
    bearings: dict[int, Bearing] = field(default_factory=dict)
    """By where an item with children starts."""
    shown: frozenset[str] = frozenset()
    """The numbers of an example that has just led into code. Text that takes them up goes on with that example."""

    def _outer(self, placed: Placed) -> Bearing:
        return self.bearings.get(placed.parent.content.start, NO_BEARING) if placed.parent else NO_BEARING

    def add(self, placed: Placed, texts: list[tuple[Text, str]], setting: Setting) -> None:
        block = placed.block
        if not isinstance(block, Paragraph):
            self.shown = frozenset()
        if isinstance(block, Heading):
            self.outline.headings.append((setting, block.content))
        elif isinstance(block, ItemList):
            self._add_list(block, placed, setting)
        else:
            for text, row in texts:
                above = self.last_sentences.get(placed.parent.content.start) if placed.parent else None
                here = replace(setting, row=row, in_cell=isinstance(block, Table))
                outer = self._outer(placed)
                sentences = self._sentences(text, here, (topic_of(above) if above else "") or outer.topic)
                self.outline.sentences += (
                    [replace(each, dependent=True) for each in sentences] if outer.limits else sentences
                )
                if isinstance(block, Paragraph) and placed.parent is None and sentences:
                    self.outline.paragraphs.append(sentences)
                    self.shown = _numbers_shown(sentences[-1])

    def _add_list(self, block: ItemList, placed: Placed, setting: Setting) -> None:
        before = placed.previous or placed.parent
        lead_in = self.last_sentences.get(before.content.start) if isinstance(before, Paragraph | Item) else None
        lead_in = with_colon(lead_in) if lead_in and len(lead_in.text) <= LONGEST_SENTENCE else None
        setting = replace(setting, in_list=True)
        entries = tuple(
            Entry(item, text, tuple(self._sentences(item.content, setting)))
            for item in block.items
            if (text := without_ending(" ".join(item.content.text.split()), setting.language))
        )
        if entries:
            listing = Listing(entries, block.numbered, lead_in, setting, placed.parent is not None, self._outer(placed))
            for entry in entries:
                if entry.item.children:
                    self.bearings[entry.item.content.start] = bearing_under(entry, bearing_of(listing))
            self.outline.listings.append(listing)
            self.outline.sentences += under_lead_in(listing)

    def _sentences(self, content: Text, setting: Setting, topic: str = "") -> list[Sentence]:
        language, text = setting.language, ODD_SPACE.sub(" ", content.text)
        if language.pattern("placeholder").fullmatch(text.strip()):
            return []
        label, offset = _label(text, content.lead, language)
        all_examples = language.match("example_heading", setting.section) or language.match("example", text)
        is_false = bool(label and language.match("false_label", label))
        illustrating = bool(self.shown and self.shown.intersection(NUMERAL.findall(text)))
        sentences = []
        for first, last in sentence_spans(text):
            words = " ".join(text[max(first, offset) : last].split())
            words = words[1:-1] if ENCLOSED.fullmatch(words) else words
            if not words or language.find("placeholder", words):
                continue
            has_digit = DIGIT.search(words)
            opens_example = bool(language.match("example", words) or (has_digit and language.find("arithmetic", words)))
            illustrating = illustrating or opens_example
            example = is_false or opens_example or bool((illustrating or all_examples) and has_digit)
            lowered = self.casing.lowered(words, language)
            named = with_owner(lowered, label or topic or setting.row or setting.section, language)
            sentences.append(Sentence(named, setting, content, first, last, label, topic, example=example))
        if sentences:
            self.last_sentences[content.start] = sentences[-1]
        return sentences


def _numbers_shown(last: Sentence) -> frozenset[str]:
    return frozenset(NUMERAL.findall(last.text) if last.example and last.text.endswith(":") else ())


def _label(text: str, bold: int, language: Language) -> tuple[str, int]:
    """The short name that a paragraph or item starts with, and where the words after it, or after its number, start."""
    if mark := NOTE_MARK.match(text):
        return "", mark.end()
    found = language.match("label", text)
    if found and found["label"].count(" ") < LONGEST_LABEL and not OPEN_BRACKET.search(found["label"]):
        label, end = found["label"].strip(), found.end()
    elif 0 < bold < len(text) and text[:bold].rstrip().endswith(".") and text.count(" ", 0, bold) < LONGEST_LABEL:
        label, end = text[:bold].rstrip(". "), bold
    else:
        return "", 0
    if language.match("aside_label", label) or label.isdigit():
        return "", end
    clause = parse_clause(label, language)
    is_clause = clause is not None and (bool(clause.verb) or clause.negated) and label.count(" ") > 1
    return ("", 0) if is_clause or (has_opening(label, language) and ":" not in text[:end]) else (label, end)
