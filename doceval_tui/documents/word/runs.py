"""The words of a Word paragraph, with tracked changes accepted."""

import re
from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from doceval_tui.documents.model import Text
from doceval_tui.documents.symbols import readable, readable_symbol
from doceval_tui.documents.texts import TextBuilder
from doceval_tui.documents.transcript import Draft
from doceval_tui.documents.word.package import is_on, setting
from doceval_tui.documents.word.styles import Styles

CODE = re.compile(r"[0-9A-Fa-f]{1,4}")
UNSEEN = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt"})
HIDING_PROPERTIES = ("vanish", "strike", "dstrike")
CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-", "br": "\n", "cr": "\n"}


def within(element: Element, *names: str) -> Iterator[Element]:
    """The nearest descendants with one of the names, through links, fields, insertions and content controls."""
    for child in element:
        if child.tag in names:
            yield child
        elif child.tag not in UNSEEN:
            yield from within(child, *names)


def run_text(run: Element) -> str:
    pieces = []
    for child in run:
        if child.tag == "t":
            pieces.append(readable(child.text or "", setting(run, "rPr/rFonts", "ascii") or ""))
        elif child.tag == "sym" and CODE.fullmatch(code := child.get("char", "")):
            pieces.append(readable_symbol(child.get("font", ""), int(code, 16)))
        elif child.tag == "fldChar" and (box := child.find("ffData/checkBox")) is not None:
            state = box.find("checked") if box.find("checked") is not None else box.find("default")
            pieces.append("☒" if state is not None and is_on(state.get("val", "on")) else "☐")
        else:
            pieces.append(CHARACTERS.get(child.tag, ""))
    return "".join(pieces)


def read_lines(paragraph: Element, styles: Styles, draft: Draft, place: str) -> list[Text]:
    """One text for each line that the author broke by hand."""
    builder = TextBuilder()
    lines: list[Text | None] = []
    for (bold, raised), runs in groupby(visible_runs(paragraph, styles), key=lambda run: _look(run, paragraph, styles)):
        for index, words in enumerate("".join(map(run_text, runs)).split("\n")):
            if index:
                lines.append(builder.take())
            add = builder.add_raised if raised else builder.add
            add(words, draft.reserve(len(words), place), bold=bold)
    for link in within(paragraph, "hyperlink"):
        if anchor := link.get("anchor"):
            builder.add_link(f"#{anchor}")
    return [line for line in (*lines, builder.take()) if line]


def visible_runs(paragraph: Element, styles: Styles) -> Iterator[Element]:
    for run in within(paragraph, "r"):
        if run_text(run) and not any(is_on(styles.of_run(run, paragraph, name)) for name in HIDING_PROPERTIES):
            yield run


def _look(run: Element, paragraph: Element, styles: Styles) -> tuple[bool, bool]:
    return is_on(styles.of_run(run, paragraph, "b")), styles.of_run(run, paragraph, "vertAlign") == "superscript"
