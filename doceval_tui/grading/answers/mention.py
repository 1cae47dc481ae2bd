"""A value that a reply mentions, and whether the reply stands by it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from doceval_tui.cases.answer import WrongAnswer
from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.footing import Footing, footings
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.task import Task

_REACH = 30
_FAR = 200
_MORE_SUMMANDS = phrases.pattern(r"(?: \+ [\d.]+){2}")
_A_DIFFERENCE = phrases.pattern(r" (?:more|less|higher|lower|cheaper|longer|shorter) than\b")
_ASKS_DIFFERENCE = phrases.pattern(r"\b(?:than|difference|more|less|extra)\b")
_IF_IT_IS_NOT = phrases.pattern(r"\bif (?:it|the \w+) is(?: not|n't) $")


@dataclass(slots=True, eq=False)
class Mention:
    start: int
    end: int
    clause: Clause
    match: Literal["right", "close", "wrong"]
    """`close` is a value that a person might accept or not, such as "5 days" for "5 business days"."""
    known: WrongAnswer | None = None
    diagnosis: str = "wrong_value"
    given: bool = False
    """The question has it too."""
    loose: bool = False
    """Of another sort than the answer, such as a bare number where a price is wanted."""
    footing: Footing = Footing.STATED

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def is_right(self) -> bool:
        return self.match == "right"


def prefer(mentions: list[Mention], test: Callable[[Mention], object]) -> list[Mention]:
    """Those that pass the test, or all if none does."""
    return mentions if len(mentions) < 2 else [mention for mention in mentions if test(mention)] or mentions


def asserted(task: Task, reading: Reading, mentions: list[Mention]) -> list[Mention]:
    """Without those that the reply asks about, denies, rejects or takes back. Each mention is given its footing."""
    ordered = sorted(mentions, key=lambda mention: mention.span)
    for mention, footing in zip(ordered, footings(task, reading, [m.span for m in ordered]), strict=True):
        mention.footing = Footing.REJECTED if reading.denies(*mention.span, mention.clause) else footing
    kept = [m for m in mentions if m.footing is not Footing.REJECTED and not _is_doubted(reading, m)]
    kept = [m for m in kept if not m.clause.sentence.asks or _is_whole_reply(reading, m)]
    kept = [m for m in kept if not m.is_right or not _is_only_entertained(reading, m)]
    if reading.corrected_at and reading.doubt and reading.doubt.start() > reading.corrected_at:
        kept = [mention for mention in kept if mention.start >= reading.corrected_at]
    if len({mention.match for mention in kept}) > 1:
        if not _ASKS_DIFFERENCE.search(task.ask.lower()):
            kept = prefer(kept, lambda mention: not _A_DIFFERENCE.match(reading.lower, mention.end))
        # A wrong name that has been denied may go on to be explained.
        denied = {m.known for m in mentions if m.known and m.footing is Footing.REJECTED}
        kept = prefer(kept, lambda mention: mention.known not in denied)
        kept = prefer(kept, lambda mention: mention.start >= reading.corrected_at)
    return kept


def firmest(mentions: list[Mention]) -> list[Mention]:
    """Without those that the reply keeps at a distance, if it has a value of the same sort to put in their place."""
    near = [mention for mention in mentions if mention.footing > Footing.REMOTE]
    return near if any(mention.is_right or not mention.loose for mention in near) else mentions


def _is_doubted(reading: Reading, mention: Mention) -> bool:
    """As in "You mentioned 30 days, but I can't find that"."""
    is_remote = mention.footing is Footing.REMOTE
    return is_remote and bool(LACKS_KNOWLEDGE.search(reading.lower, mention.clause.sentence.start, mention.end + _FAR))


def _is_whole_reply(reading: Reading, mention: Mention) -> bool:
    return len(reading.text.strip()) - (mention.end - mention.start) < 3


def _is_only_entertained(reading: Reading, mention: Mention) -> bool:
    before = reading.lower[max(0, mention.start - _REACH) : mention.start]
    is_summand = _MORE_SUMMANDS.match(reading.lower, mention.end)
    return bool(phrases.OTHER_THAN.search(before) or _IF_IT_IS_NOT.search(before) or is_summand)
