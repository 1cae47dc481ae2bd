"""What a PDF draws, as words and edges."""

import io
import logging
import math
import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.psexceptions import PSException
from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException

from doceval_tui.documents.limits import UnreadableError
from doceval_tui.documents.pdf.geometry import TOLERANCE, Edge, Page, Word, distinct
from doceval_tui.documents.symbols import readable

Drawn = dict[str, Any]
BOLD_FONT = re.compile(r"bold|black|heavy|demi|-medi(?!um)|CMBX|SFBX|-Bd", re.IGNORECASE)
MONOSPACED_FONT = re.compile(r"courier|mono|consol|menlo|CMTT|SFTT|NimbusMon", re.IGNORECASE)
UNMAPPED = "\ufffd"
"""Stands for a glyph whose font does not say which character it is."""
SPACE = 0.15
"""In ems."""
SCRIPT_SIZE = 0.88
SCRIPT_LENGTH = 6
LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)} | {0xAD: "-"}
DAMAGE = (PdfminerException, MalformedPDFException, PSException, LookupError, TypeError, ValueError, RecursionError)

# pdfminer logs every oddity that it recovers from, which would otherwise reach the terminal.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())


def extract_pages(data: bytes, skipped: list[str]) -> list[Page]:
    try:
        with pdfplumber.open(io.BytesIO(data)) as pdf:
            return [_page(_upright(page), skipped) for page in pdf.pages]
    except DAMAGE as error:
        if any(isinstance(cause, PDFEncryptionError) for cause in error.args):
            raise UnreadableError("is encrypted. Save a copy with no password.") from None
        raise UnreadableError("is damaged, or is not really a PDF. Export it again.") from None


def _upright(source: pdfplumber.page.Page) -> pdfplumber.page.Page:
    """A wide table is often printed sideways on an upright page."""
    turns = Counter(_quarter_turns(char) for char in source.chars)
    turn = max(turns, key=turns.__getitem__, default=0)
    if not turn:
        return source
    drawn = source.page_obj
    drawn.rotate = drawn.attrs["Rotate"] = (drawn.rotate + 90 * turn) % 360
    return pdfplumber.page.Page(source.pdf, drawn, source.page_number, source.initial_doctop)


def _quarter_turns(char: Drawn) -> int | None:
    """Anticlockwise. None for slanted text, such as a watermark."""
    across, rise, *_ = char["matrix"]
    turns = math.atan2(rise, across) / (math.pi / 2)
    return round(turns) % 4 if abs(turns - round(turns)) < 0.03 else None


def _page(source: pdfplumber.page.Page, skipped: list[str]) -> Page:
    number = source.page_number
    level = [char for char in source.chars if _is_level(char)]
    words = _words(level, number)
    if not words and source.images:
        skipped.append(f"page {number}: a picture with no text, perhaps a scan")
    page = Page(
        number, source.width, source.height, words + _drawn_bullets(source.curves + source.rects, words), [], []
    )
    _add_edges(page, source.lines + source.rects + [curve for curve in source.curves if _is_square(curve)])
    unread = ""
    for run in _turned_runs(source.chars):
        if label := _turned_label(run, page):
            page.words.append(label)
        else:
            unread += "".join(char["text"] for char in run)
    if unread.strip():
        skipped.append(f"page {number}: rotated text ({unread.strip()[:40]})")
    source.close()
    return page


def _turned_runs(chars: list[Drawn]) -> Iterator[list[Drawn]]:
    for (is_level, *_), run in groupby(chars, key=lambda char: (_is_level(char), round(char["matrix"][4]))):
        if not is_level:
            yield list(run)


