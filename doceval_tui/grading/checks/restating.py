"""Whether two calls ask for the same thing in slightly different words."""

from pydantic import JsonValue

from doceval_tui.grading.checks.data import as_number, leaves
from doceval_tui.values.words import STOP_WORDS, stem, word_set

Gist = list[tuple[tuple[str, ...], frozenset[str]]]
"""Each argument that has a value: its keys, and the words that carry its meaning."""

SHARED_WORDS = 2 / 3
DIRECTIONS = word_set("from before after above below without not no")
PUNCTUATION = ".,;:!?\"'()“”‘’"


def gist_of(arguments: JsonValue) -> Gist:
    values = [(keys, _meaning(value)) for keys, value in leaves(arguments) if value not in (None, "")]
    return sorted(values, key=lambda entry: entry[0])


def restates(first: Gist, second: Gist) -> bool:
    """Case, spacing, word order, endings and an added word do not matter. A replaced word or number does."""
    if [keys for keys, _ in first] != [keys for keys, _ in second]:
        return False
    return all(_alike(one, other) for (_, one), (_, other) in zip(first, second, strict=True))


def _meaning(value: JsonValue) -> frozenset[str]:
    if (number := as_number(value)) is not None:
        return frozenset({f"{number.normalize():f}"})
    written = [word.strip(PUNCTUATION) for word in str(value).split()]
    meaning, direction = set(), ""
    for word in written:
        lower = word.casefold()
        if lower in DIRECTIONS:
            direction = f"{lower} "
        elif word and (lower not in STOP_WORDS or (word.isupper() and word is not written[0])):
            meaning.add(direction + (stem(lower) if lower.isalpha() else lower))
            direction = ""
    return frozenset(meaning or {str(value).strip().casefold()})


def _alike(one: frozenset[str], other: frozenset[str]) -> bool:
    shorter, longer = sorted((one, other), key=len)
    if not shorter <= longer or len(shorter) < SHARED_WORDS * len(longer):
        return False
    return all(word.isalpha() for word in longer - shorter)
