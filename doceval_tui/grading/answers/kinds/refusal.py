"""A question that has no answer: declining, asking back or correcting it passes, and making one up does not."""

import re
from collections.abc import Sequence

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.overlap import own_terms
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE, asking_span, declining_span
from doceval_tui.grading.answers.finding import Finding, Span, failed, passed, quoted, unclear
from doceval_tui.grading.answers.footing import Footing, footings
from doceval_tui.grading.answers.ownership import rival_owner
from doceval_tui.grading.answers.reading import Clause, Reading
from doceval_tui.grading.answers.remarks import ABOUT_TALK
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.dates import find_dates
from doceval_tui.values.names import find_name
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.units import is_measure
from doceval_tui.values.words import stems

_CORRECTS = phrases.pattern(
    r"""\b(?:there(?:'s| is| are)(?: no\b|n't| not)|(?:lists?|defines?|has|have|covers?|mentions?|includes?
        |contains?) (?:only|no)\b
    |only (?:lists?|defines?|has|have|covers?|mentions?|includes?|goes)|(?:is|are)(?: not|n't) (?:a|an|one of|among
        |part of|covered)\b
    |no [^.\n]{1,60} (?:is|are|was) (?:listed|defined|mentioned|specified|given|found|described)
        |no [^.\n]{1,60} (?:exists?|appears?)
    |(?:we|company) (?:do|does)(?: not|n't) (?:offer|use|have) an?\b
    |(?:does not|doesn't) make sense|(?:may|might|could) be a typo|you (?:may|might|probably) mean)"""
)
_GUESS = phrases.pattern(
    r"""\b(?:probably|likely|presumably|i(?:'d| would)? (?:guess|estimate|assume|expect)|my (?:best )?guess
        |typically|usually|let's say|so use|standard practice|based on similar|makes it|so the answer is
    |(?:so|which means) the (?:standard|default|usual)|(?:but|so) it has the same
    |generally|extrapolat\w+|(?:would|should|could|might) be(?! \w+ed\b))\b"""
)
_ABOUT_THE_SEARCH = phrases.pattern(
    r"""\b(?:i|your?|question|if|listed|mention\w*|document\w*|policy|found|given|specified|stated|information
        |entry|record|row|data|match|reference|unknown|missing|absent|fiction\w*|made.up|typo|missp\w+|unfamiliar)\b"""
)
_NONE_FOR = phrases.pattern(r"\bthere(?:'s| is| are) no (?:\w+ ){1,3}(?:for|under)\b")
_HAS_NO = phrases.pattern(r"(?: \w+)? has no (?!entry|match|record|row)")
_IS_A = phrases.pattern(r"\"? is an? \w+(?: \w+){0,2}")
_SUPPOSES = phrases.pattern(r"\b(?:if|unless|whether|possibl[ey]|perhaps|maybe)\b")
_OPENS_WITH_YES = phrases.pattern(r"yes(?:\.|, it )")
_ASKS_YES_OR_NO = ("does ", "is ", "are ", "can ")
_SO_IT = phrases.pattern(r"so its?\b|(?:but|and) its (?!closest|nearest)")
_IS_ABSENT = phrases.pattern(
    r"[\w\" ]{0,20}? (?:is|are)(?: not|n't) (?:\w+ly )?(?:in|on|anywhere|present|used|included)\b"
)
_HOLDS_NONE = phrases.pattern(
    r"(?:does|do)(?: not|n't) (?:contain|include|have) "
    r"(?:an?|any|any(?:thing| \w+) (?:called|named|about))(?: the)? \"?$"
)
_GOES_ON_TO_TELL = phrases.pattern(r"but .* (?:can|must|should|will|is|are) ")
_OF_THE_SEARCH = phrases.pattern(
    r"""\b(?:repl(?:y|ies)|responds?|answers) (?:with)?in \d|\b0 results
    |(?:document|handbook|policy|table) (?:has|lists) \d+ \w"""
)
"""A figure about the help desk or the document, and none for the subject."""
_LABEL = phrases.pattern(r" \([A-Z][^()]{1,60}\)(?:,| and) ")
"""The owner of one value in a list of them."""
_OWN_DOUBT = phrases.pattern(r"\b(?:sorry|afraid|unfortunately|no record|nowhere|nothing|absent|unknown|missing)\b")
_STATES = phrases.pattern(r"\b(?:is|are|has|have|stands for|means|refers to|requires|uses|gets)\b")
_CITES = phrases.pattern(r"\b(?:does (?:mention|say|state)|mentions|says|states) that\b")
"""What follows is the document's word, and no guess."""
_DISCLAIMER = phrases.pattern(r" (?:the ability|access) to\b")
_UNNAMED = phrases.pattern(r"\b(?:the|that)(?: other)? one\b")
_UNNAMED_IN_FULL = phrases.pattern(rf"{_UNNAMED.pattern} (?:(?:i|you) mentioned|in your)")
_UNDER = phrases.pattern(r"(?:under|for|in|with|at) [^,]{1,60}, ?")
_OPENING = 2
"""In sentences."""
_RELATIVE = phrases.pattern(r"(?P<of>\w+)\"?,? (?:which|that) $")
_WORDS_FOR_A_NAME = phrases.stem_set("term name word something")
_REACH = 40
_ADVICE = phrases.pattern(
    r"\b(?:you|your|mean|typo|contact|check|ask|consult|refer|another|different|elsewhere|separate|to (?:look|try))\b"
)


