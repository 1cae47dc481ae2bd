"""The quantities that an answer key accepts, and those that it knows to be wrong."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from doceval_tui.cases.answer import WrongAnswer
from doceval_tui.grading.answers.amounts import Agreement, Equivalence, agreement
from doceval_tui.grading.answers.task import Task
from doceval_tui.grading.answers.worded_amounts import in_plain_units
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.symbols import symbol_after
from doceval_tui.values.units import convert, is_measure, parse_unit

LIST_LINK = re.compile(r",? (?:or |and )?|/")
_UNLISTED_RATE = re.compile(r" ?[^\W\d]+/[^\W\d]+")
_BEST_FIRST: tuple[Agreement, ...] = ("equal", "rounded", "close", "wrong_unit", "different")


@dataclass(frozen=True)
class NumberKey:
    accepted: list[Quantity]
    companions: list[Quantity]
    """Further parts that the reply must have, as the days in "11 years and 302 days"."""
    wrong: list[tuple[Quantity, WrongAnswer]]
    equivalents: list[Equivalence]
    symbol: str
    """The key's unit as written, where it is not known by name."""

    def best_agreement(self, said: Quantity) -> tuple[Agreement, Quantity]:
        results = [(agreement(said, expected, self.equivalents), expected) for expected in self.accepted]
        return min(results, key=lambda result: _BEST_FIRST.index(result[0]))


@lru_cache(maxsize=2048)
def number_key(task: Task) -> NumberKey:
    answer = task.answer
    pairs = [(task.quantities_in(first), task.quantities_in(second)) for first, second in answer.equivalents]
    equivalents = [(first[0], second[0]) for first, second in pairs if first and second]
    accepted, companions = [], []
    for text in answer.accept:
        text = in_plain_units(text)
        found = summed(text, task.quantities_in(text))
        if len(found) == 1 and not found[0].unit and (rate := _UNLISTED_RATE.fullmatch(text, found[0].end)):
            found = [replace(found[0], unit=parse_unit(rate[0]))]
        accepted += found[:1]
        for previous, part in pairwise(found):
            link = text[previous.end : part.start].strip()
            if link == "/" and not part.unit:
                continue  # the top of a scale, as in 3.0/4.0
            if link.startswith(("(", "or", "/", "=")):
                accepted.append(part)
                equivalents.append((previous, part))
            elif (
                len(answer.accept) == 1 and LIST_LINK.fullmatch(text, previous.end, part.start) and part.unit != "time"
            ):
                companions.append(part)
    accepted += [b for pair in equivalents for a, b in (pair, pair[::-1]) if any(is_same(a, q) for q in accepted)]
    wrong = [(found, known) for known in answer.wrong for found in task.quantities_in(in_plain_units(known.text))[:1]]
    symbol = symbol_after(answer.accept[0], accepted[0].end) if accepted and not accepted[0].unit else ""
    return NumberKey(accepted, companions, wrong, equivalents, symbol)


def is_same(first: Quantity, second: Quantity) -> bool:
    return first.value == second.value and (first.unit == second.unit or not first.unit or not second.unit)


def summed(text: str, quantities: list[Quantity]) -> list[Quantity]:
    """Joins the likes of "1 hour 30 minutes" into one quantity."""
    joined: list[Quantity] = []
    for part in quantities:
        last = joined[-1] if joined else None
        if last and last.high is None and text[last.end : part.start] in (" ", " and ") and is_measure(last.unit):
            factor = convert(1.0, last.unit, part.unit)
            if factor and factor > part.value and factor > 1 and part.high is None and "°" not in part.unit:
                whole = text[last.start : part.end]
                joined[-1] = replace(part, value=last.value * factor + part.value, start=last.start, text=whole)
                continue
        joined.append(part)
    return joined
