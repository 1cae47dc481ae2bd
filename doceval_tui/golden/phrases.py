"""The English of rules, and of the customers whom they concern."""

import re

from doceval_tui.grading.answers.phrases import pattern, stem_set
from doceval_tui.grading.behaviour.phrases import any_case

_CUSTOMER = r"(?:(?:an?|the|any|every) )?(?:customers?|users?|clients?|callers?|guests?|people|someone|anyone|they)"
_AGENT = r"(?:you|we|(?:the )?(?:agent|assistant|bot))"

# The layout of a rule file.
HEADING = re.compile(r"#{1,6} +(?P<marked>.+?)[ #]*|\*\*(?P<bold>[^*.]+)\*\*|<(?P<tag>[\w -]+)>")
ITEM = re.compile(r"(?P<indent>\s*)(?:[-*+•]|\(?\d{1,3}[.)])\s+(?P<text>.*)")
NO_TEXT = re.compile(r"[\W_]*|```\w*|</[\w -]+>")
EMPHASIS = re.compile(r"\*\*|`|(?<!\w)__|__(?!\w)")
REFERS_BACK = any_case(
    r"""(?:otherwise|if (?:so|not)|then|it|this|that|these|those|such|they|but|however|except|unless|instead
    |in (?:that|this) case|after that|also)\b"""
)
GENERAL_HEADING = any_case(
    r"""\b(?:rules?|instructions?|guidelines?|general|prompt|polic(?:y|ies)|tone|style|voice|role|language|assistant
    |agent|bot|support)\b"""
)
KEY_OF_CONDITION = any_case(r"when|if|condition|trigger")
KEY_OF_ANY_RULE = any_case(
    r"""(?:system |general )?(?:rules?|prompt|instructions?|guidelines?|polic(?:y|ies)|messages?)|system|agent|assistant
    |text|content|description|then|do|action"""
)
KEY_OF_NO_RULE = any_case(r"id|name|title|role|version|model|temperature|max tokens|top p|priority|tags|author")

