"""A claim that one step comes before another."""

from doceval_tui.cases.answer import Answer
from doceval_tui.grading.answers.claims.polarity import Affirmation
from doceval_tui.grading.answers.kinds.order import grade_order
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.reading import Reading, Sentence
from doceval_tui.grading.answers.task import Task, task_for

SEQUENCE = pattern(r'"(?P<first>.+)" (?:comes|is done|happens) (?P<side>before|after) "(?P<second>.+)"')
_NEGATED_SIDE = pattern(r"(?:\bnot|n't)(?: \w+){0,2} (?:before|after)\b")
_IT_COMES = pattern(
    r"\b(?:it|that|this)(?: step)? (?:comes|is done|happens) (?:(?P<before>before|first|earlier)|after|later)"
)
_ORDERS = pattern(r"\b(?:before|after|then|first|follow\w*|preced\w+|next)\b")


def sequence_affirmed(task: Task, reading: Reading, sentences: list[Sentence]) -> Affirmation | None:
    claim = SEQUENCE.fullmatch(task.claim)
    if claim is None:
        return None
    opening, says_before = sentences[0], claim["side"] == "before"
    if short := _IT_COMES.match(opening.text):
        return Affirmation(bool(short["before"]) == says_before, (opening.start, opening.end))
    steps = (claim["first"], claim["second"])
    finding = grade_order(task_for(Answer(kind="order", accept=steps), ""), reading)
    if finding is None or finding.span is None or finding.diagnosis == "incomplete" or finding.status == "unclear":
        return None
    if not _ORDERS.search(reading.lower):
        return None
    in_order = (finding.status == "pass") != bool(_NEGATED_SIDE.search(reading.lower, *finding.span))
    return Affirmation(in_order == says_before, finding.span)
