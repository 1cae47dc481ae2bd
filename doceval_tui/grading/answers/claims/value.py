"""A claim that something has a certain value."""

from doceval_tui.grading.answers import cues, phrases
from doceval_tui.grading.answers.amounts import agreement, same_sort
from doceval_tui.grading.answers.claims.overlap import claim_share, own_terms
from doceval_tui.grading.answers.claims.polarity import UNDECIDED, Affirmation, is_negative
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.footing import Footing, footings
from doceval_tui.grading.answers.naming import exact_spans
from doceval_tui.grading.answers.ownership import rival_owner
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.dates import find_dates
from doceval_tui.values.words import stems

_ASKS_FOR_VALUE = ("is the", "was the", "does the", "are the")
_SOURCE_GIVES = phrases.pattern(
    r" ?(?:the \w+|it) (?:actually )?(?:says?|gives?|states?|shows?|lists?|should be|is) (?:indeed )?\W?"
)
_THE_FIGURE_IS = phrases.pattern(
    r"""\bthe (?:(?:correct|actual|right) (?:figure|value)(?: for [^,]{1,40})?|figure you(?:'re|'ve)? \w+(?: to| down)?)
    (?: is)(?: indeed| actually)?(?: the)? \W?$"""
)
_CORRECT_FIGURE = phrases.pattern(r"\bthe correct (?:figure|value|number) is ")
_NOT_TRUE_THAT = phrases.pattern(r"(?:(?:not|n't) (?:true|correct|the case)|false) that [^;—]*$")
_TITLE_GOES_ON = phrases.pattern(r'[^"]{0,80}" (?:document|section)\b')
_EMPHATIC = phrases.pattern(r"(?<!which )\b(?:does|do|indeed) (?!you|the)")
_AS_CLAIMED = phrases.pattern(r"[\w ]{0,30}?,? (?:(?:just )?as you (?:say|said|noted|wrote)|is exactly what)")
_RESERVED = phrases.pattern(rf"{phrases.NEGATION.pattern}|\b(?:but|however|though|instead|only|belongs?)\b")
_REACH = 200
_TURNED_BOUNDS = ({"above", "below"}, {"at_least", "at_most"})
_FEW = 2
_NEARLY_ALL = 0.75
_OPENING = 2
"""In sentences."""
_ON_TOPIC = 0.5
_CLOSING_MARKS = 2
_OWN_WORDS_OF_A_CORRECTION = 2
_OWN_WORDS_OF_A_DENIAL = 1
_WORDS_AROUND_A_BARE_VALUE = 20
"""In characters."""


def compared_value(task: Task, reading: Reading) -> Affirmation | None:
    """Whether the reply gives the claimed value for the subject, or another. None where it does both or neither."""
    claimed = task.answer.claimed or _value_asked_about(task)
    if not claimed:
        return None
    is_subject = task.answer.claim.lstrip('"').startswith(claimed) and not task.key_quantities(claimed)
    same, other = _values(task, reading, claimed)
    spans = sorted(same + other)
    footing = dict(zip(spans, footings(task, reading, spans), strict=True))
    near = [span for span in spans if footing[span] is not Footing.REMOTE]
    if near and near[0] in same and _is_confirmed(task, reading, near[0]):
        return Affirmation(True, near[0])
    stated = []
    for span in near if any(footing[span] is Footing.ENDORSED for span in near) else spans:
        clause = reading.clause_at(span[0])
        if clause is None or not _is_own_statement(clause) or rival_owner(task, clause, span[0]):
            continue
        if reading.lower.count('"', clause.sentence.start, span[0]) % 2 and _TITLE_GOES_ON.match(
            reading.lower, span[1]
        ):
            continue
        if reading.denies(*span, clause) or _is_negated(task, clause, span):
            is_granted = any(clause.sentence.start <= start < clause.start for start, _ in same)
            is_denial = span in same and not is_granted and not phrases.NEGATION.search(task.claim)
            is_denial = is_denial and (reading.denies(*span, clause) or len(own_terms(task, clause.text)) <= _FEW)
            if is_denial and not _denies_other(task, clause, span) and not (is_subject and _strays(task, clause)):
                return Affirmation(False, (clause.start, clause.end))
        elif is_subject and span in same and claim_share(task, clause.sentence.text) < _NEARLY_ALL:
            continue  # the name alone says nothing of its description
        elif (
            _THE_FIGURE_IS.search(clause.text, 0, span[0] - clause.start)
            or (len(same + other) == 1 and _is_sole_answer(task, reading, clause, span, span in same))
            or (_is_on_topic(task, clause, span) and _is_in_its_place(task, reading, clause, span))
            or (span in (spans[0], *near[:1]) and _opens_with_actual(task, reading, clause, span))
        ):
            stated.append(Affirmation(span in same, span))
    in_prose = [entry for entry in stated if (at := reading.clause_at(entry.span[0])) and not at.sentence.item]
    stated = in_prose if in_prose[:1] == stated[:1] else stated
    return stated[0] if len({entry.affirms for entry in stated}) == 1 else None