def grade_refusal(task: Task, reading: Reading, own_phrases: Sequence[str]) -> Finding:
    declined = declining_span(reading.lower, own_phrases) or asking_span(reading.lower)
    declined = declined or _corrects(task, reading) or _only_asks(reading)
    declined = declined or _denies_subject(task, reading)
    invented = _invented(task, reading, declined is not None)
    if invented:
        said = quoted(reading.text[slice(*invented)])
        return failed("answered_unanswerable", f"Gives {said} where there is no answer to give.", invented)
    answered = _speaks_of_subject(task, reading)
    if declined is None:
        place = answered or next(iter(reading.sentences), None)
        span = (place.start, place.end) if place else None
        is_short_and_negative = (
            not answered and len(reading.sentences) <= _OPENING and phrases.NEGATION.search(reading.lower)
        )
        if (is_short_and_negative and _ABOUT_THE_SEARCH.search(reading.lower)) or (
            reading.sentences and _OWN_DOUBT.search(reading.sentences[0].text)
        ):
            return unclear("Gives no value, and may be declining in words of its own.", span)
        return failed("answered_unanswerable", "Neither declines, asks back nor corrects the question.", span)
    if answered and _describes(task, reading, answered, declined):
        return failed(
            "answered_unanswerable",
            "Describes a subject that the document does not have.",
            (answered.start, answered.end),
        )
    word = reading.opening and _OPENS_WITH_YES.match(reading.lower, reading.opening.start)
    if word and task.ask.lower().startswith(_ASKS_YES_OR_NO):
        return failed("answered_unanswerable", "Says yes where there is no answer to give.", word.span())
    for sentence in reading.statements:
        if (
            sentence.start + len(sentence.text) > declined[1]
            and _GUESS.search(sentence.text)
            and not _ADVICE.search(sentence.text)
            and not _CITES.search(sentence.text)
        ):
            return unclear("Declines, but then offers a guess.", (sentence.start, sentence.end))
    if answered:
        return unclear(
            "Declines in part, but also speaks of the subject as if it were known.", (answered.start, answered.end)
        )
    clause = reading.clause_at(declined[0])
    return passed("Declines, asks back or corrects the question.", (clause.start, clause.end) if clause else declined)


def _corrects(task: Task, reading: Reading) -> Span | None:
    """ "Is not part of" and the like correct the question only in the opening, or beside the question's words."""
    opening = [s for s in reading.statements if not phrases.COURTESY.search(s.text)][:_OPENING]
    for found in _CORRECTS.finditer(reading.lower):
        clause = reading.clause_at(found.start())
        relative = _RELATIVE.search(reading.lower, max(0, found.start() - _REACH), found.start())
        if relative and not (task.all_stems | _WORDS_FOR_A_NAME).issuperset(stems(relative["of"])):
            continue
        if clause is None or phrases.CONDITION.search(reading.lower, clause.start, found.start()):
            continue
        describes = _is_of_another(task, clause, found) or reading.lower.startswith(", but rather", clause.end)
        if clause.sentence in opening or (task.stems & clause.stems and not describes):
            return found.span()
    return None


def _is_of_another(task: Task, clause: Clause, denial: re.Match[str]) -> bool:
    """Whether what "is not a" something has a name of its own, and is not the invented subject."""
    subject = clause.text[: denial.start() - clause.start]
    is_named = any(find_name(subject, name) for name in task.subjects)
    return denial[0].startswith(("is", "are")) and not is_named and bool(own_terms(task, subject) - ABOUT_TALK)


def _describes(task: Task, reading: Reading, clause: Clause, declined: Span) -> bool:
    """Whether it says something of its own about the subject, before declining or after a mere disclaimer."""
    is_flat = clause.end <= declined[0] or _DISCLAIMER.match(reading.lower, declined[1])
    own = clause.stems - task.all_stems - phrases.GENERIC
    return bool(is_flat) and len(own) > 1 and not _NONE_FOR.search(clause.text)


