"""What a key says beside its main value: a side, a starting point, further figures. A reply may change one of those."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.amounts import agreement, same_sort
from doceval_tui.grading.answers.content import terms
from doceval_tui.grading.answers.finding import Finding, Span, failed, quoted, unclear
from doceval_tui.grading.answers.kinds.dimensions import is_size
from doceval_tui.grading.answers.notation import clock_times
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.dates import find_dates
from doceval_tui.values.words import stems

_OPPOSITES = (
    ("before|prior to|ahead of|in advance of", "after|following"),
    ("(?:on|upon)(?= arrival| delivery| receipt)|with(?= meals| food)", "before|after|without"),
    (r"includ(?:es|ing|ed)|incl?|inclusive", r"exclud(?:es|ing|ed)|excl?|ex|exclusive|plus|\+"),
    ("paid|full(?= pay)", "unpaid|half(?= pay)"),
    ("with", "without"),
    (r"in(?=-)|(?<=-)in", r"out(?=-)|(?<=-)out"),
    (r"on(?=-)|(?<=-)on", r"off(?=-)|(?<=-)off"),
    (
        r"(?<=whichever is )(?:greater|higher|more|later|longer)",
        r"(?<=is )(?:less(?:er)?|lower|earlier|shorter|sooner)",
    ),
    (r"(?<=or )(?:later|newer|higher|above)", r"(?<=or )(?:earlier|older|lower|below)"),
    (r"(?<=\()min", "capped|max(?:imum)?"),
    (r"plus|\+(?= )", "minus|below"),
    ("v?ac", "v?dc"),
)
_SIDES = [
    [phrases.pattern(rf"(?<!\w)(?:{side})(?!\w)") for side in pair]
    for ours in _OPPOSITES
    for pair in (ours, ours[::-1])
]
_SETS_APART = phrases.pattern(
    rf"{phrases.NEGATION.pattern}|\b(?:but|otherwise|while|whereas|if|unless|any(?:thing)?)\b"
)
"""The opposite may then be said of another case."""
_WAIVES = phrases.pattern(
    r"""\b(?:(?:is|are) (?:optional|unnecessary|no longer|not (?:required|needed))|nothing is|avoid being|used to go
    |(?<!not )without (?:involving|telling|asking)|if you (?:like|want|wish)|only (?:handles|deals|after|\w+ed if))\b"""
)
_FROM = phrases.pattern(r" (?:before|after|from|following|prior to|of) ([a-z' ]{3,40})")
_NEAR = 25
"""In characters."""
_DATE_PART = phrases.pattern(r"\d+|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)")


def changed_detail(task: Task, reading: Reading, span: Span) -> Finding | None:
    """Of a reply that has the key's main value at this place. Leaving a detail out changes none."""
    first, last = reading.clause_at(span[0]), reading.clause_at(span[1] - 1)
    if first is None or last is None or not task.answer.accept:
        return None
    sentence = (first.sentence.start, last.sentence.end)
    if task.answer.kind in ("text", "uphold") and (waiver := _waiver(task, reading, (first.start, last.end))):
        return unclear(f"Has {task.expected}, but says {quoted(reading.text[slice(*waiver)])} of it.", waiver)
    findings = [
        _turned(task, reading, key, sentence) or _replaced(task, reading, key, span, sentence)
        for key in task.answer.accept
    ]
    return findings[0] if all(findings) else None


def _waiver(task: Task, reading: Reading, place: Span) -> Span | None:
    """Words of the reply's own that take away the force of a deed, or keep it for other cases."""
    lent = " ".join((task.question, task.evidence, *task.answer.accept)).lower()
    return next((found.span() for found in _WAIVES.finditer(reading.lower, *place) if found[0] not in lent), None)


def _turned(task: Task, reading: Reading, key: str, place: Span) -> Finding | None:
    """As "after meals" is of "before meals": the opposite word, next to the word that the key's stands by."""
    lower = key.lower()
    for ours, theirs in _SIDES if any(mark in key for mark in " -") else ():
        own = ours.search(lower)
        other = own and not theirs.search(lower) and theirs.search(reading.lower, *place)
        if not (own and other) or ours.search(reading.lower, *place) or other[0] in task.ask.lower().split():
            continue
        beside = stems(lower[own.end() :])[:1] or stems(lower[: own.start()])[-1:]
        around = reading.lower[max(place[0], other.start() - _NEAR) : other.end() + _NEAR]
        if set(beside) <= set(stems(around)) and not _SETS_APART.search(reading.lower, place[0], place[1]):
            return failed("wrong_value", f"Says {quoted(other[0])}; expected {quoted(key)}.", place)
    return None


def _replaced(task: Task, reading: Reading, key: str, span: Span, sentence: Span) -> Finding | None:
    """The reply may mean something further by it, so this leaves a doubt and no more."""
    if task.answer.kind == "number":
        other = _other_start(task, reading, key, span) or _other_figure(task, reading, key, sentence)
    else:
        other = _other_day(task, reading, key, sentence) if task.answer.kind == "date" else None
    said = other and quoted(reading.text[slice(*other)].strip())
    return unclear(f"Has part of {quoted(key)}, but with {said}.", other) if other else None


def _other_start(task: Task, reading: Reading, key: str, span: Span) -> Span | None:
    """As in "6 years after signing" for "6 years after expiry"."""
    ours, theirs = _FROM.search(key.lower()), _FROM.match(reading.lower, span[1])
    if (
        ours is None
        or theirs is None
        or ours[0].startswith(" of ")
        or not terms(ours[1]).isdisjoint(terms(reading.text))
    ):
        return None
    return theirs.span() if terms(theirs[1]) and terms(theirs[1]).isdisjoint(terms(task.question)) else None


def _other_figure(task: Task, reading: Reading, key: str, sentence: Span) -> Span | None:
    """A figure that is neither the key's nor the question's, where one of the key's of that sort is missing."""
    parts = task.key_quantities(key)
    if len(parts) < 2 or is_size(key):
        return None
    said = [quantity for quantity in reading.quantities if sentence[0] <= quantity.start < sentence[1]]
    fits = [[agreement(quantity, part) in ("equal", "rounded") for part in parts] for quantity in said]
    missing = [part for place, part in enumerate(parts) if not any(row[place] for row in fits)]
    foreign = (q for q, row in zip(said, fits, strict=True) if not any(row) and q.value not in task.values)
    is_converted = len(missing) == len(parts)  # as "90 minutes" is of "1 hour 30 minutes"
    other = next((q for q in foreign if not is_converted and any(same_sort(q, part) for part in missing)), None)
    return (other.start, other.end) if other else None


def _other_day(task: Task, reading: Reading, key: str, sentence: Span) -> Span | None:
    """Another time of day, or another end of a period."""
    said = reading.lower[slice(*sentence)]
    ours, theirs = clock_times(key.lower()), clock_times(said)
    if ours or theirs:
        return sentence if ours and theirs and ours.isdisjoint(theirs) else None
    dates = find_dates(key)
    if not dates or not any(map(str.isdigit, key.replace(dates[0].text, ""))) or "/" in said:
        return None
    wanted, given = (set(_DATE_PART.findall(text)) for text in (key.lower(), said))
    return sentence if wanted - given and given - wanted - set(_DATE_PART.findall(task.question.lower())) else None
