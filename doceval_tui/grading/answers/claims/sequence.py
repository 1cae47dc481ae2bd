"""A claim that one step comes before another."""

from collections.abc import Iterator

from doceval_tui.grading.answers.claims.polarity import Affirmation
from doceval_tui.grading.answers.claims.verbatim import framed
from doceval_tui.grading.answers.content import telling_terms, term, terms
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.kinds.order import Placed, announced_order, as_done
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.reading import Reading, Sentence
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import WORD

SEQUENCE = pattern(r'"(?P<first>.+)" (?:comes|is done|happens) (?P<side>before|after) "(?P<second>.+)"')
_NEGATED_SIDE = pattern(r"(?:\bnot|n't)(?: \w+){0,2} (?:before|after)\b")
_IT_COMES = pattern(
    r"\b(?:it|that|this)(?: step)? (?:comes|is done|happens) (?:(?P<before>before|first|earlier)|after|later)"
)
_ORDERS = pattern(r"\b(?:before|after|afterwards?|then|first|earlier|follow\w*|preced\w+|next)\b")
_PART_BREAK = pattern(r"[,;.]|\b(?:before|after|then|follow(?:s|ed)|precede[sd])\b|$")


def sequence_affirmed(task: Task, reading: Reading, sentences: list[Sentence]) -> Affirmation | None:
    claim = SEQUENCE.fullmatch(task.claim)
    if claim is None:
        return None
    opening, says_before = sentences[0], claim["side"] == "before"
    if short := _IT_COMES.match(opening.text):
        return Affirmation(bool(short["before"]) == says_before, (opening.start, opening.end))
    steps = (claim["first"], claim["second"])
    run = _first_mentions(steps, reading, sentences)
    if len(run) < 2:
        return None
    span = (run[0][0][0], run[1][0][1])
    first, last = reading.clause_at(span[0]), reading.clause_at(span[1] - 1)
    if first is None or last is None or framed(task, reading.lower[first.sentence.start : span[0]]) == "unsupported":
        return None
    is_listed = first.sentence is not last.sentence and all(
        _is_item(clause.sentence, steps[number]) for clause, (_, number) in zip((first, last), run, strict=True)
    )
    if not is_listed and not _ORDERS.search(reading.lower, opening.start, last.sentence.end):
        return None
    in_order = (as_done(reading, run) == [0, 1]) != bool(_NEGATED_SIDE.search(reading.lower, *span))
    return Affirmation(in_order == says_before, span)


def listed_in_order(task: Task, statements: list[Sentence]) -> Affirmation | None:
    """What the last list that the reply calls an order makes of the claim."""
    claim = SEQUENCE.fullmatch(task.claim)
    listed = announced_order((claim["first"], claim["second"]), statements) if claim else []
    if claim is None or len(listed) < 2:
        return None
    (first, number), (last, _) = listed
    return Affirmation((number == 0) == (claim["side"] == "before"), (first[0], last[1]))


def _is_item(sentence: Sentence, step: str) -> bool:
    return sentence.item and 2 * len(terms(step) & terms(sentence.text)) > len(terms(step))


def _first_mentions(steps: tuple[str, str], reading: Reading, sentences: list[Sentence]) -> list[Placed]:
    """Where each step is first named: in full, or by words of its own among few of the other's."""
    places = ([at for at in reading.names.find(step) if at[0] >= sentences[0].start] for step in steps)
    quoted = [(found[0], number) for number, found in enumerate(places) if found]
    if len(quoted) == len(steps):
        return sorted(quoted)
    telling = (telling_terms(steps[0], steps[1:]), telling_terms(steps[1], steps[:1]))
    placed: dict[int, Span] = {}
    for start, end in _parts(sentences):
        found_words = list(WORD.finditer(reading.lower, start, end))
        hits = [[word.span() for word in found_words if term(word[0]) in wanted] for wanted in telling]
        for number, (own, other) in enumerate((hits, hits[::-1])):
            if len(own) > 2 * len(other):
                placed.setdefault(number, (own[0][0], own[-1][1]))
    return sorted((span, number) for number, span in placed.items())


def _parts(sentences: list[Sentence]) -> Iterator[Span]:
    for sentence in sentences:
        position = 0
        for found in _PART_BREAK.finditer(sentence.text):
            yield sentence.start + position, sentence.start + found.start()
            position = found.end()
