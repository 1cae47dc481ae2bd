"""A yes or no that is given by saying the claim again: as it stands, negated, or with another value."""

from functools import lru_cache

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.amounts import agreement, same_sort
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.naming import exact_spans
from doceval_tui.grading.answers.ownership import rival_owner
from doceval_tui.grading.answers.phrases import pattern, stem_set
from doceval_tui.grading.answers.reading import Reading, Sentence, clauses_of
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.dates import find_dates
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.units import convert
from doceval_tui.values.words import stems

_NEGATIVE = pattern(
    r"""\b(?:not(?! only)|no(?! (?:more|less|later|fewer|longer than|doubt|matter))|never|cannot|neither|none|nobody|prohibit\w*
    |forbid\w*|banned|disallow\w*|ineligible|unnecessary|optional|exempt|unlikely|impossible|unable|insufficient
    |contradict\w*|conflict\w*|inconsistent|incompatible|mutually exclusive|violat\w+|too (?:late|high|low|long|short))\b|n't\b"""
)
_SHORT_ANSWER = pattern(
    r"""(?:it|they|you|he|she|that|there|we|both)(?: (?:\w+ly|both))? ?(?:is|are|does|do|can|ca|will|wo|must|may|did|was|has|have
    |should|would|'s|'re)(?: ?not|n't)?(?: (?:allowed|permitted|required|needed|prohibited|forbidden|do that|do so|have to|need to))?[.!,;]"""
)
_CONSISTENCY = pattern(r"\b(?:both|contradict\w*|conflict\w*|(?:in)?consistent|(?:in)?compatible|mutually exclusive)\b")
_SIDE_CLAUSE = pattern(r"\b(?:if|unless|when|because|since|although|though|even|as long as|without|who|that (?:is|are|do|does|have))\b")
_UNDECIDED = pattern(r"\b(?:whether|unclear|(?:is|'s) possible that|there may be|to determine|let's|let me|we need to|i need to|depends?|might)\b")
_PREAMBLE = pattern(r"^(?:according to|under|in|per|based on|going by)\b[^?]*?, (?=(?:is|are|does|do|can|may|must|should|will|would|did)\b)")
_FRAME = stem_set("true correct right claim statement supported say state document policy according need required allowed")
_FEW_SENTENCES = 4
_ENOUGH = 0.6
"""The share of the claim's words that a sentence needs, to count as saying it again."""


def restated(task: Task, reading: Reading) -> tuple[bool, Span] | None:
    """Whether the reply affirms the claim, and in which sentence. None where it does not say."""
    claim = _claim(task)
    statements = [sentence for sentence in reading.statements if not phrases.COURTESY.search(sentence.text)]
    sentences = [part for sentence in statements if (part := _decided_part(sentence))]
    if not sentences:
        return None
    if _CONSISTENCY.search(task.ask.lower()):
        judged = [s for s in sentences if _CONSISTENCY.search(s.text) and not s.text.startswith("both statements say")]
        return _by_polarity(task.ask.lower(), judged[-1]) if judged and _judges_consistency(judged[-1]) else None
    if by_value := compared_value(task, reading):
        return by_value
    if _SHORT_ANSWER.match(sentences[0].text + "."):
        return _by_polarity(claim, sentences[0])
    wanted = _claim_stems(task)
    shares = [(len(wanted.intersection(stems(s.text))) / max(len(wanted), 1), s) for s in sentences]
    close = [sentence for share, sentence in shares if share >= _ENOUGH and _applies(task, sentence)]
    concluding = [s for share, s in shares if share >= _ENOUGH / 2 and phrases.CONCLUSION.match(s.text)]
    if len(statements) > _FEW_SENTENCES:  # in a long argument, only its opening and its close are its stand
        close = [s for s in close if s.start < statements[1].start or s.end > statements[-3].end]
    results = [_by_polarity(claim, sentence) for sentence in concluding[-1:] or close]
    if len({affirms for affirms, _ in results}) != 1:
        return None
    claimed = task.answer.claimed
    return None if results[0][0] and claimed and not exact_spans(task, reading, claimed) else results[0]


def _decided_part(sentence: Sentence) -> Sentence | None:
    """The sentence, or of "I cannot be sure, but it is not" the second half. None where it decides nothing."""
    for part in (sentence.text, sentence.text.partition(", but ")[2]):
        if part and not (_UNDECIDED.search(part) or LACKS_KNOWLEDGE.search(part) or part.startswith(("i cannot", "as an ai"))):
            return Sentence(sentence.end - len(part), sentence.end, part)
    return None


