"""A claim that a number keeps within a limit, or sets off a rule."""

import re
from dataclasses import replace
from typing import Literal

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.polarity import Affirmation, same_polarity
from doceval_tui.grading.answers.reading import Clause, Sentence, clauses_of
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.units import convert
from doceval_tui.values.words import STOP_WORDS, stems

THRESHOLD = phrases.pattern(r"\b(?:is within the|meets the|applies$)")
_RULE = phrases.pattern(r"the rule that (?P<consequence>.+) applies")
_SHORT_REPLY = 2
"""In sentences."""
_ON_TOPIC = 1
"""How many of the question's words a reply needs, for its limit to be the one asked about."""
_PLACES = phrases.pattern(
    r"""\b(?:(?P<inside>within|inside|meets?|satisf(?:y|ies)|acceptable|allowed|(?<=is )(?:fine|okay|ok)|reach(?:es|ed)?
        |qualif(?:y|ies)|enough|trigger(?:s|ed)?|appl(?:y|ies))
    |(?P<outside>outside|out of|short|too \w+|violates?|breach(?:es)?)
    |(?P<above>exceeds?|above|over|beyond)|(?P<below>below|under))\b(?! \W?\d+ \w+ of)"""
)
_ABOUT_THE_CASE = phrases.pattern(r"\b(?:that|this|it|the rule|which)\b")
_ASKS_FLOOR = phrases.pattern(r"\b(?:minimum|at least)\b")
_ASKS_CEILING = phrases.pattern(r"\b(?:maximum|at most|up to|within the limit|within that limit|cap)\b")


def threshold_met(task: Task, sentences: list[Sentence]) -> Affirmation | None:
    """What the reply's last word on the question's own number comes to."""
    given = {quantity.value for quantity in task.quantities}
    for sentence in reversed(sentences):
        for clause in reversed(list(clauses_of(sentence))):
            has_number = any(quantity.value in given for quantity in find_quantities(clause.text))
            is_about_case = has_number or _ABOUT_THE_CASE.search(clause.text)
            if is_about_case and not phrases.CONDITION.search(clause.text) and (met := _met(task, clause)) is not None:
                return Affirmation(met, (clause.start, clause.end))
    return _by_consequence(task, sentences[0]) or _by_limit(task, sentences)


def _by_consequence(task: Task, sentence: Sentence) -> Affirmation | None:
    """As in "After 89 days it would be removed", of the rule that it is removed."""
    rule = _RULE.fullmatch(task.claim)
    said = find_quantities(sentence.text)
    if rule is None or len(said) != 1 or said[0].bound != "exact" or said[0].value not in task.values:
        return None
    if not set(stems(rule["consequence"])) <= set(stems(sentence.text)):
        return None
    return same_polarity(rule["consequence"], sentence)


def _by_limit(task: Task, sentences: list[Sentence]) -> Affirmation | None:
    """What follows for the question's own number, where the reply just states one limit."""
    cases = task.quantities_in(task.claim) if not _RULE.fullmatch(task.claim) else task.quantities
    text = " ".join(sentence.text for sentence in sentences)
    if len(cases) != 1 or cases[0].bound != "exact" or len(sentences) > _SHORT_REPLY:
        return None
    case = cases[0]
    limits = [
        q for q in task.quantities_in(text) if q.unit == case.unit and (q.value != case.value or q.bound != "exact")
    ]
    if len(limits) != 1 or len(task.stems.intersection(stems(text)) - {case.unit}) < _ON_TOPIC:
        return None
    limit = limits[0]
    if phrases.NEGATION.search(text, 0, limit.start) or limit.bound == "about":
        return None
    if "range" in task.claim and limit.bound != "range":
        return None
    if not _RULE.fullmatch(task.claim) and limit.bound != "range" and limit.value != case.value:
        side = _asked_side(task)
        if side is None:
            return None
        limit = replace(limit, bound=side)
    elif limit.bound == "exact":
        return None
    return Affirmation(_meets(case.value, limit), (sentences[0].start, sentences[-1].end))


def _asked_side(task: Task) -> Literal["at_least", "at_most"] | None:
    question = task.question.lower()
    return "at_least" if _ASKS_FLOOR.search(question) else "at_most" if _ASKS_CEILING.search(question) else None


def _met(task: Task, clause: Clause) -> bool | None:
    place = next((found for found in _PLACES.finditer(clause.text) if not _is_particle(task, clause, found)), None)
    if place is None or "must" in clause.text:
        return None
    side, is_rule = place.lastgroup, task.claim.endswith("applies")
    if place[0].startswith("reach") and not is_rule:
        return None
    if is_rule and (
        not place[0].startswith(("trigger", "appl", "meet", "reach")) or " to " in clause.text[place.end() :]
    ):
        return None
    negated = bool(phrases.NEGATION.search(clause.text, 0, place.start()))
    if side in ("inside", "outside"):
        return (side == "inside") != negated
    if "range" in task.claim:
        return None if negated else False
    asked = _asked_side(task)
    return None if asked is None else (side == ("above" if asked == "at_least" else "below")) != negated


def _is_particle(task: Task, clause: Clause, place: re.Match[str]) -> bool:
    """Whether the word belongs to a verb of the question, as in "carry over"."""
    verb = "".join(clause.text[: place.start()].split()[-1:])
    return place[0] == "over" and verb not in STOP_WORDS and f"{verb} over " in task.question.lower()


def rule_applies(task: Task, sentence: Sentence) -> bool:
    """False for a rule that is quoted with a threshold which the question's own number does not meet."""
    for limit in find_quantities(sentence.text.partition(" because ")[0]):
        values = [convert(given.value, given.unit, limit.unit) for given in task.quantities if given.bound == "exact"]
        comparable = [value for value in values if value is not None]
        if comparable and not any(_meets(value, limit) for value in comparable):
            return False
    return True


def _meets(value: float, limit: Quantity) -> bool:
    return {
        "above": value > limit.value,
        "at_least": value >= limit.value,
        "below": value < limit.value,
        "at_most": value <= limit.value,
        "range": limit.value <= value <= (limit.high or 0),
    }.get(limit.bound, value == limit.value)
