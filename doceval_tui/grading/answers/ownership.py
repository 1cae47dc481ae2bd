"""Whether a reply ties a value to what was asked about, or to a neighbour of it."""

import re
from functools import lru_cache

from doceval_tui.grading.answers.reading import Clause
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.names import NameIndex

_SHARED = re.compile(r"\b(?:both|same|like|also|too|all|each|and|as)\b")
_REACH = 200


def rival_owner(task: Task, clause: Clause, position: int) -> str:
    """The neighbour that the value here is said to belong to, or nothing."""
    if not task.rivals and not task.labels:
        return ""
    offset = position - clause.start
    own = clause.text[max(0, offset - _REACH) : offset + _REACH]
    for text in (own, clause.lead, clause.sentence.heading):
        subjects, rivals = _owners(task, text)
        if not rivals:
            if subjects and (text is not own or not _only_attribute(task, subjects, text)):
                return ""
            continue
        if text is own and subjects:
            nearest = min(subjects + rivals, key=lambda span: _distance(span, min(offset, _REACH)))
            if nearest in subjects or _SHARED.search(text):
                return ""
            return text[slice(*nearest)] if not _only_attribute(task, subjects, text) else text[slice(*rivals[0])]
        if subjects and (max(subjects) > max(rivals) or _SHARED.search(text, max(subjects)[1], max(rivals)[0])):
            return ""
        return "" if text is own and _listed_with_subject(task, clause) else text[slice(*max(rivals))]
    return ""


def _owners(task: Task, text: str) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """Where the text names the subject, and where a neighbour. Of two names that overlap, the longer counts."""
    if not text:
        return [], []
    index = NameIndex(text)
    subjects = [span for name in task.subjects for span in index.find(name)]
    rivals = [span for name in task.rivals if not task.names.find(name) for span in index.find(name)]
    for word, numbers in task.labels.items():
        siblings = _siblings(word, next(iter(numbers)).isdigit()).finditer(text)
        rivals += [found.span() for found in siblings if numbers.isdisjoint(found.groups())]
    kept_rivals = [span for span in rivals if not any(_within(span, other) for other in subjects)]
    return [span for span in subjects if not any(_within(span, other) for other in kept_rivals)], kept_rivals


@lru_cache(maxsize=512)
def _siblings(word: str, in_digits: bool) -> re.Pattern[str]:
    number = r"(\d{1,3})" if in_digits else r"(?<=[ -])([a-z]|i{2,3})"
    return re.compile(rf"\b{word}s?[ -]?{number}\b(?![.,]\d)(?: (?:and|or|&) {number}\b)?")


def _only_attribute(task: Task, subjects: list[tuple[int, int]], text: str) -> bool:
    """Whether the text names the column that was asked about, but not its numbered row."""
    return bool(task.labels) and not any(word in text[slice(*span)] for span in subjects for word in task.labels)


def _listed_with_subject(task: Task, clause: Clause) -> bool:
    """As in "Tier 2 and Tier 1 are capped at $240"."""
    lead = clause.lead.rstrip(", ")
    subjects = _owners(task, lead)[0]
    return clause.text.startswith("and ") and any(end == len(lead) for _, end in subjects) and len(lead.split()) < 9


def _within(inner: tuple[int, int], outer: tuple[int, int]) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _distance(span: tuple[int, int], position: int) -> int:
    return position - span[1] if span[1] <= position else span[0] - position
