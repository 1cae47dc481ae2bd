"""Which way to move a sentence's figure so that the sentence becomes plainly false.

Whoever may take up to 4 days may also take up to 2, and what is due within 30 days is also due within 60.
"""

import re

from doceval_tui.graph.facts import Fact

PERMISSION = re.compile(r"\b(?:can|may|entitled|eligible|allowed|permitted|able)\b", re.IGNORECASE)
AT_LEAST_EVERY = re.compile(r"at least (?:once )?(?:every|per) $")
UPPER_BOUNDS = ("at_most", "below")


def false_direction(fact: Fact, before: str, written: str) -> int:
    """1 where only a greater figure is plainly false, -1 where only a smaller one is, and 0 where either is."""
    quantity, statement = fact.quantity, fact.statement
    if not (quantity and statement):
        return 0
    if AT_LEAST_EVERY.search(before):
        return -1
    clause = statement.clause
    permits = clause is not None and bool(PERMISSION.search(f"{clause.verb} {clause.rest.partition(written)[0]}"))
    if quantity.bound == "exact":
        return int(permits)
    is_condition = clause is not None and written not in clause.rest
    widens = is_condition or (clause is not None and (clause.negated or permits))
    return 1 if widens == (quantity.bound in UPPER_BOUNDS) else -1
