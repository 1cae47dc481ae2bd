"""A claim that at least one value of a column lies above or below a number."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.polarity import Affirmation
from doceval_tui.grading.answers.reading import Sentence, clauses_of
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.words import stems

EXTREME = phrases.pattern(r"\bis (?P<side>above|below) (?P<limit>.+?) for at least one\b")
_BEYOND = {
    "above": phrases.pattern(r"\b(?:above|over|exceeds?|(?:higher|greater|more) than)\b"),
    "below": phrases.pattern(r"\b(?:below|under|(?:lower|less|smaller) than)\b"),
}
_NONE = phrases.pattern(r"^(?:so )? ?(?:no|none) |(?:\bnot|n't|\bnever) .* for any\b|\bnever\b|(?:\bnot|n't) ever\b")
_ALL = phrases.pattern(r"^(?:so )? ?(?:all|every|each|they(?:'re| are) all)\b")
_FEW_SENTENCES = 2
_SHORT_OF = {"above": ("at_most", "below"), "below": ("at_least", "above")}
_FURTHEST = {
    "above": phrases.pattern(r"\bthe (?:highest|largest|maximum)\b"),
    "below": phrases.pattern(r"\bthe (?:lowest|smallest|minimum)\b"),
}


def extreme_affirmed(task: Task, sentences: list[Sentence]) -> Affirmation | None:
    """By saying that one, or none, lies beyond the number; else by giving the highest or the lowest value."""
    claim = EXTREME.search(task.answer.claim or task.claim)
    limits = task.key_quantities(claim["limit"]) if claim else []
    if claim is None or not limits:
        return None
    side, clauses = claim["side"], [clause for sentence in sentences for clause in clauses_of(sentence)]
    beyond = [clause for clause in clauses if _BEYOND[side].search(clause.text)]
    if beyond and not all(phrases.NEGATION.search(clause.text) for clause in beyond):
        clause = beyond[0]
        is_plain = not phrases.NEGATION.search(clause.text) and limits[0].text.lower() in clause.text
        is_plain = is_plain and " for any " not in f"{clause.text} "  # the question's own words
        return Affirmation(True, (clause.start, clause.end)) if is_plain else None
    for clause in clauses:
        if clause in beyond and _NONE.search(clause.text):
            return Affirmation(False, (clause.start, clause.end))
        values = task.quantities_in(clause.text)
        is_bound_on_all = _ALL.match(clause.text) and all(value.bound in _SHORT_OF[side] for value in values)
        if len(values) == 1 and is_bound_on_all and not _lies_beyond(values[0], limits[0], side):
            return Affirmation(False, (clause.start, clause.end))
        if len(values) == 1 and _FURTHEST[side].search(clause.text):
            return Affirmation(_lies_beyond(values[0], limits[0], side), (clause.start, clause.end))
    examples = (_by_example(task, sentence, limits[0], side) for sentence in sentences)
    return next(filter(None, examples), None) if len(sentences) <= _FEW_SENTENCES else None


def _by_example(task: Task, sentence: Sentence, limit: Quantity, side: str) -> Affirmation | None:
    """A reply that only gives values of the column, of which one lies beyond the number."""
    values = [value for value in task.quantities_in(sentence.text) if value.value not in task.values]
    values = [value for value in values if value.bound == "exact" and value.unit in (limit.unit, "")]
    is_beyond = any(_lies_beyond(value, limit, side) for value in values)
    if is_beyond and not phrases.NEGATION.search(sentence.text) and not task.stems.isdisjoint(stems(sentence.text)):
        return Affirmation(True, (sentence.start, sentence.end))
    return None


def _lies_beyond(said: Quantity, limit: Quantity, side: str) -> bool:
    return said.value > limit.value if side == "above" else said.value < limit.value
