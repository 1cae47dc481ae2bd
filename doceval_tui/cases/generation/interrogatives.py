"""A sentence turned into the question for one of its values."""

import re

from doceval_tui.cases.generation import phrasings
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.values import restated
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.statement import Clause, Statement

CURRENCY = re.compile(r"[$€£¥]|\b(?:USD|EUR|GBP|dollars?|euros?)\b")
MOST_WORDS_IN_PLACE = 26
PARTICLES = (["over"], ["to"], ["up"], ["out"], ["back"], ["off"])
ARTICLE_LAST = re.compile(r"\b(?:an?|the|this|that|these|those|your|their|its|first|last|next) $", re.IGNORECASE)
SECOND_CLAUSE = re.compile(r"[:;]|, (?:so|but|and|which|while|although)\b")
RECURRING_LAST = re.compile(r" (?:at least )?(?:once )?(?:every|once per) $")
BOUND_LAST = re.compile(
    r"(?:(?:no|not) (?:more|less|fewer|later|longer) than|(?:more|less|fewer) than|at (?:least|most)|up to|over|under"
    r"|a (?:maximum|minimum) of) $"
)


def ask_for_value(index: FactIndex, fact: Fact, before: str, written: str, after: str) -> str:
    """Empty where no question reads well: for a value that describes a noun ("a 2 minute video") or is a condition."""
    statement, asking = fact.statement, _question_words(fact, written, after)
    clause = statement.clause if statement else None
    if not (statement and clause and asking) or ARTICLE_LAST.search(before) or after.startswith(("-", "+")):
        return ""
    if written not in f"{clause.subject} {clause.predicate}" or before.count("(") > before.count(")"):
        return ""
    if fronted := _fronted(statement, clause, asking, written):
        return fronted
    if len(f"{before} {after}".split()) > MOST_WORDS_IN_PLACE or SECOND_CLAUSE.search(before + after):
        return ""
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
        return "how many" if counts and quantity.value != 1 else ""
    if not re.fullmatch(r"[^\W\d]+(?: [^\W\d]+)*", unit):
        return "what temperature" if unit.startswith("°") else ""
    if unit.endswith(phrasings.TIME_UNITS):
        return f"how many {unit}s" if quantity.value == 1 else ""
    return f"how many {unit}"


def _unit_words(written: str) -> str:
    words = written.split()
    while words and (words[0][0].isdigit() or set(words[0].casefold().split("-")) <= phrasings.NUMBER_WORDS):
        words.pop(0)
    return " ".join(words)


def _fronted(statement: Statement, clause: Clause, asking: str, written: str) -> str:
    """The usual order, "within how many days must claims be filed?", where the clause is simple enough to be sure."""
    if clause.negated or not clause.verb or clause.predicate.count(written) != 1:
        return ""
    before, _, after = clause.predicate.partition(written)
    if bracket := restated(after, 0, decimal_comma=False):
        after = after[bracket.end() :]
    if recurring := RECURRING_LAST.search(before):
        return _with_context(
            statement, clause, f"how often {clause.auxiliary} {clause.subject} {before[: recurring.start()]}{after}"
        )
    bound = BOUND_LAST.search(before)
    verbs = (before[: bound.start()] if bound else before).removeprefix("also ").split()
    if not verbs or not phrasings.CLAUSE_WORDS.isdisjoint(verbs) or re.search(r"[,;:(]", before):
        return ""
    asked = f"{phrasings.FRONTED_BOUNDS.get(bound[0], bound[0]) if bound else ''}{asking}"
    if verbs[-1] in phrasings.FRONTED_PREPOSITIONS and len(verbs) > 1:
        if not phrasings.CLAUSE_WORDS.isdisjoint(after.split()) or not re.fullmatch(r"(?: [\w'’-]+){0,7}", after):
            return ""
        core = f"{verbs[-1]} {asked}{after} {clause.auxiliary} {clause.subject} {' '.join(verbs[:-1])}"
    elif (len(verbs) == 1 or verbs[1:] in PARTICLES) and verbs[0] != "be" and not re.search(r"[;:]| or ", after[:12]):
        noun, rest = _split_noun(after)
        core = f"{asked}{noun} {clause.auxiliary} {clause.subject} {' '.join(verbs)}{rest}"
    else:
        return ""
    return _with_context(statement, clause, core)


def _with_context(statement: Statement, clause: Clause, core: str) -> str:
    leads = statement.condition and statement.sentence.casefold().startswith(statement.condition.casefold())
    first = [statement.condition if leads else "", clause.opening, core]
    last = ["" if leads else statement.condition, statement.exception]
    return " ".join(filter(None, (", ".join(filter(None, first)), *last))) + "?"


def _split_noun(after: str) -> tuple[str, str]:
    """What moves to the front with the number, such as " of sick leave", and what stays behind."""
    stops = (phrasings.PREPOSITIONS | phrasings.CLAUSE_WORDS | phrasings.DETERMINERS) - {"of", "your"}
    noun = ""
    for word in re.findall(r" [\w'’-]+|.", after):
        if not word.startswith(" ") or word.strip() in stops or not word.strip():
            break
        noun += word
    if noun.endswith(" of"):
        noun = noun.removesuffix(" of")
    return noun, after[len(noun) :]
