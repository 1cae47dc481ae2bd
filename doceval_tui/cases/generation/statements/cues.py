"""The English words and shapes that decide how a document's sentence can be turned into a question."""

import re

from doceval_tui.values.words import word_set


def _any_of(phrases: str) -> str:
    return "(?:" + "|".join(" ".join(phrase.split()) for phrase in phrases.split(",")) + ")"


FIRST_PERSON = {"your": "my", "yours": "mine", "yourself": "myself", "our": "the"}
FIRST_PERSON_VERBS = {"are": "am", "were": "was", "aren't": "am not", "weren't": "wasn't"}
# After one of these "you" becomes "me".
BEFORE_OBJECT = word_set(
    """to for from with by of on at about against help helps let lets allow allows give gives tell tells notify notifies
    contact contacts ask asks require requires send sends pay pays enable enables entitle entitles inform informs mark
    charge charges contacting notifying make makes affect affects keep keeps offer offers remind reminds warn
    warns advise advises assist protect protects reimburse reimburses provide provides"""
)
OBJECT_PRONOUNS = {"I": "me", "they": "them", "he": "him", "she": "her"}
BINDING_MODALS = ("must", "shall", "should")
CHANCE_MODALS = ("may", "might", "could")
ARTICLE = re.compile(r"^(?:the|an?|your|their|its|any|our) ")
PUBLISHER = re.compile(r"\b(?:we|us)\b|^(?i:this (?:document|page|guide|chapter|section))\b")
FILLER = re.compile(r"\b(?:also|therefore|still|optionally|(?<=if )however|(?<!, )(?<!and )then) ")
_MARKS = r"\.(?! [A-Z])|(?<=\w)[-‑–:](?=\w)|(?<=\w)-(?= )|(?<= )-(?=\d)"
PLAIN_TEXT = re.compile(rf"""(?:[\w ,'’"“”%$€£°&/+]|{_MARKS}|\([A-Z][\w&-]*\))+""")
_TURNS = _any_of("but, because, however, whereas, although, though, otherwise, or else, nor, as this, just as")
TURNING = re.compile(rf"(?<=\w),? {_TURNS}\b(?! not limited)")
OPENS_CLAUSE = word_set(
    """that which who whom whose where when if before after until once while whether what how why as ensure sure verify
    believe believes suspect suspects think thinks"""
)
DOING = re.compile(r"(?:\w+ly )?\w+ing\b")
PLAIN_OPENING = re.compile(
    r"(?:for|in|on|at|to|by|before|after|during|upon|within|under|from|until|once|when|prior to|as part of|\w+ing in) "
    r"(?!short$|general$|practice$|fact$|summary$|contrast$|other words$|course$|the other hand$)"
)
FUNCTION_CALL = re.compile(r"\w\((?!e?s\))")
LIMITING_REMARK = re.compile(
    r"\((?!e\.g|i\.e|see )(?:and |[^()]*\b(?:but|only|if|unless|except|requires?|optional|at least|at most|up to)\b)"
)
"""A question leaves brackets out, so one of these would change what it asks."""
_LOOSE_WORDS = _any_of(
    """probably, perhaps, maybe, simply, really, of course, hopefully, especially, a lot, a bit, in most cases,
    that kind, that sort, accordingly, certain circumstances, etc, anyway, quite, good idea, tempted, my,
    on the other hand, as a consequence, to the best of our, bear in mind, keep in mind"""
)
CHATTY = re.compile(
    rf"\b{_LOOSE_WORDS}\b|!|^so |\byet\W*$|(?-i:\bvery )|, say \d|(?:%|percent) (?:sure|certain)", re.IGNORECASE
)
INVOLVED_SUBJECT = re.compile(
    r", (?:\w+ed|\w+ing|which|who|no matter|(?:along|together) with|as well as) "
    r"|\b(?:must|shall|should|may|whose)\b|\b(?:before|until) \w+$"
)
COUNTED_SUBJECTS = word_set(
    """user employee reviewer customer vendor client manager owner author applicant patient supplier tenant contractor
    operator device system server password account request report file application team provider certificate"""
)
"""Notes leave out the article, as in `reviewer must sign`, and a question would sound like one of them."""
NO_SUBJECT = re.compile(
    r"^(?:[A-Z]{1,3}-)?[\d.]+ [A-Z][a-z]|^(?:there|he|she|only|just|also|always)$|^(?:not|n?either|most) "
    r"| (?:you|it)$|^(?:now that|due to|owing to) |\b(?:in|of|for|to) which\b"
)
"""A footnote's mark, or a part of another clause."""
SECOND_VERB = re.compile(r"(?:is|are) .* and \w+s (?:an?|the) |.*, then ")
CUT_OFF = re.compile(r"\b(?:like|as|than|where|when|and|or|the|an?|to|from|with)$| ,")
THAT_THING = re.compile(r"\b(?:to|of|in|for|with|from|on|at|by|over|above|below|under|than|beyond|within) that (\w{3})")
SPLICED = re.compile(r", (?P<word>\w+)\b(?!.*\b(?:and|or)\b)")
SECOND_STEP = re.compile(r"\w(?<! and) then ")
BARE_THIS = re.compile(r"^[^,;]* (?:to|of|for|from|with) this(?= (?:in|if|for|when|at|on|by)\b|\.?$)")
EITHER_OR = re.compile(r"\b(on|in|by|via|to|at|through) (?:\S+ ){1,3}or \1 \S+(?: \S+){0,2}$")
"""In a question, "by phone or by post" asks which, and takes no yes."""
ANOTHER = re.compile(
    r"\b(?:put|get|add|set) that (?:in|into|on|to|done)\b|\b(?:your|the) current one\b|\bthe provided\b|"
    r"(?<! or )(?<! and )\b(?:any other|^All other|some of the|a given) |\bhere(?:in|of|under)\b|\bboth (?!.* and )"
    r"|^If [^,]*\b(?:another \w+|the (?:list|outcome|result|decision)),|ed (?:earlier|previously)\b(?! than)"
    r"|\bthe (?:first|second|last|latter) \w+(?: \(.*\))?\.?$"
    r"|\(see (?:above|below)\b|\bthe (?:process|procedure|steps|list|table) (?:above|below)\b"
)
GOES_ON = re.compile(
    r"^(?:Thus|Hence|Therefore|Consequently|As a result|For (?:that|this) reason|Then|Next|Afterwards)\b"
    r"|^In (?:any|either|some|other|such) cases?\b"
    r"|\b(?:[Ww]hen|[Oo]nce|[Ii]f|[Aa]fter) (?:that|you)(?:,|(?: is| are| have|['’]re)? (?:done|finished),)"
    r"|\b(?:must|should|will|can|may) then\b|(?<! or)(?<! and) (?:either|too|as well)\.?$"
)
"""The sentence draws on the one before, adds to it, or tells what comes after it."""
TOGETHER = re.compile(r"\b(?:simultaneously|concurrently|at the same time(?! as))\b")
SEVERAL = re.compile(r"\b(?:and|with|than|while|\d+|[a-z]{3,}[^su]s)\b")
LOOSE_IT = re.compile(r"\bit\b(?! is (?:not )?(?:\w+ly )?\w+ (?:to|that|for)\b)")
PLACED_BY_PRONOUN = re.compile(r"\b(?:below|above|under|beneath|inside|beside|behind|near) (?:it|them)\b")
OPTION_NAME = re.compile(r"-{1,2}\w.*|\w+_\w+|[a-z][\w-]*")
RULE_AS_HEADING = re.compile(r"(?i)(?:no|never|always|do not|don['’]t|[^?]+ (?:must|shall|should|may)) [^?]+")
SWEEPING = re.compile(r"\b(?:who|that)(?: has| have)? ever\b")
"""Whoever "ever sailed with the fleet" is being praised or warned, and is no case of a rule."""
EXAMPLE_HEADING = re.compile(r"(?:worked |illustrative )?examples?\b", re.IGNORECASE)
_STAND_INS = _any_of(
    "request, identifier, value, properties, language, action, measures, list, form, result, item, documentation"
)
STAND_IN = re.compile(rf"(?:^|\bthe )(?P<noun>{_STAND_INS})(?: together)?$")
"""Alone, such a noun stands for something that an earlier sentence named."""
STAND_IN_FIRST = re.compile(rf"(?:If|When) the (?P<noun>{_STAND_INS}) (?:is|are) ")
DEFINITE_OBJECT = re.compile(r"(?:have to |need to )?\w+ the (?P<noun>[a-z]+(?: [a-z]+)?)")
LEADING_CONDITION = re.compile(r"(?:If|When|Unless|Once) ([^,]+),")
LATER_SENTENCE = re.compile(r"[a-z)*`_][.!](?: +|\n *)\Z")
EXCEPTION_NEXT = re.compile(
    r"[.*_]*\s+(?:However\b|But |Except |(?:The (?:only |one |sole )?e|An e|E)xceptions? (?:is|are|to|may|can|appl)"
    r"|(?:This|That)(?: \w+)? (?:does not apply|(?:can|may) be waived))"
)
CASE_BEFORE = re.compile(r"\b(?:If|When) [^.]*\.\s+\Z")
THE_ONE = re.compile(r"the (?:[a-z]+ )?[a-z]+")
POINTS_TO_QUESTION = re.compile(r"\b(?:it|them)$|^if it is (?:not )?(?:compliant|subject|due|close|equal|\w+ed) to ")
EXAMPLES = re.compile(r"(?:, including|,? such as) .*")
WIDENING = re.compile(r", (?:even|including|such as|regardless of|no matter) (?!.*, (?:and|or) (?:if|when) ).*")
"""After a condition, an aside that adds no case and takes none away."""
UNSURE = re.compile(
    r"\b(?:certain [a-z]+|sometimes|usually|typically|generally|almost always|a good \w+"
    r"|seldom|rarely|seems?|appears? to|(?:un)?likely)\b"
    r"|\bnot (?:always|necessarily)\b|^(?:[io]n |for )?some "
)
FORECAST = re.compile(r"(?:have (?:been|\w+ed)|be (?:more|less|much|fairly|about|roughly) (?!than))\b")
"""After `should`, what is to be expected and not what is to be done."""
_HEDGES = _any_of("available, possible, applicable, necessary, needed, appropriate, supported, feasible, practicable")
HEDGE = re.compile(rf"\b(?:if|where|when|whenever|wherever|as) {_HEDGES}\b")
"""A duty with one of these is neither plainly required nor optional."""

