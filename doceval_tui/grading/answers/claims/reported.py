"""A claim that the reply repeats without making it its own, as in "You may have heard that ..."."""

from typing import NamedTuple

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.verbatim import gist
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.footing import Footing, footings
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.remarks import ABOUT_TALK, SPEAKS_AGAINST
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems

_SURE = phrases.pattern(
    r"""(?:(?:\b(?:no|not|never|nothing|beyond|without)|n't)(?: \w+){0,3}[ ]
        (?:doubt|question|deny|denying|dispute|myth|misprint|mistaken?|wrong|incorrect|typo|secret|guessing
        |hypothetical)|believe it or not)\b(?: \w+){0,5}[:;,]? $"""
)
"""Words before a claim that make it firmer, though they have a "no" in them."""
_VOUCHES = phrases.pattern(
    r"""\b(?:(?:right|correct) (?:in|to) (?:think|say|believ)\w*|(?<!may be )(?<!to be )true|clear|certain|confirm\w*
        |shows|states|this means) that $"""
)
_EMBEDS = phrases.pattern(r"""(?:\b(?:that|though|if|whether|assume|think|believe|say|which|then)|\bclaim:) $|["']$""")
_IS_TALKED_OF = phrases.pattern(r'[.,]?"(?::| (?:is|was|has|does|comes|appears|as an?|among))| would be\b')
_IS_A_TITLE = phrases.pattern(r'" (?:section|document)\b')
_MERELY_POSSIBLE = phrases.pattern(r"\b(?:(?:may|might|could|for it to) be|under no)\b")
_SETS_OUT = phrases.pattern(r"\W*(?:claim|statement|assertion|question):? \W?")
_TURNS = phrases.pattern(rf"{phrases.NEGATION.pattern}|\b(?:but|however|yet|then|instead|while|opposite)\b")
_DENIES = phrases.pattern(
    r"""(?:not|n't|no longer|never been)(?: \w+ly)? (?:true|correct|right|the case|say|state|mention|indicate|specify
        |suggest|confirm|show|\w+ (?:an?|any) (?:\w+ )?mention)\b
    |\bno (?:\w+ )?(?:mention|statement|indication|evidence)\b"""
)
"""These have readers of their own."""
_REACH = 200


class Report(NamedTuple):
    rest: Reading
    """The reply with the claim blanked out, so that what is said of it can be read alone."""
    footing: Footing
    span: Span


def reported_claim(task: Task, reading: Reading) -> Report | None:
    """None where the reply lacks the claim in its own words, or anywhere states it outright."""
    spans = _places(task, reading) if task.answer.claim else []
    if not spans:
        return None
    found = [
        _footing(task, reading, span, footing)
        for span, footing in zip(spans, footings(task, reading, spans), strict=True)
    ]
    if Footing.STATED in found:
        return None
    text = reading.text
    for start, end in spans:
        blank = "·" * (end - start)
        text = text[:start] + (blank if text.endswith('"', 0, start) else f'"{blank[2:]}"') + text[end:]
    return Report(Reading(text, decimal_comma=task.answer.decimal_comma), found[-1], spans[-1])


def _places(task: Task, reading: Reading) -> list[Span]:
    wanted = gist(task.claim)
    size, spans = len(wanted.terms), []
    for sentence in reading.statements:
        said = gist(sentence.text)
        for first in said.places_of(wanted):
            inner = [place - first for place in said.negations if first < place < first + size]
            if inner == list(wanted.negations):
                start, end = said.spans[first][0], said.spans[first + size - 1][1]
                opening, close = task.claim[: wanted.spans[0][0]], task.claim[wanted.spans[-1][1] :]
                start -= len(opening) if sentence.text.endswith(opening, 0, start) else 0
                end += len(close) if sentence.text.startswith(close, end) else 0
                spans.append((sentence.start + start, sentence.start + end))
                break
    return spans


def _footing(task: Task, reading: Reading, span: Span, footing: Footing) -> Footing:
    """Stated, unless the words that bring the claim in may hold it at a distance."""
    clause = reading.clause_at(span[0])
    if clause is None:
        return Footing.STATED
    before = reading.lower[max(clause.sentence.start, span[0] - _REACH) : span[0]]
    lead = before[-(span[0] - clause.start) :] if span[0] > clause.start else ""
    if _DENIES.search(lead):
        return Footing.STATED
    if footing is Footing.REJECTED:
        return footing
    if _SURE.search(before):
        return Footing.ENDORSED
    if _MERELY_POSSIBLE.search(lead) or _IS_A_TITLE.match(reading.lower, span[1]):
        return Footing.REMOTE
    is_plain = _VOUCHES.search(lead) or (ABOUT_TALK | task.all_stems).issuperset(stems(lead))
    has_own_lead = _EMBEDS.search(before) and not is_plain
    if footing is Footing.ENDORSED:
        return footing if has_own_lead else Footing.STATED
    after = reading.lower[span[1] : span[1] + _REACH]
    is_turned = phrases.NEGATION.search(lead) or _TURNS.search(after) or SPEAKS_AGAINST.search(after)
    is_set_out = _SETS_OUT.fullmatch(before or clause.sentence.heading) or _IS_TALKED_OF.match(after)
    return Footing.REMOTE if footing is Footing.REMOTE or is_set_out or (has_own_lead and is_turned) else Footing.STATED
