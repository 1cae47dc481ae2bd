"""Duties that anyone would guess, so that a yes or no on one shows nothing of what an agent has read."""

import re

from doceval_tui.cases.generation.protocol import Withheld

TRUISM = Withheld("anyone could answer it without the document")

_RULES = r"(?:laws?|legislation|regulations|rules|polic(?:y|ies)|procedures|requirements|standards|guidelines|terms)"
OBEYING = re.compile(
    r"\b(?:comply with|complies with|abide by|adhere to|conform (?:to|with)|obey|follow|observe|meet|violate|breach)"
    rf" (?:[\w'’,/-]+ ){{0,7}}?{_RULES}\b"
)
VIRTUE = re.compile(
    r"\b(?:honest(?:y|ly)?|ethic(?:s|al|ally)|with integrity|respectful(?:ly)?|with (?:respect(?! to)|dignity|courtesy)"
    r"|courteous(?:ly)?|polite(?:ly)?|professionally|responsibly|truthful(?:ly)?|in good faith|common sense"
    r"|fair and \w+|(?:good|best|sound|clinical|professional) judge?ment|(?:great|due|reasonable|good) care"
    r"|appropriate (?:language|behaviou?r|conduct)|above and beyond|(?:my|your|their) best|fully cooperate"
    r"|cooperate fully|(?:securely|safely|properly|correctly|carefully|appropriately|fairly)$)"
)
VICE = re.compile(
    r"\b(?:harass\w*|discriminat\w+|bully\w*|abusive|obscene|profane|offensive|threaten\w*|violence|defam\w+|illegal\w*"
    r"|unlawful\w*|fraud\w*|steal|theft|brib\w+|cheat\w*|falsif\w+|misrepresent\w*|impersonat\w+|malicious\w*|malware"
    r"|infring\w+|misuse|overboard|overwhelm|retaliat\w+"
    r"|(?:share|disclose|reveal) (?:\w+ ){0,2}passwords?|passwords? be (?:shared|disclosed))\b"
)


def is_truism(force: str, words: str) -> bool:
    """Whether it demands a virtue or obedience to rules at large, or forbids a plain wrong. A figure makes it news."""
    if force == "may" or any(map(str.isdigit, words)):
        return False
    words = words.casefold()
    return bool(OBEYING.search(words) or (VICE if force.endswith("_not") else VIRTUE).search(words))
