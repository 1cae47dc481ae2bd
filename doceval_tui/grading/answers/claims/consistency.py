"""A claim that two statements both hold, or that they conflict."""

from doceval_tui.grading.answers.claims.polarity import Affirmation, is_negative
from doceval_tui.grading.answers.phrases import GENERIC, NEGATION, pattern
from doceval_tui.grading.answers.reading import Sentence, clauses_of
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems

_CONFLICT = r"contradict\w*|conflict\w*|inconsistent|incompatible|mutually exclusive"
CONSISTENCY = pattern(rf"\b(?:both|in one case|consistent|compatible|{_CONFLICT})\b")
_ECHO = pattern(r"(?:it|they) (?:does|do|can|ca)(?P<not> ?not|n't)?[.:!]")
_TWO_CASES = pattern(r"(?P<subject>.+) can be (?P<one>.+) in one case and (?P<other>.+) in another")
_ON_TOPIC = 0.6
_ASKS_FOR_CONFLICT = pattern(_CONFLICT)
_JUDGES = pattern(
    rf"""\b(?:consistent|compatible|{_CONFLICT})\b|\b(?:says?|states?) both\b
    |\beach (?:holds|is (?:right|correct|true))\b
    |\bboth\b.{{0,40}}\b(?:true|hold|correct|right|accurate|appear|stated|confirmed|apply
        |match|are (?:in|there|present))\b"""
)
_FAULTS_ONE = pattern(
    r"""\b(?:is|are)(?: (?:incorrect|wrong|false|inaccurate)|(?: not|n't) (?:correct|right|true|accurate))\b
    |\bonly (?:one|the (?:first|second)|partly|partially|in part|half)\b|\bonly the .{1,40} is (?:right|correct)\b
    |\b(?:just one|a single) (?:\w+ )?(?:value|entry|figure|row)\b
    |\b(?:is right|is correct|matches), but the\b|\bonly once\b
    |^(?:it|the \w+) only (?:says|gives|lists|has)\b
    |\b(?:first|second|one) (?:figure|number|value|statement) (?:differs|is different|(?:does not|doesn't) match)
    |\bneither (?:is|statement)"""
)


def judged_consistent(task: Task, sentences: list[Sentence]) -> Affirmation | None:
    asks_for_conflict = bool(_ASKS_FOR_CONFLICT.search(task.unquoted_ask))
    opening = sentences[0]
    if echo := _ECHO.match(opening.text):
        return Affirmation(not echo["not"], (opening.start, opening.end))
    for sentence in reversed(sentences):
        span = (sentence.start, sentence.end)
        if _FAULTS_ONE.search(sentence.text):
            return Affirmation(asks_for_conflict, span)
        for clause in clauses_of(sentence):
            if _JUDGES.search(clause.text) and not sentence.text.startswith(" but", clause.end + 1 - sentence.start):
                return Affirmation(is_negative(clause.text) == asks_for_conflict, span)
    if task.claim.startswith("both "):
        return _by_figures(task, sentences[:1]) or _by_figures(task, sentences)
    return _by_sole_value(task, sentences)


def _by_sole_value(task: Task, sentences: list[Sentence]) -> Affirmation | None:
    """To "Can it be X in one case and Y in another?", a flat "It is X" or "It is X, not Y" says no."""
    claim, sentence = _TWO_CASES.fullmatch(task.claim), sentences[0]
    if claim is None or len(sentences) > 1:
        return None
    stated, _, denied = sentence.text.partition(", not ")
    said = set(stems(stated)) - GENERIC
    flat = (set(stems(f"{claim['subject']} {claim[value]}")) - GENERIC for value in ("one", "other"))
    is_flat = said in flat and not NEGATION.search(stated) and set(stems(denied)) <= task.claim_stems
    return Affirmation(False, (sentence.start, sentence.end)) if is_flat else None


def _by_figures(task: Task, sentences: list[Sentence]) -> Affirmation | None:
    """Where the claim has two figures and the reply gives one for each statement: whether they are the same."""
    text = " ".join(sentence.text for sentence in sentences)
    claimed, said = ([(q.value, q.high) for q in task.quantities_in(words)] for words in (task.claim, text))
    is_on_topic = len(task.claim_stems.intersection(stems(text))) >= len(task.claim_stems) * _ON_TOPIC
    if len(claimed) != 2 or len(said) != 2 or not is_on_topic or NEGATION.search(text):
        return None
    kept = sum(ours == theirs for ours, theirs in zip(claimed, said, strict=True))
    return Affirmation(kept == 2, (sentences[0].start, sentences[-1].end)) if kept else None