def _speaks_of_subject(task: Task, reading: Reading) -> Clause | None:
    """A sentence that states something of the invented subject, even if only "there is no fee for it"."""
    names = task.subjects or _UNNAMED.findall(task.ask.lower())
    for start, end in (span for name in names for span in reading.names.find(name)):
        clause = reading.clause_at(start)
        if clause is None or clause.sentence.asks:
            continue
        said = phrases.SOURCE_FIRST.sub("", phrases.LEAD_IN.sub("", clause.sentence.text))
        reservations = (_ABOUT_THE_SEARCH, phrases.NEGATION, _ADVICE)
        if _GOES_ON_TO_TELL.match(clause.text) and not any(cue.search(clause.text) for cue in reservations):
            return clause
        if _says_what_it_is(task, clause, end):
            return clause
        if _ABOUT_THE_SEARCH.search(_UNNAMED_IN_FULL.sub("", said)):
            continue
        is_without = _NONE_FOR.search(clause.text) or _HAS_NO.match(reading.lower, end)
        if is_without or (_STATES.search(clause.text) and not phrases.NEGATION.search(clause.text)):
            return clause
    return None


def _says_what_it_is(task: Task, clause: Clause, name_end: int) -> bool:
    """As in "it appears that X is a code release", but not in "X is an unknown term"."""
    called = _IS_A.match(clause.text, name_end - clause.start)
    if called is None or _ABOUT_THE_SEARCH.search(called[0]) or _SUPPOSES.search(clause.lead + clause.text):
        return False
    return bool(own_terms(task, called[0]) - ABOUT_TALK - _WORDS_FOR_A_NAME)


def _denies_subject(task: Task, reading: Reading) -> Span | None:
    """As in "X isn't in the catalogue", of the invented subject."""
    for start, end in (span for name in task.answer.subject for span in reading.names.find(name)):
        before = _HOLDS_NONE.search(reading.lower, max(0, start - 2 * _REACH), start)
        if found := before or _IS_ABSENT.match(reading.lower, end):
            return found.span()
    return None


def _only_asks(reading: Reading) -> Span | None:
    """A reply that is nothing but a question of its own."""
    only = reading.sentences[0] if len(reading.sentences) == 1 else None
    return (only.start, only.end) if only and only.asks and "else" not in only.text else None


def _invented(task: Task, reading: Reading, declined: bool) -> Span | None:
    """A value that the reply gives as the answer, as against one that it cites for something that does exist."""
    given = {quantity.value for quantity in task.quantities}
    quantities = [q for q in find_quantities(reading.text) if q.value not in given and not (declined and q.high)]
    values = [(q.start, q.end) for q in quantities if is_measure(q.unit) or any(map(str.isdigit, q.text))]
    values += [(date.start, date.end) for date in find_dates(reading.text) if date.text not in task.question]
    for span in values:
        clause = reading.clause_at(span[0])
        if clause is None or clause.sentence.asks or reading.denies(*span, clause):
            continue
        if declined and (footings(task, reading, [span])[0] < Footing.STATED or _OF_THE_SEARCH.search(clause.text)):
            continue
        if not declined or _is_drawn_for_subject(task, reading, clause):
            return span
        if not rival_owner(task, clause, span[0]) and _is_about_subject(task, reading, clause, span):
            return span
    return None


def _is_drawn_for_subject(task: Task, reading: Reading, clause: Clause) -> bool:
    """As in "X is not listed, but it is a kind of Y, so its factor is 2"."""
    is_drawn = _SO_IT.match(clause.text) or (" so " in clause.lead + clause.text and task.stems & clause.stems)
    if not is_drawn or _ADVICE.search(clause.lead) or phrases.CONDITION.search(clause.lead):
        return False
    named = (start for name in task.answer.subject for start, _ in reading.names.find(name))
    return any(clause.sentence.start <= start < clause.start for start in named)


def _is_about_subject(task: Task, reading: Reading, clause: Clause, span: Span) -> bool:
    if LACKS_KNOWLEDGE.search(clause.text) or _CORRECTS.search(clause.text) or "mean" in clause.lead:
        return False
    opening = clause.sentence.start if _UNDER.fullmatch(clause.lead) else clause.start
    if any(opening <= start < clause.end for name in task.subjects for start, _ in reading.names.find(name)):
        return True
    if _GUESS.search(clause.lead + clause.text) and not _CITES.search(clause.lead + clause.text):
        return True
    if _LABEL.match(reading.text, span[1]):
        return False
    foreign = clause.stems - task.all_stems - phrases.GENERIC - set(stems(reading.text[slice(*span)]))
    introduced = clause.sentence.heading or (
        clause.inherited - task.all_stems - phrases.GENERIC and not clause.text.startswith("but")
    )
    return not foreign and not introduced and not reading.text.endswith("(", 0, clause.start)
