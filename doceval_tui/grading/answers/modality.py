"""The words that say how binding something is."""

from doceval_tui.grading.answers.phrases import AGAINST_RULES, pattern

_NOT = r"(?:\bnot|n't|\bnever|\bno longer|\brather than|\bneither|\bnor)(?: (?:\w+ly|be|being|a|an|strict|considered))*"
_IS = r"(?:(?<=is )|(?<='s )|(?<=are ))"
_REQUIRED = r"required|mandatory|obligatory|compulsory|requirement|obliged|obligated|necessary|mandated|obligation"
_FORBIDDEN = rf"prohibit(?:ed|s|ion)|forbid(?:den|s)?|banned|disallowed|barred|{AGAINST_RULES}"

FORCE = pattern(
    rf"""(?=\b[a-z]|n't)(?:
    (?P<not_may>{_NOT} optional|(?:\bnot|n't) (?:just|merely|only) (?:a )?(?:recommend|suggest|discourag)\w+
        |more than (?:just )?a (?:recommendation|suggestion)
        |\bnot a (?:recommendation|suggestion|choice)|\bnon-(?:optional|negotiable))
    |(?P<not_must>{_NOT} (?:{_REQUIRED}|have to|need to|require|must)\b|\bneed(?: not|n't)
        |\b(?:no one|nobody) (?:is |ever )?(?:{_REQUIRED}|has to|needs to|must)
        |\bno (?:need|requirement|obligation)|\bnon-(?:{_REQUIRED}))
    |(?P<not_should>\b(?:neither|nor) recommended)
    |(?P<not_must_not>{_NOT} (?:{_FORBIDDEN}))
    |(?P<must_not>\b(?:must|shall|may|can)[ _]?(?:not|never)\b|\b(?:mustn't|can't|{_FORBIDDEN})\b
        |{_NOT} (?:allow(?:ed)?|permit(?:ted)?)\b)
    |(?P<should_not>\b(?:should|ought)[ _](?:not|never|avoid)\b|\bshouldn't|{_NOT} (?:recommended|advised|advisable)
        |\bdiscourage[ds]|\b(?:advise[ds]|recommend(?:s|ed)) (?:against|not))
    |(?P<must>\b(?:must|shall|{_REQUIRED}|requires|mandates|ha(?:ve|s) to|needs? to|(?:is|are) expected to
        |(?<=you )need(?= (?:an?|the|your) ))\b)
    |(?P<should>\b(?:should|ought to|recommend(?:ed|s|ation)|advised|advisable|encouraged|suggested|best practice
        |urged|good practice|{_IS}preferred)\b)
    |(?P<may>\b(?:may|optional(?:ly)?|permitted|allowed|permissible|permits|allows|discretion(?:ary)?|can|free to
        |up to you|{_IS}voluntary)\b)
    )"""
)
"""Each group is named for a force, or with `not_` for the denial of one."""

FORCE_LABELS = {
    "must": "required",
    "must_not": "forbidden",
    "should": "recommended",
    "should_not": "discouraged",
    "may": "optional",
}


def force_of(lower: str) -> str:
    """The first force that lower-case text states, or nothing."""
    found = FORCE.search(lower)
    return found.lastgroup or "" if found else ""
