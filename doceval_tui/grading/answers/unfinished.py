"""A reply that a token limit cut off is judged by what it had finished saying."""

from collections import Counter
from collections.abc import Callable

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.paste import has_passage_label
from doceval_tui.grading.answers.sources import word_runs
from doceval_tui.grading.answers.task import Task
from doceval_tui.grading.verdict import Verdict
from doceval_tui.values.names import NameIndex
from doceval_tui.values.sentences import sentence_spans

_STILL_TO_COME = ("no_answer", "incomplete", "echoed", "pasted")
_LOOP = 3
"""A reply that has said one sentence so many times was not about to answer."""
_SHORT = 20
_ENDING = 500
"""In characters."""
_NEW_IN_A_LOOP = 0.6
_LOOPS = {"status": "fail", "diagnosis": "no_answer", "reason": "Goes round in a loop, and settles on no answer."}
_DIGITS = phrases.pattern(r"\d+")
_STUTTER = phrases.pattern(r"(\w{1,8})\1{40}")
_ITEMS = phrases.pattern(r"(?:\n-[^\n]*)+\n?")
_STANDS = ("wrong_stance", "wrong_force", "wrong_order")


def grade_unfinished(task: Task, reply: str, grade: Callable[[str], Verdict]) -> Verdict:
    """It fails only for a wrong answer that it had given. What it lacks may have been about to come."""
    whole, spans = grade(reply), sentence_spans(reply)
    end = spans[-1][0] if spans and not reply.rstrip('"* \n').endswith((".", "!")) else len(reply)
    finished = whole if end == len(reply) else grade(reply[:end])
    is_revised = whole.status != finished.status and _concludes(reply[end:].lower())
    if finished.status == "pass" and task.answer.kind == "entity" and _is_in_open_list(reply, finished):
        return finished.model_copy(update={"status": "unclear", "reason": "Has the answer in a list that goes on."})
    if finished.status == "pass" and not (is_revised and whole.status == "fail"):
        return finished
    if whole.status == "pass" and (is_revised or not _has_answered(task, reply, finished)):
        return whole
    if finished.diagnosis == "pasted" and has_passage_label(reply):
        return finished  # it is reading out its prompt, and not quoting on the way to an answer
    if finished.status != "pass" and _is_stuck(reply, spans):
        if finished.status == "fail":
            return finished
        if not _may_have_answered(task, reply, finished):
            return finished.model_copy(update=_LOOPS)
    for verdict in (finished, whole) if is_revised else (finished,):
        if _has_answered(task, reply, verdict):
            return verdict
    return Verdict(status="unclear", reason=whole.reason, check=whole.check, extracted=whole.extracted)


def _is_in_open_list(reply: str, verdict: Verdict) -> bool:
    """Whether the answer is a whole item of a list of others, which was still running at the cut."""
    start, end = verdict.reply_span or (0, 0)
    others = {line.strip("-* ") for line in reply[end:].splitlines()[1:-1]} - {reply[start:end]}
    return reply.endswith("\n- ", 0, start) and bool(others) and bool(_ITEMS.fullmatch(reply, end))


def _is_stuck(reply: str, spans: list[Span]) -> bool:
    """Whether it says one sentence again and again, or repeats most of its words with only the numbers changing."""
    said = Counter(reply[start:stop].lstrip('-*0123456789." ') for start, stop in spans)
    if any(count >= _LOOP and count * len(sentence) > _LOOP * _SHORT for sentence, count in said.items()):
        return True
    if _STUTTER.search(reply[-_ENDING:]):
        return True
    pieces = (word_runs(_DIGITS.sub("0", piece)) for piece in (reply[-_ENDING:], reply))
    return len(reply) > _ENDING and any(len(set(runs)) < len(runs) * _NEW_IN_A_LOOP for runs in pieces)


def _may_have_answered(task: Task, reply: str, verdict: Verdict) -> bool:
    """Whether what could not be read is on the question, has a figure, and stands outside the loop."""
    said = reply[slice(*verdict.reply_span)] if verdict.reply_span else ""
    return reply.count(said) == 1 and task.is_addressed_by(said) and bool(task.quantities_in(said))


def _concludes(sentence: str) -> bool:
    marks = (phrases.ANSWER_MARK.search, phrases.CONCLUSION.match, phrases.CORRECTION.search)
    return any(mark(sentence) for mark in marks)


def _has_answered(task: Task, reply: str, verdict: Verdict) -> bool:
    """Whether a failure rests on the reply's answer, and not on its preamble, its working or half a word."""
    if verdict.status != "fail" or verdict.diagnosis in _STILL_TO_COME or verdict.reply_span is None:
        return False
    start, end = verdict.reply_span
    first, last = next(span for span in sentence_spans(reply) if start < span[1])
    sentence = reply[first:last].lower()
    if end >= len(reply.rstrip()) or sentence.endswith(":") or phrases.WORKING.search(sentence):
        return False
    is_value = end - start < last - first - 1 and verdict.diagnosis != "refused"
    # Where there is no answer to give, a value fails wherever it stands.
    is_decisive = is_value and (first == 0 or task.answer.kind == "refusal")
    if verdict.diagnosis in _STANDS or _concludes(sentence) or is_decisive:
        return not _is_about_neighbour(task, sentence)
    return task.is_addressed_by(sentence) and not _is_about_neighbour(task, sentence)


def _is_about_neighbour(task: Task, sentence: str) -> bool:
    names = NameIndex(sentence)
    return any(map(names.find, task.rivals)) and not any(map(names.find, task.subjects))
