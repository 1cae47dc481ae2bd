"""Whether a customer's message is in a rule's situation: surely, surely not, or perhaps."""

import operator
from dataclasses import replace

from doceval_tui.golden import phrases
from doceval_tui.golden.terms import terms
from doceval_tui.values.bounds import bound_after, bound_before
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.unit_table import CURRENCIES, UNITS
from doceval_tui.values.units import convert
from doceval_tui.values.words import normalize

MEETS = {"above": operator.gt, "at_least": operator.ge, "below": operator.lt, "at_most": operator.le}
ROUNDING = 0.25
"""So near a threshold, an amount that is given in another unit may lie on either side."""


def applies(situation: str, question: str) -> bool | None:
    limits = thresholds(situation)
    words_only = situation
    for limit in reversed(limits):
        words_only = words_only[: limit.start] + words_only[limit.end :].removeprefix(" old")
    if len(limits) > 1 or phrases.TANGLED.search(words_only):
        return None
    crosses = _crosses(limits[0], question) if limits else True
    is_timed = bool(limits) and kind_of_amount(limits[0]) == "time"
    choices = [
        each | phrases.PURCHASE if is_timed and each & phrases.PURCHASE else each for each in _choices(words_only)
    ]
    return crosses and (_describes(words_only, choices, normalize(question)) or None)


def thresholds(situation: str) -> list[Quantity]:
    """Each quantity, with the words of its bound inside its span."""
    limits = []
    for quantity in find_quantities(situation):
        start, end = bound_before(situation, quantity.start)[1], bound_after(situation, quantity.end)[1]
        if later := phrases.LATER_THAN.search(situation[: quantity.start]):
            limits.append(replace(quantity, bound="above", start=later.start()))
        else:
            limits.append(replace(quantity, start=start, end=end))
    return limits


def kind_of_amount(quantity: Quantity) -> str:
    """`money`, `time` or another dimension. Empty for a count."""
    unit = UNITS.get(quantity.unit)
    return "money" if quantity.unit in CURRENCIES or quantity.unit == "%" else unit.dimension if unit else ""


def without_amounts(text: str) -> str:
    for quantity in reversed(find_quantities(text)):
        if kind_of_amount(quantity):
            text = text[: quantity.start] + text[quantity.end :]
    return text


def _crosses(limit: Quantity, question: str) -> bool | None:
    amounts = [(found, _in_unit(found, limit.unit)) for found in find_quantities(question)]
    comparable = [(found, value) for found, value in amounts if value is not None]
    if limit.bound not in MEETS or not limit.unit or len(comparable) != 1:
        return None
    found, value = comparable[0]
    is_near = found.unit != limit.unit and abs(value - limit.value) < ROUNDING * limit.value
    is_other_matter = limit.unit not in CURRENCIES and not phrases.ELAPSED.search(question.lower())
    if found.bound != "exact" or is_near or is_other_matter:
        return None
    return bool(MEETS[limit.bound](value, limit.value))


def _in_unit(quantity: Quantity, unit: str) -> float | None:
    return quantity.value if quantity.unit == unit else convert(quantity.value, quantity.unit, unit)


def _describes(situation: str, choices: list[set[str]], message: str) -> bool:
    """Every term of the situation is in the message, with the same sign and the same intent."""
    clauses = [clause for clause in phrases.CLAUSE_BREAK.split(message) if set(terms(clause)) & set().union(*choices)]
    said = {term for clause in clauses for term in terms(clause)}
    if not choices or not all(choice & said for choice in choices):
        return False
    if phrases.TOPIC.fullmatch(situation):
        return True
    if _is_label(situation):
        return False
    is_negated = any(map(phrases.NEGATION.search, clauses))
    if is_negated != bool(phrases.NEGATION.search(situation.lower())) or phrases.SUPPOSING.search(message):
        return False
    if phrases.WISH.fullmatch(situation.strip()):
        wishes = [clause for clause in clauses if phrases.WISHING.search(clause)]
        return any(choices[0] & set(terms(wish)) for wish in wishes) and not any(map(phrases.NO_WISH.search, clauses))
    telling = [clause for clause in clauses if not phrases.ENQUIRY.match(clause)]
    return any(all(choice & set(terms(clause)) for choice in choices) for clause in telling)


def _is_label(situation: str) -> bool:
    """A bare "Refunds:" does not say which questions about refunds are meant."""
    signs = (phrases.PREDICATE.search, phrases.CUSTOMER.search, phrases.WISH.fullmatch)
    return not any(sign(situation.strip()) for sign in signs)


def _choices(situation: str) -> list[set[str]]:
    """One of each set has to be there. Only the words on either side of an "or" are taken as alternatives."""
    choices: list[set[str]] = []
    for part in situation.split(" or "):
        found = [{term} for term in terms(part)]
        if choices and found:
            choices[-1] |= found.pop(0)
        choices += found
    return choices
