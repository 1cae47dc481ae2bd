"""A name of which a reply has only a part, which is for a person to judge."""

import re

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.everyday import is_everyday
from doceval_tui.grading.answers.finding import Finding, Span, quoted, unclear
from doceval_tui.grading.answers.literals import is_address, is_literal
from doceval_tui.grading.answers.naming import content_parts
from doceval_tui.grading.answers.notation import clock_times
from doceval_tui.grading.answers.passing import (
    is_by_the_way,
)
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.names import name_parts

_SOME = 0.3
"""The share of a description's words that leaves a doubt."""
_LONG_NAME = 5
"""In words."""
_GLUED = re.compile(r"\b(?:\d+[A-Z]|[A-Z]+\d)\w*")


def _lacking_a_word(task: Task, reading: Reading, name: str) -> Span | None:
    """Where a long name stands with one of its inner words left out."""
    parts = name.split()
    inner = [place for place in range(1, len(parts) - 1) if parts[place].isalpha()] if len(parts) >= _LONG_NAME else []
    shortened = (" ".join(parts[:place] + parts[place + 1 :]) for place in inner)
    return next((span for text in shortened if not task.names.find(text) for span in reading.names.find(text)), None)


def _has_figures(task: Task, reading: Reading, name: str) -> bool:
    """Whether the reply has just the numbers of a code such as `443/TCP`, which people write in many ways."""
    parts = name_parts(name)
    wanted = {part for part in parts if part[0].isdigit()}
    said = {part for part in reading.names.parts if part[0].isdigit()}.difference(task.names.parts)
    is_spelt_out = (
        is_literal(name) or clock_times(name.lower()) or not all(map(reading.names.find, _GLUED.findall(name)))
    )
    return len(parts) > 1 and len("".join(wanted)) > 1 and said == wanted and not is_spelt_out


def partly_named(task: Task, reading: Reading) -> Finding | None:
    """Part of a name, such as a surname, or a description in other words, is for a person to judge."""
    telling = " ".join(sentence.text for sentence in reading.statements if not is_by_the_way(task, reading, sentence))
    said = set(content_parts(telling)) - task.all_stems - phrases.GENERIC
    if reading.doubt or not reading.statements:
        return None
    opening = (reading.statements[0].start, reading.statements[0].end)
    for name in (name for name in task.answer.accept if not is_everyday(task, name) and not is_address(name)):
        if _has_figures(task, reading, name):
            return unclear(f"Has the figures of {quoted(name)}, in other words.", opening)
        if nearly := _lacking_a_word(task, reading, name):
            return unclear(f"Gives {quoted(name)} but for one word.", nearly)
        parts = set(content_parts(name))
        describes = name[1:].islower() and not any(map(str.isdigit, name))
        is_part = said <= parts and any(map(str.isalpha, said))
        if is_part or (describes and len(said & parts) >= len(parts - task.stems) * _SOME > 0):
            return unclear(f"Gives only part of {quoted(name)}.", opening)
    return None