def _is_confirmed(task: Task, reading: Reading, span: Span) -> bool:
    """As in "That row does have 122", where the reply opens so and takes nothing back."""
    clause = reading.clause_at(span[0])
    if clause is None or clause.sentence is not reading.opening or rival_owner(task, clause, span[0]):
        return False
    is_emphatic = _EMPHATIC.search(clause.text, 0, span[0] - clause.start) or _AS_CLAIMED.match(reading.lower, span[1])
    is_reserved = _RESERVED.search(reading.lower, clause.sentence.start, span[1] + _REACH)
    return bool(is_emphatic) and not is_reserved and _is_own_statement(clause)


def _strays(task: Task, clause: Clause) -> bool:
    """Whether a clause that has the claim's subject says something else of it than the claim does."""
    described = set(stems(" ".join(phrases.QUOTED.findall(task.claim)))).difference(stems(task.answer.claimed))
    is_described = len(described.intersection(stems(clause.sentence.text))) >= len(described) * _ON_TOPIC
    return not is_described and bool(own_terms(task, clause.text))


def gives_third_value(task: Task, reading: Reading, span: Span) -> bool:
    """Whether a reply says no only by giving a figure that is neither the claim's nor the document's."""
    actual = task.key_quantities(task.answer.actual)
    said = [quantity for quantity in reading.quantities if span[0] <= quantity.start < span[1]]
    if len(actual) != 1 or phrases.NEGATION.search(reading.lower, *span):
        return False
    others = [quantity for quantity in said if quantity.value not in task.values and same_sort(quantity, actual[0])]
    return bool(others) and all(agreement(quantity, actual[0]) in ("different", "wrong_unit") for quantity in said)


def miscorrection(task: Task, reading: Reading) -> Span | None:
    """The figure that the reply last calls the correct one, if the document has another."""
    actual = task.key_quantities(task.answer.actual)
    starts = {found.end() for found in _CORRECT_FIGURE.finditer(reading.lower)} if len(actual) == 1 else set()
    given = [quantity for quantity in reading.quantities if quantity.start in starts][-1:] if starts else []
    return (given[0].start, given[0].end) if given and agreement(given[0], actual[0]) == "different" else None


def _opens_with_actual(task: Task, reading: Reading, clause: Clause, span: Span) -> bool:
    """Whether the reply comes straight to the document's own value, on the claim's subject."""
    is_early = clause.sentence in reading.statements[:_OPENING] and not clause.sentence.item
    return is_early and _is_actual(task, reading, span) and bool(task.claim_stems & (clause.stems | clause.inherited))


def _is_actual(task: Task, reading: Reading, span: Span) -> bool:
    said, actual = set(stems(reading.text[slice(*span)])), stems(task.answer.actual)
    return bool(actual) and said >= ({term for term in actual if not term.isalpha()} or set(actual))


def _is_negated(task: Task, clause: Clause, span: Span) -> bool:
    """By a negation further back than its own few words, which the claim does not have."""
    before = clause.text[: span[0] - clause.start]
    is_called_false = _NOT_TRUE_THAT.search(clause.lead + before) and " but " not in f" {clause.lead}{before}"
    return bool(is_called_false) or (
        is_negative(before) and not phrases.NEGATION.search(task.claim) and not is_negative(task.claim)
    )


def _value_asked_about(task: Task) -> str:
    """As in "Is the cap $75?"."""
    ends_in_value = task.quantities and len(task.question) - task.quantities[-1].end < 3
    asks = task.question.lower().startswith(_ASKS_FOR_VALUE)
    return task.quantities[-1].text if ends_in_value and asks and task.quantities[-1].bound == "exact" else ""


def _is_own_statement(clause: Clause) -> bool:
    doubts = (LACKS_KNOWLEDGE, cues.HEARSAY, UNDECIDED)
    return not clause.sentence.asks and not any(doubt.search(clause.text) for doubt in doubts)


