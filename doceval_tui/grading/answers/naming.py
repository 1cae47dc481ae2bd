"""Find the names of an answer key in a reply: as written, by an alias, misspelt, or with their words rearranged."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from rapidfuzz.distance import Levenshtein

from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.names import name_parts
from doceval_tui.values.words import STOP_WORDS, stem

Key = TypeVar("Key")

_GLOSSED = re.compile(r"(.{2,}?) \(([^()]{2,})\)\.?")
_SLACK = 2
"""How many other words may stand among those of a name."""
_SHORTEST_MISSPELT = 7


@lru_cache(maxsize=8192)
def variants(task: Task, name: str) -> tuple[str, ...]:
    """A name's aliases, and both halves of one such as "Chief Financial Officer (CFO)"."""
    names = list(task.spellings(name))
    if glossed := _GLOSSED.fullmatch(name):
        others = [text for text in (*task.answer.accept, *(w.text for w in task.answer.wrong)) if text != name]
        halves = [half for half in glossed.groups() if not any(half in other for other in others)]
        names += [half for half in halves if half == glossed[1] or half.isupper() or len(half.split()) > 1]
    return tuple(names)


def exact_spans(task: Task, reading: Reading, name: str) -> list[Span]:
    spans = set()
    for spelling in variants(task, name):
        found = reading.names.find(spelling)
        if len(spelling) == 1 or (spelling.lower() in STOP_WORDS and not spelling.islower()):
            found = [span for span in found if _is_meant_as_name(reading, span, spelling)]
        if not name_parts(spelling) and (start := reading.text.find(spelling)) >= 0:
            found = [(start, start + len(spelling))]
        spans.update(found)
    return sorted(spans)


def loose_spans(task: Task, reading: Reading, name: str) -> list[Span]:
    """Where all the words of the name stand close together, in any order or inflection, or with one letter off."""
    return sorted({span for spelling in variants(task, name) for span in _gathered(reading, _needed(task, spelling))})


def without_nested(found: Iterable[tuple[Span, Key]]) -> list[tuple[Span, Key]]:
    """In order of place. Of two names that overlap the longer is kept, so "Deputy CFO" is not read as "CFO"."""
    kept: list[tuple[Span, Key]] = []
    for span, key in sorted(found, key=lambda entry: (entry[0][0], -entry[0][1])):
        if not kept or span[1] > kept[-1][0][1]:
            kept.append((span, key))
    return kept


def content_parts(name: str) -> list[str]:
    parts = name_parts(name)
    return [stem(part) for part in parts if part not in STOP_WORDS or (len(part) == 1 and part == parts[-1])]


def _needed(task: Task, name: str) -> list[str]:
    """A name's words, less those that the question has already said, as "river" in "which river"."""
    parts = content_parts(name)
    new = [part for part in parts if part not in task.stems]
    return new if any(len(part) > 3 for part in new) else parts


def _gathered(reading: Reading, needed: list[str]) -> Iterator[Span]:
    if not needed or all(len(part) < 3 for part in needed):
        return
    wanted = set(needed)
    # The number in a name such as "Tier 1" has to stand by its word.
    slack = 0 if any(len(part) < 3 or part.isdigit() for part in needed) else _SLACK
    index, latest, position = reading.names, dict[str, tuple[int, int]](), 0
    for place, part in enumerate(index.parts):
        word = _which(stem(part), wanted)
        position += bool(word) or part not in STOP_WORDS
        if not word:
            continue
        latest[word] = (position, place)
        first_position, first_place = min(latest.values())
        if len(latest) == len(wanted) and position - first_position < len(wanted) + slack:
            span = index.spans[first_place][0], index.spans[place][1]
            if not any(mark in reading.text[slice(*span)] for mark in ("\n", ";", ", ")) and _stands_apart(reading, span):
                yield span
                latest = {}


def _which(word: str, wanted: set[str]) -> str:
    if word in wanted:
        return word
    if len(word) < _SHORTEST_MISSPELT - 1 or not word.isalpha():
        return ""
    near = (other for other in wanted if other[:3] == word[:3] and max(len(other), len(word)) >= _SHORTEST_MISSPELT)
    return next((other for other in near if Levenshtein.distance(word, other, score_cutoff=1) <= 1), "")


def _stands_apart(reading: Reading, span: Span) -> bool:
    return not reading.text[span[1] : span[1] + 1].isalnum() and not reading.text[span[0] - 1 : span[0]].isalnum()


def _is_meant_as_name(reading: Reading, span: Span, spelling: str) -> bool:
    """Tells the letter A from the article, and the IT department from the pronoun."""
    written = reading.text[slice(*span)]
    if len(reading.text.strip(" .\n")) == len(written):
        return True
    if written != spelling or reading.text[span[0] - 1 : span[0]] == "'":
        return False
    following = reading.text[span[1] : span[1] + 20].split(" ")
    opens_sentence = not reading.text[max(0, span[0] - 3) : span[0]].strip(" \n-*")[-1:].isalnum()
    is_article = spelling in ("A", "I") and opens_sentence and len(following) > 1 and not following[0]
    return not (is_article and following[1].isalpha() and following[1] not in _AFTER_A_LETTER)


_AFTER_A_LETTER = ("is", "then", "comes", "and", "before", "after", "first", "has", "followed", "happens", "or")
