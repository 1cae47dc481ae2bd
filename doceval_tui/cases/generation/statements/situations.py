"""A rule's condition as one concrete case."""

import re

from doceval_tui.cases.generation.statements import cues
from doceval_tui.graph.prose.clauses import bare_clause
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.words import is_function_word, is_participle
from doceval_tui.graph.statement import Statement
from doceval_tui.values.bounds import bound_after, bound_before
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.units import convert


def around_bound(text: str, quantity: Quantity) -> tuple[str, str, str]:
    """The text before a quantity's bound, the words of that bound, and the text after it."""
    start, end = bound_before(text, quantity.start)[1], bound_after(text, quantity.end)[1]
    if quantity.bound == "range" and (opening := re.search(r"\b(?:between|from) $", text[: quantity.start])):
        start = opening.start()
    return text[:start], text[start : quantity.start].strip(), text[end:]


def with_amount(condition: str, threshold: Quantity, amount: str, *, as_action: bool = False) -> str:
    """`if a stay exceeds 9 nights` as `if a stay is 12 nights`. Empty where no amount fits the words."""
    before, bound, after = around_bound(condition, threshold)
    previous = before.rstrip().rpartition(" ")[2].lower()
    if previous in ("a", "an", "every") or cues.NEGATIVE.search(before) or "not" in bound.split():
        return ""
    # "At the maximum of 9" means at 9.
    if previous in ("the", "its") and bound.endswith(" of"):
        return ""
    if " or " in amount or after.startswith("-") or before.count('"') % 2 or before.count("“") > before.count("”"):
        return ""
    # What happens "after 5 minutes or less" need not have happened after 4.
    if previous == "after" and threshold.bound in ("at_most", "below"):
        return ""
    if bound == "within":
        return _at_time(before, amount, after) if convert(1, threshold.unit.rpartition(" ")[2], "day") else ""
    link = cues.BOUND_STAND_INS.get(bound, "")
    if as_action:
        # "Raised above 9" has no "raised exactly 9".
        if bound in ("above", "below") and is_participle(previous, english()):
            return ""
        link = "be" if link in ("is", "are") else link
    elif cues.MOVING_VERB.search(before):
        link = "to"
    elif bound and not link and _is_noun(previous, before):
        link = "of"
    # In "if you are a cadet or under 18", the bound is all that joins the amount to its verb.
    is_cut_loose = previous in ("or", "and") and bound and not link
    if is_cut_loose or (link == "of" and cues.TAKES_NO_AMOUNT.search(before)):
        return ""
    if bound in ("older than", "younger than") and not after.startswith((" old", " of age")):
        after = f" old{after}"
    return f"{before}{link} {amount}{after}".replace("  ", " ").strip()


def _at_time(before: str, amount: str, after: str) -> str:
    """`within 9 days of the sale` as `7 days after the sale`."""
    if after.startswith((" of ", " after ", " from ")):
        event = re.sub(r"^(an? (?:\w+ ){1,3})being (?=\w+ed\b)", r"\1is ", after.split(maxsplit=1)[1])
        return f"{before}{amount} after {event}"
    return f"{before}after {amount}{after}"


def without_marker(condition: str) -> str:
    marker = english().match("leading_condition", condition)
    return condition[marker.end() :] if marker else condition


def closes_with_condition(statement: Statement) -> bool:
    return statement.sentence.casefold().rstrip(".").endswith(statement.condition.casefold())


def is_full_condition(statement: Statement) -> bool:
    """`If approved` does not say what is approved, while `when travelling` and `in case of fire` need no more."""
    if statement.trigger in ("subject", "purpose", "phrase"):
        return True
    words = without_marker(statement.condition)
    return (
        statement.condition.removesuffix(words).endswith(" of ")
        or not english().match("elliptical", words)
        or (words.endswith("ing") and not statement.condition.startswith("if "))
    )


def _is_noun(word: str, before: str) -> bool:
    language = english()
    if not word or is_function_word(word, language) or word in cues.CARRIES_AMOUNT:
        return False
    if word.endswith("ing") or is_participle(word, language) or re.search(r"\b(?:to|who|you|they) \w+ $", before):
        return False
    if re.match(r"(?i)(?:any|each|every) (?:\w+ )?\w+ $", before):  # as in "any fuel purchase"
        return True
    clause = bare_clause(f"{without_marker(before)}5 things", language)
    return clause is None or not clause.verb.endswith(word)
