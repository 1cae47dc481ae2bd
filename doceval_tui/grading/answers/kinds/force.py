"""How binding a rule is: must, should or may, and their negations."""

from itertools import pairwise
from typing import NamedTuple

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.choice import relevance
from doceval_tui.grading.answers.claims.overlap import own_terms
from doceval_tui.grading.answers.claims.polarity import needed_by_precondition
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.finding import Finding, Span, failed, passed, unclear
from doceval_tui.grading.answers.footing import Footing, footings
from doceval_tui.grading.answers.modality import FORCE, FORCE_LABELS
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems

_MODAL_VERBS = ("must", "shall", "should", "may", "can", "need", "ha")
_ADVICE = phrases.pattern(r"should (?:know|note|be aware|check with|ask|treat it as)\b")
_SETTLED_BY_DENIAL = (("must", "may"), ("must_not", "may"), ("may", "must"))
"""What is denied, and the force that the denial amounts to."""


class Stated(NamedTuple):
    force: str
    span: Span
    clause: Clause


def grade_force(task: Task, reading: Reading) -> Finding | None:
    expected = task.answer.accept[0].strip(" .").lower().replace(" ", "_")
    label = FORCE_LABELS[expected]
    found = _on_the_question(task, _present(task, reading, _forces(task, reading)))
    stated = [entry for entry in found if entry.force in FORCE_LABELS]
    if not stated:
        return _only_denied(found[0], expected) if found else None
    stated = [entry for entry in stated if reading.is_marked(entry.span[0])] or stated
    # An opening "It is required" is the answer. Otherwise it is the clause most like the question.
    chosen = stated[0]
    if chosen.clause.stems - task.all_stems - phrases.GENERIC and reading.lower.startswith(
        _MODAL_VERBS, chosen.span[0]
    ):
        chosen = max(stated, key=lambda entry: relevance(task, entry.clause))
        closest = max(found, key=lambda entry: relevance(task, entry.clause))
        if closest.force not in FORCE_LABELS and _has_own_act(task, chosen):
            return _only_denied(closest, expected)
    for first, second in pairwise(stated):
        link = reading.lower[first.span[1] : second.span[0]]
        is_offered = first.force == chosen.force != second.force and first.clause.sentence is chosen.clause.sentence
        if is_offered and (phrases.ALTERNATIVE.fullmatch(link.lstrip(")")) or link.lstrip(")") == ", "):
            return failed("hedged", f"Offers several answers; expected {label}.", (first.span[0], second.span[1]))
    if chosen.force == expected:
        return passed(f"Says that it is {label}.", chosen.span)
    return failed("wrong_force", f"Says that it is {FORCE_LABELS[chosen.force]}; expected {label}.", chosen.span)


def _present(task: Task, reading: Reading, found: list[Stated]) -> list[Stated]:
    """Without the forces that the reply puts in the past or in another's mouth, if it has any besides."""
    stands = footings(task, reading, [entry.span for entry in found]) if len(found) > 1 else []
    return [entry for entry, footing in zip(found, stands, strict=False) if footing >= Footing.STATED] or found


def _on_the_question(task: Task, found: list[Stated]) -> list[Stated]:
    """Without the rules on other things, where one has more of the question's words."""
    asked = task.stems.intersection(stems(FORCE.sub("", task.ask.lower())))

    def topic(entry: Stated) -> str:
        is_labelled = entry.clause.lead.endswith(":") or entry.clause.text.startswith(" it ")
        return FORCE.sub("", entry.clause.lead * is_labelled + entry.clause.text)

    shared = [len(asked.intersection(stems(topic(entry)))) for entry in found]
    return [e for e, count in zip(found, shared, strict=True) if count == max(shared) or not own_terms(task, topic(e))]


def _has_own_act(task: Task, stated: Stated) -> bool:
    return len(own_terms(task, FORCE.sub("", stated.clause.text))) > 1 and not stated.clause.text.startswith("but ")


def _forces(task: Task, reading: Reading) -> list[Stated]:
    found = []
    for word in FORCE.finditer(reading.lower):
        clause = reading.clause_at(word.start())
        if clause is None or clause.sentence.asks or _is_about_the_speaker(reading, word.start()):
            continue
        if _ADVICE.match(reading.lower, word.start()):
            continue
        if not LACKS_KNOWLEDGE.search(clause.text) and not phrases.COURTESY.search(clause.text):
            is_needed = word.lastgroup == "must_not" and needed_by_precondition(task.unquoted_ask, clause.text)
            found.append(Stated("must" if is_needed else word.lastgroup or "", word.span(), clause))
    return [entry for entry in found if entry.span[0] >= reading.corrected_at] or found


def _is_about_the_speaker(reading: Reading, position: int) -> bool:
    """As "I must" is, and "the API must" is not."""
    return (
        reading.lower.endswith("i ", 0, position) and not reading.lower[max(0, position - 3) : position - 2].isalnum()
    )


def _only_denied(stated: Stated, expected: str) -> Finding:
    """A reply that only says what the rule is not, such as "not required"."""
    denied, label = stated.force.removeprefix("not_"), FORCE_LABELS[expected]
    if denied == expected:
        return failed("wrong_force", f"Denies that it is {label}.", stated.span)
    if (denied, expected) in _SETTLED_BY_DENIAL:
        return passed(f"Says that it is not {FORCE_LABELS[denied]}.", stated.span)
    return unclear(f"Says only that it is not {FORCE_LABELS[denied]}; expected {label}.", stated.span)
