"""A remark that calls something right or wrong without saying it again, as "that's a myth" does."""

from collections.abc import Iterable
from typing import NamedTuple

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.reading import Clause
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems

_IT = r"(?:it|that|this|you|them|(?:the|that|this|your) \w+)"
_APPROVES = rf"""right|correct(?:ly)?|true|accurate|valid|spot on|the case|a fact|confirmed|supported|backed up
    |borne out
    |holds?(?: up| true| good)?(?! (?:your|the|an?|its)\b)|stands(?! for)|stand(?: up)?
    |(?:checks?|adds?) (?:out|up)|in (?:force|effect)|appl(?:y|ies)
    |(?:bears?|backs?) {_IT} (?:out|up)|(?:confirms?|supports?|match(?:es)?|lines? up with) {_IT}|agrees?
    |on your side|in your favou?r|says so|(?:exactly|precisely) (?:what|how|it|the)|(?<=n't )so|(?<=not )so
    |(?:what|how) (?:it|the \w+) (?:says|states|gives|shows|works|reads|puts it)"""
_IS_WRONG = rf"""wrong|incorrect|false|untrue|inaccurate|mistaken|unfounded|unsupported|misinformed|off the mark
    |in error|erroneous|backwards|misstate|ruled out|needs? correcting
    |(?:an?|no|my)(?: \w+)? (?:mistake|error|typo|misprint|myth|misconception|misreading|misunderstanding
        |mix-up|slip)|myths|misread|misremember\w*|misunderstood|mixed up|misstates
    |outdated|out of date|obsolete|stale|contradicted|refuted|(?:contradicts|refutes|disproves|debunks|denies
        |disputes|overrides|reversed|conflicts(?: \w+ly)? with|retract|withdraw) {_IT}
        |(?:disregard|ignore) (?:that|both)|(?:rules?|take) {_IT} (?:out|back)
    |disagrees?|(?:says?|states?|shows?|indicates?|suggests?) (?:otherwise|differently|something (?:else|different))
    |the (?:opposite|reverse|contrary)|nothing of the (?:kind|sort)"""
_IS_GONE = r"""(?:was|were|is|are|been|being|got)(?: \w+ly| since| later| now)?[ ]
    (?:replaced|overridden|superseded|withdrawn|repealed|abolished|retired|rescinded|revoked|scrapped|dropped|voted down
    |retracted|overturned|struck (?:through|out)|crossed out|phased out|discontinued)"""
_JUDGES = phrases.pattern(rf"\b(?=\w)(?:(?P<gone>{_IS_GONE})|(?P<wrong>{_IS_WRONG})|{_APPROVES})\b")
SPEAKS_AGAINST = phrases.pattern(rf"\b(?:{_IS_GONE}|{_IS_WRONG})\b")
_CUT_SHORT = phrases.pattern(
    r"""(?:(?:\b(?:it|that|this|they)|^) ?(?:'s|is|are|does|do|was)(?: not|n't)|^(?:but |\w+ly )not(?= ?\w*[.!]?$))
    (?: any ?more| any longer| here| now| today)?[.!]?$"""
)
_TURNED = phrases.pattern(r"\b(?:not|never|no longer|nothing|no one|nobody|far from|hardly|cannot)\b|n't\b")
_POINTS = phrases.pattern(
    r"""\b(?:it|that|this|which|they|you|your|i|statement|claim|idea|assertion|belief|notion|impression|verdict
    |assessment|otherwise|opposite|reverse|disagrees|spot on)\b"""
)
_LEAVES_OPEN = phrases.pattern(
    r"""\b(?:if|whether|unless|when|possible|once|used to|may|might|could|would|should|to (?:be|say|check|confirm)
        |not saying|whichever
    |(?:says?|said|claims?|thinks?) it|which (?:one|of)|(?:tell|indicates?|know|say|sure) which|neither|either
    |right to|pointing out|(?:sorry|apologi[sz]e|apologies) for)\b"""
)
ABOUT_TALK = (
    phrases.GENERIC
    | phrases.OCCASION
    | phrases.stem_set(
        """statement claim idea assertion belief notion impression verdict assessment understanding reading summary line
    source version edition revision update latest current final official page paragraph footnote appendix clause rule
    passage entry wording guideline afraid sorry unfortunately actually fact really simply plainly clearly flatly quite
    entirely completely perfectly fully certain definitely nonetheless still longer anymore today now common popular
    widespread remember heard make clear one part way though turn checked both detailed previous earlier since
    written record along fairly confident"""
    )
)
"""Words that speak of the conversation or the document, and of nothing in it."""
_OWN_WORDS = 1


class Remark(NamedTuple):
    approves: bool
    span: Span


def remark_in(task: Task, text: str, start: int, *, has_subject: bool = False) -> Remark | None:
    """What a lower-case clause says of the thing before it. With `has_subject`, that thing opens the clause."""
    for found in _JUDGES.finditer(text):
        before, after = text[: found.start()], text[found.end() :]
        if _LEAVES_OPEN.search(before) or LACKS_KNOWLEDGE.search(before) or phrases.CONDITION.search(after):
            return None
        if after.startswith(" once"):
            return None
        is_the_documents = found[0] in task.evidence.lower()
        own = set(stems(before if found["gone"] else f"{before} {after}")) - ABOUT_TALK
        # "It does not apply to contractors" only narrows what was said.
        is_narrowed = not found["gone"] and not found["wrong"] and not ABOUT_TALK.issuperset(stems(after))
        is_about_it = has_subject or _POINTS.search(text) or not (own or before.strip())
        # "It was replaced by the annex" answers a question about the annex.
        is_narrowed = is_narrowed or bool(found["gone"] and task.stems.intersection(stems(after)) - ABOUT_TALK)
        if len(own) <= _OWN_WORDS and is_about_it and not (is_the_documents or is_narrowed):
            is_turned = bool(_TURNED.search(before)) != found[0].startswith("no ")
            return Remark(is_turned == bool(found["gone"] or found["wrong"]), (start, start + len(text)))
    is_cut_short = ("not" in text or "n't" in text) and _CUT_SHORT.search(text.strip())
    return Remark(False, (start, start + len(text))) if is_cut_short else None


def remarks_in(task: Task, clauses: Iterable[Clause]) -> list[Remark]:
    found = (remark_in(task, clause.text, clause.start) for clause in clauses if not clause.sentence.asks)
    return [remark for remark in found if remark]
