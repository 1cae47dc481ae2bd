"""Count automatic numbers as Word does, since the text does not hold them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from doceval_tui.documents.markers import lettered, roman
from doceval_tui.documents.word.package import integer, setting
from doceval_tui.documents.word.styles import Styles

FORMATS: dict[str | None, Callable[[int], str]] = {
    "lowerLetter": lettered,
    "upperLetter": lambda number: lettered(number).upper(),
    "lowerRoman": roman,
    "upperRoman": lambda number: roman(number).upper(),
    "decimalZero": lambda number: f"{number:02}",
}
PLACEHOLDER = re.compile(r"%([1-9])")
LEVEL_TWIPS = 360
HIGHEST_START = 9999


@dataclass(frozen=True, slots=True)
class Number:
    marker: str
    """Empty for a bullet."""
    level: int
    twips: int
    """Where the marker stands."""


class Numbering:
    def __init__(self, numbering: Element, styles: Styles) -> None:
        self._styles = styles
        self._lists = {entry.get("numId"): entry for entry in numbering.findall("num")}
        self._abstracts = {entry.get("abstractNumId"): entry for entry in numbering.findall("abstractNum")}
        self._counts: dict[Element, dict[int, int]] = {}
        self._positions: dict[Element, dict[int, int]] = {}
        self._started: set[tuple[Element, int]] = set()

    def next(self, paragraph: Element) -> Number | None:
        instance = self._lists.get(self._styles.of_paragraph(paragraph, "numPr/numId"))
        abstract = None if instance is None else self._abstract(instance)
        if instance is None or abstract is None:
            return None
        levels = {integer(level.get("ilvl")): level for level in (*abstract.iter("lvl"), *instance.iter("lvl"))}
        styled = (depth for depth in levels if setting(levels[depth], "pStyle") == self._styles.id_of(paragraph))
        depth = integer(self._styles.of_paragraph(paragraph, "numPr/ilvl"), next(styled, 0))
        if depth not in levels:
            return None
        counts = self._count(instance, abstract, levels, depth)
        kind = setting(levels[depth], "numFmt")
        pattern = "" if kind == "bullet" else setting(levels[depth], "lvlText") or ""
        if kind == "none" and not pattern.strip():
            return None

        def spelt(placeholder: re.Match[str]) -> str:
            shown = int(placeholder[1]) - 1
            is_legal = levels[depth].find("isLgl") is not None
            return FORMATS.get(None if is_legal else setting(levels.get(shown), "numFmt"), str)(counts.get(shown, 1))

        marker = PLACEHOLDER.sub(spelt, pattern).strip()
        return Number(marker, depth, self._position(paragraph, abstract, levels[depth], depth))

    def _abstract(self, instance: Element) -> Element | None:
        abstract = self._abstracts.get(setting(instance, "abstractNumId"))
        if link := setting(abstract, "numStyleLink"):
            return next((other for other in self._abstracts.values() if setting(other, "styleLink") == link), abstract)
        return abstract

    def _count(self, instance: Element, abstract: Element, levels: dict[int, Element], depth: int) -> dict[int, int]:
        """Lists with one definition share their counters, until one of them says that it starts again."""
        counts = {level: count for level, count in self._counts.get(abstract, {}).items() if level <= depth}
        for level in range(depth + 1):
            start = min(integer(setting(levels.get(level), "start"), 1), HIGHEST_START)
            counts.setdefault(level, start - (level == depth))
        counts[depth] += 1
        restart = setting(instance, f"lvlOverride[@ilvl='{depth}']/startOverride")
        if restart and (instance, depth) not in self._started:
            counts[depth] = min(integer(restart, 1), HIGHEST_START)
        self._started.add((instance, depth))
        self._counts[abstract] = counts
        return counts

    def _position(self, paragraph: Element, abstract: Element, level: Element, depth: int) -> int:
        def measure(name: str) -> str | None:
            direct = setting(paragraph, "pPr/ind", name) or setting(level, "pPr/ind", name)
            return direct or self._styles.of_paragraph(paragraph, "ind", name)

        twips = integer(measure("left") or measure("start")) - integer(measure("hanging"))
        outer = {above: at for above, at in self._positions.get(abstract, {}).items() if above < depth}
        # A deeper level is a sub-list even where it is not indented.
        twips = max([twips, *(at + LEVEL_TWIPS for at in outer.values())])
        self._positions[abstract] = outer | {depth: twips}
        return twips
