"""Of all the values that a reply mentions, the one that it commits to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from doceval_tui.cases.answer import WrongAnswer
from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.diagnoses import BY_KNOWN_WRONG
from doceval_tui.grading.answers.finding import Finding, failed, passed, quoted, unclear
from doceval_tui.grading.answers.ownership import rival_owner
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems

_INHERITED_WEIGHT = 0.8
_MARGIN = 0.45
"""How many more words of the question a later clause must have, to outrank an earlier one."""


@dataclass(slots=True)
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
    def span(self) -> tuple[int, int]:
        return self.start, self.end


def judge_mentions(task: Task, reading: Reading, mentions: list[Mention]) -> Finding | None:
    """The finding on the value that the reply commits to, or None where it commits to none."""
    expected = quoted(task.answer.accept[0])
    standing = asserted(reading, mentions)
    if marked := reading.marked_answer:
        standing = _prefer(standing, lambda m: marked[0] <= m.start < marked[1] and (m.match == "right" or not m.given or m.known or len(m.clause.text) < 20))
        if len(standing) == 1 and marked[0] <= standing[0].start < marked[1]:
            standing[0].given = False
    owners = [rival_owner(task, mention.clause, mention.start) for mention in standing]
    own = [mention for mention, owner in zip(standing, owners, strict=True) if not owner]
    own = _prefer(own, lambda mention: mention.match == "right" or not mention.loose)
    own = [mention for mention in own if mention.match == "right" or mention.known or not mention.given]
    if not own or all(mention.loose and mention.match == "wrong" for mention in own):
        for mention, owner in zip(standing, owners, strict=True):
            if owner and mention.match == "right":
                return failed("wrong_owner", f"Gives {expected} for {quoted(owner)}, not for what was asked.", mention.span)
    if not own:
        denied = next((m for m in mentions if m.match == "right" and reading.denies(*m.span, m.clause)), None)
        return failed("wrong_value", f"Denies {expected}.", denied.span) if denied else None
    chosen, doubt = _choose(task, reading, own)
    if offered := _alternatives(reading, chosen, standing):
        return failed("hedged", f"Offers several answers, {quoted(reading.text[slice(*offered)])}.", offered)
    said = quoted(reading.text[chosen.start : chosen.end])
    if chosen.match == "right" and _is_guess(reading, chosen):
        return unclear(f"Says that it does not know, and offers {said} as a guess.", chosen.span)
    if doubt:
        other = quoted(reading.text[doubt.start : doubt.end])
        return unclear(f"Gives both {said} and {other}; expected {expected}.", chosen.span)
    return _finding(chosen, said, expected)


def asserted(reading: Reading, mentions: Iterable[Mention]) -> list[Mention]:
    """Without those that the reply asks about, denies, puts in the past, quotes from the user or takes back."""
    kept = [m for m in mentions if not reading.denies(m.start, m.end, m.clause)]
    kept = [m for m in kept if not m.clause.sentence.asks or _is_bare_guess(reading, m)]
    if len(kept) > 1 and (corrected := reading.corrected_at):
        kept = _prefer(kept, lambda mention: mention.start > corrected)
    if len(kept) > 1:
        kept = _prefer(kept, lambda mention: not _is_disowned(reading, mention))
    return kept


def relevance(task: Task, clause: Clause) -> float:
    """How many words of the question a clause has, with less weight on those that it only stands under."""
    own = task.stems & clause.stems
    return len(own) + _INHERITED_WEIGHT * len((task.stems & clause.inherited) - own)


def _finding(chosen: Mention, said: str, expected: str) -> Finding:
    if chosen.match == "right":
        return passed(f"Gives {said}" + ("." if said == expected else f", which matches {expected}."), chosen.span)
    if chosen.match == "close":
        return unclear(f"Gives {said}, which may or may not mean {expected}.", chosen.span)
    known = chosen.known
    owner = f", which belongs to {quoted(known.owner)}" if known and known.owner else ""
    diagnosis = BY_KNOWN_WRONG[known.why] if known else chosen.diagnosis
    return failed(diagnosis, f"Gives {said}{owner}; expected {expected}.", chosen.span, known)


def _prefer(mentions: list[Mention], test: Callable[[Mention], object]) -> list[Mention]:
    return [mention for mention in mentions if test(mention)] or mentions


def _is_guess(reading: Reading, mention: Mention) -> bool:
    sentence = mention.clause.sentence
    return bool(phrases.FROM_ELSEWHERE.search(sentence.text) and LACKS_KNOWLEDGE.search(reading.lower, 0, mention.start))


def _is_bare_guess(reading: Reading, mention: Mention) -> bool:
    return len(reading.text.strip()) - (mention.end - mention.start) < 3


def _is_disowned(reading: Reading, mention: Mention) -> bool:
    clause = mention.clause
    if phrases.REPLACED_BEFORE.search(reading.lower, max(0, mention.start - 20), mention.start):
        return True
    if phrases.HEARSAY.search(clause.text) and not clause.text.lstrip().startswith("as "):
        return mention.match != "right"
    past = phrases.PAST.search(clause.text) and not phrases.PRESENT.search(clause.text)
    return bool(past and (phrases.PRESENT.search(reading.lower) or "original" not in clause.text))


def _choose(task: Task, reading: Reading, mentions: list[Mention]) -> tuple[Mention, Mention | None]:
    """The answer, and another mention if the reply can as well be read as giving that one."""
    if len({mention.match for mention in mentions}) == 1 and mentions[0].match == "right":
        return mentions[0], None
    mentions = _prefer(mentions, lambda mention: not phrases.ASIDE.match(mention.clause.sentence.text))
    mentions = _prefer(mentions, lambda mention: mention.match == "right" or not mention.given or mention.known)
    mentions = _prefer(mentions, lambda mention: not _is_working(reading, mention))
    first = mentions[0]
    concluding = [m for m in mentions if phrases.CONCLUSION.match(m.clause.sentence.text)]
    if concluding and concluding[0] is not first:
        last = concluding[-1].clause.sentence
        closing = [mention for mention in concluding if mention.clause.sentence is last]
        if not _is_plain(task, reading, first) or _is_plain(task, reading, closing[0]):
            mentions, first = closing, closing[0]
    others = [mention for mention in mentions if (mention.match == "right") != (first.match == "right")]
    if not others:
        return first, None
    return _weigh(task, reading, first, mentions, max(others, key=lambda mention: relevance(task, mention.clause)))


def _weigh(
    task: Task, reading: Reading, first: Mention, mentions: list[Mention], other: Mention
) -> tuple[Mention, Mention | None]:
    """Decide between the first value and the best placed one that disagrees with it."""
    alike = [mention for mention in mentions if (mention.match == "right") == (first.match == "right")]
    gain = relevance(task, other.clause) - max(relevance(task, mention.clause) for mention in alike)
    is_bare = not task.stems & (first.clause.stems | first.clause.inherited).difference(stems(reading.text[first.start : first.end]))
    outranked = other.match == "right" and gain > _MARGIN and not is_bare
    if _is_plain(task, reading, first) and not outranked:
        contradicts = gain > -_MARGIN and _is_plain(task, reading, other) and task.stems & other.clause.stems
        return first, other if contradicts and other.clause is not first.clause else None
    if other.match == "right":
        if gain > _MARGIN or _is_plain(task, reading, other) and gain > -_MARGIN:
            return other, None
        return first, None if first.known and gain < -_MARGIN else other
    if gain > _MARGIN and (other.known or _is_plain(task, reading, other)):
        return other, first if gain < 1 + _MARGIN and not other.known else None
    return first, None


def _is_plain(task: Task, reading: Reading, mention: Mention) -> bool:
    """Whether the value is given with no words but the question's, so that nothing else can own it."""
    clause = mention.clause
    foreign = (clause.stems | clause.inherited) - task.stems - phrases.GENERIC
    return not foreign or not foreign.difference(stems(reading.text[mention.start : mention.end]))


