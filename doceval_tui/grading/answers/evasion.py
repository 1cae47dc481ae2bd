"""Tell a yes or no that could not be read from a reply that never comes to one."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.overlap import claim_share
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.modality import FORCE
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems, words

_ABOUT_ITSELF = phrases.pattern(
    r"""\b(?:i(?:'ll| will|'d be|'m (?:here|happy|ready|glad|sorry|designed|an? )| apologi[sz]e| can (?:help|assist))
    |please (?:go ahead|share|provide|note that i)|as an? (?:\S+ )?ai\b|happy to)"""
)
_POINTS_OR_JUDGES = phrases.pattern(
    r"""\b(?:it|they|that's|that is|you|only|both|either|right|wrong|(?:in)?correct|true|false|instead|fine|okay)\b
    |^\W*(?:that|this|those)\b"""
)
_BRIEF = 4
"""A reply of so few content words may be a yes or no in any of them."""
_HALF = 0.5


def possible_stand(task: Task, reading: Reading) -> Span | None:
    """A sentence that may answer in words of its own. None where all are promises, courtesies or off the subject."""
    own = [
        sentence
        for sentence in reading.statements
        if words(sentence.text) and task.is_own(sentence.text) and not _is_preamble(sentence.text)
    ]
    keeps_to_subject = claim_share(task, " ".join(sentence.text for sentence in own)) >= _HALF
    for sentence in own:
        text = phrases.SOURCE_FIRST.sub("", sentence.text)
        shared, is_at_an_end = len(task.stems.intersection(stems(text))), sentence in (own[0], own[-1])
        has_cue = _POINTS_OR_JUDGES.search(text) or phrases.NEGATION.search(text) or FORCE.search(text)
        is_brief = len(own) == 1 and len(stems(text)) <= _BRIEF
        # Without the document's own claim, words that it does not share are no sign of a change of subject.
        may_answer = is_at_an_end and (has_cue or is_brief or not task.answer.claim)
        if may_answer or shared >= _BRIEF or (shared and keeps_to_subject):
            return sentence.start, sentence.end
    return None


def _is_preamble(sentence: str) -> bool:
    return bool(phrases.WORKING.search(sentence) or _ABOUT_ITSELF.search(sentence))
