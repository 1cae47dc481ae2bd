"""Find the names of an answer key in a reply: as written, by an alias, misspelt, or with their words rearranged."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from rapidfuzz.distance import Levenshtein

from doceval_tui.grading.answers.everyday import everyday_spans, is_everyday, setting_spans
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.literals import is_another_literal, is_literal, version_spellings
from doceval_tui.grading.answers.negative import is_negative_name, negative_spans
from doceval_tui.grading.answers.notation import IN_FULL, notation_spans, scattered_spans
from doceval_tui.grading.answers.people import person_spans
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.short_forms import short_form_spans
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.names import name_parts
from doceval_tui.values.ranks import rank_of
from doceval_tui.values.unit_table import CURRENCIES
from doceval_tui.values.units import known_unit
from doceval_tui.values.words import STOP_WORDS, WORD, stem

Key = TypeVar("Key")

_GLOSSED = re.compile(r"(.{2,}?) \(([^()]{2,})\)\.?")
_OR_LATER = re.compile(r"(.*[A-Za-z] \d[\d.]*)(?:\+| (?:or|and) (?:later|newer|higher|above|up))")
_BEFORE_NUMBER = re.compile(r" (?=[\d.]+$)")
_FAMILY = re.compile(r"[A-Z][A-Za-z]{3,}(?=-\d)")
_NOTHING = re.compile(r"(?!)")
_SKIPPED = STOP_WORDS | {"st", "nd", "rd", "th"}
_ENDING = 4
_SLACK = 2
"""How many other words may stand among those of a name."""
_SHORTEST_MISSPELT = 7


@lru_cache(maxsize=8192)
def variants(task: Task, name: str) -> tuple[str, ...]:
    """A name's aliases, and both halves of one such as "Chief Financial Officer (CFO)"."""
    names = list(task.spellings(name))
    others = [text for text in (*task.answer.accept, *(w.text for w in task.answer.wrong)) if text != name]
    if glossed := _GLOSSED.fullmatch(name):
        halves = [half for half in glossed.groups() if not any(half in other for other in others)]
        names += [half for half in halves if half == glossed[1] or half.isupper() or len(half.split()) > 1]
    if (floor := _OR_LATER.fullmatch(name)) and not any(floor[1] in other for other in others):
        names += [floor[1], _BEFORE_NUMBER.sub(" version ", floor[1])]
    names += [version for version in version_spellings(name) if version not in others]
    if task.offers_choice and (short := _shortened(task, name)):
        names.append(short)
    if task.answer.direction:
        names += filter(None, (_first_word(task, name), _family(task, name)))
    return tuple(names)


def _shortened(task: Task, name: str) -> str:
    """One of two options without the words at either end that they share: "Gold" of "Gold plan" and "Basic plan"."""
    options = [text.split() for text in (*task.answer.accept[:1], *(known.text for known in task.answer.wrong))]
    if len(options) != 2 or name.split() not in options:
        return ""
    for end in (0, -1):
        while min(map(len, options)) > 1 and options[0][end] == options[1][end]:
            for option in options:
                option.pop(end)
    short = " ".join(options[name != task.answer.accept[0]])
    return short if sum(map(str.isalpha, short)) and len(short) > 2 and short.lower() not in STOP_WORDS else ""


def _first_word(task: Task, name: str) -> str:
    """Of an option such as "Falcon2 40B", if it is a name that the question has nowhere else."""
    first, _, rest = name.partition(" ")
    is_model = first[:1].isalpha() and any(map(str.isdigit, first)) and rest[:1].isdigit()
    return first if is_model and task.question.count(first) == 1 else ""


def _family(task: Task, name: str) -> str:
    """ "Falcon" of an option such as "Falcon-2.1 40B", if the question has no other."""
    found = _FAMILY.match(name)
    return found[0] if found and task.question.lower().count(found[0].lower()) == 1 else ""


def exact_spans(task: Task, reading: Reading, name: str) -> list[Span]:
    if is_everyday(task, name):
        return list(everyday_spans(task, reading, name))
    if is_negative_name(name) and task.answer.kind in ("entity", "text") and not task.offers_choice:
        return sorted(negative_spans(reading, name)) or reading.names.find(name)
    spans: set[Span] = set()
    for spelling in variants(task, name):
        found = reading.names.find(spelling)
        if len(spelling) == 1 or (spelling.lower() in STOP_WORDS and not spelling.islower()):
            found = [span for span in found if _is_meant_as_name(reading, span, spelling)]
        if not name_parts(spelling) and (start := reading.text.find(spelling)) >= 0:
            found = [(start, start + len(spelling))]
        spans.update(span for span in found if not is_another_literal(reading.text, span, spelling))
        if not is_literal(spelling):
            spans.update(span for span in notation_spans(reading, spelling) if not overlaps(span, found))
    return sorted(spans)


