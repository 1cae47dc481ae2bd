"""Find decades, centuries and ancient years in text: the 1990s, the late sixth century, 44 BC."""

import re
from typing import NamedTuple

from doceval_tui.values.ranks import rank_of

_ERA = re.compile(
    r"""\b(?:(?P<part>early|mid|late)[ -])?
    (?:'?(?P<decade>(?:1\d|20)?\d0)'?s(?![a-z])
      | (?P<century>\w{3,12})[ -]century(?P<before_christ>\ b\.?c)?
      | (?P<year_bc>\d{1,4})\ ?b\.?c(?:\.?e)?(?![a-z])
      | (?P<year_ad>\d{1,3}(?=\ ?(?:a\.?d|c\.?e)(?![a-z]))|(?<=\bad\ )\d{1,3}\b))""",
    re.VERBOSE,
)
_FIRST_SHORT_DECADE = 30
"""The 30s are the 1930s, and the 20s the 2020s."""


class Era(NamedTuple):
    years: range
    part: str
    """`early`, `mid`, `late` or nothing."""
    span: tuple[int, int]

    def fits(self, other: "Era") -> bool:
        return self.years == other.years and (self.part == other.part or not self.part or not other.part)


def find_eras(lower: str) -> list[Era]:
    """Each of them in lower-case text, in order."""
    found = ((match, _years(match)) for match in _ERA.finditer(lower))
    return [Era(years, match["part"] or "", match.span()) for match, years in found if years]


def _years(match: re.Match[str]) -> range | None:
    if match["year_bc"] or match["year_ad"]:
        year = int(match["year_ad"] or f"-{match['year_bc']}")
        return range(year, year + 1)
    if match["decade"]:
        first = int(match["decade"])
        if first < 100:
            first += 1900 if first >= _FIRST_SHORT_DECADE else 2000
        return range(first, first + 10)
    century = rank_of(match["century"])
    if century is None:
        return None
    first = -100 * century if match["before_christ"] else 100 * (century - 1)
    return range(first, first + 100)
