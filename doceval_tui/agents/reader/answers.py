"""The reader's answer: a choice, a step, a list, a yes or no, or else what the best note says."""

import re
from collections.abc import Callable

from doceval_tui.agents.reader import cues
from doceval_tui.agents.reader.lookup import LEAST_COVERAGE, column_for, coverage, ranked, read
from doceval_tui.agents.reader.notes import Note, Notes
from doceval_tui.agents.reader.question import Question, read_question, terms_of
from doceval_tui.agents.transcript import Passage
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.words import words

NOT_FOUND = "I could not find that in the documents."
REPORTED_PASSAGES = 3
_CHOICES = re.compile(r"(?P<stem>.*)[,:] (?P<first>.+?),? or (?P<second>[^?]+)")

Skill = Callable[[Question, Note, Notes], str | None]


def answer(message: str, notes: Notes) -> tuple[str, tuple[Passage, ...]]:
    """The reply, and the passages that were retrieved for it."""
    question = read_question(message, notes)
    found = ranked(question.terms, question.place, notes)
    passages = tuple(dict.fromkeys(note.passage for note in found))[:REPORTED_PASSAGES]
    if choice := _choose(question, notes):
        return choice, passages
    if not found or coverage(found[0], question.terms, notes) < LEAST_COVERAGE:
        return NOT_FOUND, passages
    replies = (skill(question, found[0], notes) for skill in SKILLS)
    return next(filter(None, replies), None) or read(found[0], question, notes).statement, passages


def _choose(question: Question, notes: Notes) -> str | None:
    """Which of two named things has the higher or lower value, or comes first."""
    asked = _CHOICES.match(question.text)
    if not asked or not question.has(cues.HIGHER | cues.LOWER | cues.FIRST):
        return None
    values: dict[str, float] = {}
    for choice in asked.group("first", "second"):
        terms = terms_of(choice)
        found = ranked(terms | terms_of(asked["stem"]), question.place, notes)
        note = next((note for note in found if terms & note.terms), None)
        if note and note.is_item and question.has(cues.FIRST):
            values[choice] = notes.beside(note).index(note)
        elif note and (quantities := read(note, question, notes).quantities):
            values[choice] = quantities[0].value
    if len(values) < 2:
        return None
    pick = max if question.has(cues.HIGHER) else min
    return f"That is {pick(values, key=values.__getitem__)}."


def _extreme(question: Question, note: Note, notes: Notes) -> str | None:
    """The row with the highest or lowest value in a column."""
    if len(note.cells) < 2 or not question.has(cues.WANTS_NAME) or not question.has(cues.HIGHER | cues.LOWER):
        return None
    column = column_for(note, question, notes, skip_key=True)
    rows = [row for row in notes.beside(note) if column < len(row.cells)]
    named = [row for row in rows if terms_of(row.cells[0][1]) <= question.terms]
    values = {
        row.cells[0][1]: quantities[0].value
        for row in (named if len(named) > 1 else rows)
        if (quantities := find_quantities(row.cells[column][1]))
    }
    pick = max if question.has(cues.HIGHER) else min
    return f"That is {pick(values, key=values.__getitem__)}." if values else None


def _neighbour(question: Question, note: Note, notes: Notes) -> str | None:
    """The step after or before the one that is named."""
    if not note.is_item or question.wants_yes_or_no or not question.has(cues.SEQUENCE):
        return None
    items = notes.beside(note)
    position = items.index(note) + question.has(cues.AFTER) - question.has(cues.BEFORE)
    return items[position].text if 0 <= position < len(items) else None


def _list(question: Question, note: Note, notes: Notes) -> str | None:
    items = [item for item in notes.siblings(note) if item.is_item]
    is_opening = not note.is_item and note.text.endswith(":")
    if question.wants_yes_or_no or not items or not (is_opening or question.has(cues.WANTS_LIST)):
        return None
    return "; ".join(item.text.rstrip(".;,") for item in items) + "."


def _yes_or_no(question: Question, note: Note, notes: Notes) -> str | None:
    if not question.wants_yes_or_no:
        return None
    reading = read(note, question, notes)
    claimed, stated = find_quantities(question.text), reading.quantities
    if claimed and stated:
        holds = _agrees(claimed[-1], stated, question)
    elif note.cells or note.is_item:
        holds = terms_of(reading.value) <= terms_of(question.text)
    else:
        holds = question.has(cues.NEGATION) != cues.NEGATION.isdisjoint(words(note.text))
    return f"{'Yes' if holds else 'No'}. {reading.statement}"


def _agrees(claim: Quantity, stated: list[Quantity], question: Question) -> bool:
    fact = next((found for found in stated if found.unit == claim.unit), stated[0])
    if any(found.value == claim.value for found in stated):
        return True
    if question.has(cues.WITHIN):
        return claim.value < fact.value
    if fact.bound != "exact" and claim.bound == "exact":
        return (claim.value > fact.value) == (fact.bound in ("above", "at_least"))
    if claim.bound != "exact" and fact.bound == "exact":
        return (fact.value > claim.value) == (claim.bound in ("above", "at_least"))
    return False


SKILLS: tuple[Skill, ...] = (_extreme, _neighbour, _list, _yes_or_no)
