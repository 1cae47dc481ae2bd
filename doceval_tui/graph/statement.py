"""What the extractors of running text know about a fact beyond its triple."""

from typing import Literal

from doceval_tui.documents.memory import immutable
from doceval_tui.values.quantity import Quantity

Trigger = Literal["", "if", "only_if", "unless", "purpose", "subject", "phrase"]


@immutable
class Clause:
    """One clause, in parts that make a statement or a question. No part has a capital that only opens a sentence."""

    subject: str
    """`you` for an imperative."""
    verb: str
    """The finite verb as written: `are`, `SHALL`, `expires`. Empty for an imperative."""
    rest: str
    """What follows the verb and its `not`, without a closing condition."""
    auxiliary: str
    """What opens the question: `are`, `shall`, `does`."""
    predicate: str
    """What follows the subject in the question: `expire after one year`."""
    negated: bool = False
    opening: str = ""
    """A phrase before the subject that is no condition, such as `for new accounts`."""
    guessed: bool = False
    """Its verb could also be read as a noun."""

    @property
    def statement(self) -> str:
        """Without its opening and its full stop."""
        if not self.verb:
            return f"do not {self.rest}" if self.negated else self.rest
        verb = self.verb
        if self.negated:
            verb = "cannot" if verb == "can" else f"{verb} NOT" if verb.isupper() else f"{verb} not"
        return f"{self.subject} {verb} {self.rest}".strip().replace(" , ", ", ")

    @property
    def question(self) -> str:
        """Whether it holds, asked without `not`, its opening or a question mark."""
        return f"{self.auxiliary} {self.subject} {self.predicate}".strip()


@immutable
class Statement:
    sentence: str
    """The whole statement as a reader sees it, with its list's lead-in where it needs one."""
    threshold: Quantity | None = None
    """The number in a rule's condition. Its bound says whether it is inclusive."""
    position: int = 0
    """The place of a step or member in its list, from 0."""
    closed: bool = False
    """The list names every member, so absence from it means no."""
    clause: Clause | None = None
    """The clause that holds the value, the duty or the rule's outcome; for a member, the lead-in."""
    slot: tuple[int, int] | None = None
    """Where `sentence` has the value, without the words of its bound."""
    counted: str = ""
    """What a number counts, where that is more than a unit: `invalid attempts`."""
    standalone: bool = True
    """False where it leans on other text: a pronoun, `this limit`, `the following`, `as above`."""
    condition: str = ""
    """When it holds, with the word that says so: `if the card is lost`."""
    trigger: Trigger = ""
    """How the condition is put: `purpose` is `to enrol, you must`; `subject` is `claims over $50 need`."""
    exception: str = ""
    """When it does not hold, with the word that says so: `unless a director agrees`."""
    title: str = ""
    """The name of a procedure, the lead-in of a list, or the label that a sentence stands under."""
    negated: bool = False
    """The lead-in says that its members are not included."""
    implied: bool = False
    """No word states the force of the policy: it is an imperative or a plain statement."""
    partial: bool = False
    """An item of the list could not be read as a member."""
    branching: bool = False
    """The step is a decision, has steps of its own or may be skipped, so the next one listed need not come next."""
    jumps: bool = False
    """The step sends the reader to another by name, so even the order of those around it may differ."""
