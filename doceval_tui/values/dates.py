"""Find dates in text. Where day and month could be either way round, both readings are kept."""

import calendar
import re
from dataclasses import dataclass
from typing import NamedTuple

from doceval_tui.values.ranks import ORDINALS

MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:3]: number for number, name in enumerate(MONTH_NAMES.split(), 1)}
_MONTH = "(?:" + MONTH_NAMES.replace(" ", "|") + r"|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?)"
_DAY = rf"(?:\d{{1,2}}(?:\s?(?:st|nd|rd|th))?|(?:{'|'.join(ORDINALS)})(?=\ of\ |,\ \d{{4}}))"
_YEAR = r"[12]\d{3}"
_DATE = re.compile(
    rf"""(?<![\w./-])(?:
        (?P<iso>{_YEAR}(?P<mark>[-/.])\d\d?(?P=mark)\d\d?)(?:T[\d:.]{{5,15}}Z?)?
      | (?P<year_first>{_YEAR})[-/](?P<month_within>{_MONTH})[-/](?P<day_last>\d\d?)
      | (?P<numeric>\d\d?(?P<sign>[-/.])\d\d?(?P=sign){_YEAR}|\d\d?/\d\d?/\d\d)
      | (?P<day_first>{_DAY})\.?[ -](?:(?:day\ )?of\ )?(?P<month_second>{_MONTH})
        (?:\ ?,?[ -](?P<year_third>{_YEAR})|(?:(?<=-...)-|\ ')(?P<short_year>\d\d))?
      | (?P<month>{_MONTH})\ (?:(?:the\ )?(?P<day>{_DAY})(?:\ ?,?\ ?(?<!\d)(?P<year>{_YEAR}))?
                               |(?:of\ )?(?P<only_year>{_YEAR}))
      | (?P<bare_year>1\d{{3}}|20\d\d)
    )(?![\w%]|[.,/:]\d)
    | (?<=\b{_YEAR}-)(?P<closing_year>1\d{{3}}|20\d\d)(?![\w%-]|[.,/:]\d)""",
    re.IGNORECASE | re.VERBOSE,
)
_MONTH_HINT = re.compile(
    rf"""(?:{"|".join(_MONTHS)})
    (?:(?<=[\d.tdhf][ /-]...)|[a-z]*\.?\ (?:the\ |of\ )?(?:\d|{"|".join(ORDINALS)}))""",
    re.VERBOSE,
)
"""A month with what may be its day before it, or its day or year after it. The "may" of "this may change" is none."""
_NUMERIC_HINT = re.compile(r"[-/.]\d\d?[-/.]\d")
_DIGITS = re.compile(r"\d+")


class Day(NamedTuple):
    """A date with None for each part that is not given."""

    year: int | None
    month: int | None = None
    day: int | None = None

    def fits(self, other: "Day") -> bool:
        """Whether the parts that both give are equal."""
        return all(a is None or b is None or a == b for a, b in zip(self, other, strict=True))

    def covers(self, other: "Day") -> bool:
        """Whether this gives every part of the other, and the same."""
        return all(b is None or a == b for a, b in zip(self, other, strict=True))


@dataclass(frozen=True, slots=True)
class DateMention:
    text: str
    start: int
    end: int
    readings: tuple[Day, ...]
    """One, or two for the likes of 01/02/2024."""


def find_dates(text: str, *, bare_years: bool = False) -> list[DateMention]:
    """Every date, in order. A year on its own counts only with `bare_years`."""
    if not bare_years and not (_MONTH_HINT.search(text.lower()) or _NUMERIC_HINT.search(text)):
        return []
    found = ((match, _readings(match)) for match in _DATE.finditer(text) if bare_years or not _bare_year(match))
    return [DateMention(match[0], match.start(), match.end(), readings) for match, readings in found if readings]


def parse_date(text: str) -> DateMention | None:
    """The date, where the text is one date and nothing else."""
    dates = find_dates(text)
    return dates[0] if len(dates) == 1 and dates[0].text.rstrip(".") == text.strip().rstrip(".") else None


def _bare_year(match: re.Match[str]) -> str | None:
    return match["bare_year"] or match["closing_year"]


def _readings(match: re.Match[str]) -> tuple[Day, ...]:
    if year_alone := _bare_year(match):
        return (Day(int(year_alone)),)
    if match["iso"]:
        candidates = [Day(*map(int, _DIGITS.findall(match["iso"])))]
    elif match["numeric"]:
        first, second, year = map(int, _DIGITS.findall(match["numeric"]))
        year = _in_full(year)
        candidates = [Day(year, second, first)]
        if match["sign"] != ".":
            candidates.insert(0, Day(year, first, second))
    else:
        month = match["month"] or match["month_second"] or match["month_within"]
        named_year = _number(match["year"] or match["year_third"] or match["only_year"] or match["year_first"])
        named_year = _in_full(int(match["short_year"])) if match["short_year"] else named_year
        if month in ("may", "MAY", "march") and named_year is None:
            return ()
        day = _number(match["day"] or match["day_first"] or match["day_last"])
        candidates = [Day(named_year, _MONTHS.get(month[:3].lower(), 0), day)]
    return tuple(filter(_exists, dict.fromkeys(candidates)))


def _in_full(year: int) -> int:
    return year if year >= 100 else year + (2000 if year < 70 else 1900)


def _number(text: str | None) -> int | None:
    return (ORDINALS.get(text.lower()) or int(_DIGITS.findall(text)[0])) if text else None


def _exists(date: Day) -> bool:
    if date.month is None or not 1 <= date.month <= 12:
        return False
    return date.day is None or 1 <= date.day <= calendar.monthrange(date.year or 2000, date.month)[1]
