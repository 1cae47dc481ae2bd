"""The names in a question, abbreviated or misspelled so that each still points to one thing."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from doceval_tui.cases.case import Slot

Names = tuple[tuple[str, str], ...]
"""Every name of a question with how to write it, longest first."""

_WORD_GOES_ON = re.compile(r"-?\w")
_WORD_HAS_BEGUN = re.compile(r"\w-?\Z")


def respellings(slots: Sequence[Slot], questions: Sequence[str], leaks: Callable[[str, str], bool]) -> dict[Names, str]:
    """Each way to respell the names that changes all of `questions`, with its level."""
    slots = sorted((slot for slot in slots if slot.text), key=lambda slot: -len(slot.text))
    found: dict[Names, str] = {}
    for level in ("abbreviated", "misspelled"):
        spellings = {}
        for slot in slots:
            offered = slot.abbreviations if level == "abbreviated" else slot.misspellings
            usable = [name for name in offered if _is_distinct(name, slot, slots) and not leaks(name, slot.text)]
            spellings[slot.text] = usable or [slot.text]
        for turn in range(max(map(len, spellings.values()), default=0)):
            names = tuple((name, usable[turn % len(usable)]) for name, usable in spellings.items())
            if all(respell(question, names) != question for question in questions):
                found.setdefault(names, level)
    return found


@lru_cache(maxsize=1024)
def respell(text: str, names: Names) -> str:
    """Whole names only, and a name inside a longer one is left to the longer."""
    if not names:
        return text
    (name, spelling), shorter = names[0], names[1:]
    pieces, done = [], 0
    start = text.find(name)
    while start >= 0:
        end = start + len(name)
        if not (_WORD_HAS_BEGUN.search(text[max(start - 2, 0) : start]) or _WORD_GOES_ON.match(text, end)):
            pieces += [respell(text[done:start], shorter), spelling]
            done = end
        start = text.find(name, end)
    return "".join(pieces) + respell(text[done:], shorter)


def _is_distinct(spelling: str, slot: Slot, slots: Sequence[Slot]) -> bool:
    others = [other for other in slots if other.text != slot.text]
    taken = [name for other in others for name in (other.text, *other.abbreviations, *other.misspellings)]
    return spelling.casefold() not in {name.casefold() for name in (slot.text, *taken)}
