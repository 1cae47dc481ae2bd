"""A yes or no that is given as a comment on the claim, which the reply calls "it" or "that"."""

from collections.abc import Iterable

from doceval_tui.grading.answers.claims.polarity import Affirmation
from doceval_tui.grading.answers.phrases import COURTESY, pattern
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.remarks import remarks_in
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import STOP_WORDS, words

_BELONGS_TO = pattern(
    r"""that(?: (?:description|range|figure|value|wording) belongs to|(?:'s| is) the description (?:of|for))[ ]
    (?P<owner>(?:[^,;. ]|\.\w)+(?: [^,;. ]+)?)"""
)
_OF_ONE_HALF = pattern(r"\b(?:first|second|former|latter|one|other)\b")
_OPENS_WITH_ASSENT = pattern(
    r"""(?:that(?:'s| is) (?:(?:exactly|precisely|just) (?:what|how)|how the \w+ \w+s it)
    |both(?: \w+)? (?:check out|match|are (?:right|correct|accurate))|you \w+ (?:it|that)(?: down)? correctly)\b
    (?![^.]{0,200}(?:\b(?:but|not|however|for (?:a different|another))\b|n't))"""
)
_SHORT = 3
"""In sentences."""


def reassigned(task: Task, reading: Reading) -> Affirmation | None:
    """Where the reply opens with the likes of "That description belongs to another row"."""
    opening = reading.opening if task.answer.claim and not task.claim.startswith("both ") else None
    found = _BELONGS_TO.match(opening.text) if opening else None
    if opening is None or found is None or set(words(found["owner"])) - STOP_WORDS <= set(words(task.question)):
        return None
    return Affirmation(False, (opening.start, opening.start + found.end()))


def commented(task: Task, reading: Reading, clauses: Iterable[Clause]) -> Affirmation | None:
    """In a reply's first words, or in these clauses of a short one, "it" and "that" can only be the claim."""
    opening = reading.opening
    if opening and _OPENS_WITH_ASSENT.match(opening.text):
        return Affirmation(True, (opening.start, opening.end))
    is_short = sum(not COURTESY.search(sentence.text) for sentence in reading.sentences) <= _SHORT
    remarks = remarks_in(task, clauses) if is_short and task.answer.claim and not reading.doubt else []
    if len({remark.approves for remark in remarks}) != 1:
        return None
    is_of_one_half = task.claim.startswith("both ") and _OF_ONE_HALF.search(reading.lower)
    return None if remarks[0].approves and is_of_one_half else Affirmation(*remarks[0])
