"""A quantity or a range."""

import re
from dataclasses import replace
from itertools import pairwise

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.amounts import agreement, same_sort
from doceval_tui.grading.answers.commitment import judge_mentions
from doceval_tui.grading.answers.finding import Finding, failed, quoted
from doceval_tui.grading.answers.kinds.dimensions import grade_size, is_size
from doceval_tui.grading.answers.kinds.entity import grade_entity
from doceval_tui.grading.answers.mention import Mention
from doceval_tui.grading.answers.number_key import LIST_LINK, NumberKey, is_same, number_key, summed
from doceval_tui.grading.answers.ownership import numbered_name_spans
from doceval_tui.grading.answers.periods import as_rate, breaks_asked_period, has_other_basis, with_periods
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.restatements import without_restatements
from doceval_tui.grading.answers.task import Task
from doceval_tui.grading.answers.worded_amounts import with_worded
from doceval_tui.values.bounds import bound_after, bound_before
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.symbols import prefix_factor, symbol_after
from doceval_tui.values.unit_table import UNITS
from doceval_tui.values.units import is_measure, known_unit
from doceval_tui.values.words import stem, stems, words

_FLOORS, _CEILINGS = ("at_least", "above"), ("at_most", "below")
_ASKS_CEILING = re.compile(r"\b(?:maximum|at most|cap|longest|largest|upper limit)\b", re.IGNORECASE)
_ASKS_FLOOR = re.compile(r"\b(?:minimum|at least|shortest|smallest|lower limit)\b", re.IGNORECASE)
_BOTH_ENDS = re.compile(r"\b(?:min|lower|from|starts? at).*(?:max|upper|\bto\b)", re.DOTALL)
_FALL = re.compile(r"\b(?:decrease[sd]?|drops?|reduction|falls?) (?:of|by) $")
_NUMBER_OF = re.compile(r"\bnumber of [a-z]")
_SIDE = re.compile(r" (?:(?P<earlier>before|prior to|ahead of|in advance)|after)\b")
_EVENT = 40
"""In characters."""
_COUNTS = (stem("quantity"), stem("count"))
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d(?:\D{1,5}\d{2,4})?")


def grade_number(task: Task, reading: Reading) -> Finding | None:
    if is_size(task.answer.accept[0]):
        return grade_size(task, reading) or grade_entity(task, reading)
    key = number_key(task)
    if not key.accepted:
        return grade_entity(task, reading)
    quantities = with_periods(task, reading.text, _said_quantities(task, reading), key.accepted[0])
    quantities = with_worded(task, reading, quantities, key.accepted[0], [value for value, _ in key.wrong])
    finding = judge_mentions(task, reading, number_mentions(task, reading, quantities))
    if finding and finding.status == "pass":
        for part in key.companions:
            if not any(agreement(said, part) == "equal" for said in quantities):
                return failed("incomplete", f"Leaves out {quoted(part.text)}.", finding.span)
    return finding


def _said_quantities(task: Task, reading: Reading) -> list[Quantity]:
    """The reply's quantities. About a document that writes 1,250 for 1.25, an agent may write either way."""
    text, found = reading.text, reading.quantities
    if task.answer.decimal_comma:
        found = find_quantities(text)
        expected = number_key(task).accepted
        as_written = {quantity.start: quantity for quantity in reading.quantities}
        for index, quantity in enumerate(found):
            other = as_written.get(quantity.start, quantity)
            as_read, with_comma = (any(agreement(q, value) == "equal" for value in expected) for q in (quantity, other))
            if with_comma or ("," in quantity.text and not as_read):
                found[index] = other
    return summed(text, found)


def number_mentions(task: Task, reading: Reading, quantities: list[Quantity]) -> list[Mention]:
    key = number_key(task)
    mentions = []
    quantities = _with_shared_units(reading.text, _with_stated_ranges(key, reading, quantities))
    quantities = [as_rate(reading.text, said) for said in quantities] if key.accepted[0].unit else quantities
    for said in without_restatements(task, reading, quantities, lambda said: key.best_agreement(said)[0] == "equal"):
        if clause := reading.clause_at(said.start):
            mentions.append(_mention(task, key, reading, _in_context(key, reading, said), clause))
    if len(mentions) > 1 and (names := numbered_name_spans(task, reading)):
        outside = [m for m in mentions if not any(start < m.end and m.start < end for start, end in names)]
        return outside or mentions
    return mentions


