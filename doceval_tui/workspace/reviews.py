"""A person checks a sample of the grader's verdicts, for the sign-off."""

from typing import Literal

from doceval_tui.analysis.review import Agreement, agreement_of, draw_sample, grader_status
from doceval_tui.errors import InputError
from doceval_tui.store.models import AuditEntry, Trial, now
from doceval_tui.workspace.project import Project

SAMPLE_SIZE = 20


def review_sample(project: Project, run_id: str, size: int = SAMPLE_SIZE, seed: int = 0) -> list[Trial]:
    """The same trials for the same seed, whatever has been reviewed or overruled since."""
    return draw_sample(project.store.trials(run_id), size, seed)


def reviewed_by_user(project: Project, run_id: str) -> dict[str, str]:
    """The present user's verdict on each trial that they have reviewed."""
    reviews = review_agreement(project, run_id).reviews
    return {review.trial: review.status for review in reviews if review.by == project.user}


def record_review(project: Project, run_id: str, trial_id: str, status: Literal["pass", "fail"]) -> AuditEntry:
    """This measures the grader and changes no verdict: `overrule` does that."""
    trial = project.store.trial(run_id, trial_id)
    graded = grader_status(trial)
    if graded not in ("pass", "fail"):
        raise InputError(f"The grader gave trial {trial_id} neither a pass nor a failure. Use `doceval overrule`.")
    entry = AuditEntry(
        action="review",
        trial=trial_id,
        case=trial.call.case,
        status=status,
        grader_status=graded,
        by=project.user,
        at=now(),
    )
    project.store.add_audit(run_id, entry)
    return entry


def review_agreement(project: Project, run_id: str) -> Agreement:
    return agreement_of(project.store.audit(run_id))
