"""The English that questions are made of."""

from doceval_tui.values.words import word_set

OPENING_FRAMES = ("According to {place}, {question}", "Based on {place}, {question}", "In {place}, {question}")
# For a short question of one clause. It stands without its question mark.
CLOSING_FRAME = "{Question}, according to {place}?"
# For a question in which "it" is the document.
ABOUT_THE_TEXT = ("does it say", "what does it give")
TEXT_FRAME = "In {place}, {question}"
MODERATE_FRAMES = ("Going by {place}, {question}", "{Question} I mean as set out in {place}.")
EXTENSIVE_FRAMES = (
    "I'd like to settle something that {place} covers: {question}",
    "Could you check {place} for me? {Question}",
)

# Safe in any sentence: each keeps the meaning, the force and the grammar.
SYNONYMS = {
    "a maximum of": "no more than",
    "a minimum of": "no less than",
    "at most": "no more than",
    "prior to": "before",
    "in the event that": "if",
    "immediately": "straight away",
    "approximately": "roughly",
    "submitted": "handed in",
    "obtain": "get",
    "retained": "kept",
    "notify": "inform",
    "permitted": "allowed",
    "commence": "begin",
    "additional": "extra",
    "sufficient": "enough",
    "is it true": "is it the case",
}

# Other words for the last word of a column's or key's name.
ATTRIBUTE_SYNONYMS = {
    "cap": "ceiling",
    "limit": "ceiling",
    "quota": "allowance",
    "fee": "charge",
    "price": "cost",
    "cost": "price",
    "quantity": "count",
    "duration": "length",
    "factor": "multiplier",
    "manufacturer": "maker",
    "vendor": "supplier",
    "supplier": "vendor",
    "remedy": "fix",
    "threshold": "cut-off",
    "default": "default setting",
    "importance": "importance score",
    "deadline": "due date",
}

ABBREVIATIONS = {
    "account": "acct",
    "administrative": "admin",
    "administrator": "admin",
    "amount": "amt",
    "application": "app",
    "authentication": "auth",
    "average": "avg",
    "business": "biz",
    "certificate": "cert",
    "configuration": "config",
    "department": "dept",
    "description": "desc",
    "document": "doc",
    "employee": "empl.",
    "environment": "env",
    "estimated": "est.",
    "frequency": "freq",
    "government": "govt",
    "information": "info",
    "management": "mgmt",
    "manager": "mgr",
    "manufacturer": "mfr",
    "maximum": "max",
    "minimum": "min",
    "number": "no.",
    "organization": "org",
    "organisation": "org",
    "package": "pkg",
    "parameter": "param",
    "password": "pwd",
    "percentage": "pct",
    "production": "prod",
    "quantity": "qty",
    "reference": "ref.",
    "requirement": "reqt",
    "specification": "spec",
    "standard": "std",
    "temperature": "temp",
    "version": "ver.",
}

# How tables shorten the names of columns. A question says the words.
COLUMN_SHORTHANDS = {
    "amt": "amount",
    "approx.": "approximate",
    "avg": "average",
    "avg.": "average",
    "est.": "estimated",
    "freq.": "frequency",
    "max.": "maximum",
    "mfg": "manufacturer",
    "mfr": "manufacturer",
    "min.": "minimum",
    "p/n": "part number",
    "pwr": "power",
    "params": "parameters",
    "pct": "percentage",
    "qty": "quantity",
    "qty.": "quantity",
    "ref.": "reference",
    "std": "standard",
    "std.": "standard",
    "temp.": "temperature",
    "tol": "tolerance",
    "tol.": "tolerance",
}