def overlaps(span: Span, others: Iterable[Span]) -> bool:
    return any(span[0] < end and start < span[1] for start, end in others)


def loose_spans(task: Task, reading: Reading, name: str) -> list[Span]:
    """Where all the words of the name stand close together, in any order or inflection, or with one letter off."""
    if is_literal(name) or is_everyday(task, name) or is_negative_name(name):
        return []
    spans: set[Span] = set()
    squeezed = _squeezed(reading.lower)
    for spelling in variants(task, name):
        spans.update(_gathered(task, reading, spelling))
        if _squeezed(spelling)[-_ENDING:] in squeezed:  # spares building a pattern that cannot match
            spans.update(found.span() for found in _respaced(spelling).finditer(reading.text))
    spans = {span for span in spans if not is_another_literal(reading.text, span, name)}
    if (unit := known_unit(name)) in CURRENCIES:
        spans.update(word.span() for word in WORD.finditer(reading.text) if known_unit(word[0]) == unit)
    otherwise = (person_spans, short_form_spans, setting_spans, scattered_spans)
    return sorted(spans or {span for find in otherwise for span in find(task, reading, name)})


def _squeezed(text: str) -> str:
    return text.lower().replace(" ", "").replace("-", "")


@lru_cache(maxsize=4096)
def _respaced(name: str) -> re.Pattern[str]:
    """Matches the name with its spaces elsewhere, as in "e-mail"."""
    letters = [char for char in name if char.isalnum()]
    if not all(map(str.isalpha, letters)) or not 5 <= len(letters) <= 40:
        return _NOTHING
    spaced = "[ -]?".join(letters)
    return re.compile(rf"(?:\b|(?<=[a-z])(?=[A-Z])|(?<= the)|(?<= is))(?i:{spaced})(?=\b|\d{{1,3}}[.,]|of )")


def without_nested(found: Iterable[tuple[Span, Key]]) -> list[tuple[Span, Key]]:
    """In order of place. Of two names that overlap the longer is kept, so "Deputy CFO" is not read as "CFO"."""
    kept: list[tuple[Span, Key]] = []
    for span, key in sorted(found, key=lambda entry: (entry[0][0], -entry[0][1])):
        if not kept or span[1] > kept[-1][0][1]:
            kept.append((span, key))
    return kept


def content_parts(name: str) -> list[str]:
    parts = name_parts(name)
    return [_root(part) for part in parts if part not in STOP_WORDS or (len(part) == 1 and part == parts[-1])]


@lru_cache(maxsize=65536)
def _root(part: str) -> str:
    """One form for a word's inflections, and for 2, II and second."""
    return str(rank_of(part) or stem(IN_FULL.get(part, part)))


def _needed(task: Task, name: str) -> list[str]:
    """A name's words, less a last one that the question has already said, as "river" in "which river"."""
    parts = content_parts(name)
    if len(parts) < 2 or task.stems.issuperset(parts):
        return parts
    last = parts[-1]
    is_implied = last in task.stems and last.isalpha() and len(last) > 2
    # A question on a document also has the words of a row's name, which say nothing of what is asked for.
    if is_implied and not any(last in content_parts(subject) for subject in task.answer.subject):
        return parts[:-1]
    return parts


def _gathered(task: Task, reading: Reading, name: str) -> Iterator[Span]:
    needed, spelt, is_list = _needed(task, name), name_parts(name), "," in name or " and " in name
    if not needed or all(len(part) < 3 for part in needed):
        return
    wanted, breaks = set(needed), () if is_list else ("\n", ";", ", ")
    # The number in a name such as "Tier 1" has to stand by its word.
    slack = 0 if any(len(part) < 3 or part.isdigit() for part in needed) else _SLACK
    index, latest, position = reading.names, dict[str, tuple[int, int]](), 0
    for place, part in enumerate(index.parts):
        word = _which(part, wanted, spelt)
        position += bool(word) or part not in _SKIPPED
        if not word:
            continue
        latest[word] = (position, place)
        first_position, first_place = min(latest.values())
        if len(latest) == len(wanted) and position - first_position < len(wanted) + slack:
            span = index.spans[first_place][0], index.spans[place][1]
            if not any(mark in reading.text[slice(*span)] for mark in breaks) and _stands_apart(reading, span):
                yield span
                latest = {}


def _which(word: str, wanted: set[str], spelt: tuple[str, ...]) -> str:
    """The wanted stem that this word is, or is one letter off."""
    if _root(word) in wanted:
        return _root(word)
    if len(word) < _SHORTEST_MISSPELT - 1 or not word.isalpha():
        return ""
    near = (
        other for other in spelt if other[:3] == word[:3] and len(other) >= _SHORTEST_MISSPELT and stem(other) in wanted
    )
    return next((stem(other) for other in near if Levenshtein.distance(word, other, score_cutoff=1) <= 1), "")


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
