"""Whether two calls ask for the same thing in slightly different words."""

import re

from pydantic import JsonValue

from doceval_tui.cases.matching import as_number
from doceval_tui.grading.checks.data import leaves
from doceval_tui.values.words import STOP_WORDS, stem, word_set

Gist = list[tuple[tuple[str, ...], frozenset[str]]]
"""Each argument that has a value: its keys, and the words that carry its meaning."""

SHARED_WORDS = 2 / 3
DIRECTIONS = word_set("from before after above below without not no")
HYPHEN_IN_ID = re.compile(r"(?<=[a-z])[-_](?=\d)")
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
    meaning, direction = [], ""
    for position, written in enumerate(str(value).split()):
        word = HYPHEN_IN_ID.sub("", written.strip(PUNCTUATION).casefold())
        is_code = position > 0 and written.isupper() and len(written) > 1
        if word in DIRECTIONS:
            direction = f"{word} "
        elif word and (is_code or word not in STOP_WORDS):
            meaning.append(direction + stem(word))
            direction = ""
    numbers_in_order = " ".join(word for word in meaning if any(map(str.isdigit, word)))
    return frozenset(filter(None, [*meaning, numbers_in_order])) or frozenset({str(value).strip().casefold()})


def _alike(one: frozenset[str], other: frozenset[str]) -> bool:
    shorter, longer = sorted((one, other), key=len)
    if not shorter <= longer or len(shorter) < SHARED_WORDS * len(longer):
        return False
    return all(word.isalpha() for word in longer - shorter)
