"""Find and compare names, whatever their letter case, accents, punctuation and spacing."""

import re
from functools import lru_cache

from doceval_tui.values.number_phrases import NUMBER_WORDS
from doceval_tui.values.words import normalize, singular

NAME_PART = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+|(?<=[^\W\d])(?:\+\+?|#)(?!\w)|[\u2600-\u27bf]")
_ARTICLES = ("the", "a", "an")


@lru_cache(maxsize=65536)
def part_key(part: str) -> str:
    """One run of letters or digits, in the form in which names are compared."""
    plain = normalize(part)
    return str(NUMBER_WORDS.get(plain, singular(plain)))


@lru_cache(maxsize=16384)
def name_parts(name: str) -> tuple[str, ...]:
    """`SEV-1`, `sev1` and `the Sev 1` all give ("sev", "1")."""
    parts = tuple(map(part_key, NAME_PART.findall(name)))
    return parts[1:] if len(parts) > 1 and parts[0] in _ARTICLES and name.split()[0].lower() == parts[0] else parts


class NameIndex:
    """A text, prepared for finding many names in it."""

    def __init__(self, text: str) -> None:
        found = list(NAME_PART.finditer(text))
        self.spans = [part.span() for part in found]
        self.parts = [part_key(part[0]) for part in found]
        self._places: dict[str, list[int]] = {}
        for index, part in enumerate(self.parts):
            self._places.setdefault(part, []).append(index)

    def find(self, name: str) -> list[tuple[int, int]]:
        """Where the name stands whole: `AAL` is not found in `AAL2`, nor `Tier 1` in `Tier 12`."""
        parts = name_parts(name)
        if not parts or parts[0] not in self._places:
            return []
        wanted = list(parts)
        size = len(wanted)
        return [
            (self.spans[first][0], self.spans[first + size - 1][1])
            for first in self._places[wanted[0]]
            if self.parts[first : first + size] == wanted and not self._joined(first) and not self._joined(first + size)
        ]

    def _joined(self, index: int) -> bool:
        return 0 < index < len(self.spans) and self.spans[index - 1][1] == self.spans[index][0]


def find_name(text: str, name: str) -> list[tuple[int, int]]:
    """Where the text has the name. For several names, build one `NameIndex`."""
    return NameIndex(text).find(name)
