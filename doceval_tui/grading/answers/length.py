"""Of a very long reply, read only what a person would take as its answer: how it opens and how it concludes."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.reply import Visible
from doceval_tui.grading.answers.task import Task

LONGEST_READ_WHOLE = 4000
_END = 1200
_SHORT_OPENING = 40


def without_middle(shown: Visible, task: Task) -> bool:
    """Cuts all of a very long reply but an opening that answers and a marked conclusion, and says whether it did."""
    text = shown.text
    if len(text) <= LONGEST_READ_WHOLE:
        return False
    closing_at = len(text) - _END
    closing = Reading(text[closing_at:])
    concluding = [s for s in closing.statements if phrases.ANSWER_MARK.search(s.text) or _concludes(task, s.text)]
    keep_from = closing_at + concluding[0].start if concluding else len(text)
    opening = Reading(text[:_END]).sentences
    keep_to = opening[0].end + 1 if opening and _answers(task, text[: opening[0].end]) else 0
    shown.cut([(keep_to, keep_from)])
    return True


def _concludes(task: Task, sentence: str) -> bool:
    return bool(phrases.CONCLUSION.match(sentence)) and task.is_addressed_by(sentence)


def _answers(task: Task, sentence: str) -> bool:
    if sentence.lstrip().startswith("#") or not sentence.endswith((".", "!")):
        return bool(phrases.ANSWER_MARK.search(sentence.lower()))
    return len(sentence) < _SHORT_OPENING or sentence.startswith(("Yes,", "No,")) or task.is_addressed_by(sentence)
