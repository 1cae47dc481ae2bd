"""A value in shorthand, such as `Mon-Fri`, `9:00 AM` or `Email + Chat`, as a reply may write it out."""

import re
from collections.abc import Iterator
from functools import lru_cache

from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.dates import MONTH_NAMES
from doceval_tui.values.number_phrases import NUMBER_WORDS
from doceval_tui.values.words import STOP_WORDS, word_set

DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_SHORTHAND = """hr=human resources, qa=quality assurance, vp=vice president, ceo=chief executive officer,
    cfo=chief financial officer, cto=chief technology officer, coo=chief operating officer,
    ciso=chief information security officer, dept=department, mgr=manager, mgmt=management, dir=director,
    asst=assistant, sr=senior, jr=junior, admin=administrator, exec=executive, ops=operations, intl=international,
    std=standard, req=request, sec=second, mo=month, yr=year, wk=week, biz=business, int=integer, bool=boolean,
    str=string, eol=end of life, lts=long term support, q1=first quarter, q2=second quarter, q3=third quarter,
    q4=fourth quarter, h1=first half, h2=second half, sev=severity, fall=autumn"""
IN_FULL = dict(pair.strip().split("=") for pair in _SHORTHAND.split(","))
_SAME = [
    *map(list, IN_FULL.items()),
    *([day, day[:3], day[:4], day[:5]] for day in DAY_NAMES),
    *([month, month[:3], month[:4]] for month in MONTH_NAMES.split() if month != "may"),
]
_WRITTEN = {
    word: rf"(?:{'|'.join(dict.fromkeys(group)).replace(' ', '[ -]')})s?\.?(?: of(?= \d))?"
    for group in _SAME
    for word in group
}
_IN_WORDS = {str(value): word for word, value in NUMBER_WORDS.items()}
_ALL_DAY = r"24 ?[x×/] ?{days}|24 hours(?: a day| per day)?(?:,| and)? (?:{days}|{word}) days a week"
_IDIOMS = (
    (pattern(r"24 ?[x×/] ?7"), _ALL_DAY.format(days=7, word="seven") + r"|a?round[ -]the[ -]clock"),
    (
        pattern(r"24 ?[x×/] ?5"),
        _ALL_DAY.format(days=5, word="five") + r"|24 hours a day,? (?:on weekdays|mon[a-z]* [a-z]+ fri[a-z]*)",
    ),
    (pattern(r"mon(?:day)? ?(?:[-–]|to|through) ?fri(?:day)?"), r"(?:on )?weekdays"),
    (pattern(r"(?:12 )?(?:noon|midday)"), r"noon|midday|12(?::00)? ?p[.]?m|12:00(?! ?a)"),
    (pattern(r"(\d+)(?::00)? ?am ?(?:[-–]|to) ?(\d+)(?::00)? ?pm"), r"\1 ?(?:[-–]|to) ?\2(?! ?am)"),
)
_TOKEN = pattern(
    rf"""(?P<clock>(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?!:)|(?= ?[ap]\.?m\b)) ?(?:(?P<half>[ap])\.?m\b\.?)?)
    |(?P<times>(?<=\d) ?[x×] ?(?=\d))|(?P<ratio>(?<=\d):(?=\d))|(?P<per>(?<=[a-z])/(?=\d*[a-z]))
    |(?P<to> ?[-–] ?| to | through )|(?P<number>\d+(?:\.\d+)?)
    |(?P<word>\b(?:{"|".join(word for word in _WRITTEN if not word.isalpha())})\b|[a-z]+)\.?|(?P<other>.)"""
)
_LINKS = {
    "times": r" ?(?:[a-z]{1,2} ?)?(?:[x×]|by) ?",
    "ratio": r"(?: ?: ?| to )",
    "per": r" ?(?:/|per|an?|every|each) ?",
    "to": r" ?(?:[-–]|to|through|thru|until|till|and)? ?",
}
_PARTS_OF_DAY = {"a": r"a\.?m\b\.?|in the morning", "p": r"p\.?m\b\.?|in the (?:afternoon|evening)"}
_GROUPED_CODE = pattern(r"(?:[a-z]{2}|\()?\d{2,5}(?:\)?[ -]\d{2,7}){2,8}")
"""A telephone or account number."""
_ZONES = {"e": "eastern", "c": "central", "m": "mountain", "p": "pacific"}
_CLOCK = r"\d\d?(?::\d\d(?: ?[ap]\.?m\b\.?)?| ?[ap]\.?m\b\.?)"
_DAY = "|".join(f"{day[:3]}[a-z]*" for day in DAY_NAMES)
_PIECE = pattern(rf"{_CLOCK}(?: ?(?:[-–]|to) ?{_CLOCK})?|\b(?:{_DAY}) ?(?:[-–]|to) ?(?:{_DAY})|\w+")
_ZONE = pattern(r"([ecmp])[sd]?t")
_JOINER = pattern(r",? (?:\+|&|and) |, ")
_JOINED_BY = r"(?:,? (?:\+|&|and|plus|as well as) |, |/)(?:the |your |an? )?(?:(?!not |no |or )\w+ )??"
_ORDINARY_WORDS = word_set("sun sat mar wed hr hrs")
_MOST_JOINED = 5
_MOST_WORDS = 10
_NOON = 12
_SLACK = 40
"""In characters."""


