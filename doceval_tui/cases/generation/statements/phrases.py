"""The English of questions on rules, duties, thresholds and procedures. The first of several phrasings is the plainest."""

import re

from doceval_tui.values.words import word_set

# {who} is a subject, {whom} the same as an object, and {action} starts with a verb in its base form.
IS_ALLOWED = (
    "may {who} {action}",
    "is it allowed for {whom} to {action}",
    "would it be acceptable for {whom} to {action}",
)
IS_ALLOWED_FOR_ME = ("can I {action}", "am I allowed to {action}", "would it be all right for me to {action}")
IS_FORBIDDEN = ("is it forbidden for {whom} to {action}", "is it against the rules for {whom} to {action}")
IS_REQUIRED = (
    "must {who} {action}",
    "is it mandatory for {whom} to {action}",
    "is there a requirement for {whom} to {action}",
)
IS_REQUIRED_OF_ME = ("do I have to {action}", "am I required to {action}", "is it mandatory for me to {action}")
IS_OPTIONAL = ("is it optional for {whom} to {action}", "is it merely a matter of choice for {whom} to {action}")
IS_ADVISED = ("should {who} {action}", "is it advisable for {whom} to {action}")
WHICH_FORCE = (
    "is it mandatory (must), recommended (should) or optional (may) for {whom} to {action}",
    "how binding is it for {whom} to {action}: a must, a should or a may",
)
WHICH_NEGATIVE_FORCE = (
    "is it forbidden (must not) or only discouraged (should not) for {whom} to {action}",
    "which is it for {whom} to {action}: a must not or a should not",
)
THING_IS_ALLOWED = ("{be} {thing} allowed{rest}", "{be} {thing} permitted{rest}", "would {thing} be acceptable{rest}")
WHAT_TO_DO = {
    "must": ("what must {who} do", "what is required of {whom}"),
    "should": ("what should {who} do", "what is expected of {whom}"),
    "may": ("what can {who} do", "what option is open to {whom}"),
}
WHAT_HAPPENS = ("what happens", "what is the result")
WHAT_HAPPENS_TO = ("what happens to {whom}", "what is done about {whom}")
CHANCE_MODALS = ("may", "might", "could")
FORCE_WORDS = {"must": "must", "must_not": "must not", "should": "should", "should_not": "should not", "may": "may"}

TRIGGERS_RULE = (
    "does that trigger the rule that {outcome}?",
    "does that meet the threshold for the rule that {outcome}?",
)
MEETS_BOUND = {
    "at_least": ("would {amount} meet that minimum?", "does {amount} reach the minimum?"),
    "above": ("would {amount} be over that threshold?", "does {amount} pass the threshold?"),
    "at_most": ("would {amount} be within that limit?", "does {amount} stay within the limit?"),
    "below": ("would {amount} be under that limit?", "does {amount} stay below the limit?"),
    "range": ("would {amount} be within the stated range?", "does {amount} lie in that range?"),
}
FITS_CELL = (
    "does {amount} fall within the {limit} given as {cell}?",
    "is {amount} inside the {limit} stated as {cell}?",
)
IN_BAND = ("what is {cell}?", "what does it give as {cell}?")
IN_LISTED_BAND = ("what applies at exactly {amount}?", "what does it give for exactly {amount}?")
EXTREME = ("which {rows} has the {extreme} {attribute}?", "for which {rows} is the {attribute} {extreme}?")
ANY_BEYOND = (
    "is the {attribute} strictly {beyond} {amount} for any {rows}?",
    "for any {rows}, does the {attribute} lie strictly {beyond} {amount}?",
)
SUMMARY_ROW = re.compile(
    r"\b(?:total|subtotal|sum|overall|average|mean|all|combined|gap|diff|difference|delta|change)\b", re.IGNORECASE
)

IN_WHAT_ORDER = ("in what order do these steps come? {steps}", "what is the right sequence of these steps? {steps}")
WHAT_COMES_NEXT = ("which step comes right after {step}?", "what is the next step once {step} is done?")
COMES_BEFORE = ("does the step {first} come before the step {second}?", "is {first} done earlier than {second}?")

UNNAMED_AMOUNTS = {"%": "a certain percentage", "": "a certain value"}
UNNAMED_MONEY = "a certain amount"
UNNAMED_COUNT = "a certain number of {things}"