def _mention(task: Task, key: NumberKey, reading: Reading, said: Quantity, clause: Clause) -> Mention:
    result, expected = key.best_agreement(said)
    mention = Mention(said.start, said.end, clause, "wrong")
    mention.given = any(is_same(said, given) for given in task.quantities)
    if result != "equal":
        fitting = ("equal", "rounded")
        mention.known = next((known for value, known in key.wrong if agreement(said, value) in fitting), None)
    if result == "equal" or (result == "rounded" and not mention.known):
        mention.match = "right"
        if _turns_bound(task, reading, said, expected, clause) or _turns_time(task, reading, said):
            mention.match, mention.diagnosis = "wrong", "wrong_bound"
        elif _breaks_asked_unit(task, said, expected) or breaks_asked_period(task, said, expected):
            mention.match, mention.diagnosis = "wrong", "wrong_unit"
        elif _may_differ(task, said, expected, clause):
            mention.match = "close"
    elif result in ("rounded", "close"):
        mention.match, mention.known = "close", None
    elif result == "different" and not mention.known and _is_near(said, expected):
        mention.match = "close"
    elif result == "wrong_unit":
        mention.diagnosis, mention.loose = "wrong_unit", not same_sort(said, expected)
    elif not mention.known:
        mention.loose = not same_sort(said, expected) or _counts_something_else(task, said, expected)
        if not said.unit and _YEAR.fullmatch(said.text) and not _YEAR.fullmatch(expected.text):
            mention.loose = True
        mention.given |= said.value in task.values and not said.unit
    return mention


def _in_context(key: NumberKey, reading: Reading, said: Quantity) -> Quantity:
    """With the sign and the scale that the words around it give."""
    if key.accepted[0].value < 0 < said.value and _is_negative_by_context(reading, said):
        said = replace(said, value=-said.value)
    if key.symbol and not said.unit and (factor := prefix_factor(symbol_after(reading.text, said.end), key.symbol)):
        high = said.high and said.high * factor
        said = replace(said, value=said.value * factor, high=high, resolution=said.resolution * factor)
    return said


def _is_negative_by_context(reading: Reading, said: Quantity) -> bool:
    """As in "a decrease of 4", and in the "(1,200)" of accounts."""
    is_bracketed = reading.text.endswith("(", 0, said.start) and reading.text.startswith(")", said.end)
    return is_bracketed or bool(_FALL.search(reading.lower, max(0, said.start - 30), said.start))


def _is_near(said: Quantity, expected: Quantity) -> bool:
    """Whether it is a floor that leaves off the last digits, as "over 2.1" is of 2.18."""
    is_floor = said.bound == "above" and expected.bound == "exact" and said.unit == expected.unit
    return is_floor and said.resolution > expected.resolution and 0 < expected.value - said.value < said.resolution


def _counts_something_else(task: Task, said: Quantity, expected: Quantity) -> bool:
    if not said.unit or said.unit == expected.unit or is_measure(expected.unit):
        return False
    return stem(said.unit.split("/")[0]) not in task.stems


def _may_differ(task: Task, said: Quantity, expected: Quantity, clause: Clause) -> bool:
    """Whether the right figure may be given in another sense."""
    is_floor_for_estimate = (expected.bound, said.bound) == ("about", "above")
    return (
        is_floor_for_estimate
        or _measures_another(task, said, expected, clause)
        or has_other_basis(task, said, expected)
    )


def _measures_another(task: Task, said: Quantity, expected: Quantity, clause: Clause) -> bool:
    """Whether the document's bare number turns up with a unit, in a clause on another subject."""
    if expected.unit or not task.has_document or not is_measure(said.unit) or said.value != expected.value:
        return False
    own = (clause.stems | clause.inherited).difference(stems(said.text)) - phrases.GENERIC
    return len(own) > 1 and task.stems.isdisjoint(clause.stems | clause.inherited)


