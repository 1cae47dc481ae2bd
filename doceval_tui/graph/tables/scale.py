"""The unit or magnitude that is stated once for all the amounts of a table."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from doceval_tui.graph.numbers import measures, unit_in
from doceval_tui.graph.vocabulary import MAGNITUDE_WORDS, UNSCALED_WORDS

_MAGNITUDE = re.compile(
    rf"(?:\bin |\()(?:\S+ )?(?<!\d )({'|'.join(sorted(MAGNITUDE_WORDS))})\b|(?<![\d,.])['’]?000s?\b", re.IGNORECASE
)
_CURRENCY = re.compile(r"[$€£¥₹]|\b[A-Z]{3}\b")
_WORD = re.compile(r"[^\W\d]+|%")


class Scale(NamedTuple):
    unit: str = ""
    is_certain: bool = True
    """False where a sentence speaks of thousands or millions, and may or may not mean the table's amounts."""


NO_SCALE = Scale()


def scale_of(corner: str, labels: Sequence[str], remarks: Sequence[str]) -> Scale:
    """From the corner cell, the captions and the remarks around a table, such as `($ in millions)`."""
    in_corner = f"({corner})" if _CURRENCY.match(corner) else corner if corner.startswith(("(", "[")) else ""
    for label in (in_corner, *(label for label in labels[-1:] if label.endswith(")"))):
        if measures(unit := unit_in(label)):
            return Scale(unit)
    for line in (corner, *labels, *(remark for remark in remarks if remark.startswith("("))):
        if match := _MAGNITUDE.search(line):
            magnitude = (match[1] or "thousands").lower()
            units = (unit_in(f"({currency} {magnitude})") for currency in _CURRENCY.findall(line))
            return Scale(next(filter(None, units), magnitude))
    return Scale(is_certain=not any(map(_MAGNITUDE.search, remarks)))


def may_be_unscaled(name: str) -> bool:
    """Counts, ratios and amounts per share stand among a statement's millions without being millions."""
    return not UNSCALED_WORDS.isdisjoint(_WORD.findall(name.casefold()))
