"""How binding a rule is: must, should or may, and their negations."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.commitment import relevance
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.finding import Finding, Span, failed, passed, unclear
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.task import Task

_NOT = r"(?:\bnot|n't|\bnever|\bno longer|\brather than|\bneither|\bnor)(?: (?:\w+ly|be|a|an|strict|hard|considered|just))*"
_REQUIRED = r"required|mandatory|obligatory|compulsory|requirement|obliged|obligated|necessary|mandated|obligation"
_FORBIDDEN = r"prohibit(?:ed|s|ion)|forbid(?:den|s)?|banned|disallowed|barred"
_FORCE = phrases.pattern(
    rf"""(?P<not_must>{_NOT} (?:{_REQUIRED}|have to|need to|require|must)\b|\bneed not|\bneedn't|\bno (?:need|requirement|obligation))
    |(?P<not_must_not>{_NOT} (?:{_FORBIDDEN}))
    |(?P<not_may>{_NOT} optional|\bnot (?:just|merely|only) (?:a )?(?:recommend\w+|suggest\w+)|\bnot a (?:recommendation|suggestion))
    |(?P<must_not>\b(?:must|shall|may|can)[ _]?(?:not|never)\b|\b(?:mustn't|can't|{_FORBIDDEN})\b|{_NOT} (?:allow(?:ed)?|permit(?:ted)?)\b)
    |(?P<should_not>\b(?:should|ought)[ _](?:not|never|avoid)\b|\bshouldn't|{_NOT} (?:recommended|advised|advisable)
        |\bdiscourage[ds]|\b(?:advise[ds]|recommend(?:s|ed)) (?:against|not))
    |(?P<must>\b(?:must|shall|{_REQUIRED}|requires|mandates|ha(?:ve|s) to|needs? to)\b)
    |(?P<should>\b(?:should|ought to|recommend(?:ed|s|ation)|advised|advisable|encouraged|suggested|best practice)\b)
    |(?P<may>\b(?:may|optional(?:ly)?|permitted|allowed|permissible|permits|allows|discretion(?:ary)?|can|free to)\b)"""
)
_MODALS = ("must", "shall", "should", "may", "can", "need", "ha")
_LABELS = {
    "must": "required",
    "must_not": "forbidden",
    "should": "recommended",
    "should_not": "discouraged",
    "may": "optional",
}


def grade_force(task: Task, reading: Reading) -> Finding | None:
    expected = task.answer.accept[0].strip().lower().replace(" ", "_")
    label = _LABELS.get(expected, expected)
    found = _forces(reading)
    stated = [entry for entry in found if entry[0] in _LABELS]
    if not stated:
        return _only_denied(found, expected, label)
    if marked := reading.marked_answer:
        stated = [entry for entry in stated if marked[0] <= entry[1][0] < marked[1]] or stated
    first = stated[0]
    # An opening "It is required" is the answer. Otherwise it is the clause most like the question.
    opens = not (first[2].stems - task.stems - phrases.GENERIC) or not reading.lower.startswith(_MODALS, first[1][0])
    force, span, clause = first if opens else max(stated, key=lambda entry: relevance(task, entry[2]))
    rivals = [entry for entry in stated if entry[2].sentence is clause.sentence and entry[0] != force]
    if any(reading.lower[span[1] : other[1][0]].strip(" ,") in ("or", "or maybe", "or perhaps", "") for other in rivals if other[1] > span):
        return failed("hedged", f"Offers several answers; expected {label}.", (clause.start, clause.end))
    if force == expected:
        return passed(f"Says that it is {label}.", span)
    return failed("wrong_force", f"Says that it is {_LABELS[force]}; expected {label}.", span)


def _forces(reading: Reading) -> list[tuple[str, Span, Clause]]:
    found = []
    for word in _FORCE.finditer(reading.lower):
        clause = reading.clause_at(word.start())
        speaks_of_itself = reading.lower.endswith(("i ", "let me know if you "), 0, word.start())
        if clause and not clause.sentence.asks and not speaks_of_itself and not LACKS_KNOWLEDGE.search(clause.text):
            found.append((word.lastgroup or "", word.span(), clause))
    return [entry for entry in found if entry[1][0] >= reading.corrected_at] or found


def _only_denied(found: list[tuple[str, Span, Clause]], expected: str, label: str) -> Finding | None:
    """A reply that only says what the rule is not, such as "not required"."""
    if not found:
        return None
    denied, span = found[0][0].removeprefix("not_"), found[0][1]
    if denied == expected:
        return failed("wrong_force", f"Denies that it is {label}.", span)
    if (denied, expected) in (("must", "may"), ("must_not", "may"), ("may", "must")):
        return passed(f"Says that it is not {_LABELS[denied]}.", span)
    return unclear(f"Says only that it is not {_LABELS[denied]}; expected {label}.", span)
