"""A right yes or no is worth nothing beside its opposite, unless the reply takes that back."""

from doceval_tui.grading.answers.claims.breach import called_a_breach
from doceval_tui.grading.answers.claims.extreme import EXTREME
from doceval_tui.grading.answers.claims.sequence import SEQUENCE, listed_in_order
from doceval_tui.grading.answers.claims.stands import merged_halves, plain_stands
from doceval_tui.grading.answers.claims.threshold import THRESHOLD
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task

_OPENS_WITH = pattern(r"(?P<word>yes|no), (?!i\b|that (?:makes|'s a))")
_THE_VALUE_IS = pattern(r"the (?:correct |actual )?(?:value|figure|number) is ")


def opposite_stand(task: Task, reading: Reading) -> Span | None:
    """Where the reply has the wrong answer in the claim's own words, or in a list of its steps."""
    statements = [s for s in reading.statements if s.end > reading.corrected_at and task.is_own(s.text)]
    # An order or a limit has to be worked out, so "it does not say so" is no denial of it.
    is_inferred = any(form.search(task.claim) for form in (SEQUENCE, THRESHOLD, EXTREME))
    plain = (stand for stand in plain_stands(task, statements) if stand.says != "unsupported" or not is_inferred)
    stands = (
        *(stand.affirmation for stand in plain),
        *(called_a_breach(task, sentence) for sentence in statements),
        listed_in_order(task, statements),
        merged_halves(task, statements),
    )
    wrong = (stand.span for stand in stands if stand and stand.affirms != task.expects_yes)
    return next(wrong, None) or _opening_word(task, reading) or _claimed_after_all(task, reading)


def _opening_word(task: Task, reading: Reading) -> Span | None:
    """A wrong yes or no at the start, which only a correction or a marked answer takes back."""
    opening = None if reading.corrected_at or reading.marked_answer else reading.opening
    is_first = opening and "?" not in reading.lower[: opening.start]  # else it answers a question of its own
    word = _OPENS_WITH.match(reading.lower, opening.start) if opening and is_first else None
    return word.span() if word and (word["word"] == "yes") != task.expects_yes else None


def _claimed_after_all(task: Task, reading: Reading) -> Span | None:
    """As in "No, it is not 40. The value is 40"."""
    claimed = task.answer.claimed.lower()
    said = (
        s
        for s in reading.statements
        if (lead := _THE_VALUE_IS.match(s.text)) and s.text[lead.end() :].strip('".') == claimed
    )
    return next(((sentence.start, sentence.end) for sentence in said if not task.expects_yes), None)