def _turned_label(run: list[Drawn], page: Page) -> Word | None:
    """A line that reads upwards between a table's rules heads a narrow column. It is laid level at its cell's foot."""
    left, right = run[0]["x0"], run[0]["x1"]
    start, end = run[0]["bottom"], run[-1]["top"]
    beside = [edge.at for edge in page.verticals if edge.covers(start) and edge.covers(end)]
    below = [edge.at for edge in page.horizontals if edge.covers(left) and edge.at > start - TOLERANCE]
    if _quarter_turns(run[0]) != 1 or not (below and beside and min(beside) < left and right < max(beside)):
        return None
    text = run[0]["text"]
    for last, char in pairwise(run):
        text += (" " if last["top"] - char["bottom"] > SPACE * (right - left) else "") + char["text"]
    bottom = min(below) - TOLERANCE
    word = replace(_word(run, page.number, attached=False), text=" ".join(text.split()), left=left, right=right)
    return replace(word, top=bottom - (right - left), bottom=bottom) if word.text else None


def _is_level(char: Drawn) -> bool:
    return bool(_quarter_turns(char) == 0 and char["size"] > 1)


def _words(chars: list[Drawn], page: int) -> list[Word]:
    # Some programs draw text twice, for a bold or shadowed look.
    drawn = (_word(run, page, attached=not spaced) for run, spaced in _runs(chars))
    words = list({(word.text, round(word.left), round(word.top)): word for word in drawn}.values())
    words.sort(key=lambda word: word.middle)
    middles = [word.middle for word in words]
    largest = max((word.size for word in words), default=0)
    return [
        _on_its_line(
            word, words[bisect_right(middles, word.top - word.size) : bisect_right(middles, word.bottom + word.size)]
        )
        if word.size < SCRIPT_SIZE * largest and len(word.text) <= SCRIPT_LENGTH
        else word
        for word in words
    ]


def _on_its_line(word: Word, near: list[Word]) -> Word:
    """A superscript or subscript moves to the line of the larger word that it touches."""
    hosts = (
        host for host in near if word.size < SCRIPT_SIZE * host.size and host.top - 2 < word.middle < host.bottom + 2
    )
    for host in sorted(hosts, key=lambda host: host.left):
        follows = -1 < word.left - host.right < 0.5 * host.size
        if follows or -1 < host.left - word.right < 0.8 * host.size:
            raised = host.bottom - word.bottom > 0.2 * host.size
            attached = follows and word.left - host.right < SPACE * host.size
            top = host.middle - word.size / 2
            return replace(word, top=top, bottom=top + word.size, raised=raised, attached=attached)
    return word


def _runs(chars: list[Drawn]) -> Iterator[tuple[list[Drawn], bool]]:
    """Characters that touch and look alike, and whether a space comes before them."""
    run: list[Drawn] = []
    spaced = True
    for char in chars:
        is_space = not char["text"].strip()
        if run:
            last = run[-1]
            is_apart = is_space or not -last["size"] < char["x0"] - last["x1"] < SPACE * last["size"]
            if is_apart or abs(char["bottom"] - last["bottom"]) > 1 or _look(char) != _look(last):
                yield run, spaced
                run, spaced = [], is_apart
        if not is_space:
            run.append(char)
    if run:
        yield run, spaced


def _look(char: Drawn) -> tuple[str, int]:
    return char["fontname"], round(char["size"])


def _word(run: list[Drawn], page: int, *, attached: bool) -> Word:
    first, font = run[0], str(run[0]["fontname"])
    text = "".join(UNMAPPED if char["text"].startswith("(cid:") else char["text"] for char in run)
    monospaced = bool(MONOSPACED_FONT.search(font))
    is_bullet = first["text"] == "(cid:127)" or (text == "o" and monospaced)
    text = "•" if is_bullet and len(run) == 1 else readable(text, font).translate(LIGATURES)
    bold = bool(BOLD_FONT.search(font))
    return Word(
        text, first["x0"], run[-1]["x1"], first["top"], first["bottom"], page, bold, monospaced, attached=attached
    )


