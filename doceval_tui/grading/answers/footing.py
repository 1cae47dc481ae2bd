"""How firmly a reply stands by a value or a claim that it has, from the words before it and the remarks after it."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise, takewhile

from doceval_tui.grading.answers import phrases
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


_SAYING = r"(?:say|said|tell \w+(?: \w+)?|told \w+|claim|think|believe|assume|suggest|conclude|quote|give|use)"
_REJECTS = phrases.pattern(
    rf"""\b(?=\w)(?:(?:up|down|away|chang\w+|mov\w+|postponed|raised|reduced|increased|decreased|lowered|extended
        |shortened
        |cut|updated|revised|amended|corrected|switched|went)(?: it| this)? from
    |ignor\w+|retracting|set(?:ting)? aside|disregard\w*|forget|scratch|(?:i|to) (?:withdraw|retract|take back)
    |rul(?:es?|ed|ing) out
    |(?:(?<=^ )|(?<=^ has ))(?:replace[ds]|supersede[ds]|overrides)|replacing|(?:chosen|preferred|precedence) over
    |(?:wrong|incorrect|false|untrue|inaccurate|misleading|a mistake|an error) (?:to {_SAYING}|that)
    |(?:would be (?!right|correct|accurate|fair|safe|best)|wouldn't be )\w+ (?:of me )?to {_SAYING}|corrects|denies
    |(?:myth|misconception|misunderstanding)(?: is)? that|(?:mistakenly|wrongly|incorrectly) \w+
    |mis(?:read|take) \w+ (?:as|for)|contrary to(?: \w+){{1,4}}|far from \w+ing|wish i could {_SAYING})
    :?(?: that)?(?: it(?:'s| is| was))?(?: the| an?)? ?["(]?$"""
)
_REPORTED = r"""you(?:'ve|'d| have| had| were| are|'re| may| might| seem to)*(?: be| have| been)?[ ]
        (?:mention|sa[iy]|suggest|stat|cit|quot|hear|assum|told|think|thought|expect|remember|recall|hop|believ|saw|seen
        |wrote|ask\w* (?:if|whether|me))\w*
    |(?<!answer )(?<!answers )(?<!to )your (?:colleague|co-?worker|question|premise|message|notes?|suggestion|guess
        |\w+ (?:says?|said|told|claims?))
    |(?:some|many|most|others?|people|someone|somebody|whoever|anyone)(?: \w+){0,2}?[ ]
        (?:say|said|think|believe|assume|claim|list|quote|told|suggest|report|cite|repeat|expect)\w*
    |rumou?r\w*|alleged\w*|supposedly|hearsay|unofficial|often confused|common (?:guess|mistake|belief)
    |(?:faq|e-?mail|website|intranet|blog|forum|slide|wiki|flyer|brochure|draft)s?(?: \w+){0,2}?[ ]
        (?:says?|said|shows?|showing|lists?|gives?|gave|claims?|suggests?|states?|quotes?|has|had)
    |(?:claim|idea|notion|belief|suggestion|assumption|impression|assertion) that"""
_FORMER = r"""(?<!be )(?<!is )(?<!are )(?<!was )(?<!were )used to|previous(?:ly)?|briefly|formerly|originally|initially
    |historically|in the past|(?:was|were) once|once (?:was|were)|until (?:recently|last)|at one (?:time|point)|earlier
    |(?:old|older|prior|former|original|first|last year's|legacy|expired|archived|outdated|superseded)[ ]
        (?:version|policy|limit|rule|value|edition|cap|figure|answer|one|handbook|material|document|cop|\w+ said)\w*
    |(?:before|prior to) the (?:change|update|revision|amendment)|would have been|had been
    |(?:outdated|retired|obsolete|archived|superseded|old)(?=:| +$| \w+ +$)|misprint\w*"""
_SUPPOSED = r"""if (?:it|that|this|i)(?: were| was|'s| is| said| reads)|were i to|(?:even|as) (?:if|though)|whether
    |suppos(?:e|ing)
    |assuming(?! you mean)|imagine|might (?:say|read)|nowhere|possible that|hypothetical\w*|tempt\w+|at first|wondered
    |(?:searched|looked|checked) for
    |find out if
    |i (?:\w+ )?(?:thought|assumed|said|took it|was (?:going|about) to say)|propos\w+
    |(?:i|we|they|committee|board) considered|guessing
    |was (?:\w+ly )?(?:due|scheduled|planned)|(?:would|might) be (?:right|correct|true)|candidates?"""
_ELSEWHERE = r"""(?:an?|the|worked) (?:example|sample)|illustrat\w+|placeholder|(?:sample|dummy) (?:text|data)
    |is unrelated|row (?:above|below)|something else
    |somewhere else
    |elsewhere|(?:another|other|different|separate|neighbou?ring|adjacent|preceding|next|similar|nearby|unrelated)[ ]
        (?:compan|organi[sz]ation|item|entry|entries|row|matter|categor|topic|case|section|table|question|value
        |one)\w*"""
_REMOTE = phrases.pattern(rf"\b(?=\w)(?:{_REPORTED}|{_FORMER}|{_SUPPOSED}|{_ELSEWHERE})\b")
_REMOTE_AFTER = phrases.pattern(
    rf"""\b(?=\w)(?:{_ELSEWHERE}|(?:was|is|are|from) (?:the |an? )?(?:old|previous|former|earlier|original|expired)
    |until (?:recently|last|(?:19|20)\d\d)|your (?:suggestion|guess)|(?:would|might) be (?:right|correct|true))\b"""
)
_CONCEDES = phrases.pattern(r"\W*(?:although|though|while|despite|unlike)\b")
_ENDORSES = phrases.pattern(
    r"""\b(?=\w)(?:now|nowadays|currently|today|these days|still|actually|in fact|in reality|remains|stays|became
    |(?:current|actual|real|correct|right|true|new|latest|applicable|official|final|approved|signed|authoritative)[ ]
        (?:answer|value|figure|one|entry|version|edition|policy|source|rule|limit|document|report|revision)
    |(?:current|actual|live)(?=:)|in the end|turn\w+ out|in (?:force|effect)|(?:go|went) with
    |(?:i|i'd|i would) rely on|left with|should (?:read|say|be)|answering
    |conclude|stand by
    |(?:gone|went|reverted) back to|made it|settl\w+ on|your answer
    |(?:the one|what) you(?:'re| are)? ask\w+|this one
    |(?:changed|updated|raised|reduced|revised|amended|corrected|moved) (?:it |them )?to
    |(?:replaced|superseded) by)\b"""
)
_ENDORSED_AFTER = phrases.pattern(
    r""""?,? (?:instead|remains|taking its place|(?:for|is) (?:the one|what) you
        |(?:as|is) (?:the|your|my) (?:\w+ )?answer|is current
    |which answers|(?:today|now|does)[.!])"""
)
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
_ARROW = phrases.pattern(r" ?(?:→|->) ?")
_OF_TIME = phrases.pattern(rf"{_FORMER}|\b(?:from|until|old|former|now|current\w*|today|these days|became|new|to)\b")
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
    bold = [place for place, span in enumerate(spans) if reading.is_bold(*span)]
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
    rejects = _REJECTS.search(lead)
    if rejects and _is_own_word(task, rejects[0]) and not phrases.NEGATION.search(lead, 0, rejects.start()):
        return Footing.REJECTED
    if _ARROW.fullmatch(reading.lower, span[1], room[1]):
        return Footing.REMOTE
    if room[0] and _IN_ITS_PLACE.fullmatch(lead) and _CHANGES.search(first.sentence.text):
        return Footing.REJECTED
    before = reading.lower[max(first.start, room[0], span[0] - _REACH) : span[0]]
    if first.lead and _CANNOT_CHOOSE.search(reading.lower, max(first.sentence.start, span[0] - _REACH), span[0]):
        return Footing.REMOTE
    is_remote = _is_remote(task, first, lead, tail, following) or bool(LACKS_KNOWLEDGE.search(before))
    is_subject = len(tail) > 1 and (is_remote or ABOUT_TALK.issuperset(stems(before)))
    is_subject = is_subject and not _OPEN_QUESTION.search(lead)
    own = remark_in(task, tail, span[1], has_subject=True) if is_subject else None
    if remarks := [*filter(None, [own]), *remarks_in(task, following)]:
        return Footing.ENDORSED if remarks[-1].approves else Footing.REJECTED
    endorses = [found for found in _ENDORSES.finditer(lead) if _is_own_word(task, found[0])]
    if is_remote and not (endorses and _REMOTE.search(lead, 0, endorses[-1].start()) and not reading.doubt):
        return Footing.REMOTE
    return Footing.ENDORSED if endorses or _ENDORSED_AFTER.match(reading.lower, span[1]) else Footing.STATED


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
    cues = (*_REMOTE.findall(lead), *_REMOTE_AFTER.findall(f"{tail} {comment}"))
    return any(_is_own_word(task, cue) for cue in cues)


def _is_own_word(task: Task, cue: str) -> bool:
    """A question about a draft, or a document that says "previously", lends the reply these words. So does the past."""
    if _OF_TIME.search(cue) and _OF_THE_PAST.search(task.ask.lower()):
        return False
    telling = set(stems(cue)) - phrases.GENERIC - phrases.CLAIM_FRAME
    return not telling or not telling <= task.lent_stems