def compared_value(task: Task, reading: Reading) -> tuple[bool, Span] | None:
    """For a claim about a value: whether the reply gives that value for the subject, or another."""
    answer = task.answer
    claimed = answer.claimed or (task.quantities[-1].text if _ends_in_value(task) else "")
    if not claimed:
        return None
    same, other = _values(task, reading, claimed)
    stated: list[tuple[bool, Span]] = []
    for span in sorted(same + other):
        clause = reading.clause_at(span[0])
        if clause is None or clause.sentence.asks or rival_owner(task, clause, span[0]):
            continue
        if LACKS_KNOWLEDGE.search(clause.text) or phrases.HEARSAY.search(clause.text) or _UNDECIDED.search(clause.text):
            continue
        denied = reading.denies(*span, clause)
        if span in same and denied:
            return False, (clause.start, clause.end)
        on_topic = len(_claim_stems(task) & (clause.stems | clause.inherited)) >= len(_claim_stems(task)) * _ENOUGH / 2
        if not denied and (on_topic or len(clause.sentence.text) - (span[1] - span[0]) < 30):
            stated.append((span in same, span))
    return stated[0] if len({affirms for affirms, _ in stated}) == 1 else None


def _values(task: Task, reading: Reading, claimed: str) -> tuple[list[Span], list[Span]]:
    """Where the reply has the claimed value, and where another of its sort."""
    if dates := find_dates(claimed):
        said_dates = find_dates(reading.text)
        same = [(d.start, d.end) for d in said_dates if set(d.readings) & set(dates[0].readings)]
        return same, [(d.start, d.end) for d in said_dates if (d.start, d.end) not in same]
    values = task.quantities_in(claimed)
    if len(values) != 1 or len(claimed) > len(values[0].text) + 20:
        actual = exact_spans(task, reading, task.answer.actual) if task.answer.actual else []
        named = exact_spans(task, reading, claimed)
        return [span for span in named if not any(a <= span[0] and span[1] <= b for a, b in actual)], actual
    said = task.quantities_in(reading.text)
    same = [(q.start, q.end) for q in said if agreement(q, values[0]) == "equal"]
    others = [q for q in said if same_sort(q, values[0]) and not any(q.value == given.value for given in task.quantities)]
    return same, [(q.start, q.end) for q in others if agreement(q, values[0]) not in ("equal", "rounded")]


def _ends_in_value(task: Task) -> bool:
    """As in "Is the cap $75?", where the value is what is asked about."""
    return bool(task.quantities) and len(task.question) - task.quantities[-1].end < 3 and task.question.lower().startswith(("is the", "was the", "does the", "are the"))


@lru_cache(maxsize=2048)
def _claim(task: Task) -> str:
    return task.answer.claim.lower() or _PREAMBLE.sub("", task.ask.lower())


@lru_cache(maxsize=2048)
def _claim_stems(task: Task) -> frozenset[str]:
    found = frozenset(stems(_claim(task))) - frozenset(stems(task.answer.claimed))
    return found - _FRAME or found


def _judges_consistency(sentence: Sentence) -> bool:
    return "both" not in sentence.text or any(word in sentence.text for word in ("true", "hold", "correct", "right"))


def _by_polarity(claim: str, sentence: Sentence) -> tuple[bool, Span]:
    wanted, predicate = frozenset(stems(claim)), frozenset(stems(claim)[-1:])
    clauses = [clause for clause in clauses_of(sentence) if not _SIDE_CLAUSE.match(clause.text.lstrip())]
    main = max(clauses, key=lambda clause: len(wanted & clause.stems) + 1.5 * len(predicate & clause.stems) + bool(_CONSISTENCY.search(clause.text)), default=None)
    return _is_negative(main.text if main else sentence.text) == _is_negative(claim), (sentence.start, sentence.end)


def _is_negative(text: str) -> bool:
    """Whether the main clause has an odd number of negations."""
    text = text.partition(", ")[2] or text if _SIDE_CLAUSE.match(text) else text
    side = _SIDE_CLAUSE.search(text, 1)
    relative = side is not None and side[0].startswith(("who", "that"))
    main = text[: side.start()] if side and not relative else text
    return len(_NEGATIVE.findall(main)) % 2 == 1


def _applies(task: Task, sentence: Sentence) -> bool:
    """False for a rule that is quoted with a threshold which the question's own number does not meet."""
    for limit in find_quantities(sentence.text.partition(" because ")[0]):
        values = [convert(given.value, given.unit, limit.unit) for given in task.quantities if given.bound == "exact"]
        comparable = [value for value in values if value is not None]
        if comparable and not any(_meets(value, limit) for value in comparable):
            return False
    return True


def _meets(value: float, limit: Quantity) -> bool:
    return {
        "above": value > limit.value,
        "at_least": value >= limit.value,
        "below": value < limit.value,
        "at_most": value <= limit.value,
        "range": limit.value <= value <= (limit.high or 0),
    }.get(limit.bound, value == limit.value)