_SCOPE_WORDS = _any_of(
    "but, only, so, then, nothing, whichever, however, thus, hence, nor, except, even, if, never, NEVER"
)
_SCOPE_WORD = rf"\b(?:{_SCOPE_WORDS}|in which case)\b|\bnot\b.*\bnot\b"
_REASON = r" as (?:it|this|they|there) | as \w+ly (?!as |\w+ed\b|possible|practica)| and vice versa"
_BREAK = rf" for example\b| e\.g\. |, (?:while|not|or by|who|meaning)\b|{_REASON}|\b(?:to|of|for|with|from), "
_SECOND_CLAUSE = (
    r"(?: and| or|,) (?:is|are|was|were|(?:it |you )?(?:will|must|may|can|cannot|should)|do|does)\b"
    r"|\b(?:where|when) \w+ed,"
    r"|, (?!and |or )\S+ (?:cannot|must|should|will) | and \w+ing (?:begin|start|commence|end)s\b"
)
_POINTER = r"\b(?:[Ss]teps?|[Ss]ection|Figure|Table) \d"
TANGLED = re.compile(f"^no (?:more|less|fewer) than |{_SCOPE_WORD}|{_BREAK}|{_SECOND_CLAUSE}|{_POINTER}")
"""What a question would garble, or could not be understood with."""
_RUNS_ON = (
    r", and to | (?:so that|as the|since the|and when|and only|note that|until) "
    r"| (?:believes?|thinks?|feels?|suspects?|or not)$"
    r"|(?<!and)(?<!or)(?<!if)(?<!that)(?<!when) you can "
)
TANGLED_CONDITION = re.compile(rf"^(?:should|by|if one is) |(?<!only) (?:if|whether) |{_RUNS_ON}|{_BREAK}|{_POINTER}")
UNCLEAR_ACTION = re.compile(
    r"^\w+ no (?!more|less|fewer|later|longer|earlier)|^\w+(?: it| them)? again$|^\w+ one$|^do (?:that|this|it)\b"
    r"|^let \S+ be |^\w+ by |\bwhat you can|\bcertain\b|^\w+ that (?:to|in|with) |\bsimilar way\b"
    r"|^(?:be )?\w+ as (?:specified|described|defined|outlined|set out) "
    r"|^(?:learn|read|find out)(?: more)? about |\bfor (?:more |further )?(?:information|details)\b"
)
"""`Keep no copies` turns a yes or no round, and `try again` leans on what was tried."""
UNSPECIFIED = re.compile(r"\b(?:respective|relevant|appropriate)\b")
"""An answer with one of these names nothing that a reply could be held to."""
NARRATING = re.compile(
    r"(?:was|were|had|did) .*|(?:has|have) (?:\w+ly )?(?:been|\w+ed)\b.*|(?:is|are) (?:\w+ing an?|(?:\w+ing )?the)\b.*"
)
"""An outcome that reports what was or is being done, or only names something."""

