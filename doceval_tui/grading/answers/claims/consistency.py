"""A claim that two statements both hold, or that they conflict."""

from doceval_tui.grading.answers.claims.polarity import Affirmation, is_negative
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.reading import Sentence, clauses_of
from doceval_tui.grading.answers.task import Task

_CONFLICT = r"contradict\w*|conflict\w*|inconsistent|incompatible|mutually exclusive"
CONSISTENCY = pattern(rf"\b(?:both|consistent|compatible|{_CONFLICT})\b")
_ASKS_FOR_CONFLICT = pattern(_CONFLICT)
_JUDGES = pattern(
    rf"\b(?:consistent|compatible|{_CONFLICT})\b|\bboth\b.{{0,40}}\b(?:true|hold|correct|right|accurate)\b"
)
_FAULTS_ONE = pattern(
    r"""\b(?:is|are)(?: (?:incorrect|wrong|false|inaccurate)|(?: not|n't) (?:correct|right|true|accurate))\b
    |\bonly (?:one|the (?:first|second))\b|\bneither (?:is|statement)"""
)


def judged_consistent(task: Task, sentences: list[Sentence]) -> Affirmation | None:
    asks_for_conflict = bool(_ASKS_FOR_CONFLICT.search(task.unquoted_ask))
    for sentence in reversed(sentences):
        span = (sentence.start, sentence.end)
        if _FAULTS_ONE.search(sentence.text):
            return Affirmation(asks_for_conflict, span)
        for clause in clauses_of(sentence):
            if _JUDGES.search(clause.text):
                return Affirmation(is_negative(clause.text) == asks_for_conflict, span)
    return None
