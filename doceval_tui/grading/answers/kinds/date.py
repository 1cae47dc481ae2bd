"""A date, as exact as the document gives it."""

import re
from calendar import monthrange
from functools import lru_cache
from itertools import pairwise, permutations

from doceval_tui.grading.answers.commitment import judge_mentions
from doceval_tui.grading.answers.finding import Finding, quoted, unclear
from doceval_tui.grading.answers.kinds.entity import grade_entity
from doceval_tui.grading.answers.mention import Mention
from doceval_tui.grading.answers.phrases import pattern, stem_set
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.dates import MONTH_NAMES, DateMention, Day, find_dates
from doceval_tui.values.eras import find_eras
from doceval_tui.values.words import words

_FOOTNOTE_ON_YEAR = re.compile(r"(?<=\b[12]\d{3})\d{1,3}(?=[.,]?(?:\s|$))")
_PART_OF_YEAR = re.compile(r"^(?:[QH][1-4]|Spring|Summer|Fall|Autumn|Winter) \d{4}$")
_MONTH_OF_YEAR = re.compile(r"^(\d\d)/(\d{4})$")
_PERIOD_LINK = re.compile(r" ?[-–] ?|,? (?:to|until|till|through) |(?P<between>,? and )")
_LOOSE_DAY = pattern(
    rf"""\b(?:(?P<end>end|last day)|start|beginning|first day) of (?P<month>{MONTH_NAMES.replace(" ", "|")})\b
    (?! \d\d?\b)(?: (?P<year>[12]\d{{3}}))?|(?<![\w/.])(?!24/7)[0-3]?\d/[0-3]?\d(?![\w/]|\.\d| of\b)"""
)
_STARTING = stem_set("start begin began commence first open launch founded born join become effect come")
_ENDING = stem_set("end finish complete close stop expire die leave retire")
_HERALDING = stem_set("announce unveil propose design")
"""What comes before an event, on a date that is not the event's."""


def grade_date(task: Task, reading: Reading) -> Finding | None:
    if all(map(_PART_OF_YEAR.search, task.answer.accept)):
        return grade_entity(task, reading)
    expected = [day for text in task.answer.accept for day in _days(text)]
    eras = _era_mentions(task, reading, any(day.year for day in expected))
    if not expected or (eras and not any(era.is_right for era in eras)):
        return judge_mentions(task, reading, eras) or grade_entity(task, reading)
    if "year" in words(task.ask)[:4]:
        expected = [Day(day.year) if day.year else day for day in expected]
    text = _FOOTNOTE_ON_YEAR.sub(lambda digits: " " * len(digits[0]), reading.text)
    found = find_dates(text, bare_years=True)
    if all(day.day for day in expected):
        found = _with_loose_days(reading, found)
    dates = [(date, reading.clause_at(date.start)) for date in found]
    mentions = [_mention(task, date, clause, expected) for date, clause in dates if clause]
    mentions = _without_other_ends(task, reading, mentions)
    for mention in mentions if _is_half_of_period(task, [date for date, _ in dates]) else ():
        mention.match = "close" if mention.is_right else mention.match
    finding = judge_mentions(task, reading, sorted([*mentions, *eras], key=lambda mention: mention.start))
    return finding or grade_entity(task, reading) or _only_era(task, reading, expected)


def _with_loose_days(reading: Reading, found: list[DateMention]) -> list[DateMention]:
    """Where a day is asked for, "the end of March" and "3/31" are days too."""
    days = {date.start: date for date in found}
    for said in _LOOSE_DAY.finditer(reading.lower):
        if said["month"]:
            year, month = int(said["year"] or 0) or None, MONTH_NAMES.split().index(said["month"]) + 1
            readings = [Day(year, month, monthrange(year or 2001, month)[1] if said["end"] else 1)]
            days.pop(said.start("month"), None)
        else:
            readings = [Day(None, *map(int, pair)) for pair in permutations(said[0].split("/"))]
        days[said.start()] = DateMention(reading.text[slice(*said.span())], *said.span(), tuple(readings))
    return [days[start] for start in sorted(days)]


