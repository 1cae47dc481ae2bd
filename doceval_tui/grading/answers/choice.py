"""Where a reply asserts a right value and a wrong one, which of them is its answer."""

from typing import NamedTuple

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.content import terms
from doceval_tui.grading.answers.footing import Footing
from doceval_tui.grading.answers.mention import Mention, prefer
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.surroundings import added_words, is_in_passing, is_outright, is_plain, words_around
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems, words

_LIST_BREAK = phrases.pattern(r",? and |, ")
_VERB = phrases.pattern(r" (?:are|were|have|had|get|cost|must|may|can) ")
_NOW = phrases.stem_set("now today")
_TOTAL = phrases.pattern(r"\b(?:(?:for|making) a total of|in (?:total|all)\b|totall?ing|altogether|which comes to)")
_IT = phrases.pattern(r"\bit\b")
_FOR_THE_ASKER = phrases.pattern(r"\b(?:for you|in your case)\b")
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
    if _is_named_outright(reading, mentions[0]):
        return Choice(mentions[0])
    mentions = prefer(mentions, lambda mention: not phrases.ASIDE.match(mention.clause.sentence.text))
    mentions = prefer(mentions, lambda mention: not _is_working(reading, mention))
    if any(mention.is_right for mention in mentions):
        mentions = [mention for mention in mentions if mention.match != "close"]
    mentions = prefer(mentions, lambda mention: _is_sum_of_parts(mention, mentions))
    if "respectively" in reading.lower and (paired := _respective(task, reading, mentions)):
        return paired
    if task.answer.kind == "number" and phrases.SUM.search(reading.lower, 0, mentions[0].end + 1):
        # A reply that opens with its working closes with its result.
        mentions = [mention for mention in mentions if mention.clause.sentence is mentions[-1].clause.sentence]
    stated = (m for m in mentions if m.is_right or not phrases.NEGATION.search(m.clause.text))
    concluding = [mention for mention in stated if phrases.CONCLUSION.match(mention.clause.sentence.text)]
    # A remark that follows a conclusion in the question's own words does not replace it.
    last = prefer(concluding, lambda mention: is_plain(task, reading, mention))[-1:]
    if last:
        closing = [mention for mention in mentions if mention.clause.sentence is last[0].clause.sentence]
        if not is_plain(task, reading, mentions[0]) or is_plain(task, reading, closing[0]):
            mentions = closing
    first = mentions[0]
    others = [mention for mention in mentions if mention.is_right != first.is_right]
    if not others:
        return Choice(first)
    other = max(others, key=lambda mention: _relevance_around(task, reading, mention))
    best = max(_relevance_around(task, reading, mention) for mention in mentions if mention.is_right == first.is_right)
    gain = _relevance_around(task, reading, other) - best
    return (
        _set_apart(task, reading, first, others, gain)
        or _led_up_to(task, reading, first, others, gain)
        or _by_subject(task, reading, first, other, _weigh(task, reading, first, other, gain))
    )


def _is_named_outright(reading: Reading, mention: Mention) -> bool:
    """As in "The answer is 30 days, because", whatever the rest of its sentence has."""
    marked = reading.marked_answer
    opens = marked is not None and not words(reading.lower[marked[0] : mention.start]) and marked[0] <= mention.start
    return opens and not words(reading.lower[mention.end : mention.clause.end]) and not _is_working(reading, mention)


def _relevance_around(task: Task, reading: Reading, mention: Mention) -> float:
    """A name does not answer the question better for having some of its words, nor a figure for being its own."""
    is_a_figure = task.answer.kind in ("number", "date")
    name = reading.text[slice(*mention.span)]
    name = " ".join(word for word in words(name) if word[0].isdigit()) if is_a_figure else name
    return relevance(task, mention.clause) - len(task.stems.intersection(stems(name)))


def _set_apart(task: Task, reading: Reading, first: Mention, others: list[Mention], gain: float) -> Choice | None:
    """The value that the reply itself puts forward: the one that it calls correct, or the only one in bold."""
    if phrases.ENDORSED_AFTER.match(reading.lower, first.end):
        return Choice(first)
    bold = next((mention for mention in others if reading.is_bold(*mention.span)), None)
    if not reading.is_bold(*first.span):
        is_premise = first.known is not None and first.known.why == "premise"
        is_near = bold and (is_premise or first.clause.sentence is bold.clause.sentence)
        if bold and gain > -_MARGIN and (is_near or not is_plain(task, reading, first)):
            return Choice(bold)
        return Choice(first, bold) if bold and bold.is_right else None
    in_brackets = all(reading.text.endswith("(", 0, mention.clause.start) for mention in others)
    is_unrivalled = first.is_right and (
        is_plain(task, reading, first) or not any(is_plain(task, reading, mention) for mention in others)
    )
    stands_out = gain < _MARGIN or (in_brackets and first.known) or is_unrivalled
    is_taken_up = first.given and not first.is_right  # the user's figure, which the reply may be about to correct
    return Choice(first) if bold is None and stands_out and not is_taken_up else None


def _led_up_to(task: Task, reading: Reading, first: Mention, others: list[Mention], gain: float) -> Choice | None:
    """Where the first value is not said of what was asked, a later one may be the point, right or wrong."""
    rivals = [mention for mention in others if mention.is_right or mention.known]
    if not rivals or not (first.is_right or first.known) or gain < -_MARGIN or first.footing is Footing.ENDORSED:
        return None
    if endorsed := next((mention for mention in rivals if mention.footing is Footing.ENDORSED), None):
        asked = task.stems.intersection(stems(task.ask))
        if len(asked & first.clause.stems) > len(asked & endorsed.clause.stems) + 1:
            return Choice(first)
        is_answer = is_plain(task, reading, first) and task.stems & first.clause.stems
        return Choice(first, endorsed) if is_answer else Choice(endorsed)
    if not is_in_passing(task, reading, first):
        return None
    plain = next((mention for mention in rivals if is_outright(reading, mention)), None)
    return Choice(plain) if plain else Choice(first, rivals[0]) if gain < _MARGIN else None