def _breaks_asked_unit(task: Task, said: Quantity, expected: Quantity) -> bool:
    """For a bare number under "how many days": whether it has another unit of that sort. A count has none."""
    if expected.unit or not is_measure(said.unit):
        return False
    if task.asked_for in _COUNTS and said.unit.split("/")[0] != "time":
        return True
    if task.has_document and _NUMBER_OF.search(task.ask) and said.unit in UNITS and said.unit not in ("time", "m"):
        return said.unit not in map(known_unit, words(task.ask))
    asked = [
        known_unit(word)
        for before, word in pairwise(words(task.unquoted_ask))
        if before in ("many", "in") and len(word) > 1
    ]
    units = [unit for unit in asked if unit and same_sort(said, replace(expected, unit=unit))]
    return bool(units) and said.unit.split("/")[0].removeprefix("business ") not in units


def _turns_bound(task: Task, reading: Reading, said: Quantity, expected: Quantity, clause: Clause) -> bool:
    """Whether a ceiling is given as a floor, or the reverse."""
    wanted: str = expected.bound
    if wanted == "exact" and said.bound in (*_FLOORS, *_CEILINGS):
        ceiling, floor = _ASKS_CEILING.search(task.ask), _ASKS_FLOOR.search(task.ask)
        wanted = "at_most" if ceiling and not floor else "at_least" if floor and not ceiling else wanted
    if not ((wanted in _FLOORS and said.bound in _CEILINGS) or (wanted in _CEILINGS and said.bound in _FLOORS)):
        return False
    before = reading.lower[clause.start : max(clause.start, bound_before(reading.text, said.start)[1])]
    if phrases.NEGATION.search(before):
        return False
    # "No later than 14 days before" is at least 14 days before.
    worded = f"{task.answer.accept[0]} {reading.lower[clause.start : said.start]}"
    side = _SIDE.match(reading.lower, said.end) or _SIDE.search(task.ask)
    if "later than" in worded and side and side["earlier"]:
        return False
    # "Claims older than 30 days are rejected" states the ceiling from its other side.
    from_other_side = {wanted, said.bound} in ({"at_most", "above"}, {"at_least", "below"})
    rest = reading.lower[bound_after(reading.text, said.end)[1] : clause.sentence.end]
    return not (from_other_side and (len(rest.split()) > 1 or phrases.CONDITION.search(before)))


def _turns_time(task: Task, reading: Reading, said: Quantity) -> bool:
    """As in "14 days after the trip", asked how many days before the trip."""
    theirs = _SIDE.match(reading.lower, said.end)
    ours = theirs and _SIDE.search(task.unquoted_ask)
    if not (theirs and ours) or bool(theirs["earlier"]) == bool(ours["earlier"]) or theirs[0] in task.question:
        return False
    events = (stems(side.string[side.end() : side.end() + _EVENT])[:1] for side in (theirs, ours))
    return next(events) == next(events) != []


def _with_shared_units(text: str, quantities: list[Quantity]) -> list[Quantity]:
    """In "30, 60 or 90 days", all three are days."""
    shared = list(quantities)
    for index in range(len(shared) - 2, -1, -1):
        this, following = shared[index], shared[index + 1]
        if not this.unit and following.unit and LIST_LINK.fullmatch(text, this.end, following.start):
            shared[index] = replace(this, unit=following.unit) if following.text[0].isalnum() else this
    return shared


def _with_stated_ranges(key: NumberKey, reading: Reading, quantities: list[Quantity]) -> list[Quantity]:
    """Where a range is expected, "at least 5% and at most 10%" is one."""
    if all(expected.high is None for expected in key.accepted):
        return quantities
    joined: list[Quantity] = []
    for high in quantities:
        low = joined[-1] if joined else None
        if low and low.high is None and high.high is None and low.value < high.value and high.start - low.end < 50:
            has_ends = _BOTH_ENDS.search(reading.lower, max(0, low.start - 30), high.start)
            if has_ends or (low.bound in _FLOORS and high.bound in _CEILINGS):
                text, unit = reading.text[low.start : high.end], high.unit or low.unit
                joined[-1] = replace(low, high=high.value, bound="range", end=high.end, text=text, unit=unit)
                continue
        joined.append(high)
    return joined
