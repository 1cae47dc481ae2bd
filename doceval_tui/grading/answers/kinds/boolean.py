"""Yes or no."""

from dataclasses import replace

from doceval_tui.grading.answers.claims.limits import misses_range
from doceval_tui.grading.answers.claims.overlap import denies_support
from doceval_tui.grading.answers.claims.polarity import is_negative
from doceval_tui.grading.answers.claims.reported import reported_claim
from doceval_tui.grading.answers.claims.restatement import in_its_own_words
from doceval_tui.grading.answers.claims.stands import plain_stands
from doceval_tui.grading.answers.claims.two_cases import backs_wrong_value
from doceval_tui.grading.answers.claims.value import compared_value, gives_third_value, miscorrection
from doceval_tui.grading.answers.claims.wavering import opposite_stand
from doceval_tui.grading.answers.finding import Finding, Span, failed, passed, quoted, unclear
from doceval_tui.grading.answers.phrases import NEGATION, concludes, pattern
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.stance import Stance, find_stance, stance_on_report
from doceval_tui.grading.answers.task import Task

_OPENING_WORD = pattern(r"^\W*(?:yes|no|however|but), ")
_SETS_APART = pattern(r"\b(?:only|instead)\b")
_CANNOT_JUDGE = pattern(r"\bwhether [^.]{1,120}\bi (?:can't|cannot)|\bi (?:can't|cannot) (?:say|tell) (?:whether|if)\b")
_IS_FINE = pattern(r"(?:would be|is|'s) (?:fine|okay)\b|(?:'re|are|is|'s) (?:\w+ly )?(?:inside|within) the limit")
_MAY_NOT_DO_SO = pattern(
    r"(?:(?:\bnot|n't) (?:have the \w+|allowed|permitted) to|\bcan(?:not|'t)) do (?:so|this|that)(?=[.,])"
)
_PART = 0.4
"""As much of a claim as one of its two statements."""


def grade_boolean(task: Task, reading: Reading) -> Finding | None:
    expected = "yes" if task.expects_yes else "no"
    report = reported_claim(task, reading)
    stance = stance_on_report(task, report) if report else find_stance(task, reading)
    reading = report.rest if report else reading
    if stance is None and misses_range(task, reading):
        return failed("no_answer", f"Gives one figure for a range, and no yes or no; expected {expected}.")
    if stance is None:
        return None
    if stance.says == "both":
        if reading.doubt:
            return None
        return failed("hedged", f"Says neither a plain yes nor a plain no; expected {expected}.", stance.span)
    how = "" if stance.outright else ", in other words"
    if stance.outright and (turn := _turns_round(task, reading, stance, stance.says == expected)):
        return unclear(f"Says {stance.says}, and then the opposite; expected {expected}.", turn)
    if stance.says != expected:
        known = next(iter(task.answer.wrong), None) if expected == "no" and task.answer.claimed else None
        actual = f": the document has {quoted(task.answer.actual)}" if task.answer.actual else ""
        return failed("wrong_stance", f"Says {stance.says}{how}; expected {expected}{actual}.", stance.span, known)
    return _against_it(task, reading, stance) or passed(f"Says {expected}{how}.", stance.span)


def _against_it(task: Task, reading: Reading, stance: Stance) -> Finding | None:
    """What else the reply says that spoils a right yes or no."""
    expected = stance.says
    if not stance.outright and expected == "no" and backs_wrong_value(task, reading.lower[slice(*stance.span)]):
        return failed("wrong_value", f"Keeps to one value, but the document has {quoted(task.evidence)}.", stance.span)
    if not stance.outright and gives_third_value(task, reading, stance.span):
        said = quoted(reading.text[slice(*stance.span)])
        return failed("wrong_value", f"Gives {said}; the document has {quoted(task.answer.actual)}.", stance.span)
    if expected == "no" and (correction := miscorrection(task, reading)):
        return unclear(f"Says no, but puts {quoted(reading.text[slice(*correction)])} in its place.", correction)
    value = compared_value(task, reading) if stance.outright and task.answer.claimed else None
    is_judged = value and stance.span[0] <= value.span[0] < stance.span[1]  # as in "The claim that it is 6 is false"
    if value and not is_judged and value.affirms != (expected == "yes"):
        said = quoted(reading.text[slice(*value.span)])
        return unclear(f"Says {expected}, but goes on to give {said}.", stance.span)
    if opposite := opposite_stand(task, reading):
        return unclear(f"Says {expected}, but also the opposite.", opposite)
    if not stance.outright and (unsaid := _unsays(task, reading, stance)):
        return unclear(f"Implies {expected}, but also says {quoted(reading.text[slice(*unsaid)])}.", unsaid)
    if expected == "yes" and _disowns_claim(task, reading, stance):
        return unclear("Says yes, but also that the document does not say so.", stance.span)
    return None


def _turns_round(task: Task, reading: Reading, stance: Stance, is_right: bool) -> Span | None:
    """Where a yes goes on to deny the claim in its own words, or a no to state it.

    Only a conclusion casts doubt on a wrong answer. Any other sentence may be the document quoted against it.
    """
    later = [s for s in reading.statements if s.end > stance.span[1] and task.is_own(s.text)]
    for sentence in later if is_right else [s for s in later if s.start <= stance.span[0] or concludes(s.text)]:
        rest = replace(sentence, text=_OPENING_WORD.sub("", sentence.text))
        if (found := in_its_own_words(task, rest)) and found.affirms != (stance.says == "yes"):
            return found.span
    return None


def _unsays(task: Task, reading: Reading, stance: Stance) -> Span | None:
    """Words that outweigh a stand read from figures alone: "I can't tell", or "that is fine" beside a no."""
    found = _CANNOT_JUDGE.search(reading.lower, stance.span[1])
    if not found and stance.says == "no" and "within" in task.claim and not NEGATION.search(reading.lower):
        found = _IS_FINE.search(reading.lower)
    return found.span() if found else _withdraws_leave(task, reading, stance)


def _withdraws_leave(task: Task, reading: Reading, stance: Stance) -> Span | None:
    """Where the reply allows something, and then says that the claim's own subject "cannot do so"."""
    if is_negative(reading.lower[slice(*stance.span)]):
        return None
    for denial in _MAY_NOT_DO_SO.finditer(reading.lower, stance.span[1]):
        clause = reading.clause_at(denial.start())
        if clause and clause.stems & task.claim_stems:
            return denial.span()
    return None


def _disowns_claim(task: Task, reading: Reading, stance: Stance) -> bool:
    """Whether the reply says of the claim itself that it is not stated, and does not go on to put that right."""
    if not reading.doubt:
        return False
    stands = plain_stands(task, reading.statements)
    if any(stand.says == "unsupported" and concludes(stand.sentence.text) for stand in stands):
        return True
    if stands and stands[-1].says == "yes" and not _SETS_APART.search(stands[-1].sentence.text):
        return False
    clause = reading.clause_at(stance.span[0])
    if clause and concludes(clause.sentence.text) and " while " not in clause.sentence.text:
        return any(stand.says == "unsupported" and stand.sentence.start >= clause.sentence.start for stand in stands)
    is_unsupported = any(stand.says == "unsupported" for stand in stands)
    return is_unsupported or any(denies_support(task, clause.text, _PART) for clause in reading.clauses)
