"""The English that surrounds numbers: number words, magnitudes, bounds, and the labels of identifiers."""

from doceval_tui.values.quantity import Bound
from doceval_tui.values.words import STOP_WORDS, word_set

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)
}
SCALE_WORDS = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
SCALE_WORDS |= {"lakh": 10**5, "lakhs": 10**5, "lac": 10**5, "crore": 10**7, "crores": 10**7}
FRACTION_WORDS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
FRACTION_SIGNS = {"½": 1 / 2, "⅓": 1 / 3, "⅔": 2 / 3, "¼": 1 / 4, "¾": 3 / 4, "⅛": 1 / 8}
MAGNITUDE_LETTERS = {"k": 10**3, "K": 10**3, "M": 10**6, "mn": 10**6, "B": 10**9, "bn": 10**9, "T": 10**12}
MONEY_MAGNITUDE_LETTERS = MAGNITUDE_LETTERS | {"m": 10**6, "MM": 10**6, "b": 10**9, "Cr": 10**7, "L": 10**5}

BOUNDS_BEFORE: dict[Bound, str] = {
    "at_least": "at least,a minimum of,minimum of,minimum,min.,min,at or above,greater than or equal to,"
    "more than or equal to,equal to or greater than,equal to or more than,at or over,mindestens,>=,≥,=>",
    "at_most": "at most,up to,up to and including,a maximum of,maximum of,maximum,max.,max,within,at or below,"
    "less than or equal to,equal to or less than,at or under,capped at,limited to,höchstens,<=,≤,=<",
    "above": "more than,greater than,higher than,longer than,larger than,older than,later than,over,above,beyond,"
    "exceed,exceeds,exceeding,exceeded,in excess of,upwards of,>",
    "below": "less than,fewer than,lower than,shorter than,smaller than,younger than,under,below,<",
    "about": "about,around,approximately,approx.,approx,roughly,nearly,almost,circa,close to,~,≈",
}
BOUNDS_AFTER: dict[Bound, str] = {
    "at_least": "or more,or greater,or higher,or above,or over,or longer,or older,or larger,or better,and above,"
    "and over,and up,and older,at least,at minimum,at a minimum,minimum",
    "at_most": "or less,or fewer,or lower,or below,or under,or shorter,or younger,or smaller,or colder,and below,"
    "and under,at most,maximum,max",
}
NEGATED_BOUND: dict[Bound, Bound] = {"above": "at_most", "below": "at_least"}

IDENTIFIER_LABELS = word_set(
    """section sections sec subsection chapter chapters clause article paragraph para appendix annex table tables
    figure figures fig page pages pp step steps item rule version ver rev revision release tier level phase stage
    grade class type part form line row column note footnote exhibit schedule option room suite ext extension no
    nr sev severity
    priority category zone gate iso iec fips rfc cwe cve nist sp soc cfr usc ieee tls ssl http python windows ubuntu
    abschnitt kapitel"""
)
NOT_COUNTED = STOP_WORDS | word_set(
    """above across against always applies apply becomes below besides comes corresponds counts covers depends equals
    exceeds falls gets gives goes includes indicates less makes means meets minus more needs only otherwise out over
    perhaps plus refers remains represents requires says seems shows since sometimes states suggests takes thus
    towards under unless up versus vs whereas without yes instead rather allows gains earns receives uses"""
)
"""Words after a number that are not the thing counted."""
BEFORE_PRONOUN_ONE = word_set("the no any which this that each every some another new right wrong correct other last")
CHANGE_WORDS = ("increas", "decreas", "rose", "rais", "fell", "grew", "chang", "reduc", "improv", "went", "dropp")
"""After these, "from 3 to 5" is a change and not a range."""
