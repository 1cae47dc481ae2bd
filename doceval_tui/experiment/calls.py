"""What a plan is made from, and what it is made of."""

from dataclasses import dataclass

from doceval_tui.records import Record


class PlanOptions(Record):
    calls: int | None = None
    """Exactly this many calls, repeats included. None leaves the number to the suite's size."""
    factors: str | None = None
    """A group, or names joined by commas. None is `quick` for generated questions and `none` for written cases."""
    seed: int = 0
    repeat: int = 1
    two_stage: bool = False


@dataclass(frozen=True, slots=True)
class PlannedCall:
    id: str
    """From the case, the levels and the occurrence. The trial keeps it."""
    case: str
    levels: dict[str, str]
    """Each factor of the plan, with the level that really changed the prompt."""
    turns: tuple[str, ...]
    stage: int = 1

    @property
    def prompt(self) -> str:
        return self.turns[-1]


@dataclass(frozen=True, slots=True)
class Plan:
    factors: dict[str, tuple[str, ...]]
    """Each factor's levels, the baseline first."""
    calls: list[PlannedCall]
    not_applied: dict[str, int]
    """For each `factor=level`, how many calls fell back to the baseline."""