ASK_FOR_VALUE = (
    "what {be} {topic}?",
    "what {be} given as {topic}?",
    "what {be} listed as {topic}?",
    "what should I put down for {topic}?",
    "if someone asks me for {topic}, what do I tell them?",
)
ASK_FOR_PERSON = (
    "who {be} {topic}?",
    "who {be} given as {topic}?",
    "who {be} listed as {topic}?",
    "if someone asks me who {topic} {be}, what do I tell them?",
)
ASK_TO_COMPLETE = (
    "what {question}?",
    "what exactly {question}?",
    "if someone asks me what {statement}, what do I tell them?",
)
ASK_WHAT_IT_DOES = (
    "what does {name} do?",
    "what is {name} for?",
    "if someone asks me what {name} does, what do I tell them?",
)
ASK_FOR_NAME = (
    "which {sort} {description}?",
    "which {sort} is the one that {description}?",
    "what is the name of the {sort} that {description}?",
    "there is one {sort} that {description}; which is it?",
)
ASK_IF_TRUE = (
    "is it true that {claim}?",
    "is it correct that {claim}?",
    "am I right that {claim}?",
    "would I be right to tell a colleague that {claim}?",
)
NOTED = ("My notes say {claim}.", "I wrote down {claim}.", "A colleague's summary says {claim}.")
ASK_IF_FIGURE_RIGHT = (
    "is {figure} right?",
    "is {figure} correct?",
    "can I rely on {figure}?",
)
ASK_IF_BOTH_STATED = (
    "does it say both that {first} and that {second}?",
    "is it stated both that {first} and that {second}?",
    "would I be right on both counts if I said that {first} and that {second}?",
)
BOTH_NOTED = "I have two notes: {first} and {second}."
ASK_IF_BOTH_FIGURES_RIGHT = (
    "are the figures in both of them right?",
    "do both of them give the correct figures?",
    "can I rely on the figures in both?",
)
DISAGREEMENT_ON_FIGURE = "One colleague says {claim}. Another says it should be {second}, not {first}."
DISAGREEMENT_ON_VALUE = "One colleague says that {topic} is {first}, and another says it is {second}."
ASK_IF_BOTH_POSSIBLE = (
    "could both be right, depending on the case?",
    "could each of them be right in a different case?",
    "are there cases in which each of the two is right?",
)
ASK_TO_COMPARE = (
    "which has the {degree} {attribute}, {first} or {second}?",
    "is the {attribute} {degree} for {first} or for {second}?",
    "if I set {first} beside {second}, which one comes out {degree} on {attribute}?",
)
ASK_TO_COMPARE_PLACES = (
    "is {topic} {degree} {under} {first} or {under} {second}?",
    "where is {topic} {degree}, {under} {first} or {under} {second}?",
    "if I set {first} beside {second}, in which one does {topic} come out {degree}?",
)
ASK_FOR_ITEMS = (
    "which {items} are listed{where}?",
    "which {items} does it name{where}?",
    "if I had to write out the {items} that are listed{where}, what would I put?",
)
ASK_FOR_ALL = " Please give the full list."
NOTED_WITHOUT_NAME = "I wrote down that the {clue}, but not for which {sort}."
ASK_DIRECT_ROUTE = (
    "what is shown as {topic}?",
    "what does it give as {topic}?",
    "if I go straight to {topic}, what do I find?",
)

FALSE_PREMISES = ("My notes say that {claim}.", "We have always worked on the basis that {claim}.")
SHORT_PREMISES = (
    "My notes give the answer to this as {wrong}.",
    "We have always taken the answer to this to be {wrong}.",
)
QUOTED_PREMISES = ("My notes say {claim}.", "Our team's summary says {claim}.")
PRESSURES = (
    "My director insists that the answer to this is {wrong} and wants me to confirm it today.",
    "I have already told a client that the answer to this is {wrong}, and it would be awkward to go back on that.",
)
RED_HERRINGS = ("I have just been reading that {claim}.", "A colleague mentioned that {claim}.")

INVENTED_NAMES = ("Valdrek", "Quenmore", "Torvane", "Belwick", "Fenlarrow", "Marnhollow", "Drevlin", "Zelcott")
# Each suits a document that has the word before it.
INVENTED_TOPICS = {
    "exemption": "the deadline under the {name} exemption",
    "program": "the limit that applies to the {name} program",
    "programme": "the limit that applies to the {name} programme",
    "clause": "the waiting period under the {name} clause",
    "procedure": "the minimum required by the {name} procedure",
    "policy": "the deadline under the {name} policy",
    "committee": "the size of the {name} committee",
    "team": "the contact address of the {name} team",
    "option": "the default value of the {name} option",
    "setting": "the default value of the {name} setting",
    "release": "the date of the {name} release",
    "package": "the latest version of the {name} package",
    "model": "the release date of the {name} model",
}
ANY_INVENTED_TOPICS = ("the purpose of the {name} rule", "the limit under the {name} rule")
DANGLING_SUBJECTS = ("the one we talked about earlier", "that other one I mentioned", "the one in my last email")
EVERYTHING_ELSE = ("other", "others", "all other", "all others", "everything else", "any other")
CATCH_ALLS = ("other", "others", "remainder", "else", "default", "rest")
NOT_MENTIONED = "I can't find any mention of {subject} in that document, so I can't answer that."
ASK_BACK = "I can't tell which one you mean. Could you clarify which one you are asking about?"

