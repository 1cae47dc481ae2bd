"""Exactly which checks came out differently on the same prompt."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from doceval_tui.analysis.overlap import PromptKey
from doceval_tui.grading.verdict import WHOLE_TRIAL, standing, status_of
from doceval_tui.store.models import Counts, RunData, Trial

Direction = Literal["worse", "better", "different"]


class Sitting(NamedTuple):
    """A trial, and the run that it belongs to."""

    run: str
    trial: Trial


Sittings = dict[PromptKey, list[Sitting]]


class Place(NamedTuple):
    run: str
    trial: str


@dataclass(frozen=True, slots=True)
class Change:
    case: str
    check: str
    """`*` is the trial as a whole: a person overruled it, or the change is in no check that both sides have."""
    levels: dict[str, str]
    direction: Direction
    """`different` where the share of passes is the same, as from `fail` to `unclear`."""
    before: Counts
    after: Counts
    noise: bool
    """Repeats of one set-up disagree here too."""
    before_at: Place
    after_at: Place
    """Two trials that differ, for reading side by side."""
    reason: str
    """Of the one that did not pass."""

    def as_json(self) -> dict[str, object]:
        return {
            "case": self.case,
            "check": self.check,
            "levels": self.levels,
            "direction": self.direction,
            "before": self.before.as_json() | self.before_at._asdict(),
            "after": self.after.as_json() | self.after_at._asdict(),
            "noise": self.noise,
            "reason": self.reason,
        }


class _Outcome(NamedTuple):
    status: str
    reason: str
    place: Place


def sittings_of(runs: Sequence[RunData], prompts: set[PromptKey]) -> Sittings:
    """The trials of each prompt, errors included. A reply from the cache stands only where there is no other."""
    sittings: Sittings = defaultdict(list)
    for data in runs:
        wording_of = {row.id: row.wording for row in data.rows}
        for trial in data.trials:
            if (key := (trial.call.case, wording_of[trial.call.id])) in prompts:
                sittings[key].append(Sitting(data.run.id, trial))
    for key, found in sittings.items():
        fresh = [sitting for sitting in found if not sitting.trial.transcript.cached]
        cached = [sitting for sitting in found if sitting.trial.transcript.cached]
        sittings[key] = fresh if any(sitting.trial.verdicts for sitting in fresh) else fresh + cached[:1]
    return dict(sittings)


def find_changes(before: Sittings, after: Sittings) -> list[Change]:
    """The real ones first, and of those the worse."""
    changes = [change for key in before for change in _changes_of(before[key], after[key])]
    return sorted(changes, key=lambda change: (change.noise, change.direction != "worse", change.case, change.check))


def _changes_of(before: list[Sitting], after: list[Sitting]) -> list[Change]:
    earlier, later = _outcomes(before), _outcomes(after)
    if not earlier or not later:
        return []
    both = before + after
    unanswered = any(not sitting.trial.verdicts for sitting in both)
    overruled = any(verdict.check == WHOLE_TRIAL for sitting in both for verdict in sitting.trial.verdicts)
    checks = [] if overruled else sorted(earlier.keys() & later.keys() - {WHOLE_TRIAL})
    changed = [check for check in checks if _differs(earlier[check], later[check], unanswered)]
    if not changed and _differs(earlier[WHOLE_TRIAL], later[WHOLE_TRIAL], unanswered):
        changed = [WHOLE_TRIAL]
    return [_change(before[0].trial, check, earlier[check], later[check]) for check in changed]


def _outcomes(sittings: list[Sitting]) -> dict[str, list[_Outcome]]:
    outcomes = defaultdict(list)
    for run, trial in sittings:
        if not trial.verdicts:
            continue
        place = Place(run, trial.call.id)
        outcomes[WHOLE_TRIAL].append(_Outcome(trial.status, trial.reason, place))
        for verdict in standing(trial.verdicts):
            if verdict.check != WHOLE_TRIAL:
                outcomes[verdict.check].append(_Outcome(status_of(verdict), verdict.reason, place))
    return outcomes


def _differs(before: list[_Outcome], after: list[_Outcome], unanswered: bool) -> bool:
    """Trial by trial. The sides as wholes count too, unless a missing reply may be all that sets them apart."""
    by_trial = defaultdict(set)
    for outcome in before + after:
        by_trial[outcome.place.trial].add(outcome.status)
    earlier, later = _statuses(before), _statuses(after)
    apart = earlier.isdisjoint(later) if unanswered else earlier != later
    return apart or any(len(statuses) > 1 for statuses in by_trial.values())


def _change(trial: Trial, check: str, before: list[_Outcome], after: list[_Outcome]) -> Change:
    earlier, later = (Counts.of(outcome.status for outcome in side) for side in (before, after))
    gain = later.passed * earlier.graded - earlier.passed * later.graded
    direction: Direction = "different" if not gain else "better" if gain > 0 else "worse"
    # One trial for each status, the one that shows the direction first.
    firsts = sorted(
        {each.status: each for each in before}.values(), key=lambda each: (each.status == "pass") == (gain > 0)
    )
    first, second = next((one, other) for one in firsts for other in after if one.status != other.status)
    return Change(
        case=trial.call.case,
        check=check,
        levels=trial.call.levels,
        direction=direction,
        before=earlier,
        after=later,
        noise=len(_statuses(before)) > 1 or len(_statuses(after)) > 1,
        before_at=first.place,
        after_at=second.place,
        reason=first.reason if second.status == "pass" else second.reason,
    )


def _statuses(outcomes: list[_Outcome]) -> set[str]:
    return {outcome.status for outcome in outcomes}
