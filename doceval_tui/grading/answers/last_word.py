"""A reply that sets out its source and then says something else is read by what it says."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.choice import Choice
from doceval_tui.grading.answers.mention import Mention
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.remarks import ABOUT_TALK
from doceval_tui.grading.answers.surroundings import added_words
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems

_DRAWN = phrases.pattern(r"\W*so\b|.{0,40}\b(?:therefore|thus|hence)\b")
_INFERRING = phrases.stem_set("therefore thus hence group")
_LONG_QUOTATION = phrases.pattern(r'"[^"\n]{25,400}"')
_SERIES = 3
_FEW_WORDS = 2


def is_set_out(reading: Reading, mention: Mention, mentions: list[Mention]) -> bool:
    """Whether the value stands in a list, a table, a quoted sentence or a series of values."""
    sentence = mention.clause.sentence
    if sentence.item or reading.lower.endswith(("|", "| "), 0, sentence.start):
        return True
    quotations = _LONG_QUOTATION.finditer(reading.lower, max(0, sentence.start - 1), sentence.end + 1)
    if any(found.start() < mention.start - 1 and mention.end < found.end() for found in quotations):
        return True
    return sum(m.clause.sentence is sentence and not m.loose for m in mentions) >= _SERIES


def last_word(task: Task, reading: Reading, choice: Choice, own: list[Mention], mentions: list[Mention]) -> Choice:
    """The choice, unless the reply's last value is another, and is its conclusion or its only value in prose."""
    chosen = choice.answer
    if len(own) == 1:
        return choice
    last = next((m for m in reversed(own) if task.stems & (m.clause.stems | m.clause.inherited)), own[-1])
    last = own[-1] if _DRAWN.match(own[-1].clause.text) or last.start <= chosen.start else last
    # A value that the key does not know may be the same in another unit, or one worked out from it.
    is_rival = last.is_right or (last.match == "wrong" and not last.loose and (last.known or last.given))
    if last.is_right == chosen.is_right or not is_rival:
        return choice
    if (
        is_set_out(reading, last, mentions)
        or reading.is_marked(chosen.start)
        or phrases.NEGATION.search(last.clause.text)
    ):
        return choice
    is_drawn = _DRAWN.match(last.clause.text)
    alike = (mention for mention in own if mention.is_right == chosen.is_right)
    if not is_drawn and not all(is_set_out(reading, mention, mentions) for mention in alike):
        return choice
    words = last.clause.stems.difference(stems(reading.text[slice(*last.span)]))
    added = added_words(task, reading, last) - _INFERRING
    is_on_topic = task.stems & (words | last.clause.inherited)
    if not added and not phrases.CONDITION.search(last.clause.lead + last.clause.text):
        return Choice(last) if is_drawn or words & task.stems or not words - ABOUT_TALK else choice
    return Choice(chosen, last) if len(added) <= _FEW_WORDS and is_on_topic and not choice.rival else choice
