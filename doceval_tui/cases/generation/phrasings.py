"""The English that questions are made of."""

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
    "are the {figures} in both of them right?",
    "do both of them give the correct {figures}?",
    "can I rely on the {figures} in both?",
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
# Each suits a document that has the words before it.
INVENTED_TOPICS = {
    "exemption": "the deadline under the {name} exemption",
    "program": "the limit that applies to the {name} program",
    "programme": "the limit that applies to the {name} programme",
    "clause": "the waiting period under the {name} clause",
    "procedure": "the minimum required by the {name} procedure",
    "policy": "the deadline under the {name} policy",
    "committee": "the size of the {name} committee",
    "team": "the contact address of the {name} team",
    "default option": "the default value of the {name} option",
    "default setting": "the default value of the {name} setting",
    "release version": "the date of the {name} release",
    "package version": "the latest version of the {name} package",
    "model release": "the release date of the {name} model",
}
ANY_INVENTED_TOPICS = ("the purpose of the {name} rule", "the limit under the {name} rule")
DANGLING_SUBJECTS = ("the one we talked about earlier", "that other one I mentioned", "the one in my last email")
EVERYTHING_ELSE = ("other", "others", "all other", "all others", "everything else", "any other")
CATCH_ALLS = ("other", "others", "remainder", "else", "default", "rest")
NOT_MENTIONED = "I can't find any mention of {subject} in that document, so I can't answer that."
ASK_BACK = "I can't tell which one you mean. Could you clarify which one you are asking about?"
