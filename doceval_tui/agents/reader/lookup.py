"""Finding the note that a question is about, and the value in it."""

from dataclasses import dataclass

from doceval_tui.agents.reader import cues
from doceval_tui.agents.reader.notes import Note, Notes
from doceval_tui.agents.reader.question import Question
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.words import singular, stems

CANDIDATES = 12
SURROUNDINGS_SHARE = 0.8
"""A term in a heading counts for a little less than one in the note itself."""
PLACE_SHARE = 0.4
LEAST_COVERAGE = 0.25


@dataclass(frozen=True, slots=True)
class Reading:
    note: Note
    statement: str
    value: str
    """The cell, or the whole sentence."""

    @property
    def quantities(self) -> list[Quantity]:
        return find_quantities(self.value)


def ranked(terms: frozenset[str], place: frozenset[str], notes: Notes) -> list[Note]:
    def fit(note: Note) -> float:
        in_place = len(place & note.surroundings) / len(place) if place else 0.0
        return coverage(note, terms, notes) + PLACE_SHARE * in_place

    return sorted(notes.search(sorted(terms), CANDIDATES), key=fit, reverse=True)


def coverage(note: Note, terms: frozenset[str], notes: Notes) -> float:
    """The share of the terms, by weight, that the note accounts for."""
    around = (terms & note.surroundings) - note.terms
    return (notes.weight(terms & note.terms) + SURROUNDINGS_SHARE * notes.weight(around)) / notes.weight(terms)


def read(note: Note, question: Question, notes: Notes) -> Reading:
    if len(note.cells) < 2:
        return Reading(note, note.text.strip("| ").rstrip(".:") + ".", note.text)
    column = column_for(note, question, notes)
    (name, value), key = note.cells[column], note.cells[0][1]
    if column == 0:
        return Reading(note, f"That is {value}.", value)
    name = _in_a_sentence(name) or "value"
    verb = "is" if singular(name) == name else "are"
    return Reading(note, f"For {key}, the {name} {verb} {value.rstrip('.')}.", value)


def column_for(note: Note, question: Question, notes: Notes, *, skip_key: bool = False) -> int:
    """The column whose name the question uses, and whose cell it does not already state."""

    def fit(column: int) -> float:
        name, cell = (frozenset(stems(text)) for text in note.cells[column])
        if cell and cell <= question.terms and (column == 0 or not question.wants_yes_or_no):
            return -1.0
        named = notes.weight(name & question.terms) - notes.weight(name - question.terms) / 10
        has_number = question.has(cues.WANTS_NUMBER) and any(map(str.isdigit, note.cells[column][1]))
        wanted = question.has(cues.WANTS_NAME) if column == 0 else has_number
        return max(named, 0.0) + wanted - (column == 0 and not wanted) * 100

    return max(range(skip_key, len(note.cells)), key=fit)


def _in_a_sentence(name: str) -> str:
    return name[0].lower() + name[1:] if name[1:].islower() else name
