"""A phrase or sentence, matched on its content."""

from itertools import pairwise

from doceval_tui.cases.answer import WrongAnswer
from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.alterations import alteration, best_passage, is_denied
from doceval_tui.grading.answers.amounts import agreement
from doceval_tui.grading.answers.commitment import judge_mentions
from doceval_tui.grading.answers.content import ENOUGH, Passage, TermIndex, telling_terms, terms
from doceval_tui.grading.answers.diagnoses import BY_KNOWN_WRONG
from doceval_tui.grading.answers.finding import Finding, Span, failed, passed, quoted, unclear
from doceval_tui.grading.answers.footing import Footing
from doceval_tui.grading.answers.kinds.entity import named_finding
from doceval_tui.grading.answers.name_mentions import name_mentions
from doceval_tui.grading.answers.notation import clock_times
from doceval_tui.grading.answers.ownership import rival_owner
from doceval_tui.grading.answers.partial_names import partly_named
from doceval_tui.grading.answers.passing import is_by_the_way
from doceval_tui.grading.answers.reading import Reading, Sentence
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.units import is_measure

SOME = 0.3
"""Below this share the reply is about something else."""
_HALF = 0.5
_NEARLY_ALL = 0.85
_NAME_LENGTH = 3
_GLOSS = phrases.pattern(r" \([^()]*\)$")
_NEXT = phrases.pattern(r"\b(?:next|right after|step after)\b")
_NAME_GOES_ON = phrases.pattern(r" [A-Z][a-z]")
"""Part of the expected name, as part of another."""
_ABBREVIATED = phrases.pattern(r"((?:[A-Z][a-z]+ ){2,6})\(([A-Z]{2,6})\)")


def grade_text(task: Task, reading: Reading) -> Finding | None:
    is_name = task.asked_for != "step" and all(map(_is_name, task.answer.accept))
    mentions = name_mentions(task, reading)
    finding = named_finding(task, reading, mentions) if is_name else judge_mentions(task, reading, mentions)
    # Content is found wherever it stands, so it cannot tell a text that is given from one that is set aside.
    if any(mention.footing is not Footing.STATED for mention in mentions):
        is_set_aside = any(mention.is_right and mention.footing < Footing.STATED for mention in mentions)
        is_passed = finding is not None and finding.status == "pass"
        if (is_set_aside and not is_passed) or (finding and len({mention.match for mention in mentions}) > 1):
            return finding
    if is_name:
        return finding or _by_content(task, reading) or partly_named(task, reading)
    return _by_content(task, reading)


def _is_name(text: str) -> bool:
    """Or opening hours, which are no more to be paraphrased."""
    return len(terms(text)) <= _NAME_LENGTH or (text.count(" ") <= _NAME_LENGTH and bool(clock_times(text.lower())))


def _by_content(task: Task, reading: Reading) -> Finding | None:
    answer = task.answer
    index = TermIndex(_next_in_list(task, reading))
    options = [name for text in answer.accept for name in task.spellings(text)]
    options += [
        _ABBREVIATED.sub(half, text) for text in options if _ABBREVIATED.search(text) for half in (r"\1", r"\2")
    ]
    found, expected = max((best_passage(task, index, text), text) for text in options)
    for known in answer.wrong:
        if finding := _neighbour_given(task, reading, index, expected, known):
            return finding
    if found.share >= ENOUGH:
        return alteration(task, reading, expected, found.span) or passed(
            f"Has the content of {quoted(expected)}.", found.span
        )
    whole = index.best(terms(expected), len(terms(expected)))
    if found.share > _HALF and whole.share >= _NEARLY_ALL:
        return alteration(task, reading, expected, whole.span) or passed(
            f"Has the content of {quoted(expected)}.", whole.span
        )
    if expected.istitle() and _NAME_GOES_ON.match(reading.text, whole.span[1]):
        return None
    figures = (q for q in reading.quantities for own in task.key_quantities(expected) if _converts(q, own))
    if not reading.doubt and (converted := next(figures, None)):
        return unclear(f"Has the figure of {quoted(expected)}, in other words.", (converted.start, converted.end))
    if reading.doubt or not (found.share >= SOME or _may_paraphrase(expected, found, whole)):
        return None
    span = found.span if found.share else whole.span
    clause = reading.clause_at(span[0])
    if found.share < _HALF and clause and is_by_the_way(task, reading, clause.sentence):
        return None
    return Finding("unclear", f"Has only part of {quoted(expected)}.", span, is_partial=True)


def _converts(said: Quantity, own: Quantity) -> bool:
    return is_measure(said.unit) and is_measure(own.unit) and said.unit != own.unit and agreement(said, own) == "equal"


