"""Names as people shorten them or spell them out: by initials, by a common abbreviation, or a town without its land."""

import re
from collections.abc import Iterator

from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import words

_SAME_NAME = (
    ("United States", "United States of America", "USA", "US", "U.S.", "U.S.A."),
    ("United Kingdom", "UK", "U.K."),
    ("European Union", "EU", "E.U."),
    ("United Arab Emirates", "UAE"),
    ("JPG", "JPEG", ".jpg"),
)
_SAME_OPENING = (("Saint ", "St ", "St. "), ("Mount ", "Mt ", "Mt. ", ""))
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+(?: (?:(?:of|and|for|the) ){0,2}[A-Z][a-z]+){2,6}")
_SMALL_INITIAL = re.compile(r"[A-Z]o[A-Z]")
"""Such as HoD."""
_CAPITAL = re.compile(r"\b[A-Z]")
_PLACE = re.compile(r"(?P<town>[A-Z][^,\d]{2,}), (?P<land>[A-Z][^,\d]+)")
_OTHER_LAND = re.compile(r",? [A-Z]")
_FEWEST_INITIALS = 3


def short_form_spans(task: Task, reading: Reading, name: str) -> Iterator[Span]:
    for form in _abbreviated(task, name):
        # In lower case, "us" and "cap" are ordinary words.
        yield from (span for span in reading.names.find(form) if not form.isupper() or reading.text[span[0]].isupper())
    if name.isupper() and len(name) >= _FEWEST_INITIALS:
        yield from (found.span() for found in _CAPITALISED.finditer(reading.text) if _initials(found[0]) == name)
    elif _SMALL_INITIAL.fullmatch(name):
        spelt = r"\w+ ".join(name.lower())
        yield from (found.span() for found in re.finditer(rf"\b{spelt}\w+", reading.lower))
    if (place := _PLACE.fullmatch(name)) and "where" in words(task.ask):
        yield from (span for span in reading.names.find(place["town"]) if not _OTHER_LAND.match(reading.text, span[1]))


def _abbreviated(task: Task, name: str) -> Iterator[str]:
    for group in _SAME_NAME:
        if name.removeprefix("the ") in group:
            yield from group
    for openings in _SAME_OPENING:
        if opening := next((opening for opening in openings if opening and name.startswith(opening)), ""):
            yield from (other + name.removeprefix(opening) for other in openings)
    initials = _initials(name) if _CAPITALISED.fullmatch(name) else ""
    if len(initials) >= _FEWEST_INITIALS and all(_initials(known.text) != initials for known in task.answer.wrong):
        yield initials


def _initials(name: str) -> str:
    return "".join(_CAPITAL.findall(name.removeprefix("The ")))
