"""Read one numeral, in digits or in words, without its unit."""

import re
from typing import NamedTuple

from doceval_tui.values.number_phrases import FRACTION_SIGNS, FRACTION_WORDS, NUMBER_WORDS, SCALE_WORDS

_SIGNS = "".join(FRACTION_SIGNS)
_GROUP_MARKS = "\u00a0\u202f\u2009'’"
_EXPONENT = r"""(?:[eE](?P<e>[-+−]?\d{1,2})(?!\w)
    |\ ?[x×*·]\ ?10(?:\^\{?(?P<power>[-+−]?\d{1,2})\}?|(?P<raised>⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2}+))(?!\d|\ ?/))?"""
_FRACTION = rf"""(?:(?P<whole>\d{{1,6}})\ )?(?P<top>[1-9])/(?P<bottom>[2-9]|10|16)(?![\d/])
    |(?:(?P<units>\d{{1,6}})\ ?)?(?P<sign>[{_SIGNS}])"""
_POINT_FORMS = rf"""(?P<grouped>[1-9]\d{{0,2}}(?:,\d\d){{0,3}}(?:[,{_GROUP_MARKS}]\d{{3}}){{1,7}}(?!\d)
        (?:\.\d{{1,30}})?)
    |(?P<plain>(?<!,)\d{{1,30}},\d{{1,6}}(?!,?\d)|\d{{1,30}}(?:\.\d{{1,30}})?|\.\d{{1,30}})"""
_COMMA_FORMS = rf"""(?P<grouped>[1-9]\d{{0,2}}(?:[.\ {_GROUP_MARKS}]\d{{3}}){{1,7}}(?!\d)(?:,\d{{1,30}})?)
    |(?P<plain>\d{{1,30}}(?:[.,]\d{{1,30}})?|\.\d{{1,30}})"""
_DIGITS = {
    comma: re.compile(rf"{_FRACTION}|(?:{forms}){_EXPONENT}", re.VERBOSE)
    for comma, forms in ((False, _POINT_FORMS), (True, _COMMA_FORMS))
}
_EXPONENT_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--")
_NEXT_WORD = re.compile(r"[ -]?([A-Za-z]{1,12})\b")
_AND_A_HALF = re.compile(r"[ -]and[ -](?:a|one)[ -]half\b", re.IGNORECASE)
_FRACTION_WORD = re.compile(
    rf"-({'|'.join(FRACTION_WORDS)})s?\b| (half|thirds|fifths|(?:third|quarters?)(?= of))\b", re.IGNORECASE
)


class Numeral(NamedTuple):
    value: float
    resolution: float
    end: int


def read_digits(text: str, start: int, decimal_comma: bool) -> Numeral | None:
    found = _DIGITS[decimal_comma].match(text, start)
    if found is None:
        return None
    if found["sign"]:
        return Numeral(int(found["units"] or 0) + FRACTION_SIGNS[found["sign"]], 0.01, found.end())
    if found["top"]:
        top, bottom = int(found["top"]), int(found["bottom"])
        return Numeral(int(found["whole"] or 0) + top / bottom, 0.01, found.end()) if top < bottom else None
    if found["grouped"]:
        whole, _, decimals = found["grouped"].partition("," if decimal_comma else ".")
        whole = "".join(filter(str.isdigit, whole))
    else:
        whole, _, decimals = found["plain"].replace(",", ".").partition(".")
    exponent = int((found["e"] or found["power"] or found["raised"] or "0").translate(_EXPONENT_DIGITS))
    value = float(f"{whole or 0}.{decimals or 0}e{exponent}")
    return _with_half(text, Numeral(value, float(f"1e{exponent - len(decimals)}"), found.end()))


def read_words(text: str, start: int) -> Numeral | None:
    """Reads "twenty-five", "one hundred and four", "a dozen", "two and a half" and "two-thirds"."""
    total, group, end, position, previous = 0, 0, start, start, ""
    while found := _NEXT_WORD.match(text, position):
        word = found[1].lower()
        if word in NUMBER_WORDS and _continues(previous, NUMBER_WORDS[word]):
            group += NUMBER_WORDS[word]
        elif word in SCALE_WORDS and previous not in ("", "and", word):
            scaled = max(group, 1) * SCALE_WORDS[word]
            total, group = (total, scaled) if SCALE_WORDS[word] < 1000 else (total + scaled, 0)
        elif not ((word == "a" and not previous) or (word == "and" and previous in SCALE_WORDS)):
            break
        position, previous = found.end(), word
        if word not in ("a", "and"):
            end = position
        if position - start > 200:
            break
    if end == start:
        return None
    fraction = _FRACTION_WORD.match(text, end)
    if fraction and 0 < total + group < (parts := FRACTION_WORDS[(fraction[1] or fraction[2]).lower().rstrip("s")]):
        return Numeral((total + group) / parts, 0.01, fraction.end())
    resolution = SCALE_WORDS[previous] if SCALE_WORDS.get(previous, 0) >= 10**6 else 1
    return _with_half(text, Numeral(float(total + group), float(resolution), end))


def _continues(previous: str, value: int) -> bool:
    if previous in NUMBER_WORDS:
        return NUMBER_WORDS[previous] >= 20 and 0 < value < 10
    return previous != "a"


def _with_half(text: str, numeral: Numeral) -> Numeral:
    half = _AND_A_HALF.match(text, numeral.end)
    return Numeral(numeral.value + 0.5, 0.1, half.end()) if half else numeral
