"""A seeded sample of the grader's verdicts, and how far the people who checked it agree."""

from collections.abc import Iterable
from dataclasses import dataclass

from doceval_tui.grading.verdict import Status, deciding, status_of
from doceval_tui.records import stable_hash
from doceval_tui.store.models import AuditEntry, Trial


@dataclass(frozen=True, slots=True)
class Agreement:
    reviews: tuple[AuditEntry, ...]
    """Each reviewer's latest word on each trial."""

    @property
    def disputed(self) -> list[AuditEntry]:
        return [review for review in self.reviews if review.status != review.grader_status]

    @property
    def agreed(self) -> int:
        return len(self.reviews) - len(self.disputed)

    @property
    def false_passes(self) -> int:
        return sum(review.grader_status == "pass" for review in self.disputed)

    @property
    def false_fails(self) -> int:
        return sum(review.grader_status == "fail" for review in self.disputed)

    @property
    def summary(self) -> str:
        if not self.reviews:
            return "No reviewer has checked a sample of the verdicts."
        reviewers = ", ".join(dict.fromkeys(review.by for review in self.reviews))
        passes = sum(review.grader_status == "pass" for review in self.reviews)
        fails = sum(review.grader_status == "fail" for review in self.reviews)
        return (
            f"{reviewers} agreed with the grader on {self.agreed} of {len(self.reviews)} verdicts "
            f"({self.agreed / len(self.reviews):.0%}), disputing {self.false_passes} of {passes} passes "
            f"and {self.false_fails} of {fails} failures."
        )


def grader_status(trial: Trial) -> Status:
    """The trial's status as if no person had overruled it."""
    return status_of(deciding(verdict for verdict in trial.verdicts if verdict.source != "person"))


def draw_sample(trials: Iterable[Trial], size: int, seed: int) -> list[Trial]:
    """Half failures and half passes, as far as each goes, mixed so that the order gives no verdict away."""
    ranked = sorted(trials, key=lambda trial: stable_hash(seed, trial.call.id))
    passes = [trial for trial in ranked if grader_status(trial) == "pass"]
    failures = [trial for trial in ranked if grader_status(trial) == "fail"]
    failures = failures[: max(size // 2, size - len(passes))]
    sample = [*failures, *passes[: size - len(failures)]]
    return sorted(sample, key=lambda trial: stable_hash(seed, "order", trial.call.id))


def agreement_of(audit: Iterable[AuditEntry]) -> Agreement:
    latest = {(entry.by, entry.trial): entry for entry in audit if entry.action == "review"}
    return Agreement(tuple(latest.values()))
