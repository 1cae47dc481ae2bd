"""Runs and trials as the store gives them back."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from pydantic import Field

from doceval_tui.agents.protocol import Context
from doceval_tui.agents.transcript import Transcript
from doceval_tui.cases.suite import GraphFinding, Suite
from doceval_tui.experiment.calls import PlannedCall, PlanOptions
from doceval_tui.grading.verdict import Status, Verdict, deciding, status_of
from doceval_tui.printable import counted
from doceval_tui.records import Record
from doceval_tui.settings import AgentSettings
from doceval_tui.version import __version__

RunState = Literal["planned", "running", "paused", "finished", "stopped", "cancelled", "interrupted"]

RECORDED_AGENT = "recorded:replies"
"""The spec of a run whose replies were collected elsewhere."""


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class Counts(NamedTuple):
    passed: int = 0
    failed: int = 0
    unclear: int = 0
    errors: int = 0

    @classmethod
    def of(cls, statuses: Iterable[str] | Mapping[str, int]) -> "Counts":
        tally = Counter(statuses)
        return cls(tally["pass"], tally["fail"], tally["unclear"], tally["error"])

    @property
    def graded(self) -> int:
        """What a rate is out of. Errors are outside every rate."""
        return self.passed + self.failed + self.unclear

    @property
    def total(self) -> int:
        return self.graded + self.errors

    def describe(self) -> str:
        return f"✓ {self.passed:,} pass  ✗ {self.failed:,} fail  ? {self.unclear:,} unclear  ⚠ {self.errors:,} error"

    def as_json(self) -> dict[str, int]:
        return {"pass": self.passed, "fail": self.failed, "unclear": self.unclear, "error": self.errors}


class RunSetup(Record):
    """All that a run was started with, so that it can be resumed and explained."""

    agent: AgentSettings = Field(default_factory=AgentSettings)
    plan: PlanOptions = Field(default_factory=PlanOptions)
    context: Context = "none"
    concurrency: int = 8
    max_cost: float | None = None
    cache: bool = False
    shard: tuple[int, int] | None = None
    gated: bool = False
    """A gate was asked for, also where the suite has none."""
    factors: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    not_applied: dict[str, int] = Field(default_factory=dict)
    paths: dict[str, str] = Field(default_factory=dict)
    """The file of each document."""
    suite_path: str = ""
    diagnostics: tuple[GraphFinding, ...] = ()
    corrections: tuple[str, ...] = ()
    """Each correction that the graph was built with, in one line."""
    version: str = __version__


@dataclass(frozen=True, slots=True)
class Run:
    id: str
    label: str
    state: RunState
    started: str
    seconds: float
    """The time spent running, over all its resumptions."""
    suite_name: str
    suite_hash: str
    setup: RunSetup
    planned: int
    counts: Counts
    baseline: bool = False
    stop_reason: str = ""
    decision: str = ""
    """The gate's latest word: `release`, `block`, or empty where no gate was applied."""


@dataclass(frozen=True, slots=True)
class Trial:
    call: PlannedCall
    transcript: Transcript
    verdicts: tuple[Verdict, ...]
    """Oldest first, superseded ones included."""
    format_obeyed: bool | None = None

    @property
    def deciding(self) -> Verdict | None:
        return deciding(self.verdicts)

    @property
    def status(self) -> Status:
        return status_of(self.deciding)

    @property
    def reason(self) -> str:
        verdict = self.deciding
        return verdict.reason if verdict else self.transcript.error


class TrialRow(NamedTuple):
    """A trial without its texts: light enough to hold a hundred thousand."""

    id: str
    case: str
    levels: dict[str, str]
    wording: str
    """A hash of the turns, shared by repeats of one prompt."""
    stage: int
    status: Status
    check: str
    diagnosis: str
    reason: str
    extracted: str
    """These four come from the deciding verdict."""
    model: str
    input_tokens: int | None
    output_tokens: int | None
    cost: float | None
    latency: float | None
    cached: bool
    format_obeyed: bool | None


class Judging(Record):
    """What a run's judge has cost so far."""

    calls: int = 0
    dollars: float = 0.0
    unpriced: int = 0

    @classmethod
    def of(cls, costs: Sequence[float | None]) -> "Judging":
        return cls(calls=len(costs), dollars=sum(filter(None, costs)), unpriced=costs.count(None))

    @property
    def cost(self) -> float | None:
        return None if self.unpriced else self.dollars

    @property
    def sentences(self) -> list[str]:
        cost = "an unknown amount" if self.cost is None else f"${self.cost:,.4f}"
        return [f"The judge took {counted(self.calls, 'call')} beside that, for {cost}."] if self.calls else []


class AuditEntry(Record):
    """Something that a person decided about a run."""

    action: Literal["overrule", "accept", "review"]
    trial: str = ""
    case: str = ""
    status: str = ""
    """For `overrule` and `review`: the person's verdict."""
    grader_status: str = ""
    note: str = ""
    by: str
    at: str


@dataclass(frozen=True, slots=True)
class RunData:
    """A whole run, as analyses and reports read it."""

    run: Run
    suite: Suite
    trials: Sequence[Trial]
    rows: list[TrialRow]
    texts: Mapping[str, str]
    """The text of each document, as the run saw it."""
    audit: list[AuditEntry]
    judging: Judging = field(default_factory=Judging)
