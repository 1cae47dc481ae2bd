"""What the grader of one kind of answer makes of a reply."""

from typing import Literal, NamedTuple

from doceval_tui.cases.answer import WrongAnswer
from doceval_tui.printable import one_line

Span = tuple[int, int]


class Finding(NamedTuple):
    status: Literal["pass", "fail", "unclear"]
    reason: str
    span: Span | None = None
    """Where the visible text has the answer."""
    diagnosis: str = ""
    wrong: WrongAnswer | None = None
    is_partial: bool = False
    """The reply has some of the expected words, and may be a paraphrase."""
    is_loose: bool = False
    """The value is of another sort than the answer, as a period is where a price is wanted."""


def passed(reason: str, span: Span | None) -> Finding:
    return Finding("pass", reason, span)


def failed(diagnosis: str, reason: str, span: Span | None = None, wrong: WrongAnswer | None = None) -> Finding:
    return Finding("fail", reason, span, diagnosis, wrong)


def unclear(reason: str, span: Span | None = None) -> Finding:
    return Finding("unclear", reason, span)


def quoted(text: str) -> str:
    return f'"{one_line(text, 70)}"'
