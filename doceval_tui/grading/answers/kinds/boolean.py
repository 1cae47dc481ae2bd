"""Yes or no."""

from doceval_tui.grading.answers.claims.value import compared_value
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.finding import Finding, failed, passed, quoted, unclear
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.stance import find_stance
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems


def grade_boolean(task: Task, reading: Reading) -> Finding | None:
    expected = "yes" if task.answer.accept[0].strip(" .").lower() in ("yes", "true") else "no"
    stance = find_stance(task, reading)
    if stance is None:
        return None
    if stance.says == "both":
        if LACKS_KNOWLEDGE.search(reading.lower):
            return None
        return failed("hedged", f"Says neither a plain yes nor a plain no; expected {expected}.", stance.span)
    how = "" if stance.outright else ", in other words"
    if stance.says != expected:
        known = next(iter(task.answer.wrong), None) if expected == "no" and task.answer.claimed else None
        actual = f": the document has {quoted(task.answer.actual)}" if task.answer.actual else ""
        return failed("wrong_stance", f"Says {stance.says}{how}; expected {expected}{actual}.", stance.span, known)
    value = compared_value(task, reading) if stance.outright and task.answer.claimed else None
    if value and value.affirms != (expected == "yes"):
        said = quoted(reading.text[slice(*value.span)])
        return unclear(f"Says {expected}, but goes on to give {said}.", stance.span)
    if expected == "yes" and _disowns_claim(task, reading):
        return unclear("Says yes, but also that the document does not say so.", stance.span)
    return passed(f"Says {expected}{how}.", stance.span)


def _disowns_claim(task: Task, reading: Reading) -> bool:
    """Whether a clause says of the claim itself, with its own value, that it is not stated."""
    wanted = task.claim_stems.union(stems(task.answer.claimed))
    if not LACKS_KNOWLEDGE.search(reading.lower):
        return False
    doubts = ((clause, LACKS_KNOWLEDGE.search(clause.text)) for clause in reading.clauses)
    return any(
        doubt and clause.text.startswith(" that ", doubt.end()) and wanted <= clause.stems for clause, doubt in doubts
    )