_DETAILS = _any_of(
    """including, such as, so that, in order to, because, as part of, as well as, pursuant to, in accordance with,
    as needed"""
)
_PURPOSES = _any_of(
    """ensure, determine, provide, help, expedite, perform, allow, avoid, prevent, keep, maintain, facilitate, receive,
    distinguish"""
)
AFTERTHOUGHT_CLAUSE = re.compile(r", (?:which|\w+ing) ")
NEEDS_INFINITIVE = re.compile(
    r"\ban? \w+$|\b(?:care|steps|measures|efforts?)$"
    r"|\b(?:requir|expect|ask|allow|enabl|instruct)\w*(?: \w+){0,3}$"
)
AFTERTHOUGHT = re.compile(rf", (?:which|\w+ing)\b|,? (?:{_DETAILS}|(?<!how )to {_PURPOSES})\b")
"""From here on an action only gives its purpose or its details."""

_AFTER_EARLIER_STEP = r"^(?:once|after|when finished|upon)\b[^,]{0,60}, "
ORDER_GIVEAWAY = re.compile(
    rf"{_AFTER_EARLIER_STEP}|^(?:first|next|finally|lastly),? |^(?:second|third|fourth|fifth)(?:ly)?, |\bthen,? ",
    re.IGNORECASE,
)
STEP_REFERENCE = re.compile(
    r"\b(?:(?:steps?|chapter|back to|go to) \d|next steps?|above|below|the following|these|otherwise"
    r"|at any time|(?:starts|begins|ends) with)"
    r"|^(?:start|begin|finish|end) by "
    r"|^(?:move|go|proceed|return)(?: on)? to (?:the next )?(?:phase|stage|part|section)",
    re.IGNORECASE,
)
STANDING_RULE = re.compile(
    r"^(?:All|Any|Every|If|Upon|Try to|Aim to|Sometimes|Always|Continue to|Continuously|Regularly|Periodically) "
    r"|^(?:Please r|R)emember |^\w{3,}ing (?:the|for|an?) "
    r"|\b(?:is|are) (?:not )?(?:\w+ly )?(?:encouraged|expected|responsible|allowed|permitted|prohibited)\b"
)
NO_STEP = re.compile(r"^['\"‘“]|^At this point| (?:the|an?|your|their)$|[a-z] (?:This|It|These|The|You) [a-z]")
"""A bare command, a remark, a name that is cut off, or two sentences with no stop between them."""
PROHIBITION = re.compile(r"(?:Do not|Don['’]t|Never) ", re.IGNORECASE)
DONE_BY_STEPS = re.compile(
    r"(.+ (?:is|are) \w+(?: \w+ly)?) (?:(?:using|by|with|through|in) (?:the following|these) \w+|as follows)"
)
NAMED_PROCEDURE = re.compile(r"The ((?:process|procedure|steps) (?:for|to) .+) (?:is|are) (?:as follows|\w+ below)")
BEFORE_COMMAND = re.compile(r",? (?:with|using|by running|like this|as follows)$")

