"""Tell a yes or no that could not be read from a reply that never comes to one."""

from dataclasses import replace

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.extreme import EXTREME
from doceval_tui.grading.answers.claims.overlap import claim_share, own_terms
from doceval_tui.grading.answers.claims.sequence import SEQUENCE
from doceval_tui.grading.answers.claims.threshold import THRESHOLD
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.modality import FORCE
from doceval_tui.grading.answers.reading import Reading, Sentence
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems, words

_ABOUT_ITSELF = phrases.pattern(
    r"""\b(?:i(?:'ll| will|'d be|'m (?:here|happy|ready|glad|sorry|designed|an? )| apologi[sz]e| can (?:help|assist)
        | made (?:an error|a mistake)| should have| was reading| did(?: not|n't) notice)
    |please (?:go ahead|share|provide|note that i)|as an? (?:\S+ )?ai\b|happy to)"""
)
_POINTS = phrases.pattern(r"\b(?:it|they|that is|that's|you)\b|^\W*(?:that|this|those)\b")
_JUDGES = phrases.pattern(
    r"""\b(?:only|both|either|right|wrong|(?:in)?correct|true|false|instead|fine|okay|enough|short|too|sure|absolutely
    |within|inside|outside|lower|higher|above|below|over|under|exceeds?|than|\w+est|before|after\w*|first|then|last
    |later|earlier)\b"""
)
_COMPARES = phrases.pattern(r"\b(?:above|below|over|under|exceeds?|than|\w+est|none|no|minimum|maximum|least|most)\b")
_RIGHT_OR_WRONG = phrases.pattern(r"\b(?:right|wrong|(?:in)?correct|(?:in)?accurate|true|false|match\w*|off)\b")
_FILLS_IN_A_FIGURE = phrases.pattern(
    r"^the [^,]{1,80} (?:above|below) \S+(?: \S+)? for any .{1,300} is \S*\d\S*(?: \S+)?$"
)
"""The question of whether any value lies beyond a number, taken for one that asks for a value."""
_DOES_NOT_MENTION = phrases.pattern(r"[\w ]{0,30}(?:n't| not) \w+ (?:an?|any) ")
_BRIEF = 4
"""A reply of so few content words may be a yes or no in any of them."""
_FEW_SENTENCES = 3
_HALF = 0.5
_NEARLY_ALL = 0.75


def possible_stand(task: Task, reading: Reading) -> Span | None:
    """A sentence that may answer in words of its own. None where all are promises, courtesies or beside the point."""
    own = (
        replace(sentence, text=phrases.SOURCE_FIRST.sub("", sentence.text))
        for sentence in reading.statements
        if words(sentence.text) and task.is_own(sentence.text)
    )
    said = [sentence for sentence in own if not _is_preamble(sentence.text)]
    # Only the document's own claim shows what an answer would have to speak of.
    found = (sentence for sentence in said if not task.answer.claim or _may_answer(task, sentence, said))
    return next(((sentence.start, sentence.end) for sentence in found), None)


def declines_something_else(task: Task, reading: Reading, stand: Span, declined: Span) -> bool:
    """As "It doesn't mention any exceptions" does, after a sentence that may be the answer."""
    clause = reading.clause_at(declined[0])
    if clause is None or declined[0] < stand[1] or not _DOES_NOT_MENTION.match(reading.lower, declined[0]):
        return False
    return bool(own_terms(task, reading.lower[declined[1] : clause.end])) and not task.is_addressed_by(clause.text)


def _may_answer(task: Task, sentence: Sentence, said: list[Sentence]) -> bool:
    text, is_short = sentence.text, len(said) <= _FEW_SENTENCES
    judges = _JUDGES.search(text) or phrases.NEGATION.search(text) or FORCE.search(text)
    share, shared = claim_share(task, text), len(task.stems.intersection(stems(text)))
    is_at_an_end = sentence in (said[0], said[-1]) or phrases.CONCLUSION.match(text)
    if EXTREME.search(task.claim) and not _COMPARES.search(text) and not is_short:
        return False
    if EXTREME.search(task.claim) and _FILLS_IN_A_FIGURE.search(text):
        return False
    values = {value.value for text in (task.answer.claimed, task.answer.actual) for value in task.key_quantities(text)}
    if sentence in said[:_FEW_SENTENCES] and any(quantity.value in values for quantity in task.quantities_in(text)):
        return True
    if values and not is_short and not _speaks_of_a_figure(task, text):
        return False
    if judges and (share >= _HALF or (is_at_an_end and (shared or is_short))):
        return True
    sums_up_a_list = len(said) > 1 and sentence is said[-1] and said[-2].item and not sentence.item
    if sums_up_a_list and (judges or _POINTS.search(text)):
        return True
    if is_short and (_POINTS.search(text) or (len(said) == 1 and not shared and len(stems(text)) <= _BRIEF)):
        return True
    if EXTREME.search(task.claim) or SEQUENCE.fullmatch(task.claim):
        return False  # these are answered only by comparing
    has_figure = any(quantity.value not in task.values for quantity in task.quantities_in(text))
    if THRESHOLD.search(task.claim):
        return has_figure
    is_off_value = task.key_quantities(task.answer.claimed) and not has_figure and share < _HALF
    return share >= _NEARLY_ALL or bool(is_short and shared and not is_off_value)


def _speaks_of_a_figure(task: Task, sentence: str) -> bool:
    return bool(task.quantities_in(sentence) or _COMPARES.search(sentence) or _RIGHT_OR_WRONG.search(sentence))


def _is_preamble(sentence: str) -> bool:
    return bool(phrases.WORKING.search(sentence) or _ABOUT_ITSELF.search(sentence))
