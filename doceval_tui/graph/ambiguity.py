"""Values that a reader would not take as they are written."""

import re

from doceval_tui.graph.names import name_key
from doceval_tui.graph.numbers import BRACKETED_AMOUNT
from doceval_tui.graph.vocabulary import DATE_WORDS, DITTO_MARKS

_BOOKKEEPERS_SIGN = re.compile(rf"{BRACKETED_AMOUNT.pattern}|[$€£¥₹]?\s?\d[\d.,]*(?:-|\s?(?:CR|DR|Cr|Dr))")
_SEVERAL_AMOUNTS = re.compile(r"[\d ,.–—-]*[.,]\d+ +-?\d[\d ,.–—-]*")
_DAY_COUNT = re.compile(r"[2-5]\d{4}(?:\.\d+)?")
"""How a sheet stores the days from 1954 to 2064."""


def doubt_about(label: str, value: str) -> str:
    if value.casefold() in DITTO_MARKS:
        return "it stands for another cell"
    if not value[-1:].isdigit() and _BOOKKEEPERS_SIGN.fullmatch(value):
        return "it has a bookkeeper's sign, which a reply may give as a minus, in brackets or as a loss"
    if " " in value and _SEVERAL_AMOUNTS.fullmatch(value):
        return "it may be the amounts of several columns"
    if _DAY_COUNT.fullmatch(value) and _names_a_date(label):
        return "it may be a date that has lost its format"
    return ""


def _names_a_date(label: str) -> bool:
    words = name_key(label).replace("_", " ").split()
    return not DATE_WORDS.isdisjoint(words) and "to" not in words
