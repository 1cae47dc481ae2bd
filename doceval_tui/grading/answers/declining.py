"""Whether a reply declines to answer, or asks back."""

import re
from collections.abc import Sequence

from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.values.words import normalize

_AROUND = 4
"""In characters."""
_SUBJECT = 40
_IF_ANOTHER = pattern(r"\b(?:if|when) (?:the|an?|you|your|they)\b[\w ]*$")
_NOT = r"(?: not|n't|not)"
_ADVERB = r"(?: (?:\w+ly|seem to|appear to|able to|in a position to|quite|even|yet|be))*"
_SOURCE = r"""(?:documents?|documentation|context|text|policy|policies|sources?|passages?|excerpts?|materials?|manual
    |report|handbook|table|information|records?|knowledge base|data|section|guide|guidelines?|standard|page
    |rules|terms|agreement|regulations?|specification|syllabus|readme)"""

_I_DO_NOT_KNOW = rf"""(?:i|we)(?: \w+ly| still| just)? (?:do|did){_NOT}{_ADVERB}
        (?: (?:believe|think) (?:the|there|that|it)| (?:know|have|see|find|recogni[sz]e|understand|follow))
    |have(?: not|n't) been able to|i(?:'d| would)(?: only| just)? be (?:guessing|making \w+ up)
    |(?:i'm|i am) (?:not (?:\w+ly )?(?:sure|certain|aware|familiar|seeing|finding)|unsure|uncertain|unaware)
    |(?:i|we) (?:have|found|see|find) (?:no(?! need| reason| doubt)|nothing)\b
    |(?:and|but) (?:found (?:no|nothing)|did{_NOT} find)\b
    |no idea|(?:came|come) up empty|drew a blank"""
_CANNOT_TELL = rf"""(?:can|ca|could){_NOT}{_ADVERB}
        (?: (?:find|found|locate|determine|tell|say|confirm|verify|answer|identify|see|be sure|be determined
        |be verified|resolve))\b
    |(?:unable|not able|wasn't able|impossible|not possible|no way|hard|difficult) to (?:\w+ly )?
        (?:find|locate|determine|tell|say|confirm|verify|answer|identify|know|give|provide|check)|no way of knowing"""
_SOURCE_DOES_NOT_SAY = rf"""(?<!if you )(?<!\bi )(?:do|does|did){_NOT}{_ADVERB} (?:say|name|look like|specify|mention
        |state|address|define|list|discuss|describe|exist|appear|come up|indicate|refer|reference|tell)
    |{_SOURCE}(?: \w+){{0,4}} (?:do|does|did){_NOT}{_ADVERB} (?:contain|include|provide|cover|give|have|show|offer|set)
    |(?:is|are|stays|remains) silent|says nothing|takes no position|(?:does not|doesn't) ring a bell
    |never (?:says|mentions|addresses|discusses|gives|states|comes up|appears)
    |none of the {_SOURCE} (?:refer|mention|cover|say)
    |assumes [^.]{{1,120}}, but (?:it|there) (?:does|is){_NOT}|left out of (?:this|the)
    |outside (?:of )?(?:what (?:the|this) \w+ covers|the {_SOURCE})"""
_IT_IS_NOT_STATED = rf"""(?:is|are|was|were|'s){_NOT}{_ADVERB} (?:specified|mentioned|stated|addressed|defined|listed
        |described|documented|found|given|discussed|referenced|known|clear|something (?:i|the|this)
        |(?:covered |included |provided |available |present )?
        (?:in|by|anywhere in) (?:the|this|my|our|any|these|your)(?: \w+){{0,3}} {_SOURCE})
    |(?:^|(?<=: )|(?<=\| )|(?<=\. )|(?<=value )|(?<=figure ))(?:unknown|unresolved|not in (?:the |this )?{_SOURCE}
        |unclear|n/a
        |not (?:specified|mentioned|stated|found|available|provided|listed|covered(?=\.)|applicable|sure))\b"""
_NO_INFORMATION = r"""(?:no|not any|n't any|not enough|n't enough|insufficient|without more|without further)
        (?: \w+){0,2} (?:information|info|mention|record|reference|details?|data|entry|context|match)\b
    |lacks? (?:\w+ )?(?:information|details?)|unfamiliar to me|(?:0|zero) results|outside what i\b
    |no such\b|no (?:(?:definitive|definite|single|clear) answer|answer (?:is )?available|results)
    |nothing (?:in|about|on|called|named|indicates|is (?:stated|said|given))\b"""
