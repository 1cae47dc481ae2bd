"""The lines of a text file, each with its offset."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

LINE = re.compile(r"([ \t\f]*)([^\r\n]*)(?:\r\n|\r|\n|\Z)")
TAB_WIDTH = 4


class Line(NamedTuple):
    text: str
    """Without its indent and its line end."""
    start: int
    indent: int

    @property
    def end(self) -> int:
        return self.start + len(self.text.rstrip())

    def after(self, count: int) -> "Line":
        """What follows a prefix such as `>`, with the white space after the prefix as its indent."""
        rest = self.text[count:]
        text = rest.lstrip()
        return Line(text, self.start + len(self.text) - len(text), len(rest) - len(text))


def split_lines(text: str) -> list[Line]:
    return [
        Line("" if line[2].isspace() else line[2], line.start(2), len(line[1].lstrip("\f").expandtabs(TAB_WIDTH)))
        for line in LINE.finditer(text)
    ]


def line_places(text: str) -> tuple[tuple[int, str], ...]:
    return tuple((line.start(), f"line {number}") for number, line in enumerate(LINE.finditer(text), start=1))


def stretch(lines: Sequence[Line]) -> str:
    """The source from the first line to the last, with blanks for what lies between them, so offsets still hold."""
    padded = [line.text.ljust(following.start - line.start - 1) for line, following in pairwise(lines)]
    return "\n".join([*padded, lines[-1].text.rstrip()])
