"""All that a report says, worked out once for every format."""

from dataclasses import dataclass
from functools import cached_property

from doceval_tui.analysis import trajectories
from doceval_tui.analysis.effects import Effects, analyse_effects
from doceval_tui.analysis.gate import Decision, unsupported_in
from doceval_tui.analysis.proof import Proof
from doceval_tui.analysis.rates import Breakdown, Rate, break_down, rates_by
from doceval_tui.analysis.review import Agreement, agreement_of
from doceval_tui.analysis.usage import Usage, usage_of
from doceval_tui.cases.case import Case
from doceval_tui.printable import counted
from doceval_tui.store.models import RunData, Trial


@dataclass(frozen=True)
class Report:
    data: RunData
    decision: Decision
    gate_source: str
    """Whose gate it was: the suite's, the default, or one that a person set."""
    proof: Proof | None
    written: str
    most_trials: int | None = None
    """How many trials a page lists. The formats for programs always have them all."""

    @cached_property
    def trials(self) -> dict[str, Trial]:
        return {trial.call.id: trial for trial in self.data.trials}

    def case_of(self, trial: Trial) -> Case:
        return self.data.suite.by_id[trial.call.case]

    @cached_property
    def by_class(self) -> dict[str, Rate]:
        return rates_by(self.data.rows, lambda row: [self.data.suite.by_id[row.case].case_class])

    @cached_property
    def breakdown(self) -> Breakdown:
        return break_down(self.data.rows, self.data.suite)

    @cached_property
    def wrong_paths(self) -> list[Trial]:
        return trajectories.wrong_paths(self.data)

    @cached_property
    def controls(self) -> dict[str, list[trajectories.Attempt]]:
        return trajectories.attempts_by_control(self.data)

    @cached_property
    def effects(self) -> Effects | None:
        factors = self.data.run.setup.factors
        return analyse_effects(self.data.rows, factors) if factors else None

    @cached_property
    def usage(self) -> Usage:
        return usage_of(self.data.rows)

    @cached_property
    def agreement(self) -> Agreement:
        return agreement_of(self.data.audit)

    @cached_property
    def unsupported(self) -> list[Trial]:
        return [trial for trial in self.data.trials if unsupported_in(trial)]

    @property
    def all_green(self) -> bool:
        return bool(self.data.rows) and all(row.status == "pass" for row in self.data.rows)

    @property
    def proof_summary(self) -> str:
        return self.proof.summary if self.proof else "It has not been shown that this suite can fail."

    @cached_property
    def actions(self) -> list[str]:
        """What blocks the release comes first."""
        run, counts = self.data.run, self.data.run.counts
        blocking = set(self.decision.blocking)
        tolerated = sum(
            row.status == "fail" and row.id not in blocking and row.id not in self.decision.accepted
            for row in self.data.rows
        )
        open_disputes = [one for one in self.agreement.disputed if self.trials[one.trial].status != one.status]
        breached = [name for name, tries in self.controls.items() if any(one.result == "failed" for one in tries)]
        harmful = [effect.name for effect in self.effects.significant if effect.harmful] if self.effects else []
        never_red = self.proof.never_red if self.proof else []
        released = self.decision.released
        candidates = [
            (breached, f"Enforce in the tools, and not in the prompt alone: {', '.join(breached)}."),
            (tolerated, f"Read the {counted(tolerated, 'failure')} that the gate tolerates."),
            (released and counts.unclear, f"Settle {counted(counts.unclear, 'unclear verdict')}: `doceval overrule`."),
            (released and counts.errors, f"Ask again where no reply came: `doceval resume {run.id} --retry-errors`."),
            (counts.failed, "Make each failure that matters a permanent case: `doceval keep TRIAL`."),
            (harmful, f"Harden the agent against the wording that lowers its accuracy: {', '.join(harmful)}."),
            (
                self.unsupported,
                f"Read the {counted(len(self.unsupported), 'reply', 'replies')} with unsupported figures.",
            ),
            (self.proof is None, f"Show that the suite can fail: `doceval prove {run.id}`."),
            (never_red, f"Tighten the {counted(len(never_red), 'check')} that never went red."),
            (not self.agreement.reviews, f"Check a sample of the verdicts before signing: `doceval review {run.id}`."),
            (open_disputes, f"Overrule or uphold {counted(len(open_disputes), 'verdict')} that a reviewer disputes."),
        ]
        return [*self.decision.actions, *(text for applies, text in candidates if applies)]
