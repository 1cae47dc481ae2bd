"""What the reader makes of a message: the sentence that asks, and what kind of answer it wants."""

import re
from dataclasses import dataclass

from doceval_tui.agents.reader import cues
from doceval_tui.agents.reader.notes import Notes
from doceval_tui.values.sentences import sentences
from doceval_tui.values.words import stems, words

_CLAUSE_BREAK = re.compile(r"[,:;] ")
_PLACE = re.compile(
    rf'\b(?:{"|".join(cues.PLACE_OPENINGS)}) (?:[^,"?]{{0,60}}"[^"]*"){{1,3}}[^,"?]{{0,20}},?', re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    words: tuple[str, ...]
    terms: frozenset[str]
    place: frozenset[str]
    """The terms of the document or section that it names."""
    wants_yes_or_no: bool

    def has(self, cue_words: frozenset[str]) -> bool:
        return not cue_words.isdisjoint(self.words)


def terms_of(text: str) -> frozenset[str]:
    return frozenset(stems(text)) - cues.ASKING_TERMS


def read_question(message: str, notes: Notes) -> Question:
    """The sentence that is most about the documents, with the question that follows it if it asks none itself."""
    place = terms_of(" ".join(_PLACE.findall(message)))
    parts = sentences(_PLACE.sub("", message)) or [message]
    focus = max(range(len(parts)), key=lambda index: _relevance(parts[index], notes))
    asking = next((part for part in parts[focus:] if "?" in part), parts[focus])
    text = asking if asking == parts[focus] else f"{parts[focus]} {asking}"
    openings = [opening[0] for clause in _CLAUSE_BREAK.split(asking) if (opening := words(clause))]
    is_open = not cues.OPEN_QUESTION.isdisjoint(openings) or "?" not in asking
    is_closed = not is_open and not cues.YES_OR_NO.isdisjoint(openings)
    said = tuple(words(text))
    return Question(text, said, terms_of(text), place, is_closed or not cues.WHETHER.isdisjoint(said))


def _relevance(sentence: str, notes: Notes) -> float:
    terms = terms_of(sentence)
    known = frozenset(term for term in terms if term in notes.index)
    return notes.weight(known) * len(known) / max(len(terms), 1) * (2 if "?" in sentence else 1)
