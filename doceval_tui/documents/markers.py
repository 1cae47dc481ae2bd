"""List markers as people type them: `-`, `3.`, `(b)`, `iv)`, `2.1`."""

import re
from collections.abc import Mapping
from functools import lru_cache

from doceval_tui.documents.wording import BULLETS

_COUNT = r"(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})"
_NOT_A_UNIT = r"(?!(?:[KMGT]bps|[KMGT]b|Hz|Kg|Ah|Wh|[MB]illion|Percent|USD|EUR|GBP|RPM|PSI|VAC|VDC)\b)"
_CLAUSE_START = rf"""{_NOT_A_UNIT}(?:[A-Z][a-z]|[A-Z]{{3}}|A [a-z]|[“"*])"""
"""What tells clause `2.4 The tenant` from the quantity `2.4 GHz`."""
MARKER = re.compile(
    rf"(?P<bullet>[-*+–](?=\s)|[{BULLETS}])\s*(?=\S)"
    rf"|(?![A-Z]\. [a-z])(?P<count>\({_COUNT}\)|{_COUNT}[.)]"
    rf"|\d{{1,2}}(?:\.\d{{1,2}})+(?:\.|(?=\s+{_CLAUSE_START})))\s+(?=\S)"
    r"|(?P<glued>\d{1,3}[.)])(?=[A-Z][a-z ]|\*\*)"
)
ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


def roman(number: int) -> str:
    numeral = ""
    for letters, value in ROMAN.items():
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral


def lettered(number: int) -> str:
    """a to z, then aa to zz, as word processors count."""
    rounds, index = divmod(number - 1, 26)
    return chr(ord("a") + index) * (rounds + 1)


ROMAN_VALUES = {roman(number): number for number in range(1, 50)}


@lru_cache(maxsize=1 << 10)
def readings(marker: str) -> Mapping[str, int]:
    """The marker's position in each series that it can belong to: `(i)` is ninth of `(a)` or first of `(i)`."""
    counts = list(re.finditer(r"\d+|[a-zA-Z]+", marker))
    if not counts:
        return {}
    count = counts[-1]
    prefix, suffix = marker[: count.start()], marker[count.end() :]
    if count[0].isdecimal():
        return {f"{prefix}1{suffix}": int(count[0])}
    found = {}
    letters = count[0].lower()
    if letters in ROMAN_VALUES:
        found[f"{prefix}{'i' if count[0].islower() else 'I'}{suffix}"] = ROMAN_VALUES[letters]
    if len(letters) == 1:
        found[f"{prefix}{'a' if count[0].islower() else 'A'}{suffix}"] = ord(letters) - ord("a") + 1
    return found


def follows(marker: str, previous: str) -> bool:
    before = readings(previous)
    return any(before.get(series) == position - 1 for series, position in readings(marker).items())


def same_series(marker: str, other: str) -> bool:
    return bool(readings(marker).keys() & readings(other).keys())


def is_first(marker: str) -> bool:
    return 1 in readings(marker).values()


def opens_other_series(marker: str, previous: str) -> bool:
    taken = readings(previous)
    return any(position == 1 and series not in taken for series, position in readings(marker).items())