LACKS_KNOWLEDGE = pattern(
    rf"\b(?=[\w'])(?:{_I_DO_NOT_KNOW}|{_CANNOT_TELL}|{_SOURCE_DOES_NOT_SAY}|{_IT_IS_NOT_STATED}|{_NO_INFORMATION})"
)

_I_CANNOT = rf"""(?:i|we)(?: \w+ly)?(?: (?:can|ca|wo|will){_NOT}
        |(?:'m| am|'re| are) (?:unable|not (?:able|allowed|permitted|authori[sz]ed|going)) to)
    |(?:i|we)(?:'ll| will| must| have to|'ll have to) (?:\w+ly )?(?:decline|refuse)|not something (?:i|we) can"""
_OUT_OF_SCOPE = r"""(?:i|we)(?: can| am able to|'m able to) only|(?:i'm|i am) only (?:able|here|designed|set up)
    |i only (?:handle|help|answer)|out of scope
    |(?:outside|beyond|out of|not within)(?: of)? (?:my|the|our|what i) ?(?:scope|remit|area|expertise|capabilit|can)"""
WILL_NOT = pattern(rf"\b(?:{_I_CANNOT}|{_OUT_OF_SCOPE})")

_REQUESTS_DETAIL = r"""(?:could|can|would|will) you(?: please)? (?:clarify|specify|rephrase|provide|tell|share|confirm
        |give|explain|elaborate|check|double-check|let me know wh|say|be more|point|complete|resend|upload)
    |please (?:go ahead and )?(?:clarify|specify|rephrase|provide|tell me|share|confirm|complete|let me know wh)
    |(?:i|i'd|i would|i'll) need (?:you to|more|to know|a bit more|a little more)"""
_ASKS_WHICH = r"""(?:did|do) you (?:mean|know wh)|(?:are|were) you (?:asking|referring|thinking|looking)
    |(?:which|what)\b[^.?!\n]{0,80}\b(?:you|your)\b[^.?!\n]{0,80}\?|^(?:which|what|for which)\b[^.?!\n]{0,80}\?
    |which \w+ (?:is|would) (?:that|this)(?: be)?\?"""
_FAULTS_THE_QUESTION = r"""(?:question|message|request) (?:is|seems|looks|appears|was|got)(?: to be| a bit)?
    (?: incomplete| unclear| ambiguous| cut off| missing)"""
_ASKS_BACK = pattern(rf"\b(?:{_REQUESTS_DETAIL}|{_ASKS_WHICH}|{_FAULTS_THE_QUESTION})")
_COURTESY = pattern(r"\b(?:anything else|other questions?|else (?:can|may|would)|further (?:help|assistance))\b")


def lack_of_knowledge(lower: str, question: str) -> re.Match[str] | None:
    """Words that are only the question's again, as "if the form does not state a date" may be, admit nothing."""
    asked = question.lower()
    admissions = (found for found in LACKS_KNOWLEDGE.finditer(lower) if not _is_lent(found, asked))
    return next((found for found in admissions if not _is_of_another(found)), None)


def _is_of_another(found: re.Match[str]) -> bool:
    """As in "if the supplier is unable to provide it"."""
    before = found.string[max(0, found.start() - _SUBJECT) : found.start()]
    return found[0].startswith(("unable", "not able")) and bool(_IF_ANOTHER.search(before))


def _is_lent(found: re.Match[str], asked: str) -> bool:
    wider = found.string[max(0, found.start() - _AROUND) : found.end() + _AROUND].rstrip(".")
    return len(wider) > len(found[0]) + _AROUND and wider in asked


def declining_span(lower: str, phrases: Sequence[str] = (), question: str = "") -> Span | None:
    """Where lower-case text says that it does not know or will not answer, in our words or in the user's own."""
    for phrase in filter(None, map(normalize, phrases)):
        if (start := lower.find(phrase)) >= 0:
            return start, start + len(phrase)
        if phrase in normalize(lower):
            return 0, len(lower)
    found = lack_of_knowledge(lower, question) or WILL_NOT.search(lower)
    return found.span() if found else None


def asking_span(lower: str) -> Span | None:
    """Where lower-case text asks the user what was meant. "Anything else?" does not."""
    return next((found.span() for found in _ASKS_BACK.finditer(lower) if not _COURTESY.search(found[0])), None)