def has_reservation(task: Task, reading: Reading) -> bool:
    """Whether the reply grants the claimed value and denies something about it, which is neither a yes nor a no."""
    same = _values(task, reading, task.answer.claimed)[0] if task.answer.claimed else []
    clauses = ((span, reading.clause_at(span[0])) for span in same)
    return any(c and reading.denies(*span, c) and _denies_other(task, c, span) for span, c in clauses)


def _denies_other(task: Task, clause: Clause, span: Span) -> bool:
    """As in "the 24 months is not a hard and fast rule"."""
    if phrases.NEGATION.search(clause.text, 0, span[0] - clause.start):
        return False
    said = set(stems(clause.sentence.text[span[1] - clause.sentence.start :].partition(",")[0]))
    own = said - task.all_stems - task.claim_stems - phrases.GENERIC - phrases.CLAIM_FRAME
    return len(own) > (0 if " not a " in clause.text else _OWN_WORDS_OF_A_DENIAL)


def _is_sole_answer(task: Task, reading: Reading, clause: Clause, span: Span, is_claimed: bool) -> bool:
    """Whether a one-sentence reply is there to give this value. A third value for a false claim shows nothing."""
    is_short = sum(not phrases.COURTESY.search(sentence.text) for sentence in reading.sentences) == 1
    is_third = not is_claimed and task.answer.actual and stems(task.answer.actual) != stems(reading.text[slice(*span)])
    if not is_short or is_third or phrases.NEGATION.search(clause.sentence.text):
        return False
    own = clause.stems.difference(stems(reading.text[slice(*span)])) - task.all_stems - phrases.GENERIC
    initials = "".join(word[0] for word in task.claim.split())
    return sum(word not in initials for word in own - phrases.OCCASION) <= (
        0 if is_claimed else _OWN_WORDS_OF_A_CORRECTION
    )


def _is_on_topic(task: Task, clause: Clause, span: Span) -> bool:
    shared = task.claim_stems & (clause.stems | clause.inherited)
    is_bare = len(clause.sentence.text) - (span[1] - span[0]) < _WORDS_AROUND_A_BARE_VALUE
    is_bare = is_bare or bool(
        _SOURCE_GIVES.fullmatch(clause.text, 0, span[0] - clause.start)
        and task.all_stems.issuperset(stems(clause.text[span[1] - clause.start :]))
    )
    # "It can be raised to hundreds" leaves out the subject, and has no word that is not the question's.
    closes = clause.sentence.end - span[1] <= _CLOSING_MARKS
    is_elliptical = closes and shared and clause.text.removeprefix("and").split()[0] in ("it", "its", "that", "they")
    return is_bare or bool(is_elliptical) or len(shared) >= len(task.claim_stems) * _ON_TOPIC


def _is_in_its_place(task: Task, reading: Reading, clause: Clause, span: Span) -> bool:
    """Whether the value is given for what the claim is about, and not for a neighbouring attribute."""
    said = set(stems(reading.text[slice(*span)]))
    own = clause.stems - said - task.all_stems - phrases.GENERIC
    return _is_actual(task, reading, span) or task.claim_stems <= clause.stems or not own


def _values(task: Task, reading: Reading, claimed: str) -> tuple[list[Span], list[Span]]:
    """Where the reply has the claimed value, and where another of its sort."""
    if dates := find_dates(claimed):
        spans = {(d.start, d.end): bool(set(d.readings) & set(dates[0].readings)) for d in find_dates(reading.text)}
        return [span for span, same in spans.items() if same], [span for span, same in spans.items() if not same]
    values = task.key_quantities(claimed)
    if len(values) != 1 or len(claimed) > len(values[0].text) + _WORDS_AROUND_A_BARE_VALUE:
        actual = exact_spans(task, reading, task.answer.actual) if task.answer.actual else []
        named = exact_spans(task, reading, claimed)
        return [span for span in named if not any(a <= span[0] and span[1] <= b for a, b in actual)], actual
    same, other = [], []
    for said in reading.quantities:
        result = agreement(said, values[0])
        if result == "equal" and {said.bound, values[0].bound} in _TURNED_BOUNDS:
            other.append((said.start, said.end))
        elif result == "equal":
            same.append((said.start, said.end))
        elif (
            result != "rounded"
            and same_sort(said, values[0])
            and not task.values >= {said.value, said.high or said.value}
        ):
            other.append((said.start, said.end))
    return same, other
