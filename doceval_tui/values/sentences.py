"""Split running text into sentences, keeping their places."""

import re

from doceval_tui.values.words import word_set

_ABBREVIATIONS = word_set("mr mrs ms dr prof st vs cf e.g i.e u.s u.k approx incl fig rev mt z.b bzw")
_BEFORE_A_NUMBER = word_set(
    "no nr sec art p pp vol ch para max min ca jan feb mar apr jun jul aug sep sept oct nov dec"
)
_BREAK = re.compile(
    r"""(?P<stop>[.!?。])["'”’)\]*_]{0,4}(?:\s+|(?<=。))
      | \n[ \t\r]*\n\s*
      | \n(?=[ \t]{0,12}(?:[-*•+]\s|\d{1,3}[.)]\s|\#|\|))""",
    re.VERBOSE,
)
_CITING = re.compile(r"(?:\b[A-Z]\.[A-Z]\.[A-Z]|\b[A-Z]\w+ Nos?)$")
_CITED = re.compile(r"§|[A-Z-]*\d")
"""What stands before and after the full stop in `5 U.S.C. 552` and `Case No. A-17`."""
_LAST_WORD = re.compile(r"[\w.]*$")


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Where each sentence starts and ends. A blank line or a list item starts one too; a wrapped line does not."""
    spans: list[tuple[int, int]] = []
    start = 0
    for found in _BREAK.finditer(text):
        if found["stop"] == "." and found[0].count("\n") < 2 and _runs_on(text, start, found):
            continue
        _add_trimmed(spans, text, start, found.end())
        start = found.end()
    _add_trimmed(spans, text, start, len(text))
    return spans


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def _runs_on(text: str, start: int, stop: re.Match[str]) -> bool:
    """Whether a full stop ends an abbreviation, an initial or a list number, and not the sentence."""
    last = _LAST_WORD.search(text, max(start, stop.start() - 12), stop.start())
    word, following = last[0] if last else "", text[stop.end() : stop.end() + 1]
    if word.replace(".", "").isdigit():
        return stop.start() - start < 12 and text[start : stop.start()].strip() == word and "\n" not in stop[0]
    if "\n" in stop[0] and not following.isalnum():
        return False
    if word.lower() in _ABBREVIATIONS or (word.lower() in _BEFORE_A_NUMBER and following.isdigit() and word != "No"):
        return True
    if _CITED.match(text, stop.end()) and _CITING.search(text, max(start, stop.start() - 24), stop.start()):
        return True
    if following == "(" and len(word) == 1:
        return True
    return following.islower() and (len(word) < 5 or "." in word) and word.lower() not in ("no", "yes")


def _add_trimmed(spans: list[tuple[int, int]], text: str, start: int, end: int) -> None:
    piece = text[start:end]
    if stripped := piece.strip():
        first = start + len(piece) - len(piece.lstrip())
        spans.append((first, first + len(stripped)))
