"""The English by which a reply marks, hedges, denies or takes back an answer. All match lower-case text."""

import re

from doceval_tui.values.words import stem


def pattern(text: str) -> re.Pattern[str]:
    """A pattern that may be wrapped over lines: a line break and its indent mean nothing, a space is a space."""
    return re.compile(re.sub(r"\n\s*", "", text))


def stem_set(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


_BRACKET = r"\((?!\d+\) )|\)(?<!\(\d\))(?<!\(\d\d\))"
"""But not those of "seven (7) years"."""
_RULES = r"(?:the |our )?(?:[\w']+ )?(?:rules?|polic(?:y|ies))\b"
AGAINST_RULES = f"against {_RULES}"
_CONJUNCTION = rf"""but|while|whereas|although|though|and|versus|vs|against(?! {_RULES})|compared
    |because|since|unless|except|which|so|rather than|instead of|as opposed to"""
CLAUSE_BREAK = pattern(rf" (?:[-–] (?![\d$])|(?=(?:{_CONJUNCTION})\b))|,(?= )|;(?= )|:(?= )|{_BRACKET}|—")
ANSWER_MARK = pattern(
    r"""\b(?:(?:final|short|correct|right|my|the|quick) answer(?: to (?:your|the|this) question(?: "")?)?
    (?: is| would be| should be| must be|:)|^answer ?[:=-]|^(?:verdict|bottom line|tl;dr|conclusion):)|\\boxed"""
)
CONCLUSION = pattern(
    r"""(?:so|therefore|thus|hence|overall|in (?:short|summary|conclusion|total|other words)|to (?:sum up|summari[sz]e)
    |(?:this|that) means|consequently|as a result|accordingly|putting (?:it|this)|to answer your question
    |based on (?:this|these|the (?:above|analysis|comparison|calculations?))
    |(?:(?:since|based on|given) .{1,200}, )?(?:we|i) can conclude)\b"""
)
_EXPLAINS = pattern(r"(?:this|that) means\b|in other words\b")


def concludes(sentence: str) -> bool:
    """Whether it draws a conclusion, and does not just put the sentence before it another way."""
    return bool(CONCLUSION.match(sentence)) and not _EXPLAINS.match(sentence)


WORKING = pattern(
    r"""^\W*(?:to (?:determine|find|see|calculate|check|verify)\b|you asked|step \d+:|we know that)
    |\b(?:let's|let (?:me|us)|(?:we|i) (?:need to|can start)|(?:we|i)(?: will|'ll) (?!say|go with)|step.by.step)\b"""
)
"""The reply says what it is going to do."""
SUM = pattern(r"\d ?[-+*/x×÷] ?\$?[\d.,]{1,20} ?= ?\$?\d")
CORRECTION = pattern(
    r"""\b(?=[abchimnosw])(?:(?<!needs a )(?<!need a )(?<!a small )(?<!no )correction\b
        |(?:sorry|oops|wait|no),? (?:i meant?|that's wrong|that is wrong|actually|make that)
        |wait[,.!—-]
    |i meant\b|scratch that|my (?:mistake|bad)|i misread|i made (?:an error|a mistake)
    |i misspoke|i was (?:wrong|mistaken)|let me correct
    |on second thought|on (?:re-?checking|re-?reading|closer)|(?:^|(?<=[.!?…—] )|(?<=\n))actually,|sorry, it(?:'s
        | is)
    |(?:but|however,?) (?:it(?:'s| is) actually|the (?:real|actual|true|correct) \w+ is))"""
)
NEGATION = pattern(r"\b(?:not|no(?!-(?!one)[a-z])|never|neither|nor|cannot|none|nobody|nothing)\b|n't\b")
DENIED_BEFORE = pattern(
    r"""(?:\b(?:not(?! only| just)|never|neither|nor|no longer|cannot|rather than|instead of|as opposed to|unlike
    |i doubt|excluding|(?<!none )(?<!no one )other than|no need (?:for|to))|n't)
    (?: (?!than|exceed|until|unless|without|before|after|beyond|over|above|below|under|past|only|if|more|less|later
    |when|except|forget|fail|hesitate|wait|delay|sure|certain|for\b)[\w'-]+){0,4} ["'(]?$|\bno $"""
)
DENIED_AFTER = pattern(
    r"""["')]?(?: (?:figure|value|limit|amount|number|cap|approval|sign-off))?(?: you (?:mention|cite|quote|gave)\w*)?
    (?: (?:is|are|was|would be|does|do)(?: not|n't) (?:the(?! only)|right|correct|accurate|involved|included|part|one
    |among|on|in|listed|required|needed|necessary|responsible|apply|a\b|an\b|what|quite|need|have to|approve|count
    |belong|covered)
    | (?:is|are|was|would be) (?:incorrect|wrong|false|outdated|out of date|excluded|a mistake|inaccurate)
    | (?:should|needs to) be corrected)"""
)
ENDORSED_AFTER = pattern(r"\"? is (?:indeed )?(?:correct|right|the (?:correct |right )?answer)(?:[.!]|, so)")
CONDITION = pattern(r"\b(?:if|unless|when|whenever|until|where)\b")
OTHER_THAN = pattern(
    r"""\b(?:(?:any|every)(?:one|thing|body) (?:but|except)|half of|twice|double|(?:day|week|any time) (?:after|before)
    |(?:sits|lies|appears|is listed) (?:right |just )?(?:after|before|beside|next to))
    (?: the)? $"""
)
"""What follows is only the point from which another value is reckoned."""
FROM_ELSEWHERE = pattern(
    r"\b(?:typically|usually|generally|commonly|often|in general|(?:many|most|some|other) \w+s\b|in some|guess)"
)
COURTESY = pattern(
    r"""^(?:thanks|thank you|i apologi[sz]e|(?:i'm )?sorry for
        |(?:happy|glad) to help|(?:great|good) question|hello|hi\b|hope (?:this
        |that) helps)[^,;:.!]{0,30}[.!]?$
    |\b(?:let me know|tell me if|anything else|other questions?)\b"""
)
SOURCE_FIRST = pattern(r'^\W?(?:according to|based on|going by|in) (?:[^,"]|"[^"]{0,200}"){1,300}, ')
TELLING = r"(?:(?:however|but|that said),? )?i can (?:tell you|say|confirm) that "
LEAD_IN = pattern(
    rf"""^\W*(?:{TELLING}|it (?:appears|seems) that |based on (?:this|the) (?:\w+ )?(?:information|analysis)
        (?: provided)?,[ ]
    |(?:so|therefore|thus|hence|however|in (?:short|summary|conclusion|other words)|to clarify),?[ ]
    |(?:(?:the |short |final )*answer(?: is)?|conclusion): )+"""
)
"""Words that bring a statement in, and add nothing to it."""
REFERS_BACK = pattern(r"\b(?:it|its|they|their|this|that|he|she|which)\b")
QUOTED = pattern(r'"[^"]*"')
ASIDE = pattern(
    r"""(?:for (?:example|instance|comparison|context|reference)|e\.g\.|by (?:contrast|comparison)|in (?:contrast
        |comparison)
    |note\b|please note|keep in mind|separately|as an aside|by the way|don't confuse|do not confuse
        |not to be confused|check:|to (?:check|verify)\b)"""
)
ALTERNATIVE = pattern(
    r""",? ?\(?(?:or|and/or|/|(?:but |though |or )?(?:it )?(?:could|might|may) (?:also )?be|maybe|perhaps|possibly)
    (?: (?:maybe|perhaps|possibly|even|else|only|it's|it is|the|a|an|your|within|in|on|about))* ?"""
)
QUALIFIER_AFTER = pattern(r"(?: [\w-]+){0,2}? (?:for|if|when|in|with|where|on|under|after)\b")

GENERIC = stem_set(
    """answer value limit cap amount figure number total maximum minimum max min document policy section table state
    say list specify give set according based provide information text report show note mention correct right actual
    currently exactly approximately about around up within least most allowed required rate sure certainly think
    believe looks like seems appears probably likely just only get need use standard default applicable deadline
    window period time threshold yes ok okay well question ask thanks thank great good manual handbook guide however
    tell confirm indeed"""
)
"""Words that say nothing of what a value belongs to."""
OCCASION = stem_set("case point situation stage re ll ve isn aren doesn don won wouldn indeed explicitly")
QUANTIFIERS = stem_set("every always still fully")
CLAIM_FRAME = stem_set(
    "true correct right claim statement supported say state document policy according need required allowed optional"
)
QUESTION_FILLER = stem_set("many much long often tell please know need want give say according following")
