"""Read the words that make a number a floor, a ceiling or an estimate."""

import re

from doceval_tui.values.number_phrases import BOUNDS_AFTER, BOUNDS_BEFORE, NEGATED_BOUND
from doceval_tui.values.quantity import Bound

_BEFORE = {phrase: bound for bound, phrases in BOUNDS_BEFORE.items() for phrase in phrases.split(",")}
_AFTER = {phrase: bound for bound, phrases in BOUNDS_AFTER.items() for phrase in phrases.split(",")}
_LAST_WORDS = {phrase.split()[-1] for phrase in _BEFORE}
_TOKEN = re.compile(r"[^\W\d_]+(?:['’]t|\.)?|[<>=]{1,2}|\S")
_TRAILING = re.compile(rf" ({'|'.join(_AFTER)})\b(?! than| \d)(?P<of> of\b)?", re.IGNORECASE)
_NEGATIONS = ("no", "not", "never", "cannot")
_LONGEST_PHRASE = 5
_REACH = 48


def bound_before(text: str, position: int) -> tuple[Bound, int]:
    """The bound that the words before a number give it, and where those words start."""
    last = "".join(text[max(0, position - _REACH) : position].rsplit(None, 1)[-1:])
    if not last or (last.isalpha() and last.lower() not in _LAST_WORDS):
        return "exact", position
    tokens = list(_TOKEN.finditer(text, max(0, position - _REACH), position))
    lowered = [token[0].lower() for token in tokens]
    for length in range(min(_LONGEST_PHRASE, len(tokens)), 0, -1):
        bound = _BEFORE.get(" ".join(lowered[-length:]))
        if bound is None:
            continue
        first = len(tokens) - length
        negation = first - 2 if first > 1 and lowered[first - 1] in ("to", "be", "for") else first - 1
        if bound in NEGATED_BOUND and negation >= 0 and _negates(lowered[negation]):
            return NEGATED_BOUND[bound], tokens[negation].start()
        return bound, tokens[first].start()
    return "exact", position


def bound_after(text: str, position: int) -> tuple[Bound, int]:
    """The bound that the words after a quantity give it, and where those words end."""
    found = _TRAILING.match(text, position)
    if found is None or (found["of"] and " " not in found[1]):  # "5 maximum of 10" bounds the next number
        return "exact", position
    return _AFTER.get(found[1].lower(), "exact"), found.end(1)


def _negates(word: str) -> bool:
    return word in _NEGATIONS or word.endswith(("n't", "n’t"))
