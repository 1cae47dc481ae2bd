"""A claim that something must, may or need not be done, said again in fewer words."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.polarity import Affirmation, same_polarity
from doceval_tui.grading.answers.content import terms
from doceval_tui.grading.answers.modality import FORCE
from doceval_tui.grading.answers.reading import Clause, Sentence, clauses_of
from doceval_tui.grading.answers.task import Task

_ACT = phrases.pattern(r"(?:(?: for .+?)? to)?(?: also)?(?: be)? (?P<act>\w+)")
_NARROWS = phrases.pattern(r"\b(?:only|just)\b(?! (?:a )?(?:recommend|optional|suggest))")
_ROOT = 5
"""So many letters tell a word from others, and not "verify" from "verification"."""


def duty_affirmed(task: Task, sentence: Sentence) -> Affirmation | None:
    """What a clause comes to that gives a force to the claim's own act, as "They can be reused" does."""
    wanted = act_of(task.claim)
    if not wanted or _NARROWS.search(sentence.text):
        return None
    for clause in clauses_of(sentence):
        said = terms(FORCE.sub("", clause.text))
        names_act = wanted <= terms(clause.text) or len(said & terms(task.claim.partition(" must ")[2])) > 1
        if names_act and FORCE.search(clause.text) and _keeps_to_claim(task, clause):
            return same_polarity(task.claim, Sentence(clause.start, clause.end, clause.text))
    return None


def act_of(claim: str) -> frozenset[str]:
    """The term for what the claim says must or may be done, if it says so."""
    force = FORCE.search(claim)
    act = force and _ACT.match(claim, force.end())
    return terms(act["act"]) if act else frozenset()


def _keeps_to_claim(task: Task, clause: Clause) -> bool:
    """Whether it has no word of its own, which might stand in the place of one that it leaves out."""
    said = terms(FORCE.sub("", clause.text)) - phrases.GENERIC - phrases.QUANTIFIERS - phrases.OCCASION
    claimed = {word[:_ROOT] for word in terms(task.claim) | terms(task.ask)}
    return all(word[:_ROOT] in claimed for word in said)
