"""A value that a reply mentions, and whether the reply stands by it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from doceval_tui.cases.answer import WrongAnswer
from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.reading import Clause, Reading

_REACH = 30
_MORE_SUMMANDS = phrases.pattern(r"(?: \+ [\d.]+){2}")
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

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def is_right(self) -> bool:
        return self.match == "right"


def prefer(mentions: list[Mention], test: Callable[[Mention], object]) -> list[Mention]:
    """Those that pass the test, or all if none does."""
    return mentions if len(mentions) < 2 else [mention for mention in mentions if test(mention)] or mentions


def asserted(reading: Reading, mentions: list[Mention]) -> list[Mention]:
    """Without those that the reply asks about, denies, puts in the past, quotes from the user or takes back."""
    kept = [m for m in mentions if not reading.denies(m.start, m.end, m.clause)]
    kept = [m for m in kept if not m.clause.sentence.asks or _is_whole_reply(reading, m)]
    kept = [m for m in kept if not m.is_right or not _is_only_entertained(reading, m)]
    if len({mention.match for mention in kept}) > 1:
        # A wrong name that has been denied may go on to be explained.
        denied = {m.known for m in mentions if m.known and reading.denies(m.start, m.end, m.clause)}
        kept = prefer(kept, lambda mention: mention.known not in denied)
        kept = prefer(kept, lambda mention: mention.start >= reading.corrected_at)
        kept = prefer(kept, lambda mention: not _is_disowned(reading, mention))
    return kept


def _is_whole_reply(reading: Reading, mention: Mention) -> bool:
    return len(reading.text.strip()) - (mention.end - mention.start) < 3


def _is_only_entertained(reading: Reading, mention: Mention) -> bool:
    before = reading.lower[max(0, mention.start - _REACH) : mention.start]
    is_summand = _MORE_SUMMANDS.match(reading.lower, mention.end)
    is_doubted = reading.doubt and phrases.SUPPOSED.search(mention.clause.text)
    return bool(phrases.OTHER_THAN.search(before) or _IF_IT_IS_NOT.search(before) or is_doubted or is_summand)


def _is_disowned(reading: Reading, mention: Mention) -> bool:
    text = mention.clause.text
    if phrases.REPLACED_BEFORE.search(reading.lower, max(0, mention.start - 20), mention.start):
        return True
    if (phrases.HEARSAY.search(text) or phrases.SUPPOSED.search(text)) and not text.lstrip().startswith("as "):
        return not mention.is_right or bool(phrases.CONTRAST.search(reading.lower, mention.end, mention.end + _REACH))
    is_past = phrases.PAST.search(text) or (phrases.ONCE.search(text) and phrases.PRESENT.search(reading.lower))
    return bool(is_past and not phrases.PRESENT.search(text))
