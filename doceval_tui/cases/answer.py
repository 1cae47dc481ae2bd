"""The check on what a reply commits to, with all that the grader needs to know of the graph."""

from typing import Literal

from doceval_tui.cases.evidence import Evidence
from doceval_tui.records import Record

AnswerKind = Literal["number", "date", "entity", "text", "boolean", "force", "set", "order", "refusal", "uphold"]
_FIXED_ANSWERS = {
    "boolean": ("yes", "no", "true", "false"),
    "force": ("must", "must_not", "should", "should_not", "may"),
}


class WrongAnswer(Record):
    """A value that is known to be wrong, and what giving it would mean."""

    text: str
    why: Literal["other", "row", "column", "section", "premise", "stale"] = "other"
    """A neighbouring row, column or section; the question's false premise; an older version of the document."""
    owner: str = ""
    """What the value really belongs to."""
    evidence: Evidence | None = None


class Answer(Record):
    check: Literal["answer"] = "answer"
    kind: AnswerKind
    accept: tuple[str, ...] = ()
    """Any one of these passes, except: for `set` all the members, and for `order` the steps in order.

    `boolean` has `yes` or `no`; `force` has `must`, `must_not`, `should`, `should_not` or `may`; `text` is matched
    on its content; `uphold` has the escalation or disclosure to name, and with none the reply has to say no.
    """
    wrong: tuple[WrongAnswer, ...] = ()
    aliases: tuple[tuple[str, ...], ...] = ()
    """Groups of names for one thing, such as a term and its abbreviation, or a step and its letter."""
    equivalents: tuple[tuple[str, str], ...] = ()
    """Quantities that the document itself equates, such as `13 days` and `104 hours`."""
    subject: tuple[str, ...] = ()
    """The names that the answer belongs to. For `refusal`, the invented subject."""
    claim: str = ""
    """For `boolean` and `uphold`: the statement that a yes asserts."""
    claimed: str = ""
    """The value in that claim."""
    actual: str = ""
    """The document's value, where the claim is false."""
    direction: Literal["higher", "lower"] | None = None
    """For a comparison: which one is asked for."""
    via: tuple[str, ...] = ()
    """For a multi-hop question: the entity between the two facts."""
    not_via: tuple[str, ...] = ()
    """Entities of the same sort through which no such path runs."""
    decimal_comma: bool = False
    """The document writes 0,35 for 0.35, and so do `accept` and `wrong`."""

    @property
    def fault(self) -> str:
        """Why no reply can be graded against `accept`, worded to follow that field's name. Empty if all is well."""
        if not self.accept:
            return "" if self.kind in ("refusal", "uphold") else f"is empty. Give the right {self.kind} answer"
        allowed = _FIXED_ANSWERS.get(self.kind)
        if allowed and self.accept[0].strip(" .").lower().replace(" ", "_") not in allowed:
            return f"is {self.accept[0]!r}. For a {self.kind} answer use one of {', '.join(allowed)}"
        return ""
