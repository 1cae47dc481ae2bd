"""Each place where a reply states the claim or denies it, in the claim's own words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from doceval_tui.grading.answers.amounts import agreement
from doceval_tui.grading.answers.claims.polarity import Affirmation
from doceval_tui.grading.answers.claims.verbatim import Says, framed, gist, said_of, said_of_claim
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.reading import Sentence
from doceval_tui.grading.answers.task import Task

_BOTH_QUOTED = pattern(r'both "(.+)" and "(.+)"')
_SETS_OUT = pattern(r"(?<!correct )\b(?:notes?|claims?|statements?|question) (?:is|are|says?):$")
"""Under such a heading the reply only repeats what it was told."""
_BOTH_ARE = pattern(r"\bboth (?!that\b|statements|claims).{1,80} (?:are|have|stand for) ")
_SHORTEST_STATEMENT = 4
_AND = pattern(" and ")
_HAS_VALUE = pattern(r'(?P<subject>(?:[^"]|"[^"]*")+ (?:is(?! described)|\w+(?= "))) (?P<value>.+)')
_OWNER = pattern(r" (?:for|of|at) .+(?= is )")
_VALUE_START = pattern(r'(?!are)\w+ (?:(?:indeed|actually|also) )?["\d$-]')


class Stand(NamedTuple):
    says: Says
    sentence: Sentence

    @property
    def affirmation(self) -> Affirmation:
        return Affirmation(self.says == "yes", (self.sentence.start, self.sentence.end))


def plain_stands(task: Task, statements: list[Sentence]) -> list[Stand]:
    statements = [sentence for sentence in statements if not _SETS_OUT.search(sentence.heading)]
    if halves := _halves(task):
        return list(_by_halves(task, halves, statements))
    said = ((_said_of_whole(task, sentence.text), sentence) for sentence in statements if task.answer.claim)
    return [Stand(says, sentence) for says, sentence in said if says]


def _said_of_whole(task: Task, text: str) -> Says | None:
    is_of_a_value = task.answer.claimed and task.claim.rstrip('"').endswith(task.answer.claimed.lower())
    return said_of_claim(task, text) or ("no" if is_of_a_value and _is_revalued(task, task.claim, text) else None)


@lru_cache(maxsize=2048)
def _halves(task: Task) -> tuple[str, ...]:
    """The two statements of "both A and B", parted where the question parts them."""
    if quoted := _BOTH_QUOTED.fullmatch(task.claim):
        return quoted.groups()
    asked = task.question.lower()
    seams = _AND.finditer(task.claim) if task.claim.startswith("both ") else ()
    seam = next(
        (found for found in seams if f"that {task.claim[len('both ') : found.start()]} and that " in asked), None
    )
    return (task.claim[len("both ") : seam.start()], task.claim[seam.end() :]) if seam else ()


def _by_halves(task: Task, halves: tuple[str, ...], statements: list[Sentence]) -> Iterator[Stand]:
    """One statement denied is a no. A yes needs both, which may stand in different sentences."""
    granted: set[str] = set()
    for sentence in statements:
        revalued = [half for half in halves if _is_revalued(task, half, sentence.text)]
        if not revalued and _is_revalued(task, _second_as_asked(task), sentence.text):
            revalued = [halves[1]]
        if not revalued and _BOTH_QUOTED.fullmatch(task.claim):
            revalued = [half for half in halves if _is_refigured(task, half, sentence.text)]
        said = {half: said_of(task, half, sentence.text) for half in halves}
        said[halves[1]] = said[halves[1]] or said_of(task, _second_as_asked(task), sentence.text)
        for half, other in permutations(halves):
            said[half] = said[half] or said_of(task, _without_shared_owner(half, other), sentence.text)
        # No more than one of the two is ever false, so a reply that changes both earns no right "no" by it.
        for half in revalued if len(revalued) == 1 or task.expects_yes else ():
            said[half] = said[half] or "no"
        granted = {half for half, says in said.items() if says == "yes" or (half in granted and not says)}
        if "no" in said.values():
            yield Stand("no", sentence)
        elif "unsupported" in said.values():
            yield Stand("unsupported", sentence)
        elif any(said.values()) and len(granted) == len(halves):
            yield Stand("yes", sentence)


def merged_halves(task: Task, statements: list[Sentence]) -> Affirmation | None:
    """As in "both fees are $4", where the claim has two values and the reply only one."""
    parts = [_HAS_VALUE.fullmatch(half) for half in _halves(task)]
    values = [gist(part["value"]) for part in parts if part]
    said = [value for value in values if any(list(gist(s.text).places_of(value)) for s in statements)]
    if len(values) != 2 or len(said) != 1:
        return None
    closing = (
        s for s in statements if _BOTH_ARE.search(s.text) and gist(s.text).terms[-len(said[0].terms) :] == said[0].terms
    )
    return next((Stand("no", sentence).affirmation for sentence in closing), None)


def _second_as_asked(task: Task) -> str:
    """The question may shorten it, as in "its fee is $4", and a reply may follow suit."""
    return task.ask.lower().partition(" and that ")[2].rstrip("?")


def _without_shared_owner(half: str, other: str) -> str:
    """Where both statements are "for maps", a reply may leave that out."""
    owner = _OWNER.search(half)
    return half.replace(owner[0], "") if owner and f"{owner[0]} is " in other else half


def _is_revalued(task: Task, half: str, text: str) -> bool:
    """Whether the sentence has the statement's subject and goes on to another figure or quoted value."""
    parts, said = _HAS_VALUE.fullmatch(half), gist(text)
    subject, value = (gist(parts["subject"]).terms, gist(parts["value"]).terms) if parts else ((), ())
    for end in range(len(subject), len(said.terms)) if value else ():
        if said.terms[end - len(subject) : end] == subject and _VALUE_START.match(text, said.spans[end - 1][0]):
            is_other = not set(value) <= set(said.terms[end : end + 2 * len(value)])
            is_other = is_other and not _is_same_amount(task, half, text[said.spans[end - 1][1] :])
            if is_other and framed(task, text[: said.spans[end - len(subject)][0]]) == "yes":
                return True
    return False


def _is_refigured(task: Task, half: str, text: str) -> bool:
    """Whether the sentence has the statement word for word, but for one figure."""
    wanted, said = gist(half).terms, gist(text)
    starts = (place for place in range(len(said.terms) - len(wanted) + 1) if said.terms[place] == wanted[0])
    for start in starts if len(wanted) > _SHORTEST_STATEMENT and not said.negations else ():
        changed = [(ours, theirs) for ours, theirs in zip(wanted, said.terms[start:], strict=False) if ours != theirs]
        if len(changed) == 1 and all(map(str.isdigit, changed[0])):
            return framed(task, text[: said.spans[start][0]]) == "yes"
    return False


def _is_same_amount(task: Task, half: str, rest: str) -> bool:
    claimed, said = task.key_quantities(half)[-1:], task.quantities_in(rest)[:1]
    return bool(claimed and said) and agreement(said[0], claimed[0]) != "different"
