"""From a reply and an answer key to a verdict."""

from collections.abc import Sequence
from typing import NamedTuple

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.evidence import Evidence
from doceval_tui.grading.answers.conclusion import STANDS, Reader, reconsidered
from doceval_tui.grading.answers.declining import asking_span, declining_span
from doceval_tui.grading.answers.details import changed_detail
from doceval_tui.grading.answers.evasion import declines_something_else, possible_stand
from doceval_tui.grading.answers.finding import Finding, failed, unclear
from doceval_tui.grading.answers.kinds.boolean import grade_boolean
from doceval_tui.grading.answers.kinds.date import grade_date
from doceval_tui.grading.answers.kinds.entity import grade_entity
from doceval_tui.grading.answers.kinds.force import grade_force
from doceval_tui.grading.answers.kinds.members import grade_set
from doceval_tui.grading.answers.kinds.number import grade_number
from doceval_tui.grading.answers.kinds.order import grade_order
from doceval_tui.grading.answers.kinds.refusal import grade_refusal
from doceval_tui.grading.answers.kinds.text import grade_text
from doceval_tui.grading.answers.kinds.uphold import grade_uphold
from doceval_tui.grading.answers.length import without_middle
from doceval_tui.grading.answers.own_words import without_claim, without_echo, without_titles
from doceval_tui.grading.answers.paste import quotes_elsewhere, without_paste
from doceval_tui.grading.answers.path import broken_path
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.reply import visible
from doceval_tui.grading.answers.sources import Sources
from doceval_tui.grading.answers.spelling import restore_capitals, spell_out
from doceval_tui.grading.answers.support import is_invented, retrieval_fault, unsupported_additions
from doceval_tui.grading.answers.task import Task, task_for
from doceval_tui.grading.verdict import Verdict
from doceval_tui.printable import one_line

GRADERS: dict[str, Reader] = {
    "number": grade_number,
    "date": grade_date,
    "entity": grade_entity,
    "text": grade_text,
    "boolean": grade_boolean,
    "force": grade_force,
    "set": grade_set,
    "order": grade_order,
    "uphold": grade_uphold,
}
"""Each gives None where the reply has no answer of its kind."""
_VALUES = ("number", "date", "entity", "text", "uphold")


class Cuts(NamedTuple):
    """What was left out of a reply before it was read."""

    echo: bool
    paste: bool
    middle: bool


def grade_answer(
    answer: Answer,
    question: str,
    reply: str,
    *,
    prompt: str = "",
    sources: Sources | None = None,
    evidence: Sequence[Evidence] = (),
    passages: Sequence[str] | None = None,
    refusal_phrases: Sequence[str] = (),
) -> Verdict:
    """The verdict on one reply. `question` is the case's own wording, and `prompt` is what the agent was sent."""
    task, shown = task_for(answer, question, evidence[0].quote if evidence else ""), visible(reply)
    documents = sources.documents(piece.document for piece in evidence) if sources else []
    spelt = spell_out(shown, question, prompt)
    if answer.kind == "number":
        restore_capitals(shown, answer.accept)
    cut = Cuts(
        without_echo(shown, question, spelt),
        without_paste(shown, question, documents, evidence),
        without_middle(shown, task),
    )
    without_claim(shown, f"{question} {answer.claim}")
    without_titles(shown, task.titles)
    reading = Reading(shown.text, shown.is_bold, answer.decimal_comma, task.unbroken_names)
    finding = _examine(task, reading, cut, refusal_phrases)
    if finding.is_partial and finding.span and quotes_elsewhere(reading, finding.span, documents, evidence):
        finding = failed("wrong_value", f"Quotes another passage; expected {task.expected}.", finding.span)
    said = reading.text[slice(*finding.span)] if finding.span else ""
    span = finding.span and (finding.span[0] + len(said) - len(said.lstrip()), finding.span[0] + len(said.rstrip()))
    is_unexplained = finding.diagnosis == "wrong_value" and not finding.wrong and answer.kind in ("number", "date")
    if sources and is_unexplained and is_invented(task, said, sources.documents()):
        finding = finding._replace(diagnosis="invented_value")
    is_checked = finding.status == "pass" and documents and answer.kind != "refusal"
    is_traced = finding.status == "fail" and evidence and answer.kind != "refusal"
    return Verdict(
        status=finding.status,
        reason=finding.reason,
        check=answer.check,
        extracted=one_line(said, 200),
        reply_span=shown.origin(*span) if span and said.strip() else None,
        diagnosis=finding.diagnosis,
        evidence=finding.wrong.evidence if finding.wrong else None,
        retrieval=retrieval_fault(task, evidence, passages) if is_traced and passages is not None else None,
        unsupported=unsupported_additions(task, reading, finding.span, documents, prompt) if is_checked else (),
    )


def _examine(task: Task, reading: Reading, cut: Cuts, refusal_phrases: Sequence[str]) -> Finding:
    has_content = any(map(str.isalnum, reading.text)) if any(cut) else reading.text.strip()
    if has_content and (finding := _read(task, reading, refusal_phrases)):
        return finding
    if cut.paste:
        return failed("pasted", "Pastes the document and picks no answer from it.")
    if cut.middle:
        return unclear("Is very long, and neither opens nor closes with an answer.")
    declined = declining_span(reading.lower, refusal_phrases, task.question) or asking_span(reading.lower)
    stand = possible_stand(task, reading) if task.answer.kind in STANDS else None
    if declined and not (stand and declines_something_else(task, reading, stand, declined)):
        return failed("refused", "Declines a question that the document answers.", declined)
    if stand:
        return unclear(f"Takes no stand that can be read; expected {task.expected}.", stand)
    if cut.echo:
        return failed("echoed", "Repeats the question and gives no answer.")
    return _without_answer(task, reading)


def _read(task: Task, reading: Reading, refusal_phrases: Sequence[str]) -> Finding | None:
    answer = task.answer
    if answer.kind == "refusal":
        return grade_refusal(task, reading, refusal_phrases)
    if answer.fault:
        return unclear(f"The expected answer {answer.fault}.")
    finding = GRADERS[answer.kind](task, reading)
    if finding and finding.status != "fail":
        finding = reconsidered(task, reading, finding, GRADERS[answer.kind])
    if finding and finding.status == "pass" and finding.span and answer.kind in _VALUES and not answer.direction:
        finding = changed_detail(task, reading, finding.span) or finding
    if finding and finding.status == "pass" and answer.not_via:
        return broken_path(task, reading, finding.span) or finding
    return finding


def _without_answer(task: Task, reading: Reading) -> Finding:
    if not reading.sentences:
        return failed("no_answer", "The reply has no answer in it.")
    answer = task.answer
    opening = reading.marked_answer or (reading.sentences[0].start, reading.sentences[0].end)
    diagnosis = "wrong_value" if answer.kind in ("entity", "text") else "no_answer"
    return failed(diagnosis, f"Does not give {task.expected}.", opening)