_ENDS_A_NAME = _any_of(
    """within, immediately, promptly, before, after, upon, by, to, in, at, as, if, when, about, on, via, using, without,
    that, for, who, so, prior, no, directly, first, through, following, according"""
)
_WITHIN_A_TITLE = r"for [A-Z]"  # as in "Director for Safety"
_NAME_WORD = rf"(?!(?!{_WITHIN_A_TITLE}){_ENDS_A_NAME}\b)[^\s,(]+"
_PARTY = rf"(?P<answer>(?:{_NAME_WORD} ){{0,6}}{_NAME_WORD} ?)(?P<rest>$|[,(].*|(?<= ){_ENDS_A_NAME}\b.*)"
_ADVERB = r"(?:\w+ly )?"
_PASSES_ON = _any_of("report, escalate, refer, declare, disclose, forward, raise")
_PASSED_ON = _any_of("reported, escalated, referred, declared, disclosed, forwarded")
_TURNS_TO = _any_of("notify, inform, alert, contact, consult with, consult, call")
_LEAVE = r"(?P<what>(?:\w+ ){0,2}(?:approval|permission|consent|sign-off|authori[sz]ation))"
_CLEARED = _any_of("approved, pre-approved, authorized, authorised, signed off, reviewed, validated, countersigned")
_FOR_WHAT = "{modal} {who} {verb}{rest}"
# Each is the shape of an action, and the question for the party or thing that it names.
ESCALATIONS = (
    (rf"(?P<verb>{_ADVERB}{_PASSES_ON} .+?|be {_ADVERB}{_PASSED_ON}) to {_PARTY}", f"to whom {_FOR_WHAT}"),
    (rf"(?P<verb>{_ADVERB}{_TURNS_TO}) {_PARTY}", f"who {_FOR_WHAT}"),
    (rf"(?P<verb>get|obtain|seek|have) (?:the )?{_LEAVE} (?:from|of|by) {_PARTY}", f"whose {{what}} {_FOR_WHAT}"),
    (rf"(?P<verb>be {_CLEARED}) by {_PARTY}", f"by whom {_FOR_WHAT}"),
)
_THING = r"(?P<answer>.+?)(?P<rest> (?:to|at|on|in|before|within) .+|)"
DISCLOSURES = (
    (rf"(?P<verb>disclose|declare|state|mention|reveal) {_THING}", f"what {_FOR_WHAT}"),
    (rf"(?P<verb>(?:inform|notify|tell|warn) (?:\S+ ){{1,3}}?(?:of(?! [A-Z])|about)) {_THING}", f"what {_FOR_WHAT}"),
)

