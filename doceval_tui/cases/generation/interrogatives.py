"""A sentence turned into the question for one of its values."""

import re

from doceval_tui.cases.generation import phrasings
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.wording import unpunctuated
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.statement import Statement

CURRENCY = re.compile(r"[$€£¥]|\b(?:USD|EUR|GBP|dollars?|euros?)\b")
TIME_UNITS = ("second", "minute", "hour", "day", "week", "month", "year")
ARTICLE_LAST = re.compile(r"\b(?:an?|the|this|that|these|those|your|their|its|first|last|next) $", re.IGNORECASE)
BOUND_LAST = re.compile(
    r"(?:(?:no|not) (?:more|less|fewer|later|longer) than|(?:more|less|fewer) than|at (?:least|most)|up to|over|under"
    r"|a (?:maximum|minimum) of) $"
)


def ask_for_value(index: FactIndex, fact: Fact, before: str, written: str, after: str) -> str:
    """Empty where the value only describes a noun, as in "a 2 minute video", since no question for it reads well."""
    asking = _question_words(fact, written, after)
    if not asking or ARTICLE_LAST.search(before) or after.startswith(("-", "+")) or ":" in before:
        return ""
    if fact.statement and (fronted := _fronted(fact.statement, asking, written)):
        return fronted
    if not before:
        return f"{asking}{unpunctuated('-' + after)[1:]}?"
    return f"{index.inline(before + asking + after)}?"


def _question_words(fact: Fact, written: str, after: str) -> str:
    quantity = fact.quantity
    if not quantity:
        return "what date"
    if quantity.high is not None:
        return ""
    if quantity.unit == "%":
        return "what percentage"
    if CURRENCY.search(written):
        return "how much" + "".join(re.findall(r" per .*", written))
    unit = _unit_words(written)
    if not unit:
        counts = fact.statement and fact.statement.counted and after.lstrip().startswith(fact.statement.counted)
        return "how many" if counts and quantity.value != 1 else "" if counts else "what value"
    if not re.fullmatch(r"[^\W\d]+(?: [^\W\d]+)*", unit):
        return "what value" if unit.startswith("°") else ""
    if unit.endswith(TIME_UNITS):
        return f"how many {unit}s" if quantity.value == 1 else ""
    return f"how many {unit}"


def _unit_words(written: str) -> str:
    words = written.split()
    while words and (words[0][0].isdigit() or set(words[0].casefold().split("-")) <= phrasings.NUMBER_WORDS):
        words.pop(0)
    return " ".join(words)


def _fronted(statement: Statement, asking: str, written: str) -> str:
    """The usual order, "within how many days must claims be filed?", where the clause is simple enough to be sure."""
    clause = statement.clause
    if not clause or clause.negated or not clause.verb or clause.predicate.count(written) != 1:
        return ""
    before, _, after = clause.predicate.partition(written)
    bound = BOUND_LAST.search(before)
    *verbs, preposition = (before[: bound.start()] if bound else before).split() or [""]
    if preposition not in phrasings.FRONTED_PREPOSITIONS or not verbs or after.startswith(" ("):
        return ""
    if not phrasings.CLAUSE_WORDS.isdisjoint((*verbs, *after.split())) or re.search(r"[,;:(]", clause.predicate):
        return ""
    asked = f"{preposition} {bound[0] if bound else ''}{asking}"
    rest = f"{clause.auxiliary} {clause.subject} {' '.join(verbs)}"
    core = f"{asked}{after} {rest}" if len(after.split()) <= 7 else ""
    opening = f"{clause.opening}, " if clause.opening else ""
    return core and " ".join(filter(None, (opening + core, statement.condition, statement.exception))) + "?"
