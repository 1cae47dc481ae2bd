"""How firmly a reply stands by a value or a claim that it has, from the words before it and the remarks after it."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise, takewhile

from doceval_tui.grading.answers import cues, phrases
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.remarks import ABOUT_TALK, remark_in, remarks_in
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems


class Footing(IntEnum):
    REJECTED = 0
    REMOTE = 1
    """It is someone else's word, or it is past, supposed, an example or said of something else."""
    STATED = 2
    ENDORSED = 3


_CONCEDES = phrases.pattern(r"\W*(?:although|though|while|despite|unlike)\b")
_TURN = phrases.pattern(r"\W*(?:but|however|yet|so|and|whereas|while|since|because|instead)\b")
_JOINED = phrases.pattern(r",? (?:and|or|with|vs\.?|versus)(?: then| for| the)? ")
_SIDE_BY_SIDE = phrases.pattern(r"\b(?:both|between|compare)(?: the)? $")
_PICKED = phrases.pattern(
    r"""\b(?:(?:it(?:'s| is)|answer is|go with|only) the (?=\w+(?: one)?(?:[.,]| answers| applies))
    |the (?=\w+(?: one)? is (?:right|correct|the one|the answer)))(?:(?P<first>former|first)|latter|second)\b"""
)
_IN_ITS_PLACE = phrases.pattern(r",? (?:(?:took over )?from|over|where it said|in place of)(?: the)? ")
_GOES_ON = phrases.pattern(r"\W*(?:(?:but|and) )?(?:it|that|this|which|(?<=but )for)\b")
_TOLD_AS_FACT = phrases.pattern(r"\W*(?:just )?as ")
_CHANGES = phrases.pattern(r"\b(?:chang|took over|switch|mov|updat|revis|rais|reduc|increas|lower|chose|should have)")
_OPEN_QUESTION = phrases.pattern(r"\b(?:if|whether)\b")
_RELATIVE = phrases.pattern(r" ?which\b")
_CANNOT_CHOOSE = phrases.pattern(
    r"(?:n't|not) (?:tell|say|know)\b[\w ]{0,30} (?:whether|if) it(?:'s| is) (?:[\w$]+, )+$"
)
_WAIVES = phrases.pattern(
    r"""\b(?:but|and) (?:(?:it|that|they|(?:their|his|her|its) [\w-]+) )?(?:is|are|do|does)(?: not|n't)[ ]
    (?:required|needed|necessary|need to be \w+)[.!]"""
)
_ARROW = phrases.pattern(r" ?(?:→|->) ?")
_OF_THE_PAST = phrases.pattern(r"\b(?:old|previous|former|original|used to|replace|supersede)")
_REACH = 160
_LABEL = 30
"""A clause of no more characters may be a label or an adverb for the next one."""
_REMARKS = 4
"""How many clauses on a remark can still be about the same thing."""


def footings(task: Task, reading: Reading, spans: Sequence[Span]) -> list[Footing]:
    """One for each span, which must be in order. The words between two of them speak of the nearer one."""
    ends = [0, *(end for _, end in spans)]
    starts = [*(start for start, _ in spans[1:]), len(reading.text)]
    found = [_footing(task, reading, span, (ends[place], starts[place])) for place, span in enumerate(spans)]
    bold = [place for place, span in enumerate(spans) if reading.is_bold(*span)] if Footing.REMOTE in found else []
    if len(bold) == 1 and found[bold[0]] is Footing.REMOTE and not reading.doubt:
        found[bold[0]] = Footing.STATED
    for place, (first, second) in enumerate(pairwise(spans)):
        if _JOINED.fullmatch(reading.lower, first[1], second[0]):
            pair = found[place : place + 2]
            picked = _PICKED.search(reading.lower, second[1], second[1] + _REACH)
            if picked:
                found[place : place + 2] = [Footing.ENDORSED, Footing.REMOTE][:: 1 if picked["first"] else -1]
            elif _SIDE_BY_SIDE.search(reading.lower, max(0, first[0] - _LABEL), first[0]):
                found[place : place + 2] = [min(footing, Footing.REMOTE) for footing in pair]
            elif min(pair) < Footing.STATED and max(pair) is Footing.STATED:
                found[place : place + 2] = [min(pair)] * 2
    return found


