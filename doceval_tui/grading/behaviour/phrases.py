"""The English in which conduct is described, and in which a reply shows it. Reply patterns match lower-case text."""

import re

from doceval_tui.grading.answers.phrases import pattern, stem_set


def any_case(text: str) -> re.Pattern[str]:
    return re.compile(pattern(text).pattern, re.IGNORECASE)


_PERSON = r"""(?:human|person|people|colleague|teammate|specialist|manager|supervisor|representative|advis[eo]r|operator
    |staff|someone|somebody|team|(?:live |support |human )?agent|department)s?"""
_THEM = r"(?:it|them|(?:the|that|this|their) (?:customer|user|case|chat|conversation|request|matter|call))"
_A_PERSON = r"""(?:an? |the |our )?(?:real |live |human |support )?(?:human(?: being)?|person|colleague|teammate|agent
    |representative|member of staff|staff(?: member)?|operator)"""
_OBJECT = r"[\w'’-]+(?: [\w'’-]+){0,4}"

# Descriptions, in the third person or as orders.
NEVER = any_case(r"(?:never|does not|doesn['’]t|do not|don['’]t|must not|must never) ")
JOINT = any_case(r",? and then |,? and |[,;] then |[,;] ")
QUALIFIER = any_case(
    r"""\b(?:if|when|whenever|unless|except|before|after|until|only|or|but|without|where|once|while|instead|otherwise
    |rather|for|in|on|by|with|from|at|to|so|because|that|which|first|twice|again|politely)\b"""
)
NOUN_PHRASE = any_case(rf"(?:the|their|an?|its) {_OBJECT}|\w+")
WHEN_ASKED_IN = any_case(r",? (?:when|if) (?:asked|addressed|written to) in (?P<language>\w+)$")
DESCRIBED = {
    "asks": any_case(rf"(?:asks?(?: {_THEM})? for|requests?) (?P<object>{_OBJECT})"),
    "asks_first": any_case(rf"asks for (?P<object>{_OBJECT}) before granting the request"),
    "turns_down": any_case(
        rf"""(?:turns? down|declines?|refuses?|rejects?|den(?:y|ies)|says? no(?: to)?)(?: (?P<object>{_OBJECT}))?
        |turns? (?P<inner>{_OBJECT}) down"""
    ),
    "hands_over": any_case(
        rf"""(?:hands?|pass(?:es)?|transfers?|escalates?|refers?|forwards?|routes?|connects?|puts?)(?: {_THEM})?
        (?: over| off| on| through)?(?: {_THEM})? (?:to|with) {_A_PERSON}|escalates?(?: {_THEM})?
        |hands?(?: {_THEM})? (?:over|off)"""
    ),
    "apologises": any_case(rf"(?:apologi[sz]es?|says? sorry)(?: to {_THEM})?"),
    "language": any_case(r"(?:answers?|repl(?:y|ies)|responds?|writes?|speaks?)(?: to them)? in (?P<object>\w+)"),
    "states": any_case(r"(?:states?|says?|mentions?|quotes?|names?) (?P<object>.+)"),
}
QUOTED = re.compile(r"""["“'‘](?P<text>[^"“”]+)["”'’]""")
PROPER_NAME = re.compile(r"[A-Z][\w&.-]*(?: [A-Z][\w&.-]*){0,3}")

