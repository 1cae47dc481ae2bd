"""How names are compared within the graph."""

import re
import unicodedata
from functools import lru_cache

_SECTION_NUMBER = re.compile(r"^\d+(?:\.\d+)*[.)]?\s+(?=\D)")
_CODE_NAME = re.compile(r"[A-Za-z]\w*_\w+")
_TRAILING_BRACKET = re.compile(r"(.*\S)\s*\(([^()]+)\)")


@lru_cache(maxsize=1 << 16)
def name_key(name: str) -> str:
    """Ignores case and spacing. Signs are kept, since `C` and `C++`, or `<5` and `>5`, are different names."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".:")


@lru_cache(maxsize=1 << 12)
def without_section_number(heading: str) -> str:
    return _SECTION_NUMBER.sub("", heading)


def code_name_in(heading: str) -> str:
    """The name in a short heading such as `The max_retries option`, by which other places refer to its subject."""
    words = heading.split()
    names = [word for word in words if _CODE_NAME.fullmatch(word)]
    return names[0] if len(names) == 1 and 1 < len(words) <= 3 else ""


def abbreviation_in(name: str) -> tuple[str, str] | None:
    """The two names in `Service Level Agreement (SLA)`."""
    match = _TRAILING_BRACKET.fullmatch(name) if name.endswith(")") else None
    return (match[1], match[2]) if match and abbreviates(match[2], match[1]) else None


def abbreviates(short: str, full: str) -> bool:
    """Whether the capitals of a one-word name are, in order, the initials of most words of the longer one."""
    capitals = [letter.casefold() for letter in short if letter.isupper()]
    initials = [word[0].casefold() for word in re.findall(r"[^\W\d_]+", full)]
    if " " in short or len(capitals) < 2 or not len(capitals) <= len(initials) <= 2 * len(capitals):
        return False
    remaining = iter(initials)
    return capitals[0] == initials[0] and all(capital in remaining for capital in capitals)