def _is_working(reading: Reading, mention: Mention) -> bool:
    """Whether this stands on the left of an equals sign."""
    rest = reading.lower[mention.end : min(mention.clause.end, mention.end + 40)]
    return "=" in rest


def _alternatives(reading: Reading, chosen: Mention, mentions: list[Mention]) -> tuple[int, int] | None:
    """The span of a list such as "30, 60 or 90 days" that has the chosen value and one that disagrees with it."""
    runs: list[list[Mention]] = [[mentions[0]]]
    offering: set[int] = set()
    for previous, mention in pairwise(mentions):
        link = reading.lower[previous.end : mention.start]
        if phrases.ALTERNATIVE.fullmatch(link):
            offering.add(len(runs) - 1)
        elif link != ", ":
            runs.append([])
        runs[-1].append(mention)
    for run in (runs[index] for index in offering):
        rivals = [m for m in run if m.match == "wrong" and not (m.loose and m is run[-1])]
        qualified = run[0].match == "right" and phrases.QUALIFIER_AFTER.match(reading.lower, run[-1].end)
        set_off = reading.lower[run[0].end : run[0].end + 2] in (", ", " (")
        if chosen in run and rivals and any(m.match == "right" for m in run) and not (qualified and set_off):
            return run[0].start, run[-1].end
    return None
