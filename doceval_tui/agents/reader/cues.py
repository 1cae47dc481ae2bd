"""The English words that the reader reacts to."""

import re

from doceval_tui.values.words import stems, word_set

PLACE_OPENINGS = ("according to", "based on", "going by", "check", "in the", "under the")
OPEN_QUESTION = word_set("what which who whom whose when where why how")
YES_OR_NO = word_set("is are was were does do did can could may must should will would has have am")
WHETHER = word_set("whether")
WANTS_NUMBER = word_set("many much long often far soon")
WANTS_NAME = word_set("which who")
WANTS_LIST = word_set("list all every")
HIGHER = word_set("higher highest larger largest greater greatest more most longer longest bigger biggest later")
LOWER = word_set("lower lowest smaller smallest less least fewer fewest shorter shortest cheaper cheapest earlier")
WITHIN = word_set("within")
AFTER = word_set("after next follows following")
BEFORE = word_set("before precedes")
SEQUENCE = word_set("step steps comes next")
FIRST = word_set("first")
NEGATION = word_set("not no never cannot t prohibited forbidden")
FRAMING = word_set("many much tell please say state give know need want true correct right figure statement one step")
ASKING_TERMS = frozenset(stems(" ".join(FRAMING | HIGHER | LOWER)))
POINTS_BACK = re.compile(r"\b(?:does|is|would|within|under|over) (?:that|this)\b", re.IGNORECASE)
