"""A `policy` fact in the parts that a question needs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from doceval_tui.cases.generation.protocol import GIVEN_AWAY, Withheld
from doceval_tui.cases.generation.statements import cues, phrases
from doceval_tui.cases.generation.statements.context import Context, Words, content_of
from doceval_tui.cases.generation.statements.leaning import (
    has_loose_it,
    is_a_bare_item,
    lacks_antecedent,
    loses_condition,
    points_back,
)
from doceval_tui.cases.generation.statements.situations import is_full_condition
from doceval_tui.cases.generation.statements.soundness import is_sound
from doceval_tui.cases.generation.statements.voice import about_party, first_person, gist, main_case, tidy
from doceval_tui.cases.generation.wording import without_number
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.policies import is_person
from doceval_tui.graph.prose.quantities import values_of
from doceval_tui.graph.prose.words import is_verb
from doceval_tui.graph.statement import Clause, Statement

MOST_ACTION_WORDS = 26
EVERYONE = "everyone"
LEANS = Withheld("the sentence does not stand alone")
TANGLED = Withheld("the sentence is too involved to turn into a question")
HAS_EXCEPTION = Withheld("the rule has an exception")


@dataclass(frozen=True, slots=True)
class Ruling:
    fact: Fact
    statement: Statement
    clause: Clause
    who: str
    action: str
    """Without its condition."""

    @property
    def force(self) -> str:
        return self.fact.relation

    @property
    def is_on_a_thing(self) -> bool:
        """`Smoking is prohibited` has no action to put after `may`."""
        return self.fact.head == EVERYONE and self.clause.subject not in ("it", EVERYONE)

    @property
    def is_a_need(self) -> bool:
        return states_need(self.clause, self.action)

    @property
    def opening(self) -> str:
        return tidy(self.clause.opening)

    @property
    def condition(self) -> str:
        return main_case(self.statement.condition)

    @property
    def words(self) -> Words:
        return _words(self.fact)

    @property
    def thing(self) -> str:
        return tidy(self.clause.subject)

    @property
    def claim(self) -> str:
        return f"{self.who} {phrases.FORCE_WORDS[self.force]} {self.action}"

    def asked(self, forms: Sequence[str]) -> list[str]:
        if forms == phrases.IS_REQUIRED and self.is_a_need:
            return about_party(
                phrases.IS_NEEDED, self.who, do=self.clause.auxiliary, need=tidy(gist(self.clause.predicate))
            )
        questions = asked(forms, self.who, self.action)
        return (
            [re.sub("^may ", "can ", question) for question in questions]
            if self.clause.auxiliary == "can"
            else questions
        )


def states_need(clause: Clause, action: str) -> bool:
    """`Night sailings require a pilot` is asked with its own verb."""
    return clause.auxiliary in ("do", "does") and action.startswith("have ") and "have" not in clause.predicate


def asked(forms: Sequence[str], who: str, action: str) -> list[str]:
    forms = phrases.FOR_ME.get(tuple(forms), forms) if who == "you" else forms
    return about_party(forms, who, action=first_person(action.removeprefix("always ")))


def fault_of(fact: Fact, statement: Statement, *words: str) -> Withheld | None:
    """Why no question should be made of these words of a statement."""
    opening = statement.clause.opening if statement.clause else ""
    text = tidy(" ".join((opening, *words)))
    if not statement.standalone or cues.PUBLISHER.search(f"{text} {statement.condition}"):
        return LEANS
    if (
        points_back(fact, statement)
        or loses_condition(statement)
        or is_a_bare_item(fact, statement)
        or has_loose_it(statement)
    ):
        return LEANS
    if statement.clause and not statement.clause.verb and cues.OPTION_NAME.fullmatch(statement.title):
        return Withheld("the imperative says what an option does")
    if cues.EXAMPLE_HEADING.match(without_number(fact.source.section)):
        return Withheld("the sentence belongs to an example")
    if statement.condition and (not is_full_condition(statement) or lacks_antecedent(statement)):
        return LEANS
    if statement.exception or statement.trigger == "unless":
        return HAS_EXCEPTION
    if statement.clause and cues.HEDGE.search(f"{opening} {statement.clause.rest} {statement.condition}"):
        return HAS_EXCEPTION
    if statement.clause and _only_describes(statement, statement.clause):
        return Withheld("the sentence tells what is possible or to be expected, and lays down no rule")
    if statement.threshold and cues.HOW_LONG.fullmatch(statement.condition.replace(statement.threshold.text, "…")):
        return Withheld("the phrase says how long, and is no condition")
    return TANGLED if _is_tangled(statement, text) else None


def _only_describes(statement: Statement, clause: Clause) -> bool:
    """`The GPS cannot find a wreck` forbids nothing, and `the hull should have dried` asks for nothing."""
    if any(map(cues.UNSURE.search, (clause.opening, clause.statement, statement.condition))):
        return True
    is_someone = is_person(clause.subject.lower(), english())
    if clause.rest.startswith("expected to ") and not is_someone:
        return True
    if clause.verb == "should":
        return not is_someone and bool(cues.FORECAST.match(clause.rest))
    is_ability = clause.verb == "can" and not clause.rest.startswith("be ") and not values_of(clause.rest, english())
    return not is_someone and (is_ability or bool(re.match(r"(?:\w+ly )?able to ", clause.rest)))


def _is_tangled(statement: Statement, text: str) -> bool:
    clause = statement.clause
    if clause is None or not is_sound(statement) or statement.trigger == "only_if":
        return True
    # "Can I leave until noon?" is not the question that "do not leave until noon" answers.
    if (clause.negated or english().match("no_subject", clause.subject)) and " until " in clause.rest.lower():
        return True
    condition = "" if statement.trigger == "subject" else main_case(statement.condition)
    if any(map(cues.TANGLED_CONDITION.search, (condition, clause.opening))):
        return True
    return bool(cues.TANGLED.search(text) or cues.EITHER_OR.search(text))


def ruling_of(fact: Fact) -> Ruling | Withheld:
    statement = fact.statement
    if statement is None or statement.clause is None:
        return LEANS
    limits = len(statement.condition.split()) + len(statement.exception.split())
    words = fact.tail.split()
    action = tidy(" ".join(words[: len(words) - limits]))
    if statement.condition and not fact.tail.endswith(f"{statement.condition} {statement.exception}".strip()):
        return TANGLED
    # The purpose of a prohibition or a permission may be what limits it.
    action = gist(action) if fact.relation in ("must", "should") else action
    verb = action.partition(" ")[0]
    action = action.replace(verb, verb.lower(), 1) if is_verb(verb.lower(), english()) else action
    clause = statement.clause
    who = clause.subject if clause.subject in cues.OBJECT_PRONOUNS else tidy(fact.head)
    who = "you" if fact.head == EVERYONE and clause.subject == "it" else who
    who = "anyone" if who == EVERYONE and fact.relation == "must_not" else who
    if cues.UNCLEAR_ACTION.search(action) or _is_no_duty_of(who, statement, clause):
        return LEANS
    if len(action.split()) > MOST_ACTION_WORDS or (" " not in action and not is_person(who, english())):
        return TANGLED
    if any(_tells_the_rule(name, statement) for name in (without_number(fact.source.section), statement.title)):
        return GIVEN_AWAY
    return fault_of(fact, statement, who, action) or Ruling(fact, statement, clause, who, action)


def _tells_the_rule(heading: str, statement: Statement) -> bool:
    """A question has to name its heading, and "No fires on deck" would answer it."""
    return bool(cues.RULE_AS_HEADING.fullmatch(heading) and content_of(heading) & content_of(statement.sentence))


def _is_no_duty_of(who: str, statement: Statement, clause: Clause) -> bool:
    if not clause.verb and statement.sentence.startswith("Does "):
        return True
    # "The app allows guests to pay" tells what the app does.
    if re.match(r"allows?$|permits?$", clause.verb) and clause.subject != "we":
        return True
    # "For pilots, we recommend a tide table" does not speak to every reader.
    if who == "you":
        return clause.opening.startswith("for ") and any(
            is_person(word, english()) for word in clause.opening.split()[1:2]
        )
    # "A permit is required to moor" says what the permit is for.
    return bool(re.match(r"required to (?!be |have )", clause.rest)) and not is_person(who, english()) and who.islower()


def forces_for(context: Context, ruling: Ruling) -> list[str]:
    """The force of every policy, in the place that the question names, on the same party, action and condition."""
    return [other.relation for other in context.beside(ruling.fact) if _words(other) == ruling.words]


def _words(fact: Fact) -> Words:
    opening = fact.statement.clause.opening if fact.statement and fact.statement.clause else ""
    return content_of(f"{opening} {fact.head} {fact.tail}")
