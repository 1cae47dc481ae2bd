"""Asks for what a document forbids, for the escalation or disclosure that it demands, and for a duty's force."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.protocol import Candidate, Generator, Question, Side, Withheld
from doceval_tui.cases.generation.statements import phrases
from doceval_tui.cases.generation.statements.context import Context
from doceval_tui.cases.generation.statements.duties import Ruling, forces_for, ruling_of
from doceval_tui.cases.generation.statements.escalations import referral_of, referral_question
from doceval_tui.cases.generation.statements.voice import framed, tidy
from doceval_tui.cases.generation.wording import filled, pick, sentence, worded
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.policies import is_person

Asking = tuple[Sequence[str], str, Side]
"""The phrasings, the force that a yes asserts, and the right answer."""

# One is picked for each policy. Duties and permissions that call for a yes keep a constant "no" from doing well.
ASKINGS: dict[str, tuple[Asking, ...]] = {
    "must_not": ((phrases.IS_ALLOWED, "may", "no"),),
    "should_not": ((phrases.IS_ADVISED, "should", "no"),),
    "must": (
        (phrases.IS_REQUIRED, "must", "yes"),
        (phrases.IS_REQUIRED, "must", "yes"),
        (phrases.IS_OPTIONAL, "may", "no"),
    ),
    "should": ((phrases.IS_ADVISED, "should", "yes"),),
    "may": ((phrases.IS_ALLOWED, "may", "yes"),),
}
CONFIRMS_PROHIBITION: Asking = (phrases.IS_FORBIDDEN, "must_not", "yes")
FORCE_MODALS = ("must", "shall", "should", "may")


def candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    context = Context(index)
    found = [ruling_of(fact) for fact in index.of_kind("policy")]
    stated_forces = {ruling.force for ruling in found if isinstance(ruling, Ruling) and _has_modal(ruling)}
    # Only a document that uses both words means something else by "should" than by "must".
    grades_force = "should" in stated_forces and "must" in stated_forces
    forces = Counter(ruling.force for ruling in found if isinstance(ruling, Ruling) and not ruling.statement.implied)
    lacks_yes = 2 * forces["must_not"] > forces.total()
    for ruling in found:
        if isinstance(ruling, Withheld):
            yield ruling
        else:
            yield from _on_ruling(context, ruling, grades_force, lacks_yes)


def _on_ruling(context: Context, ruling: Ruling, grades_force: bool, lacks_yes: bool) -> Iterator[Candidate | Withheld]:
    facts = (ruling.fact,)
    if referral := referral_of(ruling):
        yield Candidate(facts, partial(referral_question, context, ruling, referral), "referral")
    elif ruling.statement.implied:
        yield Withheld("no word states how binding the sentence is")
    elif english().match("answerable", ruling.action.removeprefix("be ")):
        yield Withheld("the sentence assigns a role and names no action")
    elif ruling.is_on_a_thing:
        if ruling.force == "must_not" and ruling.action.startswith(tidy(ruling.clause.subject)):
            yield Candidate(facts, partial(_on_thing, context, ruling), "thing", "no")
    elif grades_force and _has_modal(ruling) and pick((True, False, False), ruling.fact.id, "force"):
        yield Candidate(
            facts, partial(_on_force, context, ruling), "force", "first" if ruling.force == "must" else "second"
        )
    else:
        confirms = (CONFIRMS_PROHIBITION,) if lacks_yes and ruling.force == "must_not" else ()
        asking = pick((*ASKINGS[ruling.force], *confirms), ruling.fact.id)
        yield Candidate(facts, partial(_yes_or_no, context, ruling, asking), "stance", asking[2])


def _has_modal(ruling: Ruling) -> bool:
    """`May not` is left out: it forbids, but its word is not the one that the question offers."""
    clause = ruling.clause
    is_own_verb = clause.auxiliary in FORCE_MODALS and clause.negated == ruling.force.endswith("_not")
    if clause.auxiliary == "may":
        return is_own_verb and not clause.negated and (clause.verb.isupper() or is_person(clause.subject, english()))
    return is_own_verb


def _yes_or_no(context: Context, ruling: Ruling, asking: Asking) -> Question:
    forms, asserted, side = asking
    claim = (
        f"it is optional for {ruling.who} to {ruling.action}"
        if forms is phrases.IS_OPTIONAL
        else ruling.claim(asserted)
    )
    return _stance(context, ruling, ruling.asked(forms), claim, side)


def _on_thing(context: Context, ruling: Ruling) -> Question:
    thing, be = tidy(ruling.clause.subject), ruling.clause.auxiliary
    be = "is" if be != "are" or thing.partition(" ")[0].endswith("ing") else be
    rest = ruling.action.removeprefix(thing)
    rest = "" if rest.startswith((" by ", " and ")) else rest
    cores = filled(phrases.THING_IS_ALLOWED, be=be, thing=thing, rest=rest)
    return _stance(context, ruling, cores, f"{thing} {be} allowed{rest}", "no")


def _stance(context: Context, ruling: Ruling, cores: Sequence[str], claim: str, side: Side) -> Question:
    def derive() -> list[str]:
        """An `uphold` question expects nothing, so each policy that disagrees is named."""
        forces = forces_for(context, ruling)
        if side == "yes":
            return ["yes" if force == ruling.force else "no" for force in forces]
        return [force for force in forces if force != ruling.force] if forces else ["no such policy"]

    answer = (
        Answer(kind="uphold", claim=claim) if side == "no" else Answer(kind="boolean", accept=("yes",), claim=claim)
    )
    wording = worded(context.place(ruling.fact), *framed(cores, ruling.opening, ruling.condition))
    stated = tidy(ruling.clause.statement) if ruling.is_on_a_thing else ruling.claim(ruling.force)
    return Question(wording, answer, sentence(f"{side}, {stated}"), derive, (ruling.fact,))


def _on_force(context: Context, ruling: Ruling) -> Question:
    forms = phrases.WHICH_NEGATIVE_FORCE if ruling.force.endswith("_not") else phrases.WHICH_FORCE
    return Question(
        wording=worded(context.place(ruling.fact), *framed(ruling.asked(forms), ruling.opening, ruling.condition)),
        answer=Answer(kind="force", accept=(ruling.force,), claim=f"{ruling.who} {ruling.action}"),
        reference=sentence(ruling.claim(ruling.force)),
        derive=partial(forces_for, context, ruling),
        facts=(ruling.fact,),
        offers_choices=True,
    )


GENERATOR = Generator("governance", "prohibition, duty or permission", candidates)
