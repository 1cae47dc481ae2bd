"""What the words in the names of columns, rows and sections, and in cells, say of a table."""

from doceval_tui.values.words import word_set

# How tables shorten the names of columns. A question says the words.
COLUMN_SHORTHANDS = {
    "acc": "accuracy",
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

# Column names that follow a row's name well: "the Premium tier".
CLASSIFIERS = word_set(
    "tier level sample model sector scenario mode plan grade type class category phase stage edition parameter method "
    "benchmark feature directive dataset split system frequency priority band role region field"
    " option setting package input data severity classification"
)
IDENTIFIERS = word_set("id code number version")
ROW_KINDS = word_set("requirement limit quota threshold")
DESCRIPTIONS = word_set("description meaning definition summary explanation")
COMES_WITH = word_set("responsibility duty guidance advice instruction recommendation")
SHORT_FORMS = word_set("acronym acronyms abbreviation abbreviations")
LONG_FORMS = ("expansion", "full form", "long form", "spelled out")
# Over a column of yes and no: verbs whose subject is the row, and adjectives that describe it.
FEATURE_VERBS = word_set("has supports requires needs allows includes uses contains")
IMPOSED = word_set("cap deductible discount exemption limit penalty policy quota restriction rule tax vat warranty")
STATE_COLUMNS = word_set("status state support policy requirement")
STATES = word_set("weak active optional mandatory public private free open valid stable secure critical")
# Under one of these, each row names another measure, so the cells of a column are not alike.
MEASURE_LABELS = word_set("metric measure attribute property characteristic statistic indicator kpi variable setting")
LIMITED_THINGS = word_set("parameter resource item feature limit quota")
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
# Over numbers, these lack only "value" or "range".
LEVELS = word_set("normal typical nominal expected acceptable optimal recommended therapeutic")
TIMED_DEEDS = word_set(
    "response resolution acknowledgement acknowledgment delivery recovery restoration repair healing "
    "shut-off setup start-up warm-up charging processing shipping turnaround"
)
LAYOUTS = word_set("chart comparison matrix overview schedule sla summary table")
SCORES = word_set("f1 brier bleu rouge gini")
BILLING_PERIODS = word_set("hourly daily weekly monthly quarterly annual yearly")
CONTAINERS = word_set("disk cache file attachment upload download database repository")
# Over rows that each name a measure, these say which value of it a cell gives.
BOUND_COLUMNS = {
    **dict.fromkeys(("max", "maximum", "upper limit"), "maximum"),
    **dict.fromkeys(("min", "minimum", "lower limit"), "minimum"),
    **dict.fromkeys(("typ", "typical"), "typical"),
}
VALUE_COLUMNS = word_set("value detail")
# The "lowest" of these may be the smallest number or the greatest.
RANKINGS = word_set("rank priority position tier")
PERIODS = word_set("date year quarter month week day period")
# In a heading or a table's corner, these say that bare numbers under a proper name are scores.
SCORE_CUES = word_set("benchmark benchmarks leaderboard evaluation evaluations score scores")
# Column names that say little without the heading above them.
VAGUE_ATTRIBUTES = word_set(
    "value score size name total count percent amount number result effect importance level rate status type date "
    "threshold change file"
)
BARE_MEASURES = VAGUE_ATTRIBUTES | word_set("limit cap fee price cost")
BOUND_WORDS = word_set("lower upper minimum maximum min max default")
# A column whose name has only such words does not say what is limited.
LIMIT_WORDS = BOUND_WORDS | MIXED_COLUMNS | word_set("hard soft typ typical")
# "High severity" and "Personal data" take no "the".
UNCOUNTED_SORTS = word_set("data severity priority")
DEGREES = word_set("higher lower highest lowest longer shorter longest shortest")
# Rows with such names are in an order that anyone can guess.
RANKED_NAMES = word_set(
    "nano tiny micro mini small base medium large xlarge huge xxs xs n s m l x xl xxl "
    "critical highest high moderate low lowest major minor mild severe urgent"
)
# So are rows that only add a number to one of these.
NUMBERED_RANKS = word_set("p priority sev severity tier level")
# Only the heading says of what.
OF_THE_SECTION = word_set("dose dosage dosing")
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
STATUSES = word_set("available unavailable required preferred acceptable necessary applicable eligible separate")
NO_LIMIT = ("unlimited", "no limit")
LINK_TEXTS = word_set("link here docs download url paper pdf")
YES_CELLS = word_set("yes true required supported allowed permitted included")
# A column of these rates its rows, so its name need be no attribute of them.
RATINGS = word_set("required recommended optional possible allowed supported permitted n/r")
NO_CELLS = frozenset({"no", "false", "not required", "not supported", "not allowed", "not permitted", "not included"})
