"""A date, as exact as the document gives it."""

from functools import lru_cache

from doceval_tui.grading.answers.commitment import Mention, judge_mentions
from doceval_tui.grading.answers.finding import Finding
from doceval_tui.grading.answers.kinds.entity import grade_entity
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.dates import Day, find_dates
from doceval_tui.values.words import words


def grade_date(task: Task, reading: Reading) -> Finding | None:
    expected = [day for text in task.answer.accept for day in _days(text)]
    if not expected:
        return grade_entity(task, reading)
    if "year" in words(task.ask)[:4]:
        expected = [Day(day.year) if day.year else day for day in expected]
    mentions = []
    for date in find_dates(reading.text, bare_years=True):
        clause = reading.clause_at(date.start)
        if clause is None:
            continue
        mention = Mention(date.start, date.end, clause, "wrong")
        mention.given = not set(date.readings).isdisjoint(_days(task.question))
        if _covers(date.readings, expected):
            mention.match = "right"
        elif any(said.fits(day) and (said.year and day.year or said.day and day.day) for said in date.readings for day in expected):
            mention.diagnosis, mention.loose = "incomplete", True
            mention.match = "close" if any(said.month for said in date.readings) else "wrong"
        else:
            mention.known = next((w for w in task.answer.wrong if _covers(date.readings, list(_days(w.text)))), None)
        mentions.append(mention)
    return judge_mentions(task, reading, mentions) or grade_entity(task, reading)


@lru_cache(maxsize=4096)
def _days(text: str) -> tuple[Day, ...]:
    return tuple(day for date in find_dates(" ".join(text.split()), bare_years=True) for day in date.readings)


def _covers(readings: tuple[Day, ...], expected: list[Day]) -> bool:
    return any(said.covers(day) for said in readings for day in expected)
