"""The way out of a misspelt name."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_LISTED = 40


def suggestion(written: str, known: Iterable[str]) -> str:
    """A sentence with the nearest known name, or else with all of them."""
    names = sorted(known)
    if close := get_close_matches(written.lower(), names, n=1):
        return f"Did you mean {close[0]!r}?"
    if not names:
        return "There are none."
    more = ", …" if len(names) > MOST_LISTED else "."
    return f"Choose from: {', '.join(names[:MOST_LISTED])}{more}"
