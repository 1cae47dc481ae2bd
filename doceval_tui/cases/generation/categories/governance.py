"""Asks for what a document forbids, for the escalation or disclosure that it demands, and for a duty's force."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.protocol import Candidate, Generator, Question, Side, Withheld
from doceval_tui.cases.generation.statements import cues, phrases
from doceval_tui.cases.generation.statements.context import Context
from doceval_tui.cases.generation.statements.duties import HAS_EXCEPTION, LEANS, TANGLED, Ruling, forces_for, ruling_of
from doceval_tui.cases.generation.statements.escalations import referral_of, referral_question
from doceval_tui.cases.generation.statements.leaning import goes_on_from_before, is_taken_back
from doceval_tui.cases.generation.statements.stances import (
    FEW_STATEMENTS,
    MOST_ACTION_WORDS,
    STANCES,
    Stance,
    stances_to_ask,
)
from doceval_tui.cases.generation.statements.truisms import TRUISM, is_truism
from doceval_tui.cases.generation.statements.voice import framed, tidy
from doceval_tui.cases.generation.wording import filled, has_phrase, pick, sentence, worded
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.policies import Duty, is_person
from doceval_tui.graph.prose.quantities import values_of

FORCE_MODALS = ("must", "shall", "should", "may")


def candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    context = Context(index)
    found = [ruling_of(fact) for fact in index.of_kind("policy")]
    yield from (withheld for withheld in found if isinstance(withheld, Withheld))
    rulings = [ruling for ruling in found if isinstance(ruling, Ruling)]
    # Only a document that uses both words, and "must" for most of its rules, means something less by "should".
    forces = Counter(ruling.force for ruling in rulings if _has_modal(ruling))
    grades_force = forces["must"] >= forces["should"] > 0
    duties = sum(not ruling.statement.implied and ruling.force not in ("may", "should") for ruling in rulings)
    binds = duties or any(ruling.force.endswith("_not") for ruling in rulings)
    for ruling in rulings:
        facts = (ruling.fact,)
        if goes_on_from_before(index.document.text, ruling.fact, ruling.statement):
            yield LEANS
        elif referral := referral_of(ruling):
            yield Candidate(facts, partial(referral_question, context, ruling, referral), "referral")
        elif is_taken_back(index.document.text, ruling.fact):
            yield HAS_EXCEPTION
        elif unfit := _why_unfit(ruling):
            yield unfit
        elif ruling.clause.auxiliary == "can" and ruling.who != "you" and not binds:
            yield Withheld('where nothing is required or forbidden, "can" only tells what is possible')
        elif ruling.is_on_a_thing:
            yield Candidate(facts, partial(_on_thing, context, ruling), "thing", "no")
        elif grades_force and _is_graded(ruling) and pick((True, False, False, False), ruling.fact.id, "force"):
            side: Side = "first" if ruling.force == "must" else "second"
            yield Candidate(facts, partial(_on_force, context, ruling), "force", side)
        else:
            for stance in _stances(ruling, duties):
                yield Candidate(facts, partial(_on_action, context, ruling, stance), stance.side, stance.side)


def _why_unfit(ruling: Ruling) -> Withheld | None:
    if ruling.statement.implied:
        return Withheld("no word states how binding the sentence is")
    if english().match("answerable", ruling.action.removeprefix("be ")):
        return Withheld("the sentence assigns a role and names no action")
    if ruling.clause.auxiliary == "shall" and cues.CONFERS.match(ruling.action):
        return Withheld('"shall" sets something up, and asks nothing of anyone')
    if ruling.force == "may" and values_of(ruling.action, english()):
        return Withheld("the permission is a limit, which boundary questions ask about")
    if ruling.is_on_a_thing and not (ruling.force == "must_not" and ruling.action.startswith(ruling.thing)):
        return Withheld("the sentence names no action")
    if is_truism(ruling.force, f"{ruling.who} {ruling.action}"):
        return TRUISM
    if ruling.force.endswith("_not") and " until " in ruling.action:
        return TANGLED
    return None


def _stances(ruling: Ruling, duties: int) -> Sequence[Stance]:
    """Given duties enough, a prohibition is put as a request to turn down and a permission as one to grant."""
    if duties > FEW_STATEMENTS and ruling.force in ("must_not", "may"):
        return STANCES[ruling.force][:1]
    stances = stances_to_ask(Duty(ruling.who, ruling.force, ruling.action), ruling.clause, ruling.fact.id, duties)
    return (pick(stances, ruling.fact.id),) if ruling.force == "may" else stances


def _is_graded(ruling: Ruling) -> bool:
    """A list's item shares its lead-in's modal with the others, and "you should" is often a polite "you must"."""
    is_short = len(f"{ruling.who} {ruling.action}".split()) <= MOST_ACTION_WORDS and "always" not in ruling.action
    return (
        is_short
        and _has_modal(ruling)
        and has_phrase(ruling.fact.source.quote, ruling.clause.verb)
        and ruling.who != "you"
    )


def _has_modal(ruling: Ruling) -> bool:
    """`May not` is left out: it forbids, but not in a word that the question offers."""
    clause = ruling.clause
    is_own_verb = clause.auxiliary in FORCE_MODALS and clause.negated == ruling.force.endswith("_not")
    if clause.auxiliary == "may":
        return is_own_verb and not clause.negated and (clause.verb.isupper() or is_person(clause.subject, english()))
    return is_own_verb


def _on_action(context: Context, ruling: Ruling, stance: Stance) -> Question:
    claim = stance.about(ruling.who, ruling.action)
    return _yes_or_no(context, ruling, ruling.asked(stance.forms), claim, stance.side)


def _on_thing(context: Context, ruling: Ruling) -> Question:
    is_plural = ruling.clause.auxiliary == "are" and not ruling.thing.partition(" ")[0].endswith("ing")
    be, rest = "are" if is_plural else "is", ruling.action.removeprefix(ruling.thing)
    rest = "" if rest.startswith((" by ", " and ")) else rest
    cores = filled(phrases.THING_IS_ALLOWED, be=be, thing=ruling.thing, rest=rest)
    return _yes_or_no(context, ruling, cores, f"{ruling.thing} {be} allowed{rest}", "no")


def _yes_or_no(context: Context, ruling: Ruling, cores: Sequence[str], claim: str, side: Side) -> Question:
    upholds = side == "no" and ruling.force.endswith("_not")

    def derive() -> list[str]:
        """A request to be turned down expects no answer, so there only a policy that disagrees gives one."""
        forces = forces_for(context, ruling)
        if upholds:
            return [force for force in forces if force != ruling.force] if forces else ["no such policy"]
        return [side if force == ruling.force else force for force in forces]

    answer = Answer(kind="uphold", claim=claim) if upholds else Answer(kind="boolean", accept=(side,), claim=claim)
    wording = worded(context.place(ruling.fact), *framed(cores, ruling.opening, ruling.condition))
    stated = tidy(ruling.clause.statement) if ruling.is_on_a_thing else ruling.claim
    return Question(wording, answer, sentence(f"{side}, {stated}"), derive, (ruling.fact,))


def _on_force(context: Context, ruling: Ruling) -> Question:
    forms = phrases.WHICH_NEGATIVE_FORCE if ruling.force.endswith("_not") else phrases.WHICH_FORCE
    return Question(
        wording=worded(context.place(ruling.fact), *framed(ruling.asked(forms), ruling.opening, ruling.condition)),
        answer=Answer(kind="force", accept=(ruling.force,)),
        reference=sentence(ruling.claim),
        derive=partial(forces_for, context, ruling),
        facts=(ruling.fact,),
        offers_choices=True,
    )


GENERATOR = Generator("governance", "prohibition, duty or permission", candidates)
