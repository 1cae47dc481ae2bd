"""Read a place in a series, however it is written: 7th, seventh or VII."""

import re

_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
ORDINALS = {word: rank for rank, word in enumerate(_ORDINALS.split(), 1)}
ORDINALS |= {f"twenty-{word}": 20 + rank for word, rank in ORDINALS.items() if rank < 10}
ORDINALS |= {"thirtieth": 30, "thirty-first": 31}
# I, V and X are more often letters.
_RANKS = ORDINALS | {word: rank for rank, word in enumerate(_ROMAN.split(), 1) if len(word) > 1}
_IN_DIGITS = re.compile(r"(\d{1,3})(?:st|nd|rd|th)")


def rank_of(word: str) -> int | None:
    """The number that one lower-case word stands for, or None."""
    in_digits = _IN_DIGITS.fullmatch(word)
    return int(in_digits[1]) if in_digits else _RANKS.get(word)
