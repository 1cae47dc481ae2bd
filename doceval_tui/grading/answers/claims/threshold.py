"""A claim that a number keeps within a limit, or sets off a rule."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.polarity import Affirmation
from doceval_tui.grading.answers.reading import Clause, Sentence, clauses_of
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.units import convert

THRESHOLD = phrases.pattern(r"\b(?:is within the|meets the|applies$)")
_PLACES = phrases.pattern(
    r"""\b(?:(?P<inside>within|inside|meets?|satisf(?:y|ies)|acceptable|allowed|qualif(?:y|ies)|enough|trigger(?:s|ed)?
        |appl(?:y|ies))
    |(?P<outside>outside|out of|short of|too \w+|violates?|breach(?:es)?)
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
    return None


def _met(task: Task, clause: Clause) -> bool | None:
    place = _PLACES.search(clause.text)
    if place is None or "must" in clause.text:
        return None
    side, is_rule = place.lastgroup, task.claim.endswith("applies")
    if is_rule and (not place[0].startswith(("trigger", "appl", "meet")) or " to " in clause.text[place.end() :]):
        return None
    negated = bool(phrases.NEGATION.search(clause.text, 0, place.start()))
    if side in ("inside", "outside"):
        return (side == "inside") != negated
    if "range" in task.claim:
        return None if negated else False
    question = task.question.lower()
    if not _ASKS_FLOOR.search(question) and not _ASKS_CEILING.search(question):
        return None
    return (side == ("above" if _ASKS_FLOOR.search(question) else "below")) != negated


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