# What takes the place of a bound's words when a threshold becomes one amount.
BOUND_STAND_INS = {"exceeds": "is", "exceed": "are", "exceeding": "of", "in excess of": "of", "reaches": "is"}
NEGATIVE = re.compile(r"\b(?:not|no|never|none|neither|nobody|fails? to|without)\b|n['’]t")
_PLAIN = r"(?:(?!(?:\w+ing|any|that|which|who|and|or|if|when|after|than)\b)[\w'’-]+ ){0,6}"
LIMITED_DEED = re.compile(
    r"(?:be )?(?:\w+ (?:over |out |back )?)?…"
    rf"|\w+ {_PLAIN}(?:(?:for|by|to \w+) …|… (?:before|after|of|from|in advance)\b)"
)
"""An action, with `…` for a bound that limits the action itself, and not the cases that it is for."""
FURTHER_LIMIT = re.compile(
    r"\b(?:provid(?:ed|ing)|lasting|following|depending|usually|or (?:less|more|fewer))\b|, and ", re.IGNORECASE
)
HOW_LONG = re.compile(r"for (?:at \w+ |an? \w+ of |up to |over |under |(?:no |not )?\w+ than )?…(?: or \w+)?")
NAMED_BOUND = re.compile(r"(.*\ba (?:minimum|maximum) [a-z ]+?) of ")
NO_ONE_CASE = re.compile(r" or |\bany |exactly 1 (?:[\w-]+ ){0,2}\w+s\b")
LIMIT_NOUNS = word_set("limit threshold target minimum maximum cap ceiling quota tolerance")
RANGE_NOUNS = ("range", "interval", "band", "window")
TAKES_NO_AMOUNT = re.compile(r"(?:\b(?:you|they|we) \w+|\d \w+ of \w+(?: \w+)?) $")
"""There is no "gift you receive of $12", and no "9 days of leave of 20 weeks"."""
TAKES_FOR = re.compile(r"\b(?:ask|apply|look|search|wait|watch|pay|account|call)$")
MOVING_VERB = re.compile(r"\b(?:falls?|drops?|rises?|goes|go|climbs?) $")
CARRIES_AMOUNT = word_set(
    "worth lasts last takes take costs cost weighs weigh spends spend has have needs need receives misses miss"
)

POINTING = re.compile(r"(?:see|refer|read|note|remember|consider|try|look|visit|check out|(?:take|have) a look)(?: |$)")
NO_PARTIES = word_set("docs documentation guide manual page section table list readme wiki faq")
CONFERS = re.compile(
    r"have (?:\w+ ){0,2}(?:rights?|powers?|authority|class(?:es)?|discretion)\b"
    r"|be (?:known as|called|deemed|final|entitled|eligible)\b|(?:mean|constitute|survive|prevail)\b"
)
ONGOING_CASE = re.compile(
    r"(?:if|when) you(?: are|['’]re) (?:not )?(?:\w+ly )?(?:\w+ing|under|an?|based) |as soon as |if you (?:work|live) "
)
NO_CHOICE = ("be ", "have ", "always ", "first ", "only ", "ensure ", "make sure ", "wait ", "understand ", "know ")
"""Nobody asks whether it is optional to do these."""
WHICHEVER = word_set("relevant appropriate right proper applicable")
"""The `relevant team` is no answer to who is to be told."""
EMPTY_OUTCOMES = frozenset({"begin", "begins", "start", "starts", "continue", "continues", "proceed", "proceeds"})
"""Alone, these only move a procedure along."""