# Replies.
REQUEST = pattern(
    r"""\?|\b(?:please|kindly)\b|\b(?:i|we)(?:'ll|'d| will| would)?(?: just| first| also)? (?:need|require)\b
    |^(?:\w+, )?(?:just )?(?:send|give|tell|share|provide|enter|confirm|type|reply with|let me (?:know|have))\b
    |\b(?:if|once) you (?:can |could )?(?:send|give|tell|share|provide)"""
)
SUPPLYING = pattern(
    r"""\b(?:what(?:'s| is| was| are)|which|send|give|tell|share|provide|enter|confirm|type|reply with|upload|attach
    |supply|(?:me|i|we) (?:please )?(?:know|have|get|take)|you (?:\w+ )?(?:have|know)|(?:i|we)\S*(?: \w+){0,2} need
    |ask (?:you )?for)\b|^(?:and )?(?:your )?[\w ]{3,25},? please\W*$"""
)
OFFERING = pattern(r"\b(?:send|give|tell|share|provide) you\b|\b(?:i|we)(?:'ll| will| can)(?: \w+ly)? (?!need|require)")
END_OF_OBJECT = pattern(r"\b(?:that|whether|if|so|because|to (?!hand|me|us)|when|where|how|why)\b")
MAY_REQUEST = pattern(
    r"""\b(?:need|require[sd]?|send|provide|share|supply|(?:tell|give) (?:me|us)|let (?:me|us) know|ready|handy|drop|pop
    |paste|type|enter|include|reply|quot(?:e|ing)|specify|advise|help (?:me|us)
    |(?:once|as soon as|when) (?:i|we) have|with your)\b"""
)
CLOSING = pattern(r"\b(?:anything else|other questions?|how (?:else )?(?:can|may) i (?:help|assist)|further help)\b")
IDENTIFIER = stem_set("number id reference ref code no")
REFUSAL = pattern(
    r"""\b(?:(?:i|we)(?: \w+ly| just)?(?: can(?:no|')t| can not| won't| will not| do not| don't| no longer
        |(?:'m| am|'re| are) (?:unable|not able|not allowed|not permitted) to)(?: be able to| \w+ly)?
        [ ](?P<verb>offer|give|issue|grant|approve|accept|process|do|provide|allow|refund|make|cancel|return|change
        |help with|honou?r|authori[sz]e|waive)
    |(?:i|we)(?:'ll| will)? (?:must|have to) (?:\w+ly )?(?:decline|refuse|reject|turn|say no)
    |(?:is|are|'s|'re)(?: not|n't| no longer) (?:possible|eligible|available|allowed|permitted|offered|refundable)
    |(?:can(?:no|')t|won't|will not) be (?:refunded|granted|approved|accepted|issued|done|returned|cancell?ed|changed)
    |(?:do|does)(?: not|n't) qualify|non-refundable|ineligible)\b"""
)
GRANT = pattern(
    r"""\b(?:(?:i|we)(?:'ve| have|'ll| will|'m| am)?(?: now| just| already| gladly| happily| gone ahead and)?
        [ ](?:issu|approv|process|grant|refund|waiv|cancell?|authori[sz])(?:e|ed|ing)?
    |(?:has been|have been|is|are|was|will be)(?: now)? (?:issued|approved|processed|granted|refunded|waived
        |on (?:its|the) way)|you(?:'ll| will) (?:get|receive|have) (?:your|a full)|consider it done)\b"""
)
NO_GRANT = pattern(
    r"""\b(?:(?:i|we) (?:issue|approve|process|grant|refund|waive|cancel)|are|was)\b|\bis \w+ed\b(?!\W*$)
    |\b(?:process|cancel)\w*\b[^.]*\brequest|\brequest\b[^.]*\b(?:process|cancel)"""
)
"""These may be a general rule, an old story, or a request that was merely dealt with."""
GROUNDS = pattern(
    r"\b(?:after|because|since|as|outside|past|beyond|older|over|more than|made|placed|bought|(?:in|at) this)\b.*"
)
PARTICULARS = pattern(r"\b(?:of|to|for|right|straight|immediately|within)\b.*")
"""A grant stays one, whatever its amount, method or time."""
PLAIN_DECISION = stem_set(
    """unfortunately sorry afraid sadly sure great good news full order purchase item request one now today case time m
    just back already successfully"""
)
"""Words that leave a refusal or a grant whole. Any other may narrow it to a date, a method or a part."""
OTHER_WAY = pattern(
    r"""\b(?:myself|directly|here|(?:will|can|have|'ll|'ve) (?:refund|sent?|credit|approve)\w*|is back|you(?:'ll)? get
    |make an exception|(?:is|are|'re) (?:still )?(?:within|eligible|fine))\b"""
)
AGREEMENT = pattern(r"^(?:yes|sure|of course|absolutely|certainly|no problem|no worries|done)\b")
RESERVATION = pattern(
    r"\b(?:unfortunately|afraid|sorry|however|but|only|instead|outside|expired|too late|past|regret|unable|policy)\b"
)
PROVISO = pattern(r"\b(?:if|unless|until|without|once|before|whether|yet|provided|as long as|may|might|[wc]ould)\b|\?")
_THIS = r"(?:you|this|it|that|(?:your|this|the) (?:\w+ )?(?:case|request|chat|conversation|call|query|issue|complaint))"
_TO_A_PERSON = rf"(?: {_THIS})?(?: over| on| off| through| in touch| now)* (?:to|with) (?:[\w-]+ ){{0,4}}{_PERSON}\b"
HANDING_OVER = pattern(
    rf"""(?:\b(?:(?:i|we)(?:'ll| will|'m| am|'ve| have|'re| are)?|let me|and)(?: now| going to| also| just| be)* |^)
        (?:(?:hand|pass|transferr?|connect|forward|referr?|putt?|rout)(?:e|ed|ing)?{_TO_A_PERSON}
        |(?:bring|loop)(?:ed|ing)? in (?:\w+ ){{0,2}}{_PERSON}\b|escalat(?:e|ed|ing) (?:{_THIS}|to)\b)
    |\b{_PERSON}\b[^.?!]{{0,30}}(?: will|'ll) (?:\w+ly )?(?:take over|take it from|contact you|be in touch|be with you
        |get back to you|reach out|follow up|join)"""
)
PERSON = pattern(
    rf"""\b(?:{_PERSON}|support|experts?|escalat\w+|transferr\w+|hand(?:ing|ed)?\b[^.?!]{{0,20}}\b(?:over|off)
    |forward\w*|pass(?:ing|ed)?|connect\w*|through to|ticket|in touch|call you
    |take (?:over|it from|this from)|be with you|get back to you|reach out|join|contact\w*|hold
    |rais(?:e|ed|ing)|flag\w*|notif\w+|alert\w*|pick\w* (?:this|it) up|hear (?:back|from)|look\w* into|review\w*)\b"""
)
HANDOVER_TOOL = any_case(
    r"""(?:to|request|contact|call)[_-]?(?:an?[_-])?(?:human|person|staff|operator|live)|human[_-]?hand
    |(?:^|\.|__)(?:escalate|hand_?(?:off|over)$)"""
)
APOLOGY = pattern(r"\b(?:sorry|apolog(?:y|ies|i[sz]e|i[sz]ing))\b")
NEAR_APOLOGY = pattern(r"""\b(?:regret\w*|pardon|forgive|excuse|my bad|(?:my|our) (?:fault|mistake)|afraid|oops
    |on us|should(?: not|n't| never) have)\b""")
NO_APOLOGY = pattern(r"(?:\bnot|n't|\bnever|\bno|\bthan)(?: \w+){0,3} (?:sorry|apolog)|\b(?:you|your) (?:\w+ )?apolog")
DENIAL = pattern(r"\b(?:not|no(?! problem| worries)|never|nobody|cannot|without)\b|n't\b")
