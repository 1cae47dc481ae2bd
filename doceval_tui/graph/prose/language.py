"""The word lists and patterns of a language, read from the TOML files in its folder under `languages/`."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path

FOLDER = Path(__file__).parent / "languages"
LIST_NAME = re.compile(r"\{([a-z_]+)\}")
LINE_BREAK = re.compile(r"\n *")
OPENING_LETTER = re.compile(r"(?:^|(?<=\|)|(?<=\(\?:))[a-z]")
LETTERS = re.compile(r"[^\W\d_]+")
LEAST_SHARE_OF_COMMON_WORDS = 0.09


class Language:
    """A list is separated by commas. A pattern ignores case and line breaks, and `{name}` is any entry of a list."""

    def __init__(self, folder: Path) -> None:
        self.lists: dict[str, frozenset[str]] = {}
        self.forms: dict[str, dict[str, str]] = {}
        self.sources: dict[str, str] = {}
        self.pattern = cache(self._compile)
        self.has = lru_cache(maxsize=1 << 15)(self._has)
        for path in sorted(folder.glob("*.toml")):
            data = tomllib.loads(path.read_text(encoding="utf-8"))
            for name, entries in data.get("lists", {}).items():
                self.lists[name] = frozenset(entry.strip() for entry in entries.split(",") if entry.strip())
            self.forms |= data.get("forms", {})
            self.sources |= data.get("patterns", {})

    def _compile(self, name: str) -> re.Pattern[str]:
        source = LIST_NAME.sub(self._any_entry, LINE_BREAK.sub("", self.sources[name]))
        # The matcher passes quickly over a branch that opens with a set of letters, but only if the set minds case.
        source = OPENING_LETTER.sub(lambda letter: f"(?-i:[{letter[0]}{letter[0].upper()}])", source)
        return re.compile(source, re.IGNORECASE)

    def find(self, name: str, text: str) -> re.Match[str] | None:
        return self.pattern(name).search(text)

    def match(self, name: str, text: str) -> re.Match[str] | None:
        return self.pattern(name).match(text)

    def _has(self, name: str, word: str) -> bool:
        return word.lower() in self.lists[name]

    def _any_entry(self, name: re.Match[str]) -> str:
        longest_first = sorted(self.lists[name[1]], key=lambda entry: (entry[0], -len(entry), entry))
        branches = (
            f"{re.escape(first)}(?:{'|'.join(re.escape(entry[1:]) for entry in entries)})"
            for first, entries in groupby(longest_first, key=itemgetter(0))
        )
        return f"(?:{'|'.join(branches)})"


@cache
def load_language(name: str) -> Language:
    return Language(FOLDER / name)


def english() -> Language:
    return load_language("english")


@cache
def known_languages() -> tuple[Language, ...]:
    return tuple(load_language(folder.name) for folder in sorted(FOLDER.iterdir()) if folder.is_dir())


def language_of(texts: Iterable[str]) -> Language | None:
    """The known language whose commonest words make up enough of these texts."""
    words = [word for text in texts for word in LETTERS.findall(text.lower())]
    counts = {language: sum(word in language.lists["common"] for word in words) for language in known_languages()}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] >= LEAST_SHARE_OF_COMMON_WORDS * len(words) else None
