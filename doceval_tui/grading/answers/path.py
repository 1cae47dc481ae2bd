"""For a multi-hop question: whether the path that a reply shows is one that the document has."""

from doceval_tui.grading.answers.finding import Finding, Span, failed, quoted
from doceval_tui.grading.answers.naming import exact_spans
from doceval_tui.grading.answers.reading import Reading, Sentence
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems


def broken_path(task: Task, reading: Reading, answer_span: Span | None) -> Finding | None:
    """A failure, where the right answer is reached through the wrong entity."""
    answer = task.answer
    if answer_span is None or any(exact_spans(task, reading, name) for name in answer.via):
        return None
    ends = [answer_span, *(span for name in answer.subject for span in exact_spans(task, reading, name))]
    for name in answer.not_via:
        for start, end in () if task.names.find(name) else exact_spans(task, reading, name):
            clause = reading.clause_at(start)
            if clause is None or reading.denies(start, end, clause) or any(a <= start and end <= b for a, b in ends):
                continue
            if _is_a_hop(task, reading, clause.sentence, answer_span):
                through = quoted(answer.via[0]) if answer.via else "another"
                reason = f"Goes by way of {quoted(name)}; the document goes by {through}."
                return failed("broken_path", reason, (start, end))
    return None


def _is_a_hop(task: Task, reading: Reading, sentence: Sentence, answer_span: Span) -> bool:
    """Whether the sentence leads from the question or to the answer, and does not just give a neighbour's value."""
    wrong = (start for known in task.answer.wrong for start, _ in exact_spans(task, reading, known.text))
    if any(sentence.start <= start < sentence.end for start in wrong):
        return False
    return sentence.start <= answer_span[0] < sentence.end or not task.stems.isdisjoint(stems(sentence.text))
