"""How much of the documents goes into a bare model's system message."""

from collections.abc import Sequence

from doceval_tui.agents.bm25 import BM25
from doceval_tui.agents.protocol import Context
from doceval_tui.agents.transcript import Passage
from doceval_tui.documents.model import Document
from doceval_tui.documents.passages import passages
from doceval_tui.values.words import stems

RETRIEVED_PASSAGES = 5
INSTRUCTION = "Answer from the text below. If it does not give the answer, say so."


class Briefing:
    def __init__(self, documents: Sequence[Document], context: Context) -> None:
        self._search = PassageSearch(documents) if context == "retrieved" else None
        self._whole = ""
        if context == "full":
            self._whole = _briefing([Passage(text=document.text, source=document.id) for document in documents])

    def for_turns(self, turns: Sequence[str]) -> tuple[str, tuple[Passage, ...] | None]:
        """The text for the system message, and the passages in it if they were retrieved."""
        if self._search is None:
            return self._whole, None
        found = self._search.best(" ".join(turns))
        return _briefing(found), found


class PassageSearch:
    def __init__(self, documents: Sequence[Document]) -> None:
        self._passages = [
            Passage(text=text, source=source_name(document, section))
            for document in documents
            for section, text in passages(document)
        ]
        self._index = BM25([stems(f"{passage.source}\n{passage.text}") for passage in self._passages])

    def best(self, question: str) -> tuple[Passage, ...]:
        found = self._index.best(stems(question), RETRIEVED_PASSAGES)
        return tuple(self._passages[index] for index, _ in found)


def source_name(document: Document, section: str) -> str:
    return f"{document.id}: {section}" if section else document.id


def _briefing(shown: Sequence[Passage]) -> str:
    return "\n\n".join([INSTRUCTION, *(f"[{passage.source}]\n{passage.text}" for passage in shown)])
