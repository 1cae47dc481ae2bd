"""A gate's conditions and its decision."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from doceval_tui.cases.gate import Gate
from doceval_tui.store.models import RunData, TrialRow


@dataclass(frozen=True, slots=True)
class Condition:
    name: str
    met: bool
    detail: str
    actions: Sequence[str] = ()
    """What to do where it is not met."""
    rows: tuple[TrialRow, ...] = ()
    """The trials that count against it."""


@dataclass(frozen=True, slots=True)
class Decision:
    run: str
    suite: str
    """Its name, which says so where only a part of it was run."""
    conditions: tuple[Condition, ...]
    accepted: Mapping[str, str]
    """The reason for each failed trial that was accepted."""

    @property
    def unmet(self) -> list[Condition]:
        return [condition for condition in self.conditions if not condition.met]

    @property
    def released(self) -> bool:
        return not self.unmet

    @property
    def word(self) -> str:
        return "release" if self.released else "block"

    @property
    def reasons(self) -> list[str]:
        """Why it is blocked, or else all that was met."""
        return [condition.detail for condition in self.unmet or self.conditions]

    @property
    def blocking(self) -> list[str]:
        """The trials behind the conditions that are not met."""
        return list(dict.fromkeys(row.id for condition in self.unmet for row in condition.rows))

    @property
    def actions(self) -> list[str]:
        return list(dict.fromkeys(action for condition in self.unmet for action in condition.actions))

    def as_json(self) -> dict[str, object]:
        return {
            "run": self.run,
            "suite": self.suite,
            "decision": self.word,
            "reasons": self.reasons,
            "conditions": [{"name": one.name, "met": one.met, "detail": one.detail} for one in self.conditions],
            "blocking": self.blocking,
            "accepted": dict(self.accepted),
        }


def accepted_failures(data: RunData, gate: Gate) -> dict[str, str]:
    """Only a failure can be accepted: of an unclear verdict or an error, nobody knows what would be accepted."""
    by_trial = {entry.trial: entry.note for entry in data.audit if entry.action == "accept"}
    reasons = ((row, by_trial.get(row.id) or gate.accepted.get(row.case)) for row in data.rows if row.status == "fail")
    return {row.id: reason for row, reason in reasons if reason}


def percent(share: float) -> str:
    """Rounded down, so that 84.99% never reads as the 85% that it misses."""
    return f"{int(share * 1000 + 1e-6) / 10:g}%"
