"""Read the unit, counted noun or rate that follows a number."""

import re

from doceval_tui.values.number_phrases import NOT_COUNTED
from doceval_tui.values.unit_table import UNITS
from doceval_tui.values.units import known_unit
from doceval_tui.values.words import singular, word_set

_GAP = r"[ \u00a0\u202f\u2009\n]"
_TOKEN = r"(?:dB\(A\)|N·m|[%$€£¥₹¢℃℉×]|[°º]\ ?[CFcf]\b|°|m[23]\b|[^\W\d_]{1,30}(?!\w))"
_UNIT_WORDS = re.compile(rf"(?P<gap>{_GAP}|-)?({_TOKEN})(?:[ \n-]({_TOKEN}))?(?:[ \n-]({_TOKEN}))?")
_PER = re.compile(r" ?(?P<slash>/) ?| (?P<per>per)[ -]| (?:a|an|each|every) ", re.IGNORECASE)
_SHORT_PERIOD = re.compile(r" (?:(?P<year>p\.a\b\.?|pa\b)|(?P<month>pcm\b)|(?P<week>pw\b))")
_NAMED_RATES = {"kbit/second": "kbps", "mbit/second": "Mbps", "gbit/second": "Gbps"}
_POWER_OF_TEN = re.compile(r" ?[x×*] ?10(?:\^\d{1,2}|[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2})(?= ?/)")
_PER_BODY_AREA = re.compile(r"(?: ?/ ?| per )1[.,]73 ?m(?:²|\^?2)")
"""Writers leave it out at will, so it is no part of the unit, and no amount of its own."""
_FOLLOWING_WORD = re.compile(r" [a-z]{3}|\.[a-zA-Z]|['’]")
_PERIODS = ("time", "calendar", "working days", "pay periods")
_SPACED_ONLY = frozenset({"s", "d", "y", "v", "l", "A", "U"})
"""Joined to a number these more often make a name or a plural, as in `1990s`, `3d` or `4A`."""
_DIVIDING_NOUNS = word_set(
    """quarter year month week day period cycle term group account address key zone unit instance member seat session
    request invocation stream"""
)
_SPAN_ADJECTIVES = frozenset({"full", "whole", "consecutive", "additional", "more", "extra", "further", "straight"})


def read_unit(text: str, position: int, value: float) -> tuple[str, int]:
    """The unit that starts here and where it ends. Without one: an empty unit and the same position."""
    power = _POWER_OF_TEN.match(text, position)
    unit, end = ("", power.end()) if power else _simple_unit(text, position, value)
    for _ in range(2):
        per = _PER.match(text, end)
        divisor = _divisor(text, per) if per else None
        if divisor is None:
            break
        unit, end = f"{unit}/{divisor[0]}", divisor[1]
    if period := _SHORT_PERIOD.match(text, end):
        unit, end = f"{unit}/{period.lastgroup}", period.end()
    if "/" in unit and (area := _PER_BODY_AREA.match(text, end)):
        end = area.end()
    return (_NAMED_RATES.get(unit, unit), end) if unit else ("", position)


def _simple_unit(text: str, position: int, value: float) -> tuple[str, int]:
    found = _UNIT_WORDS.match(text, position)
    if found is None:
        return "", position
    unit, end = _measure(text, found, first=2)
    if unit:
        return (unit, end) if _reads_as_unit(text, found, end, value) else ("", position)
    if found["gap"] is None and found[2] == "in":
        return "inch", found.end(2)
    if found["gap"] != "-" and _is_over_a_measure(text, found):
        return singular(found[2].lower()), found.end(2)
    if found["gap"] in (None, "\n"):
        return "", position
    if found[2] in _SPAN_ADJECTIVES and found[3] and (measure := _measure(text, found, first=3))[0]:
        return measure
    return _counted_noun(found, value) or ("", position)


def _measure(text: str, found: re.Match[str], first: int) -> tuple[str, int]:
    for last in range(4, first - 1, -1):
        if found[last] and (unit := known_unit(text[found.start(first) : found.end(last)].replace("\n", " "))):
            return unit, found.end(last)
    return "", found.start()


def _is_over_a_measure(text: str, found: re.Match[str]) -> bool:
    """A unit that is not known by name is still one in `CFU/mL`."""
    is_a_word = found[2].isalpha() and len(found[2]) > 1
    per = _PER.match(text, found.end(2)) if is_a_word and text.startswith("/", found.end(2)) else None
    divisor = _divisor(text, per) if per else None
    return divisor is not None and divisor[0] in UNITS


def _reads_as_unit(text: str, found: re.Match[str], end: int, value: float) -> bool:
    spelling = text[found.start(2) : end]
    if len(spelling) > 1:
        return True
    if found["gap"] in ("-", "\n") or (spelling in "$€£¥₹" and text[end : end + 1].isdigit()):
        return False
    if found["gap"] is None:
        return spelling not in _SPACED_ONLY or not value.is_integer() or (spelling in "syv" and value < 1000)
    return spelling not in "Ax×" or not (_FOLLOWING_WORD.match(text, end) or text[end : end + 2].strip().isdigit())


def _counted_noun(found: re.Match[str], value: float) -> tuple[str, int] | None:
    """The first plural within three words, as in "5 failed login attempts"; after "one" or a hyphen, the next word."""
    if not value.is_integer():
        return None
    for index in range(2, 5):
        word = found[index]
        if not word or not word.isalpha() or word.lower() in NOT_COUNTED or len(word) < 3:
            return None
        noun = singular(word.lower())
        if value == 1 and index > 2 and noun != word.lower():  # the verb of "one Deck Officer stands watch"
            return found[index - 1].lower(), found.end(index - 1)
        if noun != word.lower() or ((value == 1 or found["gap"] == "-") and word.islower()):
            return known_unit(noun) or noun, found.end(index)
    return None


def _divisor(text: str, per: re.Match[str]) -> tuple[str, int] | None:
    found = _UNIT_WORDS.match(text, per.end())
    if found is None or found["gap"]:
        return None
    unit, end = _measure(text, found, first=2)
    if not (per["slash"] or per["per"]):
        return (unit, end) if unit in UNITS and UNITS[unit].dimension in _PERIODS else None
    if unit:
        return unit, end
    word = found[2].lower()
    if not word.isalpha() or word in NOT_COUNTED or (per["slash"] and len(per[0]) > 1):
        return None
    if per["per"] and _has_second_word(text, found):
        return f"{word} {singular(found[3].lower())}", found.end(3)
    return singular(word), found.end(2)


def _has_second_word(text: str, found: re.Match[str]) -> bool:
    """As in "per Service Area" and "per fiscal quarter"."""
    second = found[3] or ""
    if not second.isalpha() or text[found.end(2)] != " " or second.lower() in NOT_COUNTED:
        return False
    if found[2][0].isupper():
        return second.istitle()
    return second in _DIVIDING_NOUNS