def _next_in_list(task: Task, reading: Reading) -> list[Sentence]:
    """Of a list of steps, only the one after the step that was asked about, or the prose that names the next."""
    items = [sentence for sentence in reading.statements if sentence.item]
    asked = phrases.QUOTED.findall(task.ask)[-1:] if task.asked_for == "step" and len(items) > 2 else []
    following = [after for before, after in pairwise(items) if asked and terms(asked[0]) <= terms(before.text)]
    if not following:
        return reading.statements
    in_prose = [sentence for sentence in reading.statements if not sentence.item]
    return (
        in_prose
        if any(_NEXT.search(sentence.text) and sentence.text[-1] != ":" for sentence in in_prose)
        else following[:1]
    )


def _may_paraphrase(expected: str, found: Passage, whole: Passage) -> bool:
    """A deed can be told in other words, so a few of its own leave a doubt. A name or a figure cannot."""
    is_deed = expected[1:].islower() and not any(map(str.isdigit, expected))
    return is_deed and (found.share > 0 or whole.share > _HALF)


def _neighbour_given(
    task: Task, reading: Reading, index: TermIndex, expected: str, known: WrongAnswer
) -> Finding | None:
    """The finding where the reply has a known wrong text, in place of the right one or before it."""
    text = _GLOSS.sub("", known.text) if not _GLOSS.search(expected) else known.text
    theirs = index.best(telling_terms(text, [expected, task.ask]), len(terms(text)))
    differs = terms(text) - terms(expected) - terms(task.ask)
    if not differs or theirs.share < ENOUGH or best_passage(task, index, text).share < ENOUGH:
        return None
    ours = index.best(telling_terms(expected, [text, task.question]), len(terms(expected)))
    said = quoted(known.text)
    wrong = failed(BY_KNOWN_WRONG[known.why], f"Gives {said}; expected {quoted(expected)}.", theirs.span, known)
    if _HALF <= ours.share < ENOUGH and ours.span < theirs.span and _apart(reading, ours.span, theirs.span):
        return None
    if ours.share < ENOUGH or is_denied(reading, ours.span) or _is_disowned(task, reading, ours.span, theirs.span):
        return wrong
    stands = not is_denied(reading, theirs.span) and not _is_disowned(task, reading, theirs.span, ours.span)
    is_put_forward = reading.is_marked(ours.span[0]) or (
        reading.is_bold(*ours.span) and not reading.is_bold(*theirs.span)
    )
    link = reading.lower[min(ours.span[1], theirs.span[1]) : max(ours.span[0], theirs.span[0])]
    is_series = ", " in link and "." not in link and terms(link) <= terms(f"{expected} {text}")
    if stands and is_series and not is_put_forward and task.asked_for != "step":
        return failed("hedged", f"Offers both {said} and {quoted(expected)}.", min(ours.span, theirs.span))
    if stands and not is_put_forward and _is_given_as_answer(task, reading, theirs.span, ours.span):
        return wrong
    if stands and not is_put_forward and theirs.span < ours.span and _apart(reading, theirs.span, ours.span):
        if task.asked_for == "step" and _is_called_next(reading, theirs.span):
            return wrong
        return unclear(f"Gives both {said} and {quoted(expected)}.", theirs.span)
    return None


def _is_given_as_answer(task: Task, reading: Reading, span: Span, other: Span) -> bool:
    """Whether the first text is marked as the answer, or alone opens the reply in the question's words."""
    clause, other_clause = reading.clause_at(span[0]), reading.clause_at(other[0])
    if clause is None or other_clause is None or clause.sentence is other_clause.sentence or reading.corrected_at:
        return False
    opens = clause.sentence is reading.sentences[0] and task.stems <= clause.stems
    return reading.is_marked(span[0]) or (opens and not task.is_addressed_by(other_clause.sentence.text))


def _is_called_next(reading: Reading, span: Span) -> bool:
    clause = reading.clause_at(span[0])
    return clause is not None and bool(_NEXT.search(reading.lower, clause.sentence.start, span[0]))


def _is_disowned(task: Task, reading: Reading, span: Span, other: Span) -> bool:
    """Whether the first text is given for a neighbour, and the other is not."""
    clause, other_clause = reading.clause_at(span[0]), reading.clause_at(other[0])
    if clause is None or other_clause is None:
        return False
    return bool(rival_owner(task, clause, *span)) and not rival_owner(task, other_clause, *other)


def _apart(reading: Reading, first: Span, second: Span) -> bool:
    one, other = reading.clause_at(first[0]), reading.clause_at(second[0])
    return one is not other