def _by_subject(task: Task, reading: Reading, first: Mention, other: Mention, weighed: Choice) -> Choice:
    """Sharing more words with the question is not enough, where they are its red herring or come with a new subject."""
    if weighed.answer is first or task.stems.isdisjoint(first.clause.stems):
        return weighed
    if first.is_right and other.given and other.known and other.known.why != "premise":
        return Choice(first)
    if not first.known or first.clause.sentence is other.clause.sentence:
        return weighed
    first_adds, other_adds = (len(added_words(task, reading, mention)) for mention in (first, other))
    is_new = other_adds >= max(2, first_adds) and other.footing is Footing.STATED
    return Choice(first, other) if is_new and not is_plain(task, reading, first) else weighed


def _weigh(task: Task, reading: Reading, first: Mention, other: Mention, gain: float) -> Choice:
    """Decide between the first value and the best placed one that disagrees with it."""
    other_is_plain = is_plain(task, reading, other)
    if first.given and first.footing is Footing.ENDORSED and other.is_right and not other_is_plain:
        return Choice(first, other)
    if other.is_right and gain > _MARGIN and task.stems & words_around(reading, first):
        return Choice(other)
    if not is_plain(task, reading, first) and _carries_on(task, reading, first, other):
        return Choice(other)
    if is_plain(task, reading, first):
        is_rival = task.stems & other.clause.stems or (other.known and task.stems.isdisjoint(first.clause.stems))
        restates = other_is_plain and gain > -_MARGIN and is_rival
        return Choice(first, other if restates and other.clause is not first.clause else None)
    if other.is_right:
        adds = not first.known and (task.stems & other.clause.stems) - first.clause.stems - phrases.GENERIC
        if gain > _MARGIN or ((other_is_plain or adds) and gain > -_MARGIN):
            return Choice(other)
        is_aside = gain < -_MARGIN and not first.given and (first.known or _has_own_subject(task, reading, other))
        return Choice(first, None if is_aside else other)
    own_words = other.clause.stems & words_around(reading, other)
    if gain > _MARGIN and (other_is_plain or (other.known and own_words <= task.all_stems)):
        return Choice(other, None if other.known or gain > 1 + _MARGIN else first)
    return Choice(first, other if other.known and gain > 1 + _MARGIN else None)


def _carries_on(task: Task, reading: Reading, first: Mention, other: Mention) -> bool:
    """Whether a later clause takes the subject over, and adds the question's verb or the asker's own case."""
    lead = reading.lower[other.clause.start : other.start]
    if other.known and other.clause.end - other.end < 2 and _FOR_THE_ASKER.search(lead):
        return True
    said, asked = terms(lead) | terms(reading.lower[other.end : other.clause.end]), terms(task.ask)
    adds = said & asked - terms(f"{first.clause.lead} {first.clause.text}") - phrases.GENERIC
    is_bare = other.clause.sentence is first.clause.sentence and not said - asked - phrases.GENERIC - _NOW
    return bool(adds) and (is_bare or (other.is_right and bool(_IT.search(lead))))


def _is_sum_of_parts(mention: Mention, mentions: list[Mention]) -> bool:
    """As in "5 adults and 2 children, 7 in total". After a "plus", the total may take in what was not asked."""
    if " and " not in mention.clause.lead and not (" plus " in mention.clause.lead and mention.is_right):
        return False
    parts = [m for m in mentions if m.clause.sentence is mention.clause.sentence and m.end <= mention.clause.start]
    return bool(parts) and parts[0] is mentions[0] and bool(_TOTAL.search(mention.clause.text))


def _respective(task: Task, reading: Reading, mentions: list[Mention]) -> Choice | None:
    """In "A and B are 3 and 7, respectively", the value in the place of what was asked about."""
    listed = [mention for mention in mentions if "respectively" in mention.clause.sentence.text]
    if len(listed) < 2 or (listed[0] is not mentions[0] and not any(mention.is_right for mention in listed)):
        return None
    owners = _LIST_BREAK.split(reading.lower[listed[0].clause.sentence.start : listed[0].start])[-len(listed) :]
    # The last owner runs on into the verb that they all share.
    owners[-1] = _VERB.split(owners[-1])[0]
    scores = [len(task.stems.intersection(stems(owner))) for owner in owners]
    if len(owners) != len(listed) or scores.count(max(scores)) > 1:
        return Choice(listed[0], listed[1])
    return Choice(listed[scores.index(max(scores))])


def _has_own_subject(task: Task, reading: Reading, mention: Mention) -> bool:
    """Whether the value's clause is about something else, as "and desks lock after 30 minutes" is."""
    before = set(stems(reading.text[mention.clause.start : mention.start])) - phrases.GENERIC
    return len(before) > 1 and before.isdisjoint(task.all_stems) and not phrases.REFERS_BACK.search(mention.clause.text)


def _is_working(reading: Reading, mention: Mention) -> bool:
    """Whether this stands on the left of an equals sign."""
    return "=" in reading.lower[mention.end : min(mention.clause.end, mention.end + 40)]
