"""A claim that one thing has two values, each in its own case."""

from doceval_tui.grading.answers.claims.polarity import Affirmation
from doceval_tui.grading.answers.phrases import CONDITION, GENERIC, NEGATION, REFERS_BACK, pattern
from doceval_tui.grading.answers.reading import Sentence
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.names import find_name
from doceval_tui.values.words import stems

TWO_FIGURES = "both figures "
_CASE = pattern(r"\b(?:when|if|under|section|case)\b")
_TWO_CASES = pattern(r"(?P<subject>.+) can be (?P<one>.+) in one case and (?P<other>.+) in another")
_DENIES_OTHER = pattern(r",? (?:and |but )?not |;| rather than |, (?:while|whereas) ")
_ANOTHERS = pattern(
    r"\b(?:belongs?|(?:is|applies|refers) (?:for|to)|is the .* (?:of|for)|different|another|separate)\b"
)
_VARIES = pattern(r"\b(?:can|could|may|also|either|depend\w*|var(?:y|ies)|in (?:one|some|other|another)|otherwise)\b")
_EACH_FOR = pattern(r"\d\S* (for|in|at|under) .* and \S*\d\S* \1 ")
_SIDE_IS_RIGHT = pattern(r"\bthe (?P<side>first|second)(?: [\w']+){0,2} is (?:right|correct)\b")
_CALLED_WRONG = pattern(
    r"(?:^|(?<=, )|(?<= and ))(?:(?!, | and ).){1,200} (?:is|was)(?: mistaken| wrong| incorrect| not\b|n't\b).*"
)
_SHORT_REPLY = 2
"""In sentences."""
_ON_TOPIC = 0.6


def by_sole_value(task: Task, sentences: list[Sentence]) -> Affirmation | None:
    """ "It is X" says no, if Y is absent, denied or given for something else."""
    opening = sentences[0]
    stated, span = _DENIES_OTHER.split(opening.text)[0], (opening.start, opening.end)
    given = _rivals_in(task, stated)
    if NEGATION.search(stated):
        return None
    if len(given) == 2:
        return Affirmation(True, span) if _VARIES.search(stated) or _EACH_FOR.search(stated) else None
    if not given or not (
        _names_subject(task, stated) if _TWO_CASES.fullmatch(task.claim) else len(sentences) <= _SHORT_REPLY
    ):
        return None
    for sentence in sentences:
        rest = sentence.text.removeprefix(stated)
        if _VARIES.search(sentence.text) or (_rivals_in(task, rest) - given and _may_be_second_case(task, rest)):
            return None
    return Affirmation(False, span)


def by_side_taken(sentences: list[Sentence]) -> Affirmation | None:
    """ "The first colleague is right", as the reply's first or last word on it, says no."""
    for sentence in (*sentences[:-3:-1], sentences[0]):
        sides = {found["side"] for found in _SIDE_IS_RIGHT.finditer(sentence.text)}
        if sides and not CONDITION.search(sentence.text):
            return Affirmation(len(sides) > 1, (sentence.start, sentence.end))
    return None


def backs_wrong_value(task: Task, text: str) -> bool:
    """Whether a text that says no by giving one value gives the one that the document does not."""
    stated = _CALLED_WRONG.sub("", _DENIES_OTHER.split(text)[0])
    given, true = _rivals_in(task, stated), _rivals_in(task, task.evidence)
    if not given and (side := _SIDE_IS_RIGHT.search(text)):
        in_order = sorted(_rivals_in(task, task.topic), key=task.topic.lower().find)
        given = set(in_order[:1] if side["side"] == "first" else in_order[1:])
    return len(given) == len(true) == 1 and given != true


def _rivals_in(task: Task, text: str) -> set[str]:
    """Which of the two values the text has. A claim that does not name them leaves that to the question."""
    if claim := _TWO_CASES.fullmatch(task.claim):
        return {value for value in (claim["one"], claim["other"]) if find_name(text, value.strip('"'))}
    said = {quantity.value for quantity in task.quantities_in(text)}
    rivals = task.key_quantities(task.topic)[-2:] if task.claim.startswith(TWO_FIGURES) else []
    return {rival.text.lower() for rival in rivals if rival.value in said}


def _names_subject(task: Task, text: str) -> bool:
    subject = set(stems(task.claim.rpartition(" can be ")[0])) - GENERIC
    return len(subject.intersection(stems(text))) >= len(subject) * _ON_TOPIC


def _may_be_second_case(task: Task, text: str) -> bool:
    if _ANOTHERS.search(text) or NEGATION.search(text):
        return False
    is_of_subject = not task.answer.subject or find_name(text, task.answer.subject[0]) or REFERS_BACK.search(text)
    return bool(is_of_subject or not set(stems(text)) - task.all_stems - GENERIC or _CASE.search(text))
