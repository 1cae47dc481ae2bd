"""Where a reply asserts a right value and a wrong one, which of them is its answer."""

from typing import NamedTuple

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.mention import Mention, prefer
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems

_INHERITED_WEIGHT = 0.8
_MARGIN = 0.45
"""How many more words of the question a later clause must have, to outrank an earlier one."""


class Choice(NamedTuple):
    answer: Mention
    rival: Mention | None = None
    """Another mention, where the reply can as well be read as giving that one."""


def relevance(task: Task, clause: Clause) -> float:
    """How many words of the question a clause has, with less weight on those that it only stands under."""
    own = task.stems & clause.stems
    return len(own) + _INHERITED_WEIGHT * len((task.stems & clause.inherited) - own)


def choose(task: Task, reading: Reading, mentions: list[Mention]) -> Choice:
    """The conclusion if there is one, else the first value, unless a later one answers the question more closely."""
    if len(mentions) == 1 or all(mention.is_right for mention in mentions):
        return Choice(mentions[0])
    mentions = prefer(mentions, lambda mention: not phrases.ASIDE.match(mention.clause.sentence.text))
    mentions = prefer(mentions, lambda mention: not _is_working(reading, mention))
    concluding = [m.clause.sentence for m in mentions if phrases.CONCLUSION.match(m.clause.sentence.text)]
    if concluding:
        closing = [mention for mention in mentions if mention.clause.sentence is concluding[-1]]
        if not _is_plain(task, reading, mentions[0]) or _is_plain(task, reading, closing[0]):
            mentions = closing
    first = mentions[0]
    others = [mention for mention in mentions if mention.is_right != first.is_right]
    if not others:
        return Choice(first)
    other = max(others, key=lambda mention: relevance(task, mention.clause))
    best = max(relevance(task, mention.clause) for mention in mentions if mention.is_right == first.is_right)
    return _weigh(task, reading, first, other, gain=relevance(task, other.clause) - best)


def _weigh(task: Task, reading: Reading, first: Mention, other: Mention, gain: float) -> Choice:
    """Decide between the first value and the best placed one that disagrees with it."""
    other_is_plain = _is_plain(task, reading, other)
    if other.is_right and gain > _MARGIN and task.stems & _words_around(reading, first):
        return Choice(other)
    if _is_plain(task, reading, first):
        restates = other_is_plain and gain > -_MARGIN and task.stems & other.clause.stems
        return Choice(first, other if restates and other.clause is not first.clause else None)
    if other.is_right:
        if gain > _MARGIN or (other_is_plain and gain > -_MARGIN):
            return Choice(other)
        return Choice(first, None if first.known and gain < -_MARGIN else other)
    if gain > _MARGIN and (other.known or other_is_plain):
        return Choice(other, None if other.known or gain > 1 + _MARGIN else first)
    return Choice(first)


def _words_around(reading: Reading, mention: Mention) -> frozenset[str]:
    return (mention.clause.stems | mention.clause.inherited).difference(stems(reading.text[slice(*mention.span)]))


def _is_plain(task: Task, reading: Reading, mention: Mention) -> bool:
    """Whether the value is given with no words but the question's, so that nothing else can own it."""
    return not _words_around(reading, mention) - task.all_stems - phrases.GENERIC


def _is_working(reading: Reading, mention: Mention) -> bool:
    """Whether this stands on the left of an equals sign."""
    return "=" in reading.lower[mention.end : min(mention.clause.end, mention.end + 40)]