def _mention(task: Task, date: DateMention, clause: Clause, expected: list[Day]) -> Mention:
    mention = Mention(date.start, date.end, clause, "wrong")
    mention.given = not set(date.readings).isdisjoint(_days(task.question))
    # Where a year is accepted and so is a day in it, another day of that year is wrong.
    exact = [day for day in expected if not any(other != day and other.covers(day) for other in expected)]
    fits = any(said.fits(day) and (said.year or day.day) for said in date.readings for day in exact)
    if _covers(date.readings, exact) or (_covers(date.readings, expected) and (fits or not date.readings[0].month)):
        mention.match = "right"
    elif fits:
        mention.match, mention.loose = "close", True
    else:
        mention.known = next((w for w in task.answer.wrong if _covers(date.readings, list(_days(w.text)))), None)
        # Where a day is wanted, a year on its own is background, as in "the 2019 edition".
        mention.loose = not mention.known and not date.readings[0].month and all(day.day for day in expected)
        earlier = _HERALDING | _STARTING if task.stems & _ENDING and not task.stems & _STARTING else _HERALDING
        mention.loose |= bool(clause.stems & earlier - task.stems) and not mention.known
    return mention


def _without_other_ends(task: Task, reading: Reading, mentions: list[Mention]) -> list[Mention]:
    """Of "from 2030 to 2034", only the end that was asked for. Where neither was, either year may answer."""
    asks_start, asks_end = bool(task.stems & _STARTING), bool(task.stems & _ENDING)
    dropped = set()
    for first, last in pairwise(mentions):
        link = _PERIOD_LINK.fullmatch(reading.lower, first.end, last.start)
        is_list = link and link["between"] and not reading.lower.endswith("between ", 0, first.start)
        if link is None or is_list or (asks_start and asks_end):
            continue
        if asks_start or asks_end:
            dropped.add(last if asks_start else first)
        elif last.is_right and reading.text[slice(*first.span)].isdigit():
            dropped.add(first)
    return [mention for mention in mentions if mention not in dropped]


def _is_half_of_period(task: Task, dates: list[DateMention]) -> bool:
    """Whether the answer runs from one date to another, and the reply has only one date."""
    return len(dates) == 1 and all(len(find_dates(text, bare_years=True)) == 2 for text in task.answer.accept)


def _era_mentions(task: Task, reading: Reading, has_days: bool) -> list[Mention]:
    """The decades and centuries of a reply, where the answer is one. Beside a day, only those that are right."""
    spelt = (f"{text} ad" if text.isdigit() else text.lower() for text in task.answer.accept)
    expected = [era for text in spelt for era in find_eras(text)]
    mentions = []
    for era in find_eras(reading.lower) if expected else ():
        is_right = any(era.fits(other) for other in expected)
        if (is_right or not has_days) and (clause := reading.clause_at(era.span[0])):
            mentions.append(Mention(*era.span, clause, "right" if is_right else "wrong"))
    return mentions


def _only_era(task: Task, reading: Reading, expected: list[Day]) -> Finding | None:
    """The right decade or century, which is not wrong and not the date either."""
    for era in find_eras(reading.lower):
        if any(day.year in era.years for day in expected):
            said = quoted(reading.text[slice(*era.span)])
            return unclear(f"Gives only {said}; expected {task.expected}.", era.span)
    return None


@lru_cache(maxsize=4096)
def _days(text: str) -> tuple[Day, ...]:
    if month := _MONTH_OF_YEAR.match(text):
        return (Day(int(month[2]), int(month[1])),)
    return tuple(day for date in find_dates(" ".join(text.split()), bare_years=True) for day in date.readings)


def _covers(readings: tuple[Day, ...], expected: list[Day]) -> bool:
    return any(said.covers(day) for said in readings for day in expected)
