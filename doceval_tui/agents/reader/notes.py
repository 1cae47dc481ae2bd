"""The reader's notes: passages cut into rows, list items and sentences, which it searches one by one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from doceval_tui.agents.bm25 import BM25
from doceval_tui.agents.context import source_name
from doceval_tui.agents.transcript import Passage
from doceval_tui.documents.model import Document
from doceval_tui.documents.passages import passages
from doceval_tui.values.sentences import sentences
from doceval_tui.values.words import stems

_LIST_MARKER = re.compile(r"\s*(?:-|\(?\w{1,3}[.)]|\d+(?:\.\d+)+) ")


@dataclass(frozen=True, slots=True, eq=False)
class Note:
    passage: Passage
    text: str
    terms: frozenset[str]
    surroundings: frozenset[str]
    """The terms of its headings, and of its table's header or its list's opening."""
    cells: tuple[tuple[str, str], ...] = ()
    """Of a table's row: each column's name with the cell."""
    is_item: bool = False


class Notes:
    def __init__(self, documents: Sequence[Document]) -> None:
        self._notes: list[Note] = []
        self._by_passage: dict[int, list[Note]] = {}
        for document in documents:
            for section, text in passages(document):
                passage = Passage(text=text, source=source_name(document, section))
                self._by_passage[id(passage)] = list(_notes_of(passage, section))
                self._notes += self._by_passage[id(passage)]
        self.index = BM25([[*note.terms, *note.terms, *note.surroundings] for note in self._notes])

    def search(self, terms: Sequence[str], count: int) -> list[Note]:
        return [self._notes[index] for index, _ in self.index.best(terms, count)]

    def siblings(self, note: Note) -> list[Note]:
        return self._by_passage[id(note.passage)]

    def beside(self, note: Note) -> list[Note]:
        """The rows of the same table, or the items of the same list."""
        form = (bool(note.cells), note.is_item)
        return [other for other in self.siblings(note) if (bool(other.cells), other.is_item) == form]

    def weight(self, terms: frozenset[str]) -> float:
        return sum(map(self.index.weight, sorted(terms)))


def _notes_of(passage: Passage, section: str) -> Iterator[Note]:
    lines = passage.text.split("\n")
    has_parts = any(line.startswith("| ") or _LIST_MARKER.match(line) for line in lines[1:])
    around = frozenset(stems(section))
    header: list[str] = []
    for line in lines:
        marker = _LIST_MARKER.match(line) if has_parts else None
        if line.startswith("| ") and not header:
            header = line[2:-2].split(" | ")
            around |= frozenset(stems(line))
        elif line.startswith("| "):
            cells = tuple(zip(header, line[2:-2].split(" | "), strict=False))
            yield Note(passage, line, frozenset(stems(line)), around, cells)
        elif marker:
            item = line[marker.end() :]
            yield Note(passage, item, frozenset(stems(item)), around, is_item=True)
        else:
            yield from (Note(passage, text, frozenset(stems(text)), around) for text in sentences(line))
            around |= frozenset(stems(line) if has_parts else ())
