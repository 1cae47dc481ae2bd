"""What a generator of questions provides, and what it hands to the four stages."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.case import Category
from doceval_tui.cases.generation.wording import Wording
from doceval_tui.graph.facts import Fact

if TYPE_CHECKING:
    from doceval_tui.cases.generation.index import FactIndex

Side = Literal["", "yes", "no", "first", "second"]


@dataclass(frozen=True, slots=True)
class Withheld:
    """In place of a question that would be unfair. Counted by its reason, so the reason names no one fact."""

    reason: str


GIVEN_AWAY = Withheld("the question would give its answer away")


@dataclass(frozen=True, slots=True)
class Question:
    wording: Wording
    answer: Answer
    reference: str
    derive: Callable[[], Collection[str]]
    """Asks the graph again, knowing only what the question says, and returns every answer that it finds.

    That has to be one answer, among those accepted; for a set all the members, and for an order the steps in order.
    """
    facts: tuple[Fact, ...]
    """The evidence. The fact that holds the answer comes first."""
    names: tuple[str, ...] = ()
    """The names in the question that may be abbreviated or misspelled, best first."""
    fixed: tuple[str, ...] = ()
    """Words of the question that no factor may respell."""
    offers_choices: bool = False
    """The answer stands in the question, as one of several."""


Written = Question | Sequence[Question] | Withheld
"""Several questions reach one conclusion by different routes. They are linked, and kept or withheld together."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """A question that could be asked. It is cheap to make: nothing is worded until the cap reaches it."""

    facts: tuple[Fact, ...]
    """What it is about. Their ids and `form` give the id of the case, and the first says where in the corpus it is."""
    write: Callable[[], Written]
    form: str = ""
    """Tells it from other candidates about the same facts. It holds no value, so that the id survives an edit."""
    side: Side = ""
    """The right answer, or its position. The cap keeps each side within one of its opposite."""
    key: str = ""
    """Stands in for the ids of the facts, where the question stays the same one as they come and go."""
    preferred: bool = False
    """It has its turn before those of its document that are not."""


@dataclass(frozen=True, slots=True)
class Generator:
    category: Category
    needs: str
    """What a document must have, as in "no questions, since it has no ..."."""
    candidates: Callable[["FactIndex"], Iterable[Candidate | Withheld]]
    """Lazy, and no more than a few for each fact."""