FIRST_PERSON = {"your": "my", "yours": "mine", "yourself": "myself", "our": "the"}
FIRST_PERSON_VERBS = {"are": "am", "were": "was", "aren't": "am not", "weren't": "wasn't"}
BEFORE_OBJECT = word_set(
    """to for from with by of on at about against help helps let lets allow allows give gives tell tells notify notifies
    contact contacts ask asks require requires send sends pay pays enable enables entitle entitles inform informs mark
    charge charges contacting notifying make makes affect affects"""
)
OBJECT_PRONOUNS = {"I": "me", "they": "them", "he": "him", "she": "her"}
PUBLISHER = re.compile(r"\b(?:we|us)\b")
CONCESSION = re.compile(r"(?:while|although|though|despite|regardless|even)\b")
INTERRUPTED_SUBJECT = re.compile(r", (?:\w+ed|\w+ing|which|who|no matter) ")
FILLER = re.compile(r"\b(?:also|then|therefore|still) ")

# A second finite clause, or a word whose scope a question would change.
TANGLED = re.compile(
    r"\b(?:but|only|so|whereas|however|except|even)\b|[;:?—]|,? (?:and|or) (?:is|are|was|were|will|must|may|can|should|do|does)\b"
    r"|\bnot\b.*\bnot\b|https?://|\S@\S|in which case|\b(?:where|if|when) \w+ed,|§|\b(?:[Ss]teps?|Section|Figure|Table) \d"
)
# From here on an action only gives its purpose or its details.
AFTERTHOUGHT = re.compile(
    r", which\b|,? (?:including|such as|so that|in order to|because|as part of|as well as|pursuant to|in accordance with|as needed"
    r"|to (?:ensure|determine|provide|help|expedite|perform|allow|avoid|prevent|keep|maintain|facilitate|receive|distinguish))\b"
    r"|, \w+ing\b"
)
ORDER_GIVEAWAY = re.compile(
    r"^(?:(?:once|after|when finished|upon)\b[^,]{0,60}, )|\b(?:then|first|finally),? ", re.IGNORECASE
)
STEP_REFERENCE = re.compile(r"\b(?:steps? \d|start\b:|above|below)", re.IGNORECASE)

_TELL = "report|escalate|refer|declare|disclose|forward|raise"
_TOLD = "reported|escalated|referred|declared|disclosed|forwarded"
_PARTY = r"(?P<answer>(?:(?!(?:within|immediately|before|after|upon|by|to|in|at|as|if|when|about|on|via|using|without|that|for|who|so)\b)[^\s,(]+ ?){1,7})"
# Each is the shape of an action, and the question for the party or thing that it names.
ESCALATIONS = (
    (
        rf"(?P<verb>(?:\w+ly )?(?:{_TELL}) .+?|be (?:\w+ly )?(?:{_TOLD})) to {_PARTY}(?P<rest>.*)",
        "to whom {modal} {who} {verb}{rest}",
    ),
    (
        rf"(?P<verb>(?:\w+ly )?(?:notify|inform|alert|contact|consult(?: with)?|call)) {_PARTY}(?P<rest>.*)",
        "who {modal} {who} {verb}{rest}",
    ),
    (
        rf"(?P<verb>get|obtain|seek|have) (?:the )?(?P<what>(?:\w+ ){{0,2}}(?:approval|permission|consent|sign-off|authori[sz]ation)) (?:from|of|by) {_PARTY}(?P<rest>.*)",
        "whose {what} {modal} {who} {verb}{rest}",
    ),
    (
        rf"(?P<verb>be (?:pre-?)?(?:approved|authori[sz]ed|signed off|reviewed|validated|countersigned)) by {_PARTY}(?P<rest>.*)",
        "by whom {modal} {who} {verb}{rest}",
    ),
)
DISCLOSURES = (
    (
        r"(?P<verb>disclose|declare|state|mention|reveal) (?P<answer>.+?)(?P<rest> (?:to|at|on|in|before|within) .+|)",
        "what {modal} {who} {verb}{rest}",
    ),
    (
        r"(?P<verb>(?:inform|notify|tell|warn) (?:\S+ ){1,3}?(?:of|about)) (?P<answer>.+?)(?P<rest> (?:before|within|to) .+|)",
        "what {modal} {who} {verb}{rest}",
    ),
)
ARTICLE = re.compile(r"^(?:the|an?|your|their|its|any|our) ")

# What takes the place of a bound's words when a threshold becomes one amount.
BOUND_STAND_INS = {
    "exceeds": "is",
    "exceed": "are",
    "exceeding": "of",
    "not exceeding": "of",
    "in excess of": "of",
    "reaches": "is",
}
MOVING_VERB = re.compile(r"\b(?:falls?|drops?|rises?|goes|go|climbs?) $")
CARRIES_AMOUNT = word_set(
    "worth lasts last takes take costs cost weighs weigh spends spend has have needs need receives misses miss"
)