def _drawn_bullets(shapes: list[Drawn], words: list[Word]) -> list[Word]:
    """Browsers draw a bullet as a dot, not as a character."""
    bullets = []
    for dot in shapes:
        if 2 < dot["width"] < 6 and abs(dot["width"] - dot["height"]) < 0.5:
            beside = (word for word in words if word.top < dot["top"] and dot["bottom"] < word.bottom)
            if word := next((word for word in beside if 1 < word.left - dot["x1"] < 1.5 * word.size), None):
                bullets.append(replace(word, text="•", left=dot["x0"], right=dot["x1"], attached=False))
    return list(dict.fromkeys(bullets))


def _is_square(curve: Drawn) -> bool:
    """A rule or box drawn as a path."""
    on_sides = (min(abs(x - curve["x0"]), abs(x - curve["x1"])) < 1 for x, _ in curve["pts"])
    on_ends = (min(abs(y - curve["top"]), abs(y - curve["bottom"])) < 1 for _, y in curve["pts"])
    return min(curve["width"], curve["height"]) <= TOLERANCE or (
        len(curve["pts"]) > 3 and all(on_sides) and all(on_ends)
    )


def _add_edges(page: Page, shapes: list[Drawn]) -> None:
    shaded: list[Drawn] = []
    for shape in sorted(shapes, key=lambda shape: -shape["width"] * shape["height"]):
        left, right, top, bottom = shape["x0"], shape["x1"], shape["top"], shape["bottom"]
        if shape["height"] <= TOLERANCE:
            page.horizontals.append(Edge((top + bottom) / 2, left, right, drawn=True))
        elif shape["width"] <= TOLERANCE:
            page.verticals.append(Edge((left + right) / 2, top, bottom, drawn=True))
        elif shape["object_type"] != "line" and _is_box(shape, shaded, page):
            shaded.append(shape)
            page.horizontals += [Edge(at, left, right, shape["stroke"]) for at in (top, bottom)]
            page.verticals += [Edge(at, top, bottom, shape["stroke"]) for at in (left, right)]
    page.horizontals = [edge for edge in _merged(page.horizontals) if not _underlines(edge, page.words)]
    page.verticals = _merged(page.verticals)


def _is_box(shape: Drawn, shaded: list[Drawn], page: Page) -> bool:
    """Not the paper, a check box, or the shading that Word paints again behind each line of a shaded cell."""
    if shape["height"] > 0.92 * page.height or max(shape["width"], shape["height"]) < 14:
        return False
    if shape["stroke"]:
        return True
    colour = shape["non_stroking_color"]
    if colour in (1, (1,), (1, 1, 1), (0, 0, 0, 0)):
        return False
    return not any(other["non_stroking_color"] == colour and _holds(other, shape) for other in shaded)


def _holds(outer: Drawn, inner: Drawn) -> bool:
    across = outer["x0"] - 1 <= inner["x0"] and inner["x1"] <= outer["x1"] + 1
    return bool(across and outer["top"] - 1 <= inner["top"] and inner["bottom"] <= outer["bottom"] + 1)


def _merged(edges: list[Edge]) -> list[Edge]:
    """Join the pieces of each rule."""
    levels = distinct(edge.at for edge in edges)
    snapped = (replace(edge, at=levels[bisect_right(levels, edge.at) - 1]) for edge in edges)
    merged: list[Edge] = []
    for piece in sorted(snapped, key=lambda edge: (edge.at, edge.start)):
        if merged and (last := merged[-1]).at == piece.at and piece.start <= last.end + TOLERANCE:
            merged[-1] = replace(last, end=max(last.end, piece.end), drawn=last.drawn or piece.drawn)
        else:
            merged.append(piece)
    return [edge for edge in merged if edge.end - edge.start > 2 * TOLERANCE]


def _underlines(edge: Edge, words: list[Word]) -> bool:
    above = [word for word in words if word.middle < edge.at < word.bottom + 1.5 and edge.covers(word.centre)]
    if not above:
        return False
    return min(word.left for word in above) - edge.start < 1.5 and edge.end - max(word.right for word in above) < 4
