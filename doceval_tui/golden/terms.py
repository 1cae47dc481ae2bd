"""The ideas in a text: its stems, with synonyms brought to one."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from doceval_tui.golden.phrases import FRAME, KEEPS_ON, SPLIT_VERB
from doceval_tui.values.words import STOP_WORDS, stem, word_set, words

LONGEST_PHRASE = 3
PERIODS = word_set("hour day week month year")
CHATTER = word_set(
    """hi hello hey thanks thank m d ve ll re don didn doesn isn hasn haven wasn won im possible help under over outside
    even already only up out longer else anything something cannot able now really more less stay"""
)


@dataclass(frozen=True)
class Thesaurus:
    same: dict[tuple[str, ...], str]
    related: dict[str, list[str]]


@cache
def thesaurus() -> Thesaurus:
    data = tomllib.loads(files("doceval_tui.golden").joinpath("thesaurus.toml").read_text(encoding="utf-8"))
    same: dict[tuple[str, ...], str] = {}
    for line in data["same"]:
        group = line.split(", ")
        same |= {tuple(map(stem, phrase.split())): stem(group[0]) for phrase in group}
    related: dict[str, list[str]] = {}
    for line in data["related"]:
        group = [stem(word) for word in line.split(", ")]
        for member in group:
            related.setdefault(member, []).extend(other for other in group if other != member)
    return Thesaurus(same, related)


def terms(text: str) -> list[str]:
    """In order, without numbers and without the words that any rule or message might hold."""
    joined = SPLIT_VERB.sub(r"\1 \3 \2", KEEPS_ON.sub("", text.lower()))
    said, same = words(joined), thesaurus().same
    stemmed = [stem(word) for word in said]
    found, at = [], 0
    while at < len(said):
        length = next((n for n in range(LONGEST_PHRASE, 0, -1) if tuple(stemmed[at : at + n]) in same), 0)
        if length:
            found.append(same[tuple(stemmed[at : at + length])])
        elif said[at].isalpha() and said[at] not in STOP_WORDS and said[at] not in CHATTER and stemmed[at] not in FRAME:
            found.append(stemmed[at])
        at += length or 1
    return [term for term in found if term not in PERIODS]


def overlap(first: set[str], second: set[str]) -> float:
    """Dice's coefficient: 1 for the same members, and 0 for none in common."""
    return 2 * len(first & second) / (len(first) + len(second)) if first and second else 0.0
