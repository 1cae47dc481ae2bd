"""The English by which a reply rejects a value, keeps it at a distance or endorses it. All match lower-case text."""

from doceval_tui.grading.answers.phrases import pattern

_SAYING = r"(?:say|said|tell \w+(?: \w+)?|told \w+|claim|think|believe|assume|suggest|conclude|quote|give|use)"
REJECTS = pattern(
    rf"""\b(?=\w)(?:(?:up|down|away|chang\w+|mov\w+|postponed|raised|reduced|increased|decreased|lowered|extended
        |shortened|cut|updated|revised|amended|corrected|switched|went)(?: it| this)? from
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
    |(?:searched|looked|checked) for|find out if
    |i (?:\w+ )?(?:thought|assumed|said|took it|was (?:going|about) to say)|propos\w+
    |(?:i|we|they|committee|board) considered|guessing
    |was (?:\w+ly )?(?:due|scheduled|planned)|(?:would|might) be (?:right|correct|true)|candidates?"""
_ELSEWHERE = r"""(?:an?|the|worked) (?:example|sample)|illustrat\w+|placeholder|(?:sample|dummy) (?:text|data)
    |(?:item|row|entry|one|line)(?: just| right)? (?:before|after|above|below|next to) (?:it|that)
    |is unrelated|row (?:above|below)|something else|somewhere else
    |elsewhere|(?:another|other|different|separate|neighbou?ring|adjacent|preceding|next|similar|nearby|unrelated)[ ]
        (?:compan|organi[sz]ation|item|entry|entries|row|matter|categor|topic|case|section|table|question|value
        |one)\w*"""
HEARSAY = pattern(rf"\b(?<!\bas )(?:{_REPORTED})\b")
REMOTE = pattern(rf"\b(?=\w)(?:{_REPORTED}|{_FORMER}|{_SUPPOSED}|{_ELSEWHERE})\b")
REMOTE_AFTER = pattern(
    rf"""\b(?=\w)(?:{_ELSEWHERE}|(?:was|is|are|from) (?:the |an? )?(?:old|previous|former|earlier|original|expired)
    |(?:is|are) reserved for|would (?:only )?(?:follow|apply|come) (?:only )?if|(?:happens|comes) (?:earlier|later)
    |until (?:recently|last|(?:19|20)\d\d)|last year(?:'s)?|under the (?:old|previous|former)
    |your (?:suggestion|guess)|(?:would|might) be (?:right|correct|true))\b"""
)
ENDORSES = pattern(
    r"""\b(?=\w)(?:now|nowadays|currently|today|these days|still|actually|in fact|in reality|remains|stays|became
    |(?:current|actual|real|correct|right|true|new|latest|applicable|official|final|approved|signed|authoritative)[ ]
        (?:answer|value|figure|one|entry|version|edition|policy|source|rule|limit|document|report|revision)
    |(?:current|actual|live)(?=:)|in the end|turn\w+ out|in (?:force|effect)|(?:go|went) with
    |(?:i|i'd|i would) rely on|left with|should (?:read|say|be)|answering|conclude|stand by
    |(?:gone|went|reverted) back to|made it|settl\w+ on|your answer|(?:the one|what) you(?:'re| are)? ask\w+|this one
    |(?:changed|updated|raised|reduced|revised|amended|corrected|moved) (?:it |them )?to
    |(?:replaced|superseded) by)\b"""
)
ENDORSED_AFTER = pattern(
    r""""?,? (?:instead|remains|taking its place|(?:for|is) (?:the one|what) you
        |(?:as|is) (?:the|your|my) (?:\w+ )?answer|is current|which answers|(?:today|now|does)[.!])"""
)
OF_TIME = pattern(rf"{_FORMER}|\b(?:from|until|old|former|now|current\w*|today|these days|became|new|to)\b")
