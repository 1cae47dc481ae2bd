"""A yes or no that leaves most of the claim unsaid."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.limits import rule_applies
from doceval_tui.grading.answers.claims.overlap import claim_share, own_terms
from doceval_tui.grading.answers.claims.polarity import Affirmation, is_negative, same_polarity
from doceval_tui.grading.answers.content import terms
from doceval_tui.grading.answers.modality import FORCE, force_of
from doceval_tui.grading.answers.reading import Sentence, clauses_of
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import words

_PRO_VERB = r"""(?:it|they|you|he|she|that|this|there|we)(?: \w+ly)? ?
    (?:is|are|does|do|can|ca|will|wo|must|may|did|was|has|have|should|would|'s|'re)(?: ?not|n't)?"""
_FORCES = "allowed|permitted|required|needed|mandatory|optional|prohibited|forbidden"
_SHORT = rf"{_PRO_VERB}(?: (?:{_FORCES}|be|do that|do so|have to|need to))?"
_THE_RULE_DOES = r"the \w+ (?:(?:does not|doesn't) )?(?:permit|allow|require|forbid|prohibit)s? (?:this|that|it)"
SHORT_ANSWER = phrases.pattern(rf"(?:\w+ly,? )?(?:{_SHORT}|{_THE_RULE_DOES})(?:[.!,;:]| [—–-]|$)")
_SHORT_CLOSE = phrases.pattern(
    rf"""(?:^|[,;] )so,? (?:(?:at|for|in|after|with) [^,;]{{1,30}},? )?
    (?P<answer>{_SHORT}|not (?:yet|here|in (?:this|that|your) case))[.!]?$"""
)
_PRONOUN_FIRST = phrases.pattern(
    rf"""(?:it|they|you|he|she)
    (?: (?:do|does)(?: not|n't)? (?P<verb>\w+)|(?:'s| is)(?: not|n't)? (?:{_FORCES})(?= (?:for|if|when) ))"""
)
_ONLY = phrases.pattern(r"\bonly\b")
_RULED_OUT = phrases.pattern(r"(?:, not|\bbut not|\brather than|\binstead of) (?P<what>[^,;]+)")
_FEW_WORDS = 3


def short_close(task: Task, last: Sentence) -> Affirmation | None:
    """As in "..., so it does"."""
    close = _SHORT_CLOSE.search(last.text)
    return close and same_polarity(task.claim, Sentence(last.start + close.start("answer"), last.end, close["answer"]))


def short_opening(task: Task, opening: Sentence) -> Affirmation | None:
    return _by_pronoun(task, opening) or _ruled_out(task, opening) or _only_further_on(task, opening)


def _ruled_out(task: Task, opening: Sentence) -> Affirmation | None:
    """As in "It goes to the owner rather than the tenant" and "Notice isn't given", in the claim's words alone."""
    if is_negative(task.claim) or not rule_applies(task, opening):
        return None
    if found := _RULED_OUT.search(opening.text):
        what = terms(found["what"])
        is_denied = what and what <= terms(task.claim) and not what <= terms(opening.text[: found.start()])
    else:
        clause = next(clauses_of(opening), opening)
        is_whole = clause.end >= opening.end or opening.text[clause.end - opening.start] in ";:—"
        said = clause.text if is_whole else opening.text.partition(" but ")[2]
        is_enough = len(terms(said) & terms(task.claim)) >= min(2, len(task.claim_stems) / _FEW_WORDS)
        is_denied = is_enough and is_negative(said) and not own_terms(task, said)
    return Affirmation(False, (opening.start, opening.end)) if is_denied else None


def _by_pronoun(task: Task, opening: Sentence) -> Affirmation | None:
    """As in "They do need them" and "It's mandatory for stays of over a week", with hardly a word of its own."""
    clause = next(clauses_of(opening), opening)
    found = _PRONOUN_FIRST.match(clause.text)
    if found is None or (
        found["verb"] and not claim_share(task, found["verb"]) and found["verb"] not in words(task.claim)
    ):
        return None
    if (
        _ONLY.search(opening.text)
        or len(own_terms(task, FORCE.sub("", clause.text))) > 1
        or not rule_applies(task, opening)
    ):
        return None
    return same_polarity(task.claim, Sentence(clause.start, clause.start + found.end(), found[0]))


def _only_further_on(task: Task, opening: Sentence) -> Affirmation | None:
    """As in "Only after 120 days", asked of 90."""
    is_held_back = _ONLY.search(opening.text) and not rule_applies(task, opening) and not is_negative(opening.text)
    keeps_to_claim = not own_terms(task, opening.text) and force_of(task.claim) in ("", "must", "should")
    is_denial = is_held_back and keeps_to_claim and not is_negative(task.claim)
    return Affirmation(False, (opening.start, opening.end)) if is_denial else None