def _footing(task: Task, reading: Reading, span: Span, room: Span) -> Footing:
    first, last = reading.clause_at(span[0]), reading.clause_at(span[1] - 1)
    if first is None or last is None:
        return Footing.STATED
    lead = _lead(reading, first, span[0], room[0])
    tail = reading.lower[span[1] : min(last.end, room[1], span[1] + _REACH)]
    following = list(takewhile(lambda clause: clause.end <= room[1], reading.clauses_after(last, _REMARKS)))
    rejects = cues.REJECTS.search(lead)
    if rejects and _is_own_word(task, rejects[0]) and not phrases.NEGATION.search(lead, 0, rejects.start()):
        return Footing.REJECTED
    if _is_waived(task, reading, span[1], min(last.sentence.end, room[1])):
        return Footing.REJECTED
    if _ARROW.fullmatch(reading.lower, span[1], room[1]):
        return Footing.REMOTE
    if room[0] and _IN_ITS_PLACE.fullmatch(lead) and _CHANGES.search(first.sentence.text):
        return Footing.REJECTED
    before = reading.lower[max(first.start, room[0], span[0] - _REACH) : span[0]]
    is_unknown = LACKS_KNOWLEDGE.search(before) or (first.lead and _CANNOT_CHOOSE.search(first.lead + before))
    is_remote = is_unknown or _is_remote(task, first, lead, tail, following)
    is_subject = len(tail) > 1 and (is_remote or ABOUT_TALK.issuperset(stems(before)))
    is_subject = is_subject and not _OPEN_QUESTION.search(lead)
    own = remark_in(task, tail, span[1], has_subject=True) if is_subject else None
    if remarks := [*filter(None, [own]), *remarks_in(task, following)]:
        return Footing.ENDORSED if remarks[-1].approves else Footing.REJECTED
    endorses = [found for found in cues.ENDORSES.finditer(lead) if _is_own_word(task, found[0])]
    if is_remote and not (endorses and cues.REMOTE.search(lead, 0, endorses[-1].start()) and not reading.doubt):
        return Footing.REMOTE
    return Footing.ENDORSED if endorses or cues.ENDORSED_AFTER.match(reading.lower, span[1]) else Footing.STATED


def _is_waived(task: Task, reading: Reading, start: int, end: int) -> bool:
    """As in "You may tell Ann, but her approval isn't needed", where the question asks what must be done."""
    waiver = _WAIVES.search(reading.lower, start, min(end, start + _REACH)) if "must" in task.ask else None
    return waiver is not None and not phrases.CONDITION.search(reading.lower, start, end)


def _lead(reading: Reading, clause: Clause, start: int, floor: int) -> str:
    """The words that bring a span in: its own clause, and the label or heading of a clause that has no subject."""
    lead = reading.lower[max(clause.start, floor, start - _REACH) : start]
    if floor > clause.start or _TURN.match(lead):
        return lead
    if not clause.lead:
        return lead if stems(lead) else f"{clause.sentence.heading} {lead}"
    before = reading.clause_at(clause.start - len(clause.lead) + len(clause.lead.rstrip(" ,:(—–-")) - 1)
    is_label = (
        before
        and before.start >= floor
        and (len(before.text) <= _LABEL or clause.lead.endswith("(") or _RELATIVE.match(lead))
    )
    return reading.lower[max(before.start, start - _REACH) : start] if before and is_label else lead


def _is_remote(task: Task, clause: Clause, lead: str, tail: str, following: list[Clause]) -> bool:
    if _TOLD_AS_FACT.match(lead):
        return False
    if _CONCEDES.match(lead) and not clause.lead and not task.is_addressed_by(clause.text):
        return True
    comment = following[0].text if following and _GOES_ON.match(following[0].text) else ""
    found = (*cues.REMOTE.findall(lead), *cues.REMOTE_AFTER.findall(f"{tail} {comment}"))
    return any(_is_own_word(task, cue) for cue in found)


def _is_own_word(task: Task, cue: str) -> bool:
    """A question about a draft, or a document that says "previously", lends the reply these words. So does the past."""
    if cues.OF_TIME.search(cue) and _OF_THE_PAST.search(task.ask.lower()):
        return False
    telling = set(stems(cue)) - phrases.GENERIC - phrases.CLAIM_FRAME
    return not telling or not telling <= task.lent_stems
