"""A person's name as people shorten it: without a title or middle names, by initials or by the surname."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.names import name_parts, part_key
from doceval_tui.values.words import STOP_WORDS, normalize, word_set

_TITLES = word_set(
    """mr mrs ms miss dr doctor prof professor sir dame lord lady general admiral captain colonel president senator
    governor judge justice rev reverend"""
)
_BEFORE_A_ROLE = word_set("the a an your their its our any each")
_OPENS_A_ROLE = word_set("the chief senior junior deputy assistant associate acting principal vice regional executive")
_SUFFIXES = word_set("Jr Sr")
_PARTICLES = word_set("van von de da del di du der den la le bin")
_ROLE = re.compile(
    r"""(?:officer|manager|director|owner|lead|head|chair|board|team|committee|council|office|department|engineer
    |administrator|analyst|supervisor|counsel|secretary|president|resources|services?|group|agency|desk|company|minister
    |official|plan|policy|report|review
    |[a-z]{3,}(?:tion|ment|ity|ive|ist))s?""",
    re.VERBOSE,
)
_ASKS_WHO = re.compile(r"\b(?:who|whom|whose)\b", re.IGNORECASE)
_NAME_BEFORE = re.compile(r"\b([A-Z][\w'-]+) $")
_WORD_BEFORE = re.compile(r"([^\W\d_][\w'-]*)\.? ?$")
_NAME_GOES_ON = re.compile(r" (?![JS]r\b)[A-Z]")
_DOUBLED = re.compile(r"(\w)\1")
_LONGEST_NAME = 4
_REACH = 30


class Person(NamedTuple):
    given: tuple[str, ...]
    surname: str


@lru_cache(maxsize=4096)
def _person(name: str) -> Person | None:
    """None for what is not written as a person's name, such as a role."""
    written = [word for word in re.split(r"[., ]+", name) if word and word not in _SUFFIXES and word not in _PARTICLES]
    if not 2 <= len(written) <= _LONGEST_NAME or not all(word.istitle() and word.isalpha() for word in written):
        return None
    *given, surname = map(normalize, written)
    if len(surname) < 3 or given[0] in _OPENS_A_ROLE or any(map(_ROLE.fullmatch, (*given[1:], surname))):
        return None
    return Person(tuple(word for word in given if word not in _TITLES), surname)


def person_spans(task: Task, reading: Reading, name: str) -> Iterator[Span]:
    """Where the reply has the surname, with no given name or one that fits.

    Only for a "who": a thing's name looks just like a person's, and "Paid Leave" is not "Paid Parental Leave".
    """
    person = _person(name)
    if person is None or not _ASKS_WHO.search(task.ask) or task.names.find(person.surname) or _is_shared(task, person):
        return
    surname, index = part_key(person.surname), reading.names
    for part, (start, end) in zip(index.parts, index.spans, strict=True):
        if not _is_spelling_of(part, surname) or _NAME_GOES_ON.match(reading.text, end):
            continue
        before = _WORD_BEFORE.search(reading.text, max(0, start - _REACH), start)
        word = normalize(before[1]) if before else ""
        if before and before[1][0].isupper() and any(_fits(word, given) for given in person.given):
            if not _has_other_first_name(reading, before.start(), person):
                yield before.start(), end
        elif part == surname and _stands_alone(reading, start, before):
            yield start, end


def _has_other_first_name(reading: Reading, start: int, person: Person) -> bool:
    """Whether the name begins earlier, and as another's: "Mary Robert Smith" is not "John Robert Smith"."""
    before = _NAME_BEFORE.search(reading.text, max(0, start - _REACH), start)
    if before is None or reading.text.startswith(person.given[0].title(), start):
        return False
    word = normalize(before[1])
    return word not in STOP_WORDS | _TITLES and not any(_fits(word, given) for given in person.given)


def _is_spelling_of(word: str, surname: str) -> bool:
    """The same, or with a letter doubled or single by mistake."""
    return word[:1] == surname[:1] and _DOUBLED.sub(r"\1", word) == _DOUBLED.sub(r"\1", surname)


def _is_shared(task: Task, person: Person) -> bool:
    return any(part_key(person.surname) in name_parts(known.text) for known in task.answer.wrong)


def _fits(said: str, given: str) -> bool:
    """The same given name, its initial, or a short form that it begins with, as Chris for Christopher."""
    shorter, longer = sorted((said, given), key=len)
    return shorter not in ("a", "i") and longer.startswith(shorter) and len(shorter) != 2


def _stands_alone(reading: Reading, start: int, before: re.Match[str] | None) -> bool:
    """Whether neither another given name nor an article comes before the surname."""
    if before is None:
        return True
    word = before[1]
    if word.lower() in _BEFORE_A_ROLE:
        return False
    if word.lower() in _TITLES | _PARTICLES or (word.lower() in STOP_WORDS and len(word) > 1):
        return True
    return word.islower() and reading.text[start].isupper()
