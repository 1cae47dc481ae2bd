"""Whether a reply ties a value to what was asked about, or to a neighbour of it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.names import NameIndex, name_parts
from doceval_tui.values.units import known_unit
from doceval_tui.values.words import stem

_SHARED = re.compile(r"\b(?:both|same|like|also|too|all|each|and|as)\b")
_BRACKET = re.compile(r"\(([^()]{1,80})\)")
_BACK_TO_THE_QUESTION = re.compile(r" ?(?:but|whereas|while) (?:this|yours?)\b")
_END_OF_RANGE = re.compile(r"(?<=\d[-–])\d")
_INDEX = re.compile(r"(?<=[A-Z_]{2})\(\d+\)|(?<=[A-Z_]{2})\[\d+\]")
_NEXT_WORD = re.compile(r" ([a-z]{3,}s)\b")
_LONGEST_VALUE = 2
"""In words."""
_REACH = 200
_SHORT_LEAD = 8


def rival_owner(task: Task, clause: Clause, position: int, end: int = 0) -> str:
    """The neighbour that the value here is said to belong to, or nothing. A name before `end` is part of the value."""
    if not task.rivals and not task.labels:
        return ""
    offset = position - clause.start
    if (label := _label_after(task, clause, offset)) is not None:
        return label
    text = clause.text[max(0, offset - _REACH) : offset + _REACH]
    subjects, rivals = _owners(task, text)
    value = (min(offset, _REACH), min(offset, _REACH) + end - position)
    rivals = [span for span in rivals if not _within(span, value)]
    if subjects and not _names_row(task, subjects, text):
        subjects = []
    if rivals:
        nearest = min(subjects + rivals, key=lambda span: _distance(span, value[0]))
        is_shared = _SHARED.search(text) if subjects else _is_listed_with_subject(task, clause)
        return "" if nearest in subjects or is_shared else text[slice(*nearest)]
    return "" if subjects or _BACK_TO_THE_QUESTION.match(text) else _inherited_rival(task, clause)


def numbered_name_spans(task: Task, reading: Reading) -> list[Span]:
    """Where digits are part of a name: one of the key's, another of their series, or an index as in `LOCK(3)`."""
    spans = [span for name in task.numbered_names for span in reading.names.find(name)]
    for word, numbers in task.labels.items():
        if min(numbers).isdigit() and stem(word) != task.asked_for:
            spans += [found.span() for found in _series(word, True, reading.lower)]
    return spans + [found.span() for found in _INDEX.finditer(reading.text)]


def _label_after(task: Task, clause: Clause, offset: int) -> str | None:
    """The neighbour in "93.0 (Model B)", or nothing if the subject stands there. None without such a label."""
    label = _BRACKET.match(clause.sentence.text, clause.end - clause.sentence.start)
    if label is None or len(clause.text[offset:].split()) > _LONGEST_VALUE:
        return None
    subjects, rivals = _owners(task, label[1])
    whole = (0, len(label[1]))
    if whole in subjects:
        return ""
    is_claimed = any(_names_row(task, [span], clause.text) for span in _owners(task, clause.text)[0])
    return label[1] if whole in rivals and not is_claimed else None


def _inherited_rival(task: Task, clause: Clause) -> str:
    """The neighbour that the start of the sentence, or the heading above it, speaks of."""
    for text in (clause.lead, clause.sentence.heading):
        subjects, rivals = _owners(task, text)
        if subjects and not _names_row(task, subjects, text):
            subjects = []
        if subjects and (
            not rivals or max(subjects) > max(rivals) or _SHARED.search(text, max(subjects)[1], max(rivals)[0])
        ):
            return ""
        if rivals:
            rival = text[slice(*max(rivals))]
            # A neighbouring row goes on owning the clauses after it. A column is done once it has had its value.
            is_done = (
                any(map(str.isdigit, text.replace(rival, "")))
                and not _is_row(task, rival)
                and task.stems & clause.stems
            )
            return "" if is_done else rival
    return ""


@lru_cache(maxsize=256)
def _owners(task: Task, text: str) -> tuple[list[Span], list[Span]]:
    """Where the text names the subject, and where a neighbour. Of two names that overlap, the longer counts."""
    if not text:
        return [], []
    index = NameIndex(text)
    subjects = [span for name in task.subjects for span in index.find(name)]
    rivals = [span for name in task.rivals for span in index.find(name) if not _END_OF_RANGE.match(text, span[0])]
    for word, numbers in task.labels.items():
        siblings = _series(word, min(numbers).isdigit(), text)
        rivals += [found.span() for found in siblings if numbers.isdisjoint(found.groups())]
    kept_rivals = [span for span in rivals if not any(_within(span, other) for other in subjects)]
    return [span for span in subjects if not any(_within(span, other) for other in kept_rivals)], kept_rivals


def _series(word: str, in_digits: bool, text: str) -> Iterator[re.Match[str]]:
    """The names such as "year 3". In "that year 30 days are given", the number belongs to its unit."""
    for found in _siblings(word, in_digits).finditer(text):
        following = _NEXT_WORD.match(text, found.end())
        if not (following and known_unit(following[1])):
            yield found


@lru_cache(maxsize=512)
def _siblings(word: str, in_digits: bool) -> re.Pattern[str]:
    number = r"(\d{1,3})" if in_digits else r"(?<=[ -])([b-hj-z]|i{2,3}|a(?! \w+ (?:of|for)))"
    return re.compile(rf"\b{word}s?[ -]?{number}\b(?![.,]\d)(?: (?:and|or|&) {number}\b)?")


def _is_row(task: Task, rival: str) -> bool:
    parts = name_parts(rival)
    rows = (name_parts(wrong.owner) for wrong in task.answer.wrong if wrong.why == "row")
    return (bool(parts) and parts[0] in task.labels) or (bool(task.answer.subject) and parts in rows)


def _names_row(task: Task, subjects: list[Span], text: str) -> bool:
    """False where the question has a numbered row, such as Tier 2, and the text names only the column."""
    return not task.labels or any(word in text[slice(*span)] for span in subjects for word in task.labels)


def _is_listed_with_subject(task: Task, clause: Clause) -> bool:
    """As in "Tier 2 and Tier 1 are capped at $240"."""
    lead = clause.lead.rstrip(", ")
    ends_in_subject = any(end == len(lead) for _, end in _owners(task, lead)[0])
    return clause.text.startswith("and ") and ends_in_subject and len(lead.split()) <= _SHORT_LEAD


def _within(inner: Span, outer: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _distance(span: Span, position: int) -> int:
    return position - span[1] if span[1] <= position else span[0] - position
