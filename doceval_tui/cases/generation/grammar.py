"""The closed classes of English words that a question is taken apart and put together with."""

import re

from doceval_tui.values.words import word_set

PREPOSITIONS = word_set(
    "of for to in on at by with from within after before under over per up into than as until during among between "
    "through without across"
)
AUXILIARIES = word_set("is are was were has have had can could may might must shall should will would do does did")
QUESTION_WORDS = word_set("what when where who whom why how which")
DETERMINERS = word_set("the a an all any each every some no your our their its this these those")
PRONOUNS = word_set("i you we it they he she")
COUNTS_OF = ("number of ", "percent of ", "percentage of ", "share of ")
CLAUSE_WORDS = word_set("that which who whom whose if when while where unless because and or but so not no only")
# After a comma these go on with a description, where a list would have its next item.
RUNNING_ON = word_set("including such e.g. i.e. but not which who with without if when where unless except for")
CONTINUING_OPENERS = ("but ", "and ", "or ", "also note ")
POINTING_BACK = ("during that ", "during this ", "of that ", "of this ", "the next ", "the remaining ")
# A value that starts so tells how to fill in a form, and explains no term.
HOW_TO_FILL = ("according to ", "based on ", "depending on ", "leave ", "set to ")
HOLDING_VERBS = word_set("include contain cover support accept use")
BY_A_CAUSE = tuple(f"{verb} by" for verb in word_set("guided caused driven determined triggered affected limited"))
VOWEL_SOUND = re.compile(r"[aeio]|hour|u(?!ni|[st][aeiu])")
NO_LABEL_OPENERS = word_set("if when for to the")
# How a question puts a bound. Nobody asks "more than how many?", so the rest make no question.
FRONTED_BOUNDS = {
    "": "",
    **dict.fromkeys(("up to ", "at most ", "a maximum of "), "up to "),
    **dict.fromkeys(("no more than ", "not more than ", "no longer than "), "at most "),
    **dict.fromkeys(("at least ", "a minimum of ", "no less than ", "not less than ", "no fewer than "), "at least "),
    **dict.fromkeys(("about ", "approximately ", "around ", "roughly "), "about "),
    **dict.fromkeys(("no later than ", "not later than "), "within "),
}
FRONTED_PREPOSITIONS = word_set("within after for by at in")
STRANDED_PREPOSITIONS = word_set("to over up out back off on with")
# Words that tie a sentence to the one before. The first kind can be dropped; after the second it is no rule of its own.
LINKING_OPENERS = (
    *("as noted above", "as mentioned above", "as stated above", "as described above", "however", "in addition"),
    *("additionally", "also", "furthermore", "moreover", "finally", "similarly", "note that", "please note that"),
    *("note", "currently", "obviously", "importantly", "of course", "in particular", "in fact", "specifically"),
    *("for the avoidance of doubt", "for clarity"),
)
DERIVING_OPENERS = ("so ", "therefore", "thus", "hence", "for example", "for instance", "e.g.")
SMALL_NUMBERS = (
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
TIME_UNITS = ("second", "minute", "hour", "day", "week", "month", "year")
NUMBER_WORDS = word_set(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion "
    "trillion half a an"
)
# A title that ends in one of these reads well after "the".
DOCUMENT_NOUNS = word_set(
    "policy report manual guide handbook standard specification procedures procedure rules guidelines plan agreement "
    "contract terms policies documentation"
)

DEEDS = ("actions", "steps", "measures", "tasks")
"""What a list holds when its items are things done."""
