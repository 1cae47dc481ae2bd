"""What the reader makes of a message: the sentence that asks, and what kind of answer it wants."""

import re
from dataclasses import dataclass

from doceval_tui.agents.reader import cues
from doceval_tui.agents.reader.notes import Notes
from doceval_tui.values.words import stems, words

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n")  # people do not start each sentence with a capital
_CLAUSE_BREAK = re.compile(r"[,:;] ")
_QUOTED_NAME = r'[^,."?]{0,30}"[^"]*"'
_PLACE = re.compile(
    rf'\b(?:{"|".join(cues.PLACE_OPENINGS)}) (?:{_QUOTED_NAME}){{1,3}}[^,:."?]{{0,20}}[,:]?', re.IGNORECASE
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
    """The question that is most about the documents, with the sentence before it if it points back."""
    place = terms_of(" ".join(_PLACE.findall(message)))
    parts = _SENTENCE_END.split(_PLACE.sub("", message))
    focus = max(range(len(parts)), key=lambda index: _relevance(parts[index], notes))
    if "?" not in parts[focus] and cues.POINTS_BACK.search(" ".join(parts[focus + 1 : focus + 2])):
        focus += 1
    asking = parts[focus]
    openings = [opening[0] for clause in _CLAUSE_BREAK.split(asking) if (opening := words(clause))]
    is_closed = cues.OPEN_QUESTION.isdisjoint(openings) and not cues.YES_OR_NO.isdisjoint(openings)
    text = f"{parts[focus - 1]} {asking}" if focus and cues.POINTS_BACK.search(asking) else asking
    said = tuple(words(text))
    wants_yes_or_no = is_closed or not cues.WHETHER.isdisjoint(said)
    # A figure that is to be checked would lead the search to whichever note has it.
    terms = frozenset(term for term in terms_of(text) if not (wants_yes_or_no and term[0].isdigit()))
    return Question(text, said, terms, place, wants_yes_or_no)


def _relevance(sentence: str, notes: Notes) -> tuple[bool, float]:
    terms = terms_of(sentence)
    known = frozenset(term for term in terms if term in notes.index)
    return bool(known) and "?" in sentence, notes.weight(known) * len(known) / max(len(terms), 1)
