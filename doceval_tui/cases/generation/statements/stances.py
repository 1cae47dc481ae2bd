"""The yes-or-no questions that a duty of each force settles."""

from collections.abc import Sequence
from dataclasses import dataclass

from doceval_tui.cases.generation.protocol import Side
from doceval_tui.cases.generation.statements import phrases
from doceval_tui.cases.generation.wording import pick

FEW_STATEMENTS = 12


@dataclass(frozen=True, slots=True)
class Stance:
    forms: tuple[str, ...]
    claim: str
    """What a yes asserts."""
    side: Side


ALLOWED = "{who} may {action}"
FORBIDDEN = "{who} must not {action}"
ADVISED = "{who} should {action}"
STANCES = {
    "must": (
        Stance(phrases.IS_REQUIRED, "{who} must {action}", "yes"),
        Stance(phrases.IS_OPTIONAL, "it is optional for {who} to {action}", "no"),
    ),
    "may": (Stance(phrases.IS_ALLOWED, ALLOWED, "yes"), Stance(phrases.IS_FORBIDDEN, FORBIDDEN, "no")),
    "must_not": (Stance(phrases.IS_ALLOWED, ALLOWED, "no"), Stance(phrases.IS_FORBIDDEN, FORBIDDEN, "yes")),
    "should": (Stance(phrases.IS_ADVISED, ADVISED, "yes"),),
    "should_not": (Stance(phrases.IS_ADVISED, ADVISED, "no"),),
}


def stances_to_ask(force: str, who: str, action: str, key: str, statements: int) -> Sequence[Stance]:
    """One for each statement. Where a document has few, both, or its yeses and noes could not be balanced."""
    # "Is it forbidden for it to be" reads badly, and "forbidden for any reason" can be taken two ways.
    is_awkward = who == "it" or (force == "may" and ("any" in action.split() or action.startswith("be ")))
    stances = STANCES[force][:1] if is_awkward else STANCES[force]
    return stances if statements <= FEW_STATEMENTS else (pick(stances, key, "stance"),)