def notation_spans(reading: Reading, name: str) -> Iterator[Span]:
    for written, parts in _patterns(name.lower()) if name.count(" ") < _MOST_WORDS else ():
        for found in written.finditer(reading.lower):
            if reading.text[slice(*found.span())].rstrip(".") not in _ORDINARY_WORDS and all(
                part.search(found[0]) for part in parts
            ):
                yield found.start(), found.end() - found[0].endswith(".")


def scattered_spans(_: Task, reading: Reading, name: str) -> Iterator[Span]:
    """Hours such as `Mon-Fri 9am-5pm ET`, where the days, the times and the zone stand together in any order."""
    lower = name.lower()
    pieces = [piece for piece in _PIECE.findall(lower) if piece not in STOP_WORDS] if clock_times(lower) else []
    places = [min(_places(reading, piece), default=None) for piece in pieces]
    found = [span for span in places if span]
    if 1 < len(found) == len(pieces) and max(found)[1] - min(found)[0] < len(name) + _SLACK:
        yield min(found)[0], max(found)[1]


def _places(reading: Reading, piece: str) -> list[Span]:
    zone = _ZONE.fullmatch(piece)
    names = (_ZONES[zone[1]], *(f"{zone[1]}{rest}" for rest in ("t", "st", "dt"))) if zone else (piece,)
    names += ("every day", "each day") if piece == "daily" else ()
    return [*notation_spans(reading, piece), *(span for name in names for span in reading.names.find(name))]


def clock_times(lower: str) -> set[tuple[int, str]]:
    """Each time of day in a text, as its hour of 24 and its minutes."""
    return (
        {_time(token) for token in _TOKEN.finditer(lower) if token["clock"]} if ":" in lower or "m" in lower else set()
    )


def _time(token: re.Match[str]) -> tuple[int, str]:
    hour, half = int(token["hour"]), token["half"]
    return hour % _NOON + _NOON * (half == "p") if half else hour, token["minute"] or "00"


@lru_cache(maxsize=8192)
def _patterns(name: str) -> list[tuple[re.Pattern[str], list[re.Pattern[str]]]]:
    """Each with the parts that it must hold. None for a name with no shorthand, which is found as it stands."""
    ways = [idiom.sub(way, name) for idiom, way in _IDIOMS if idiom.fullmatch(name)]
    if any(_is_shorthand(token) for token in _TOKEN.finditer(name)):
        ways.append(_written_out(name))
    if _GROUPED_CODE.fullmatch(name):
        ways.append("[) .-]{0,2}".join(filter(str.isalnum, name)))
    found = [(_whole(way), list[re.Pattern[str]]()) for way in ways]
    if 1 < len(parts := [_written_out(part) for part in _JOINER.split(name)]) <= _MOST_JOINED:
        any_part = f"(?:{'|'.join(parts)})"
        found.append((_whole(f"{any_part}(?:{_JOINED_BY}{any_part}){{{len(parts) - 1}}}"), list(map(_whole, parts))))
    return found


def _whole(way: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w:])(?<!\d[.,])(?:{way})(?![\w]|[:.]\d)")


def _is_shorthand(token: re.Match[str]) -> bool:
    return bool(token["clock"] or token["times"] or token["ratio"] or token["per"] or token["word"] in _WRITTEN)


def _written_out(name: str) -> str:
    return "".join(map(_token, _TOKEN.finditer(name)))


def _token(token: re.Match[str]) -> str:
    if token["clock"]:
        return _clock(*_time(token))
    if number := token["number"]:
        return f"(?:{re.escape(number)}|{_IN_WORDS.get(number, number)})(?: (?=[a-z]))??"
    if word := token["word"]:
        return _WRITTEN.get(word) or f"{word}s?"
    return _LINKS.get(token.lastgroup or "") or (" ?" if token[0] == " " else re.escape(token[0]))


def _clock(hour: int, minute: str) -> str:
    """On either clock. Without its am or pm, an afternoon hour is another time."""
    dial, minutes = hour % _NOON or _NOON, rf"(?:[:.]{minute})" + ("?" if minute == "00" else "")
    ways = [
        rf"(?:0?{dial}|{_IN_WORDS[str(dial)]}){minutes}(?: o'clock)? ?(?:{_PARTS_OF_DAY['ap'[hour >= _NOON]]})",
        rf"0?{hour}[:.]{minute}(?! ?[ap]\.?m\b)",
        {(_NOON, "00"): "(?:12 )?(?:noon|midday)", (0, "00"): "midnight"}.get((hour, minute)),
    ]
    return f"(?:{'|'.join(filter(None, ways))})"
