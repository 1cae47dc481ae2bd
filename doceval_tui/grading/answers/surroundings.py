"""What the words around a value say it belongs to: the question, something else, or nothing."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.mention import Mention
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.remarks import ABOUT_TALK
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems

_PREDICATE = phrases.pattern(
    r'"?(?: [\w-]+)? (?:is|are|was|were|has|have|had|does|do|would|should|will|belongs|relates|comes|appears|\w+ed\W*$)'
)
_ANY_VERB = phrases.pattern(
    rf'{_PREDICATE.pattern}|"? (?!(?:after|before|of|for|per|from|in|on|at|by|to|with|or|each|an?|if|when)\b)\w+ \w'
)
"""After a value that opens its clause, two words that start with no preposition say something of it."""
_CONDITIONAL = phrases.pattern(r"if\b|(?:it )?depends\b")
_BARE_LEAD = (ABOUT_TALK - phrases.stem_set("one case make")) | phrases.stem_set("later earlier less fewer")


def words_around(reading: Reading, mention: Mention) -> frozenset[str]:
    return (mention.clause.stems | mention.clause.inherited).difference(stems(reading.text[slice(*mention.span)]))


def added_words(task: Task, reading: Reading, mention: Mention) -> frozenset[str]:
    """What the value's own clause speaks of, beyond the question and the conversation."""
    return mention.clause.stems.difference(stems(reading.text[slice(*mention.span)])) - task.all_stems - ABOUT_TALK


def is_plain(task: Task, reading: Reading, mention: Mention) -> bool:
    """Whether the value is given with no words but the question's, so that nothing else can own it."""
    return not words_around(reading, mention) - task.all_stems - phrases.GENERIC


def is_in_passing(task: Task, reading: Reading, mention: Mention) -> bool:
    """Whether the value is neither said of what was asked nor given outright, as it is in "It's 5, after tax"."""
    return task.stems.isdisjoint(words_around(reading, mention)) and not is_outright(reading, mention)


def is_outright(reading: Reading, mention: Mention) -> bool:
    clause = mention.clause
    condition = clause.lead if _CONDITIONAL.match(clause.lead) else ""
    lead = f"{clause.sentence.heading} {condition} {reading.lower[clause.start : mention.start]}"
    is_first = not reading.lower[clause.start : mention.start].strip(' "')
    predicate = _ANY_VERB if is_first else _PREDICATE
    return _BARE_LEAD.issuperset(stems(lead)) and not predicate.match(reading.lower, mention.end, clause.end)
