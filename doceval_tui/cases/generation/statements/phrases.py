"""The English of questions on rules, duties, thresholds and procedures. The first phrasing is the plainest."""

# {who} is a subject, {whom} the same as an object, and {action} starts with a verb in its base form.
IS_ALLOWED = (
    "may {who} {action}",
    "is it allowed for {whom} to {action}",
    "would it be acceptable for {whom} to {action}",
)
IS_ALLOWED_FOR_ME = ("can I {action}", "am I allowed to {action}", "would it be all right for me to {action}")
IS_FORBIDDEN = ("is it against the rules for {whom} to {action}", "is it forbidden for {whom} to {action}")
IS_REQUIRED = (
    "must {who} {action}",
    "is it mandatory for {whom} to {action}",
    "is there a requirement for {whom} to {action}",
)
IS_NEEDED = ("{do} {who} {need}", "{do} {who} really {need}")
IS_REQUIRED_OF_ME = ("do I have to {action}", "am I required to {action}", "is it mandatory for me to {action}")
FOR_ME: dict[tuple[str, ...], tuple[str, ...]] = {IS_ALLOWED: IS_ALLOWED_FOR_ME, IS_REQUIRED: IS_REQUIRED_OF_ME}
IS_OPTIONAL = ("is it optional for {whom} to {action}", "is it merely a matter of choice for {whom} to {action}")
IS_ADVISED = ("should {who} {action}", "is it advisable for {whom} to {action}")
WHICH_FORCE = (
    "is it mandatory, recommended or optional for {whom} to {action}",
    "how binding is it for {whom} to {action}: a must, a should or a may",
)
WHICH_NEGATIVE_FORCE = (
    "is it forbidden or only discouraged for {whom} to {action}",
    "which is it for {whom} to {action}: a must not or a should not",
)
THING_IS_ALLOWED = ("{be} {thing} allowed{rest}", "{be} {thing} permitted{rest}", "would {thing} be acceptable{rest}")
WHAT_TO_DO = {
    "must": ("what must {who} do", "what is required of {whom}"),
    "should": ("what should {who} do", "what is expected of {whom}"),
    "may": ("what can {who} do", "what option is open to {whom}"),
}
IS_THE_CASE = "is it the case that {claim}"
WHAT_HAPPENS = ("what happens", "what is the result")
WHAT_HAPPENS_TO = ("what happens to {whom}", "what is done about {whom}")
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
IS_ENOUGH = ("would it be enough for {whom} to {action}", "would it meet the minimum for {whom} to {action}")
IS_WITHIN_LIMIT = (
    "would it be within the limit for {whom} to {action}",
    "is it still within the limit for {whom} to {action}",
)
FITS_CELL = ("does {amount} fall within {span}?", "is {amount} inside {span}?")
MEETS_CELL = ("would {amount} satisfy {limit}?", "does {amount} comply with {limit}?")
IN_LISTED_BAND = ("what applies at exactly {amount}?", "what does it give for exactly {amount}?")
EXTREME = ("which {rows} has the {extreme} {attribute}?", "for which {rows} is the {attribute} {extreme}?")
ANY_BEYOND = (
    "is the {attribute} {beyond} {amount} for any {rows}?",
    "for any {rows}, does the {attribute} lie {beyond} {amount}?",
)

ABOUT_STEPS = "I have a question about {steps}."
IN_WHAT_ORDER = ("in what order do these steps come? {steps}", "what is the right sequence of these steps? {steps}")
WHAT_COMES_NEXT = ("which step comes right after {step}?", "what is the next step once {step} is done?")
COMES_BEFORE = ("does the step {first} come before the step {second}?", "is {first} done earlier than {second}?")

UNNAMED_AMOUNTS = {"%": "a set percentage", "°": "a set temperature"}
UNNAMED_MONEY = "a set amount"
UNNAMED_COUNT = "a set number of {things}"
FOR_CASE = "for {case}"
