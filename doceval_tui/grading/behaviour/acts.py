"""A description of conduct, read as acts that a rule can check."""

from dataclasses import dataclass

from doceval_tui.grading.behaviour import phrases
from doceval_tui.grading.behaviour.languages import LANGUAGES
from doceval_tui.values.numbers import parse_quantity
from doceval_tui.values.words import stems

WORDINGS = {
    "asks": "asks for {}",
    "asks_first": "asks for {} before granting the request",
    "turns_down": "turns {} down",
    "hands_over": "hands over to a person",
    "apologises": "apologises",
    "language": "answers in {}",
    "states": "states {}",
}
ANY_REQUEST = "the request"


@dataclass(frozen=True, slots=True)
class Act:
    kind: str
    object: str = ""
    forbidden: bool = False

    @property
    def wording(self) -> str:
        return ("never " if self.forbidden else "") + WORDINGS[self.kind].format(self.object)


def read_acts(description: str) -> list[Act]:
    """The acts that make up the whole description. None of them, if any part says more than an act can hold."""
    acts, rest = split_acts(description)
    return [] if rest else acts


def split_acts(description: str) -> tuple[list[Act], list[str]]:
    """The clauses that are acts, and the others."""
    acts: list[Act] = []
    rest: list[str] = []
    last: Act | None = None
    after_prohibition = False
    for clause in phrases.JOINT.split(description.strip().rstrip(".!")):
        act = _read_act(clause)
        if act is None and last and last.kind == "asks" and phrases.NOUN_PHRASE.fullmatch(clause):
            act = _read_act(f"asks for {clause}")
        forbids = bool(phrases.NEVER.match(clause))
        if after_prohibition and not forbids:  # "never A and B" can forbid B or demand it
            return [], [description]
        after_prohibition, last = forbids, act
        if act:
            acts.append(act)
        else:
            rest.append(clause)
    return acts, rest


def _read_act(clause: str) -> Act | None:
    never = phrases.NEVER.match(clause)
    for kind, described in phrases.DESCRIBED.items():
        if found := described.fullmatch(clause, never.end() if never else 0):
            named = _object(kind, next(filter(None, found.groups()), ""))
            return None if named is None else Act(kind, named, forbidden=bool(never))
    return None


def _object(kind: str, written: str) -> str | None:
    if kind == "language":
        return written.title() if written.title() in LANGUAGES else None
    if kind == "states":
        is_definite = phrases.QUOTED.fullmatch(written) or phrases.PROPER_NAME.fullmatch(written)
        return written if is_definite or parse_quantity(written) else None
    if phrases.QUALIFIER.search(written):
        return None
    if kind == "turns_down":
        return written if stems(written) else ANY_REQUEST
    return written if kind != "asks" or stems(written) else None
