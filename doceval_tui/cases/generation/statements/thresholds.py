"""Boundary questions on the thresholds of rules and the limits that sentences set."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation.protocol import Candidate, Question, Side, Withheld
from doceval_tui.cases.generation.sentences import LINKING_OPENER
from doceval_tui.cases.generation.statements import cues, phrases
from doceval_tui.cases.generation.statements.amounts import BOUNDED, Amount, admits, around
from doceval_tui.cases.generation.statements.context import Context, content_of, shape_of
from doceval_tui.cases.generation.statements.duties import LEANS, TANGLED, fault_of
from doceval_tui.cases.generation.statements.leaning import goes_on
from doceval_tui.cases.generation.statements.situations import around_bound, with_amount, without_marker
from doceval_tui.cases.generation.statements.soundness import is_sound
from doceval_tui.cases.generation.statements.voice import about_party, first_person, framed, gist, main_case, tidy
from doceval_tui.cases.generation.wording import filled, sentence, worded
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.policies import duty_of, is_person
from doceval_tui.graph.prose.quantities import values_of
from doceval_tui.graph.prose.words import in_brackets
from doceval_tui.graph.statement import Clause, Statement
from doceval_tui.values.number_phrases import NEGATED_BOUND
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.unit_table import CURRENCIES
from doceval_tui.values.units import is_measure
from doceval_tui.values.words import singular

MOST_WORDS = 26
MOST_OUTCOME_WORDS = 18
NO_CASE = Withheld("no single amount fits the words of the threshold")
Write = Callable[[Amount, Side], Question | Withheld]


def side_of(holds: bool | None) -> Side:
    return "yes" if holds else "no"


def at_edges(fact: Fact, bound: Quantity, write: Write, decimal_comma: bool = False) -> Iterator[Candidate]:
    for amount in around(bound, decimal_comma):
        side = side_of(admits(bound, amount.value, bound.unit))
        yield Candidate((fact,), partial(write, amount, side), amount.form, side)


def threshold_candidates(context: Context) -> Iterator[Candidate | Withheld]:
    for fact in context.index.of_kind("rule", "prose"):
        statement = fact.statement
        if statement is None or statement.clause is None:
            continue
        if fact.kind == "rule" and statement.threshold:
            fault = fault_of(fact, statement, gist(statement.clause.statement))
            write = partial(_on_rule, context, fact, statement, statement.clause, statement.threshold)
            yield from [fault] if fault else at_edges(fact, statement.threshold, write)
        elif limit := _limit_of(fact):
            fault = None if statement.standalone and not (statement.exception or goes_on(statement)) else LEANS
            yield from [fault] if fault else at_edges(fact, limit, partial(_on_limit, context, fact, statement, limit))


def _on_rule(
    context: Context, fact: Fact, statement: Statement, clause: Clause, threshold: Quantity, amount: Amount, side: Side
) -> Question | Withheld:
    """Asks whether this rule is set off, which is known, and not whether its outcome follows by some other way."""
    case = with_amount(statement.condition, threshold, f"exactly {amount.text}")
    situation = _situation(statement, clause, main_case(case)) if case and not cues.NO_ONE_CASE.search(case) else ""
    # "More than one spare part" has no plural that could be trusted.
    if not situation or (threshold.value == 1 and not is_measure(threshold.unit)):
        return NO_CASE
    others = (other for other in context.beside(fact) if other is not fact)
    if side == "no" and any(content_of(fact.tail) <= content_of(other.tail) for other in others):
        return Withheld("another rule has the same outcome")
    if statement.trigger == "subject":
        clause = replace(clause, subject=_pronoun_for(clause))
    outcome = tidy(
        gist(clause.statement if clause.verb else f"you should {clause.statement}".replace("do not", "not", 1))
    )

    if len(outcome.split()) > MOST_OUTCOME_WORDS or cues.NARRATING.fullmatch(f"{clause.verb} {clause.rest}"):
        return TANGLED

    def derive() -> Iterator[Side]:
        for other in context.beside(fact):
            rule = other.statement
            if rule and rule.threshold and other.tail == fact.tail and shape_of(rule) == shape_of(statement):
                yield side_of(admits(rule.threshold, amount.value, threshold.unit))

    questions = filled(phrases.TRIGGERS_RULE, outcome=first_person(outcome))
    wording = worded(context.place(fact), *questions, situation=first_person(situation))
    verdict = "meets" if side == "yes" else "does not meet"
    reference = f"{side.title()}, {amount.text} {verdict} the threshold."
    answer = Answer(kind="boolean", accept=(side,), claim=f"the rule that {outcome} applies")
    return Question(wording, answer, reference, lambda: list(derive()), (fact,), fixed=(amount.text,))


def _situation(statement: Statement, clause: Clause, case: str) -> str:
    opening = f", {tidy(clause.opening)}" if clause.opening else ""
    if statement.trigger == "purpose":
        wants = "you want" if clause.subject == "you" else "the aim is"
        return f"Suppose {wants} {case.removeprefix('in order ')}{opening}."
    if statement.trigger == "subject":
        return "" if case.startswith("exactly ") else f"Consider {case}{opening}."
    if statement.trigger == "phrase":
        return f"Consider {case.removeprefix('for ')}." if case.startswith("for ") else ""
    return f"Suppose {without_marker(case)}{opening}." if case.startswith(("if ", "when", "where ")) else ""


def _pronoun_for(clause: Clause) -> str:
    noun = re.split(r" (?:that|who|which|of|with|over|under|above|below|\w+ing|\w+ed)\b", clause.subject)[0].split()[-1]
    if clause.auxiliary in ("are", "do") or (clause.auxiliary not in ("is", "does") and singular(noun) != noun):
        return "they"
    return f"the {noun}" if is_person(noun, english()) else "it"


def _limit_of(fact: Fact) -> Quantity | None:
    """The bound that a sentence lays down, turned round where it is forbidden: `must not exceed` is a ceiling."""
    statement, quantity = fact.statement, fact.quantity
    if not (statement and statement.clause and quantity and quantity.bound in BOUNDED):
        return None
    clause = statement.clause
    if quantity.text not in clause.rest or quantity.text in statement.condition:
        return None
    if in_brackets(statement.sentence, quantity.start) or english().match("past_tense", clause.auxiliary):
        return None
    if quantity.bound == "range" and not _binds_both_ends(clause):
        return None
    # Who can enter more than one boat can also enter one.
    is_denied = clause.negated or english().match("no_subject", clause.subject)
    if quantity.bound == "above" and clause.auxiliary in ("can", "may") and not is_denied:
        return None
    # "The fleet has more than 40 boats" rounds a count, and sets no limit.
    is_stated = clause.auxiliary in ("do", "does", "is", "are") and not clause.negated
    if (
        quantity.bound in ("above", "below")
        and is_stated
        and not (duty_of(clause, english()) or english().match("no_subject", clause.subject))
    ):
        return None
    in_bound_words = "not" in around_bound(statement.sentence, quantity)[1].lower()
    if is_denied and not in_bound_words:
        duty = duty_of(clause, english())
        is_ruled_out = not clause.negated or (duty is not None and duty.force.endswith("_not"))
        turned = NEGATED_BOUND.get(quantity.bound) if is_ruled_out else None
        return replace(quantity, bound=turned) if turned else None
    return quantity


def _binds_both_ends(clause: Clause) -> bool:
    """What can be kept for 6 to 9 months can also be kept for 5."""
    return clause.auxiliary not in ("can", "may") and bool(english().find("duty", f"{clause.verb} {clause.rest}"))


def _on_limit(
    context: Context, fact: Fact, statement: Statement, limit: Quantity, amount: Amount, side: Side
) -> Question | Withheld:
    if questions := _as_deed(fact, statement, limit, amount):
        situation = ""
    elif situation := _without_amount(statement, limit):
        questions = filled(phrases.MEETS_BOUND[limit.bound], amount=amount.text)
    else:
        return TANGLED

    def derive() -> Iterator[Side]:
        for other in context.beside(fact):
            bound = _limit_of(other)
            if bound and (other.head, other.relation) == (fact.head, fact.relation):
                holds = admits(bound, amount.value, limit.unit)
                yield "" if holds is None else side_of(holds)

    wording = worded(context.place(fact), *questions, situation=situation)
    answer = Answer(kind="boolean", accept=(side,), claim=f"{amount.text} is within the limit")
    reference = f"{side.title()}. {sentence(statement.sentence)}"
    return Question(wording, answer, reference, lambda: list(derive()), (fact,), fixed=(amount.text,))


def _as_deed(fact: Fact, statement: Statement, limit: Quantity, amount: Amount) -> Sequence[str]:
    """`Would it be enough for skippers to keep the log for exactly 7 years?` Empty where no duty has the bound."""
    duty = duty_of(statement.clause, english()) if statement.clause else None
    if not (duty and duty.force and statement.clause) or duty.action.count(limit.text) != 1:
        return ()
    start = duty.action.index(limit.text)
    in_action = replace(limit, start=start, end=start + len(limit.text))
    before, _, after = around_bound(duty.action, in_action)
    is_floor = limit.bound in ("at_least", "above")
    if not cues.LIMITED_DEED.match(f"{before}…{after}") or (is_floor and duty.force == "may"):
        return ()
    action = gist(tidy(with_amount(duty.action, in_action, f"exactly {amount.text}", as_action=True)))
    if amount.text not in action or " or " in action or cues.FURTHER_LIMIT.search(action):
        return ()
    # "Must not exceed" says how much a claim may be, but not how much a person may be.
    is_had = is_person(duty.who, english()) or not (is_measure(limit.unit) or limit.unit in CURRENCIES)
    if (is_had and action.startswith("be exactly ") and not duty.action.startswith("be ")) or fault_of(
        fact, statement, duty.who, action
    ):
        return ()
    forms = phrases.IS_ENOUGH if is_floor else phrases.IS_WITHIN_LIMIT
    cores = about_party(forms, tidy(duty.who), action=action)
    return framed(cores, tidy(statement.clause.opening), main_case(statement.condition))


def _without_amount(statement: Statement, limit: Quantity) -> str:
    """The sentence with `a set number of days` for its value. Empty where another value is like it."""
    text = statement.sentence
    before, after = text[: limit.start], text[limit.end :]
    before = LINKING_OPENER.sub("", before, count=1) if LINKING_OPENER.match(before) else before
    if after.startswith((" maximum", " minimum")):
        return ""
    unnamed = _unnamed(limit)
    if not unnamed or re.search(r"\b(?:an?|the|last|first|minimum|maximum) $", before) or limit.unit in ("", "time"):
        return ""
    if not (is_sound(statement) and statement.clause and statement.clause.verb) or re.search("[-+]", limit.text):
        return ""
    if statement.condition or limit.high is not None or cues.FURTHER_LIMIT.search(text):
        return ""
    if named := cues.NAMED_BOUND.fullmatch(before):
        before, unnamed = named[1], ""
    elif floor := re.search(r"(?<!of )(?:at least|a minimum of) $", before):
        before, unnamed = before[: floor.start()], unnamed.replace("a set ", "a minimum ")
    blanked = tidy(f"{re.sub('(?:a maximum of|at most) ', 'up to ', before)}{unnamed}{after}")
    blanked = blanked.replace("a limit of a set ", "a limit on the ")
    blanked = re.sub("(?<!of )up to a set number", "a limited number", blanked)
    rivals = [value for value in values_of(blanked, english()) if value.quantity]
    is_plain = len(blanked.split()) <= MOST_WORDS and not cues.PUBLISHER.search(blanked.lower())
    # It is the asker who sets the scene.
    scene = sentence(first_person(re.sub(r"^Our\b", "our", blanked)))
    return scene if is_plain and not rivals and not cues.TANGLED.search(blanked) else ""


def _unnamed(limit: Quantity) -> str:
    unit, _, rate = limit.unit.partition("/")
    per = f" per {rate}" if rate else ""
    if unit in CURRENCIES:
        return phrases.UNNAMED_MONEY + per
    if unit[:1] in phrases.UNNAMED_AMOUNTS:
        return phrases.UNNAMED_AMOUNTS[unit[0]] + per
    over = next((amount.text for amount in around(limit) if amount.value > 1), "")
    things = over.partition(" ")[2]
    return phrases.UNNAMED_COUNT.format(things=things) if things and not things.startswith(("a ", "per ")) else ""
