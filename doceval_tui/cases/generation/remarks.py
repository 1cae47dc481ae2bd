"""Terse notes, such as `Available on request`, which say something of a thing and neither name nor explain one."""

import re
from itertools import pairwise

from doceval_tui.cases.generation import grammar, table_words
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.words import is_participle

WORDS = re.compile(r"[\w-]+")


def is_predicate(text: str) -> bool:
    """Whether it reads on from "it is": `Billed monthly`, `Separate from the fee`, `As needed`."""
    first, second, *_ = (*WORDS.findall(text.casefold()), "", "")
    describes = first in table_words.STATUSES or is_participle(first.rpartition("-")[2], english())
    if first == "as":
        return is_participle(second, english()) or second in table_words.STATUSES
    return describes and (second in grammar.PREPOSITIONS or second == "based" or second.endswith("ly"))


def tells_status(text: str) -> bool:
    """As `Extra lockers available` and `Approval required in winter` do."""
    words = [*WORDS.findall(text.casefold()), ""]
    return any(
        word in table_words.STATUSES and (not after or after in grammar.PREPOSITIONS)
        for word, after in pairwise(words[1:])
    )