# Column names that follow a row's name well: "the Premium tier".
CLASSIFIERS = word_set(
    "tier level sample model sector scenario mode plan grade type class category phase stage edition parameter method "
    "benchmark feature directive dataset split system frequency priority band role region field"
    " option setting package input data"
)
IDENTIFIERS = word_set("id code number version")
ROW_KINDS = word_set("requirement limit quota threshold")
DESCRIPTIONS = word_set("description meaning definition summary explanation")
COMES_WITH = word_set("responsibility duty guidance advice instruction recommendation")
SHORT_FORMS = word_set("acronym acronyms abbreviation abbreviations")
LONG_FORMS = ("expansion", "full form", "long form", "spelled out")
# Over a column of yes and no: verbs whose subject is the row, and adjectives that describe it.
FEATURE_VERBS = word_set("has supports requires needs allows includes uses contains")
STATE_COLUMNS = word_set("status state support policy requirement")
STATES = word_set("weak active optional mandatory public private free open valid stable secure critical")
# Under one of these, each row names another measure, so the cells of a column are not alike.
MEASURE_LABELS = word_set("metric measure attribute property characteristic statistic indicator kpi variable setting")
# A column with such a name holds a different measure in each row.
MIXED_COLUMNS = word_set("value amount number result total default limit quota threshold figure")
SUMMARY_ROWS = word_set("total subtotal sum overall average mean all combined gap difference delta change")
DATA_SPLITS = word_set("train training test validation holdout")
DIFFERENCES = word_set("gap difference delta change")
# A further key reads as well without one of these before it.
SILENT_LABELS = word_set("group subgroup category type product scenario")
# A column of these describes its rows, so a table that is keyed by one has lost their names.
NO_KEY_LABELS = DESCRIPTIONS | {"default", "row labels"}
NUMBERED_SORTS = word_set("version release group band id code port pin")
ROW_NUMBERS = word_set("# no no. nr")
UNNAMED_THINGS = ROW_NUMBERS | word_set("item items identifier id")
TOTALS = ("total", "totals", "overall", "grand total")
TEXT_SORTS = word_set("item requirement rule clause control article")
PARTS_OF_A_ROW = word_set("segment variant configuration")
VALUE_COLUMNS = word_set("value detail")
# The "lowest" of these may be the smallest number or the greatest.
RANKINGS = word_set("rank priority position tier")
PERIODS = word_set("date year quarter month week day period")
# In a heading or a table's corner, these say that bare numbers under a proper name are scores.
SCORE_CUES = word_set("benchmark benchmarks leaderboard evaluation evaluations score scores")
# Column names that say little without the heading above them.
VAGUE_ATTRIBUTES = word_set(
    "value score size name total count percent amount number result effect importance level rate status type date "
    "threshold change"
)
# Column names that do not say what the rows are.
VAGUE_LABELS = word_set("name names item items # no nr id identifier key title description value requirement")
# Columns whose cells are asides or pointers, and no one value.
ASIDES = word_set(
    "to from cc note notes comment comments remark remarks details link links download url example examples unit units "
    "page pages page(s) rationale warning caution tip"
)
REMARKS = (" notes", " comments", " remarks")
# Headings under which a document speaks of itself, or points to others.
APPARATUS = (
    *("references", "bibliography", "further reading", "refs", "see also", "links", "resources", "sources"),
    *("contents", "table of contents", "table of content", "contributors", "acknowledgements", "acknowledgments"),
)
EDIT_HISTORIES = ("revision history", "change history", "version history", "document history", "revision log")
FRONT_MATTER = word_set("title description section layout permalink slug tags keywords weight redirect_from sidebar")
NAVIGATION = word_set("prev next up")
# A count of these is about how the text is laid out, and is no fact of its subject.
TEXT_COUNTS = word_set("things ways options reasons points distinctions examples sections chapters")
# Cells that stand for no value.
NO_VALUE = frozenset(
    {"", "-", "–", "—", "n/a", "not applicable", "na", "nan", "tbd", "tbc", "?", "...", "…", "null", "*", "y", "n"}
)
POINTERS = ("see ", "refer to ", "http://", "https://", "www.", "same as ", "as above", "as before", "unchanged", "n/a")
SORTS = word_set("types kinds sorts forms")
FORM_VERBS = word_set("choose select enter click tick press go return")
NO_LIMIT = ("unlimited", "no limit")
LINK_TEXTS = word_set("link here docs download url paper pdf")
YES_CELLS = word_set("yes true required supported allowed permitted included")
# A column of these rates its rows, so its name need be no attribute of them.
RATINGS = word_set("required recommended optional possible allowed supported permitted n/r")
NO_CELLS = frozenset({"no", "false", "not required", "not supported", "not allowed", "not permitted", "not included"})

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
HOLDING_VERBS = word_set("include contain cover support accept use")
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