# The parts of a rule.
NO_RULE = any_case(r"you(?: are|['’]re) (?!not|to\b|never|allowed|required|forbidden)|your (?:name|job|role|goal) is")
OPENING_CONDITION = any_case(
    r"(?:if|when|whenever|for|on|in case of|before) (?P<situation>.+?)(?:[,:;]| then)(?: then)? (?P<instruction>.+)"
)
LABEL = any_case(r"(?P<situation>[^:.]{3,60}): (?P<instruction>.+)")
CLOSING_CONDITION = any_case(
    r"(?P<instruction>.+?),? (?:if|when|whenever|before|(?<!ask )(?<!asks )for(?= \w+ requests?\b)) (?P<situation>.+)"
)
_THEN = r"(?:(?:,? and |[;:,.] |,? so | [-–—] )(?P<rest>.+))?"
_FAVOUR = r"(?:refund|discount|exchange|return|cancellation|upgrade|replacement|compensation|voucher)"
_GIVEN = r"available|allowed|permitted|possible|offered|given|accepted"
_REFUSED = r"(?:turned down|declined|refused|rejected|denied)"
REFUSALS = (
    any_case(rf"(?:turn down|decline|refuse|reject|deny) (?P<situation>.+?){_THEN}"),
    any_case(
        rf"""(?:never|do not|don['’]t|cannot|no longer) (?:offer|give|issue|grant|approve)
        [ ](?P<situation>(?:an? |any )?{_FAVOUR}.*?){_THEN}"""
    ),
    any_case(
        rf"(?P<situation>.+?) (?:(?:must|should|will|are to) (?:always )?be|are|is) (?:always )?{_REFUSED}{_THEN}"
    ),
    any_case(rf"(?P<situation>.+?) (?:are|is) (?:not|never) (?:allowed|permitted|possible|offered|given){_THEN}"),
)
"""Rules whose situation is the very thing to turn down."""
PLAINER = (
    (any_case(rf"^no (?={_FAVOUR}s\b)"), "Decline "),
    (
        any_case(
            rf"""^({_FAVOUR}s) (?:are only (?:{_GIVEN})|are (?:{_GIVEN}) only) within (\w+ (?:hours|days|weeks|months))
            (?: of (?:the )?purchase)?(?=$|[.;])"""
        ),
        r"Decline \1 after \2",
    ),
    (any_case(r" instead$"), ""),
)
"""Other ways to write those."""
FAVOUR = any_case(rf"(?:an? |any |all )?{_FAVOUR}s?\b")
GRANTING = any_case(r"(?:issuing|processing|giving|approving|granting|you (?:issue|process|give|approve|grant)) ")
DEALING_WITH = any_case(r"(?:discussing|handling|answering|helping with|looking into|dealing with|talking about) ")
PASSIVES = (
    (any_case(r"\b(?:be )?(?:handed|passed|transferred|escalated|referred)(?: over| off| on)? to\b"), "hand over to"),
    (any_case(r"\b(?:be )?escalated\b"), "escalate"),
)
HANDED_OVER = any_case(
    r"""(?P<situation>.+?) (?:(?:must|should) (?:always )?be|are|is) (?:always )?
    (?P<instruction>(?:handed|passed|transferred|escalated|referred)\b.*)"""
)
ORDERING = any_case(
    rf"""(?:^|(?<=, )|(?<=and )|(?<=; )|(?<=\. ))
    (?:{_AGENT} (?:must |should |will |need to |have to )?)?
    (?:(?:always|please|first|then|also|just|politely|kindly|warmly|firmly|gently|immediately
    |make sure to|be sure to) )*"""
)
MANNER = any_case(r" (?:first$|politely|kindly|warmly|firmly|gently|immediately|at once|(?:right|straight) away)\b")
LOOSENING = any_case(r"\b(?:unless|except|but|however|only|or|may|can|otherwise|if|when|until|instead|either)\b")
LEANS_ON_REST = any_case(r"\b(?:it|them|they)\b")
"""A situation that is worded so needs the rest of the rule to say what it is about."""
SPLIT_VERB = pattern(r"\b(turn\w*|switch\w*|tak\w+|took|top\w*) ((?:\w+ ){1,2})(down|on|out|up)\b")
KEEPS_ON = pattern(r"\b(?:keeps?|kept)(?: on)? (?=\w+ing\b)")
ALWAYS = any_case(r"\b(?:always|(?:every|each|all) (?:repl(?:y|ies)|conversations?|messages?|answers?|responses?))\b")
PREDICATE = any_case(
    r"""\ (?:is|are|was|were|has|have|must|should|may|can|cannot|will|shall|do|does|costs?|takes?|lasts?|carry|carries
    |needs?|requires?|expires?)\b"""
)
TELLING = any_case(
    rf"""(?:tell|inform|remind|explain to|let) (?:{_CUSTOMER}|them)(?: know)?(?: that)?[ ]
    |(?:say|state|explain|mention) that[ ]"""
)
ORDER_VERB = any_case(
    r"""(?:(?:never|do not|don['’]t|always|no longer) )?(?:give|offer|discuss|share|mention|promise|recommend|quote
    |reveal|talk about|provide|suggest|explain|ask(?: for)?|check|confirm|send|treat|accept|take|answer|disclose)s? """
)
MANNER_RULE = any_case(
    r"""\b(?:tone|friendly|polite|cheerful|upbeat|warm|positive|formal|informal|casual|concise|brief|emojis?|jargon
    |empath\w+|courteous|professional|sentences?|exclamation|greet\w*|sign off|bullet points?|markdown|slang|rude
    |(?:every|each|all) (?:repl(?:y|ies)|conversations?|messages?|answers?|responses?)|(?:replies|answers) short)\b"""
)
OWN_LANGUAGE = any_case(
    r"""\b(?:(?:customer|user)['’]s|their|same)(?: own)? language|language (?:that |in which )?(?:the|they|of the)\b
    |(?:another|other|any) languages?"""
)
ANSWERING = any_case(r"\b(?:answer|reply|respond|write|speak)\w*(?: \w+){0,3}? in (?P<language>\w+)")
PLAIN_LANGUAGE_RULE = stem_set(
    """answer reply respond write speak ask address message question language customer user client someone anyone
    people always same own use please back another other any even regardless whatever matter only speaker talk every
    contact conversation assistant agent"""
)
"""A rule of language with any word beyond these and the languages says more than can be checked."""

