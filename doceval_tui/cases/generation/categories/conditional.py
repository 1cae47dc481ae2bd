"""Asks what follows from a rule in a case that meets its condition. A case that does not meet it settles nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.protocol import Candidate, Generator, Question, Withheld
from doceval_tui.cases.generation.statements import cues, phrases
from doceval_tui.cases.generation.statements.amounts import Amount, admits, well_inside
from doceval_tui.cases.generation.statements.context import Context, content_of, shape_of
from doceval_tui.cases.generation.statements.duties import HAS_EXCEPTION, LEANS, asked, fault_of, states_need
from doceval_tui.cases.generation.statements.leaning import follows_a_sentence, is_taken_back
from doceval_tui.cases.generation.statements.situations import closes_with_condition, with_amount, without_marker
from doceval_tui.cases.generation.statements.stances import Stance, stances_to_ask
from doceval_tui.cases.generation.statements.truisms import TRUISM, is_truism
from doceval_tui.cases.generation.statements.voice import about_party, framed, gist, main_case, main_subject, tidy
from doceval_tui.cases.generation.wording import sentence, worded
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.clauses import bare_clause
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.policies import Duty, duty_of, is_person
from doceval_tui.graph.prose.propositions import stands_alone
from doceval_tui.graph.prose.quantities import values_of
from doceval_tui.graph.statement import Clause, Statement

MOST_ANSWER_WORDS = 9
MOST_WORDS_BEFORE_WHEN = 3


@dataclass(frozen=True, slots=True)
class Instance:
    """A rule with a case that meets its condition."""

    context: Context
    fact: Fact
    statement: Statement
    clause: Clause
    condition: str
    """Empty where the subject of the clause is the case."""
    amount: Amount | None

    @property
    def duty(self) -> Duty | None:
        if not self.clause.verb and not self.clause.negated:
            return Duty(self.clause.subject, "should", self.clause.rest)
        duty = duty_of(self.clause, english())
        return duty if duty and duty.force and duty.who == self.clause.subject else None

    @property
    def party(self) -> str:
        """Who or what the outcome is about, where it only says `they`."""
        case = bare_clause(without_marker(self.condition), english()) if self.clause.subject == "they" else None
        return case.subject if case else self.clause.subject

    def rules(self) -> Iterator[Statement]:
        """The rules, in the place that the question names, whose condition the case meets."""
        for fact in self.context.beside(self.fact):
            rule = fact.statement
            if not rule or shape_of(rule) != shape_of(self.statement):
                continue
            unit = self.statement.threshold.unit if self.statement.threshold else ""
            if not (rule.threshold and self.amount) or admits(rule.threshold, self.amount.value, unit):
                yield rule

    @property
    def meets_narrower_rule(self) -> bool:
        """Whether the case also falls in a further band, whose outcome may take the place of this one."""
        own = self.statement.threshold
        others = (rule.threshold for rule in self.rules() if rule.threshold and self.amount)
        return own is not None and any(
            other.value != own.value and not admits(other, own.value, own.unit) for other in others
        )

    def questions(self, cores: Sequence[str]) -> list[str]:
        return framed(cores, tidy(self.clause.opening), self.condition)


def candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    context = Context(index)
    found = [_instance(context, fact) for fact in index.of_kind("rule")]
    yield from (withheld for withheld in found if isinstance(withheld, Withheld))
    instances = [instance for instance in found if isinstance(instance, Instance)]
    for instance in instances:
        facts = (instance.fact,)
        if instance.meets_narrower_rule:
            yield Withheld("the case also meets a narrower rule")
            continue
        if open_question := _open_question(instance):
            yield Candidate(facts, partial(_what_follows, instance, *open_question), "outcome")
        for closed in _closed_questions(instance, len(instances)):
            yield Candidate(facts, partial(_does_it_follow, instance, closed), closed.side, closed.side)


def _instance(context: Context, fact: Fact) -> Instance | Withheld:
    statement = fact.statement
    if statement is None or statement.clause is None:
        return LEANS
    outcome = statement.clause.statement
    if fault := fault_of(fact, statement, outcome if statement.clause.negated else gist(outcome)):
        return fault
    if is_taken_back(context.index.document.text, fact):
        return HAS_EXCEPTION
    if (duty := duty_of(statement.clause, english())) and is_truism(duty.force, f"{duty.who} {duty.action}"):
        return TRUISM
    if _is_unsure(statement):
        return Withheld("the rule only says what may happen")
    if _only_reports(statement, statement.clause):
        return Withheld("the sentence reports, and lays down no rule")
    if statement.clause.predicate in cues.EMPTY_OUTCOMES:
        return Withheld("the rule does not say what is begun or gone on with")
    if _only_points_the_way(statement.clause):
        return Withheld("the rule only points to other text, or assigns a role")
    condition, amount = statement.condition, None
    if statement.threshold and (inside := well_inside(statement.threshold)):
        concrete = with_amount(condition, statement.threshold, inside.text)
        condition, amount = (concrete, inside) if concrete else (condition, None)
    if statement.trigger == "phrase" and statement.condition == statement.title:
        condition = phrases.FOR_CASE.format(case=condition)
    if statement.trigger == "subject":
        return Instance(context, fact, statement, replace(statement.clause, subject=tidy(condition)), "", amount)
    return Instance(context, fact, statement, statement.clause, main_case(condition), amount)


def _is_unsure(statement: Statement) -> bool:
    """A chance, or what happens to nobody, gives nothing firm to ask."""
    clause, language = statement.clause, english()
    if clause is None or language.match("no_subject", clause.subject):
        return True
    duty = duty_of(clause, language)
    return clause.auxiliary in cues.CHANCE_MODALS and not (duty and duty.force)


def _only_reports(statement: Statement, clause: Clause) -> bool:
    """Without a duty, a closing `when` mostly describes the last noun, and `it is vital that` is a remark."""
    is_loose = statement.condition.startswith("when ") and closes_with_condition(statement)
    is_remark = clause.subject == "it" and re.match(r"\w+ that ", clause.rest)
    is_far_off = is_loose and clause.verb and len(clause.rest.split()) > MOST_WORDS_BEFORE_WHEN
    if is_remark or ((is_far_off or cues.SWEEPING.search(clause.subject)) and not duty_of(clause, english())):
        return True
    return bool(cues.NARRATING.fullmatch(f"{clause.verb} {clause.rest}"))


def _only_points_the_way(clause: Clause) -> bool:
    is_pointer = not clause.verb and bool(cues.POINTING.match(clause.rest))
    return is_pointer or bool(english().match("answerable", clause.rest))


def _outcome(clause: Clause) -> str:
    return gist(tidy(clause.predicate))


def _has_one_outcome(instance: Instance) -> bool:
    """Whether the case alone says enough for the outcome to be the one thing that a reader would answer."""
    clause, trigger = instance.clause, instance.statement.trigger
    if clause.negated or " as well as " in clause.rest or (trigger == "purpose" and not instance.duty):
        return False
    if trigger == "subject":
        return instance.amount is not None
    # Nothing happens to "a warning" before it is given, and "avoid the quay in fog" is one of many things to do.
    is_aside = not clause.verb and closes_with_condition(instance.statement)
    if is_aside or (not instance.duty and re.match(r"an? |you$", clause.subject)):
        return False
    # Many things are to be done "when berthing" or "for night crossings".
    if cues.ONGOING_CASE.match(instance.condition) and not instance.amount:
        return False
    if trigger == "phrase" or re.match(r"when " if clause.subject == "you" else r"when \w+ing ", instance.condition):
        return False
    return clause.subject != "you" or stands_alone(instance.condition, english())


def _open_question(instance: Instance) -> tuple[Sequence[str], str] | None:
    """The phrasings, and the few words that answer them."""
    clause, duty = instance.clause, instance.duty
    if not _has_one_outcome(instance):
        return None
    if (
        duty
        and duty.force in phrases.WHAT_TO_DO
        and not duty.action.startswith(("be ", "have ", "receive ", "always "))
    ):
        forms, answer = phrases.WHAT_TO_DO[duty.force], gist(tidy(duty.action))
        # What a permission is for is as good an answer as the way to use it.
        is_one_use = answer == tidy(duty.action) and not values_of(answer, english())
        if not is_person(instance.party, english()) or (duty.force == "may" and not is_one_use):
            return None
    elif english().match("passive", f"{clause.verb} {clause.rest}"):
        # Only what the case is about has one fate in it.
        if clause.subject not in ("it", "they") and not content_of(clause.subject) <= content_of(
            instance.statement.condition
        ):
            return None
        forms, answer = phrases.WHAT_HAPPENS_TO, _outcome(clause).removeprefix("be ")
    elif instance.condition and not duty and clause.auxiliary in ("does", "do", "will"):
        is_later = follows_a_sentence(instance.context.index.document.text, instance.fact)
        if is_later or closes_with_condition(instance.statement) or not stands_alone(instance.condition, english()):
            return None
        forms, answer = phrases.WHAT_HAPPENS, gist(tidy(clause.statement))
    else:
        return None
    is_short = (
        len(answer.split()) <= MOST_ANSWER_WORDS
        and not re.search(" (?:or|that) ", answer)
        and not cues.UNSPECIFIED.search(answer)
        and not cues.UNCLEAR_ACTION.search(answer)
    )
    says_more = content_of(answer) - content_of(f"{instance.statement.condition} {clause.subject}")
    return (about_party(forms, tidy(clause.subject)), answer) if is_short and len(says_more) > 1 else None


def _closed_questions(instance: Instance, rules: int) -> Iterator[Stance]:
    """Each with its phrasings and its claim filled in."""
    clause, duty = instance.clause, instance.duty
    if duty and not (states_need(clause, duty.action) and not is_person(duty.who, english())):
        who, action = tidy(duty.who), tidy(duty.action)
        if cues.UNCLEAR_ACTION.search(action):
            return
        action = action if clause.negated else gist(action)
        for stance in stances_to_ask(Duty(instance.party, duty.force, action), clause, instance.fact.id, rules):
            claim = stance.about(who, action)
            yield Stance(tuple(asked(stance.forms, who, action)), claim, stance.side)
        return
    subject, predicate = tidy(clause.subject), tidy(clause.predicate) if clause.negated else _outcome(clause)
    if not clause.verb or cues.UNCLEAR_ACTION.search(predicate):
        return
    claim = f"{subject} {clause.auxiliary} {predicate}" if clause.negated else gist(tidy(clause.statement))
    forms = (f"{clause.auxiliary} {main_subject(subject)} {predicate}", phrases.IS_THE_CASE.format(claim=claim))
    yield Stance(forms, claim, "no" if clause.negated else "yes")


def _what_follows(instance: Instance, cores: Sequence[str], answer: str) -> Question:
    def derive() -> list[str]:
        outcomes = [rule.clause for rule in instance.rules() if rule.clause]
        return [answer if is_same(clause) else clause.statement for clause in outcomes]

    def is_same(other: Clause) -> bool:
        """ "The mate or the cook logs it" has all the words of "the mate logs it", and is another outcome."""
        is_anothers = " or " in other.subject and other.subject != instance.clause.subject
        return content_of(answer) <= content_of(other.statement) and not is_anothers

    wording = worded(instance.context.place(instance.fact), *instance.questions(cores))
    expected = Answer(kind="text", accept=(answer,), aliases=instance.context.index.alias_groups(answer))
    return Question(wording, expected, _stated(instance), derive, (instance.fact,), fixed=_fixed(instance))


def _does_it_follow(instance: Instance, closed: Stance) -> Question:
    side = closed.side

    def derive() -> list[str]:
        outcomes = [rule.clause for rule in instance.rules() if rule.clause]
        same = [clause for clause in outcomes if _outcome(clause) == _outcome(instance.clause)]
        opposite = "no" if side == "yes" else "yes"
        stance = (instance.clause.auxiliary, instance.clause.negated)
        return [side if (clause.auxiliary, clause.negated) == stance else opposite for clause in same]

    wording = worded(instance.context.place(instance.fact), *instance.questions(closed.forms))
    expected = Answer(kind="boolean", accept=(side,), claim=closed.claim)
    reference = f"{side.title()}. {_stated(instance)}"
    return Question(wording, expected, reference, derive, (instance.fact,), fixed=_fixed(instance))


def _stated(instance: Instance) -> str:
    return sentence(tidy(instance.clause.statement))


def _fixed(instance: Instance) -> tuple[str, ...]:
    return (instance.amount.text,) if instance.amount else ()


GENERATOR = Generator("conditional", "rule with a condition and an outcome", candidates)
