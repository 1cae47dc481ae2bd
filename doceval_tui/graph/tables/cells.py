"""What one cell holds: nothing, a name with prose after it, or several values."""

import re
from functools import lru_cache
from typing import Literal

from doceval_tui.documents.memory import immutable
from doceval_tui.documents.model import Cell, Text
from doceval_tui.documents.wording import POWER_BASE
from doceval_tui.graph.numbers import BRACKETED_AMOUNT, DIGIT
from doceval_tui.graph.vocabulary import CROSSES, DASHES, NO_MARKS, PLACEHOLDERS, TOTAL_WORDS, YES_MARKS

Shape = Literal["empty", "mark", "number", "range", "name", "prose"]

MOST_WORDS_IN_A_NAME = 14

_TEMPLATE_SLOT = re.compile(r"<[^\W\d][^<>]*>|\{\{.*\}\}|\[(?:insert|enter|your) [^\]]*\]|_{3,}", re.IGNORECASE)
_NOT_APPLICABLE = re.compile(r"n/a\s*[-–—:(]", re.IGNORECASE)
_NUMBER = re.compile(r"[-+−(]?[$€£¥₹]?\s?\(?\.?\d[\d.,'’\s]*(?:[eE][-+]?\d+)?\)?\s?(?:[^\d\s][^\s]{0,7})?")
_RANGE = re.compile(r"[<>≤≥\[(]=?\s?[-$€£]?\d.{0,20}|[$€£]?\d[\d.,]*(?:\+|\s?[-–]\s?[$€£]?\d[\d.,]*)(?:\s?\D{1,10})?")
_DATE_OR_CODE = re.compile(r"\d+([./-])\d+\1\d+")
_END_OF_NAME = re.compile(r"(?<=[^\W\d]{3}|..\))\.\s+(?=[A-ZÀ-Þ])|(?<=\))\s+(?=[A-Z][a-z]+ [a-z]+ [a-z]+ .*\.)")
_QUALIFIED_VALUE = re.compile(r"(?:^|(?<=[).;,/|]\s))([$€£]?\d[^()\n]{0,60}\(([^()]*[^\W\d]{3}[^()]*)\))", re.MULTILINE)
_FOOTNOTE_MARK = re.compile(r"(?<=[^\s.*†‡])\s?[*†‡]+$|(?<![⁻⁰¹²³⁴-⁹])([¹²³⁴-⁹]{1,2})$")
_LABELLED_VALUE = re.compile(r"([^:\d][^:]{0,40}):\s+([$€£]?\d.*)")


@immutable
class Piece:
    """Part of a cell, or all of it."""

    text: str
    start: int
    end: int
    qualifier: str = ""


@lru_cache(maxsize=1 << 12)
def is_placeholder(text: str) -> bool:
    if not text or text.casefold() in PLACEHOLDERS or DASHES.issuperset(text.replace(" ", "")):
        return True
    return not text[0].isdigit() and bool(_TEMPLATE_SLOT.fullmatch(text) or _NOT_APPLICABLE.match(text))


@lru_cache(maxsize=1 << 12)
def sign_of(text: str) -> str:
    """The check mark or cross that is all that a cell holds."""
    sign = text.rstrip("\ufe0f\ufe0e")
    return sign if sign in YES_MARKS or sign in NO_MARKS or sign in CROSSES else ""


@lru_cache(maxsize=1 << 12)
def shape_of(text: str) -> Shape:
    """A quick look at a cell, enough to tell a table's layout by."""
    if is_placeholder(text):
        return "empty"
    if sign_of(text):
        return "mark"
    if len(text) < 40 and DIGIT.search(text) and not _DATE_OR_CODE.match(text):
        if _RANGE.fullmatch(text) and not BRACKETED_AMOUNT.fullmatch(text):
            return "range"
        if _NUMBER.fullmatch(text):
            return "number"
    return "prose" if len(text.split()) > MOST_WORDS_IN_A_NAME else "name"


def is_total(name: str) -> bool:
    words = name.casefold().rstrip(":").split()
    return bool(words) and (words[0] in TOTAL_WORDS or words[-1] in TOTAL_WORDS)


def without_footnote_mark(text: str) -> str:
    """Only of an amount or a placeholder. Among words, a star may be part of the value."""
    mark = _FOOTNOTE_MARK.search(text) if len(text) < 40 and (text.endswith("*") or not text.isascii()) else None
    if not mark or not (bare := text[: mark.start()]) or (mark[1] and POWER_BASE.search(bare)):
        return text
    return bare if shape_of(bare) in ("number", "range", "empty") else text


def is_bold(cell: Cell) -> bool:
    return bool(cell.parts) and all(part.lead >= len(part.text.rstrip(": ")) for part in cell.parts)


def same_cell(first: Cell, second: Cell) -> bool:
    """Whether two places of the grid are covered by one merged cell."""
    return bool(first.parts) and (first.start, first.end) == (second.start, second.end)


def whole(cell: Cell) -> Piece:
    return Piece(cell.text, cell.parts[0].start, cell.parts[-1].end)


def name_and_details(cell: Cell) -> tuple[str, Piece | None]:
    """A key cell's name, and the prose that follows it."""
    if not cell.parts:
        return "", None
    first, *others = cell.parts
    length = _name_length(first)
    if length == len(first.text) and not others:
        return first.text.removesuffix(":"), None
    name = first.text[:length].rstrip(" :")
    rest = first.text[length:].lstrip(" .:–—-")
    runs_on = all(_goes_on(first, part) for part in others)
    if not rest and runs_on:
        return " ".join(part.text for part in cell.parts).removesuffix(":"), None
    start = first.span(len(first.text) - len(rest), len(first.text))[0] if rest else others[0].start
    lines = filter(None, [rest, *(part.text for part in others)])
    return name, Piece("\n".join(lines), start, cell.parts[-1].end)


def _goes_on(name: Text, line: Text) -> bool:
    """A short line is the rest of the name, unless the name is bold and it is not."""
    ends_bold = name.lead >= len(name.text) and not line.lead and line.text[0].isalpha()
    return line.text[0].islower() or (len(line.text.split()) <= 3 and not ends_bold)


def _name_length(text: Text) -> int:
    if text.lead and len(text.text[text.lead :].split()) > 3 and not text.text[text.lead :].lstrip()[0].islower():
        return text.lead
    match = _END_OF_NAME.search(text.text) if text.text.count(" ") > 6 else None
    return match.start() if match else len(text.text)


def qualified_values(cell: Cell) -> list[Piece]:
    """The values of `5 GB (free) 50 GB (paid)`, or of lines such as `Free: 5 GB`. Empty for any other cell."""
    pieces = []
    for part in cell.parts:
        if labelled := _LABELLED_VALUE.fullmatch(part.text):
            found = [Piece(labelled[2], part.start, part.end, labelled[1].strip())]
        else:
            matches = list(_QUALIFIED_VALUE.finditer(part.text))
            found = [Piece(match[1], *part.span(*match.span(1)), match[2]) for match in matches]
            if matches and (matches[0].start() or DIGIT.search(_QUALIFIED_VALUE.sub("", part.text))):
                return []
        if not found:
            return []
        pieces += found
    return pieces if len({piece.qualifier for piece in pieces}) == len(pieces) > 1 else []
