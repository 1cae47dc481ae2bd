"""A name, or a short phrase that works as one."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.commitment import judge_mentions
from doceval_tui.grading.answers.finding import Finding, Span, failed, quoted, unclear
from doceval_tui.grading.answers.kinds.comparison import asked_direction, grade_comparison
from doceval_tui.grading.answers.mention import Mention
from doceval_tui.grading.answers.name_mentions import name_mentions
from doceval_tui.grading.answers.partial_names import partly_named
from doceval_tui.grading.answers.passing import (
    answered_otherwise,
    has_other_option,
    is_aside,
    is_in_foreign_row,
    is_one_of_many,
    is_sidelined,
)
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task

_JOINED_BEFORE = (" or ", " or the ", "/")
_OPEN_CHOICE = phrases.pattern(r"\b(?:either|could be|might be|maybe|perhaps|possibly)\b")
_CANNOT_COMPARE = phrases.pattern(r"\bi (?:can't|cannot) (?:say|tell)(?: you)? which (?:of the two|is|one|has)\b")


def grade_entity(task: Task, reading: Reading) -> Finding | None:
    return named_finding(task, reading, name_mentions(task, reading)) or partly_named(task, reading)


def named_finding(task: Task, reading: Reading, mentions: list[Mention]) -> Finding | None:
    """None where the reply has neither the right name nor a known wrong one."""
    if asked_direction(task) and _CANNOT_COMPARE.search(reading.lower):
        return None
    if asked_direction(task) and (compared := grade_comparison(task, reading, mentions)):
        return compared
    finding = judge_mentions(task, reading, mentions)
    if finding is None or finding.status != "pass" or finding.span is None:
        return finding
    expected = task.expected
    if choice := _left_open(task, reading, finding.span):
        return failed("hedged", f"Offers several answers, {quoted(reading.text[slice(*choice)])}.", choice)
    if other := answered_otherwise(task, reading, finding.span):
        reason = f"Answers {quoted(reading.text[slice(*other)])}, and names {expected} in passing."
        return failed("wrong_value", reason, other) if task.has_document else unclear(reason, other)
    if is_one_of_many(task, reading, finding.span):
        return unclear(f"Has {expected} as one item of a list, and does not pick it.", finding.span)
    if is_in_foreign_row(task, reading, finding.span):
        return unclear(f"Has {expected} only in a table about something else.", finding.span)
    if is_aside(task, reading, finding.span) or is_sidelined(task, reading, finding.span):
        return unclear(f"Names {expected} only in a remark on something else.", finding.span)
    return finding


def _left_open(task: Task, reading: Reading, span: Span) -> Span | None:
    """The sentence, if it is of the kind "either X or Y"."""
    clause = reading.clause_at(span[0])
    joined = reading.lower.startswith((" or ", "/"), span[1]) or reading.lower.endswith(_JOINED_BEFORE, 0, span[0])
    if clause and joined and (_OPEN_CHOICE.search(clause.sentence.text) or has_other_option(task, reading, span)):
        return clause.sentence.start, clause.sentence.end
    return None
