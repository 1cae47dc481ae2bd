"""A frequency as the period that it stands for: "quarterly" is every 3 months."""

from dataclasses import replace

from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.unit_table import UNITS
from doceval_tui.values.words import stem, word_set

_PERIODS = {
    "hourly": (1, "hour"),
    "daily": (1, "day"),
    "weekly": (1, "week"),
    "fortnightly": (2, "week"),
    "monthly": (1, "month"),
    "quarterly": (3, "month"),
    "semiannually": (6, "month"),
    "annually": (1, "year"),
    "yearly": (1, "year"),
}
_FREQUENCY = pattern(
    rf"""(?i)(?<![\w-])(?:(?P<word>semi-annually|{"|".join(_PERIODS)})
    |(?:every|each) (?P<other>other )?(?P<unit>hour|day|week|month|year))\b"""
)
_ADJECTIVES = {
    unit: pattern(rf"\b(?:{adjective}|per {unit})\b(?! leave)")
    for unit, adjective in {
        "day": "daily",
        "week": "weekly",
        "month": "monthly",
        "quarter": "quarterly",
        "year": "annual|yearly",
    }.items()
}
_BASIS = pattern(r"/(?:\w+ )?(\w+)")
_ONE_BASIS = {"night": "day", "annum": "year"} | dict.fromkeys(word_set("user seat employee member head"), "person")
_ASKS_HOW_OFTEN = pattern(r"(?i)\b(?:how (?:often|frequently)|interval|frequency)\b")


def with_periods(task: Task, text: str, quantities: list[Quantity], expected: Quantity) -> list[Quantity]:
    """The quantities of a reply to "how often?". A frequency in a word counts where no period is given in figures."""
    if "/" in expected.unit or not expected.unit or not _ASKS_HOW_OFTEN.search(task.ask):
        return quantities
    found = [_inverted(quantity) for quantity in quantities]
    if any(quantity.unit == expected.unit and quantity.value not in task.values for quantity in found):
        return found
    for word in _FREQUENCY.finditer(text):
        name = word[0].lower()
        if name not in task.question.lower() and not any(q.start <= word.start() < q.end for q in found):
            value, unit = _PERIODS.get(name.replace("-", "")) or (2 if word["other"] else 1, word["unit"].lower())
            found.append(Quantity(value, word[0], word.start(), word.end(), unit))
    return sorted(found, key=lambda quantity: quantity.start)


def as_rate(text: str, said: Quantity) -> Quantity:
    """ "$20 annually" is $20 a year."""
    adverb = _FREQUENCY.match(text, said.end + 1) if text.startswith(" ", said.end) and "/" not in said.unit else None
    count, unit = _PERIODS.get(adverb[0].lower(), (0, "")) if adverb else (0, "")
    return replace(said, unit=f"{said.unit}/{unit}") if count == 1 else said


def asked_period(task: Task) -> str:
    """The "year" of "What is the annual stipend?", or nothing."""
    asked = [unit for unit, adjective in _ADJECTIVES.items() if adjective.search(task.unquoted_ask)]
    return asked[0] if len(asked) == 1 else ""


def breaks_asked_period(task: Task, said: Quantity, expected: Quantity) -> bool:
    """As "$600 a month" does, where the annual stipend is asked for and the cell has only $600."""
    period = said.unit.rpartition("/")[2] if "/" in said.unit and "/" not in expected.unit else ""
    return period in _ADJECTIVES and asked_period(task) not in ("", period) and stem(period) not in task.lent_stems


def has_other_basis(task: Task, said: Quantity, expected: Quantity) -> bool:
    """As "$200 per stay" has beside "$200 per night". Periods that convert have been converted."""
    ours, theirs = ({_ONE_BASIS.get(per, per) for per in _BASIS.findall(q.unit)} for q in (expected, said))
    are_periods = "night" not in said.unit + expected.unit and all(per in UNITS for per in ours ^ theirs)
    return (
        bool(ours - theirs and theirs - ours)
        and not are_periods
        and not task.all_stems.issuperset(map(stem, theirs - ours))
    )


def _inverted(quantity: Quantity) -> Quantity:
    """Twice a year is every half year. A bound on the one is the opposite bound on the other, so it is dropped."""
    top, _, unit = quantity.unit.partition("/")
    if top not in ("", "time") or not unit or not quantity.value or quantity.high:
        return quantity
    return replace(quantity, value=1 / quantity.value, unit=unit, bound="exact")