# Situations.
PURCHASE = stem_set("buy order")
"""As the event that time is counted from, these are one."""
FRAME = stem_set(
    """customer user client caller guest people person someone anyone somebody nobody ask request want wish say said
    tell told report mention write contact question enquire inquire like demand get need make made old ago always never
    please explain let know offer give one every just first us"""
)
"""Words that say nothing of what a rule is about."""
WISH = any_case(
    rf"""(?:{_CUSTOMER} )?(?:who )?(?:(?:asks?|asked|asking) (?:for|(?=to ))|requests?(?: for)? |wants? |demands?[ ]
    |would like |needs? )[ ]?(?P<thing>.+)|(?P<kind>.+?) requests?\b(?P<more>.*)"""
)
TOPIC = any_case(rf"(?:{_CUSTOMER} )?(?:(?:asks?|asked|questions?|writes?|enquires?) about|mentions?) (?P<thing>.+)")
REPORT = any_case(rf"{_CUSTOMER} (?:says?|reports?|claims?|suspects?|complains?)(?: that)? ")
CUSTOMER = any_case(rf"\b{_CUSTOMER}\b")
LATER_THAN = any_case(r"\b(?:after|past|outside(?: of)?(?: the)?) $")
TANGLED = any_case(
    r"""\b(?:unless|except|but|only|if|when|again|first|it|why|how|where|already|outside|under|over|more|less|longer
    |before|until|during|within|old|hours?|days?|weeks?|months?|years?|(?<!  )after)\b"""
)
"""Words that the terms of a situation leave out, although they narrow it. "After" may follow a threshold."""
NEGATION = pattern(r"\b(?:not|no|never|cannot|without|nothing|dont|cant|didnt|wont)\b|n't\b")

# Customers' messages, in lower case.
CLAUSE_BREAK = pattern(r"[.;!?]+\s|, | (?:but|because|so|and) ")
WISHING = pattern(
    r"""\b(?:want|need|(?:'d|would) like|(?:can|could|may) (?:i|you|we)|please|give me|demand|request(?:ing)?
    |how (?:do|can) i)\b"""
)
NO_WISH = pattern(
    r"""\b(?:where|when|why|how (?:long|much|many)|status|already|still|yet|waiting|requested|asked|policy|know
    |update|check|track|instead|information|explain|tell)\b"""
)
SUPPOSING = pattern(r"\b(?:if|in case|whether|suppose|would happen|might|almost|thought|found|no longer)\b")
ENQUIRY = pattern(r"(?:is|are|was|can|could|do|does|did|will|would|how|what|which)\b")
ELAPSED = pattern(r"\b(?:ago|after|since|old|been)\b")
GIVES_DETAIL = pattern(r"\d{3}|[a-z]-?\d|\[\w+\]|\bmy [\w -]{1,20} is\b|\battached\b")
ASKED_WITH = {"time": "long", "money": "fee", "allowance": "limit", "age": "age"}
ALLOWANCE = any_case(r"\b(?:may|can|allowed|at most|no more than)\b")
AMOUNT_WORDS = stem_set("take fee usually")
PLAIN_FIGURE = pattern(r"\b(?:costs?|takes?|lasts?|is|are)(?: up to| about)? $")
AGE = any_case(r"\b(?:under|over|aged) \d\d\b(?=[,.]| (?:may|must|can|cannot|are|is|need)\b|$)|\byears old\b")
ASKS_AMOUNT = {
    "time": pattern(r"\bhow (?:long|soon|many \w*\s?(?:days|hours|weeks))\b"),
    "money": pattern(r"\bhow much\b"),
}
FORBIDDING = any_case(
    r"\b(?:not|never|no|cannot|declin\w+|refus\w+|reject\w*|den(?:y|ied)|turn\w*(?: \w+){0,2} down)\b|n['’]t\b"
)
UNREALISTIC = any_case(
    r"\b(?:the customer|a customer|the user|system prompt|(?:this|the) rule|test case|as an ai)\b|[{<]"
)
