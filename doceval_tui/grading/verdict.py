"""What one check made of one transcript, and how several verdicts add up."""

from collections.abc import Iterable
from typing import Literal

from doceval_tui.cases.checks import Layer
from doceval_tui.cases.evidence import Evidence
from doceval_tui.records import Record

GRADER_VERSION = 4
"""Raise it when a rule changes verdicts, so that a comparison of runs can say that they were marked differently."""
WHOLE_TRIAL = "*"
"""The `check` of a person's verdict on a trial as a whole."""

Status = Literal["pass", "fail", "unclear", "error"]


class Verdict(Record):
    status: Literal["pass", "fail", "unclear", "pending"]
    reason: str
    check: str = ""
    """Names the check within its case, the same in every run: `answer`, `called:get_order`."""
    layer: Layer = "output"
    extracted: str = ""
    reply_span: tuple[int, int] | None = None
    """Where the last reply has the extracted answer."""
    diagnosis: str = ""
    """The kind of failure, such as `neighbouring_row` or `invented_value`."""
    evidence: Evidence | None = None
    """Where the document has the wrong value that was given."""
    retrieval: Literal["miss", "misreading"] | None = None
    unsupported: tuple[str, ...] = ()
    """Quantities and dates added beside the answer that the document does not support."""
    step: int | None = None
    """The offending tool call."""
    source: Literal["rule", "judge", "person"] = "rule"
    grader_version: int = GRADER_VERSION
    by: str = ""
    """The person or judge model."""
    at: str = ""
    """When it was given, in ISO 8601. Empty for a verdict given as the reply arrived."""


def standing(history: Iterable[Verdict]) -> list[Verdict]:
    """The verdict that counts for each check: the latest, except that a person's outranks the others."""
    latest: dict[str, Verdict] = {}
    for verdict in history:
        held = latest.get(verdict.check)
        if held is None or verdict.source == "person" or held.source != "person":
            latest[verdict.check] = verdict
    return list(latest.values())


def deciding(history: Iterable[Verdict]) -> Verdict | None:
    """The verdict that settles a trial: a person's on the whole of it, else the worst."""
    severity = {"fail": 0, "unclear": 1, "pending": 2, "pass": 3}
    return min(standing(history), key=lambda v: (v.check != WHOLE_TRIAL, severity[v.status]), default=None)


def status_of(verdict: Verdict | None) -> Status:
    """A trial's status from its deciding verdict. A trial that got no reply has none."""
    if verdict is None:
        return "error"
    return "unclear" if verdict.status == "pending" else verdict.status
