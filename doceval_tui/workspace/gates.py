"""Decide on a release, and accept a failure."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from doceval_tui.analysis.gate import Decision, decide
from doceval_tui.cases.gate import DEFAULT_THRESHOLDS, Gate
from doceval_tui.cases.suggestions import suggestion
from doceval_tui.errors import InputError
from doceval_tui.records import Record
from doceval_tui.store.models import AuditEntry, Run, RunData, TrialRow, now
from doceval_tui.workspace.project import Project


class GateChange(Record):
    """A gate that a person set for one run, in place of its suite's."""

    gate: Gate
    by: str
    at: str


def apply_gate(project: Project, run_id: str) -> Decision:
    """Decide, and store the decision with the run."""
    decision = decision_for(project, project.store.data(run_id))
    project.store.update_run(decision.run, decision=decision.word)
    return decision


def decision_for(project: Project, data: RunData) -> Decision:
    change = gate_change(project, data.run.id)
    gate = change.gate if change else data.suite.gate or Gate()
    baseline = project.store.baseline_for(data.run.id) if gate.regression else None
    return decide(data, gate, project.store.data(baseline.id) if baseline else None)


def gate_change(project: Project, run_id: str) -> GateChange | None:
    note = project.store.note(f"gate:{project.store.run_id(run_id)}")
    return GateChange.model_validate_json(note) if note else None


def change_gate(project: Project, run_id: str, thresholds: Mapping[str, str], **settings: object) -> None:
    """Lay thresholds, by class or category, and other settings over the suite's gate. The report says who did."""
    suite = project.store.suite(run_id)
    fields: dict[str, Any] = (suite.gate or Gate()).model_dump() | settings
    categories = {case.category for case in suite.cases if case.category}
    for name, threshold in thresholds.items():
        category = name.removeprefix("category:")
        if name in DEFAULT_THRESHOLDS:
            fields[name] = threshold
        elif category in categories:
            fields["categories"][category] = threshold
        else:
            known = [*DEFAULT_THRESHOLDS, *categories]
            raise InputError(f"{name!r} is no class, and no category of this run. {suggestion(name, known)}")
    try:
        gate = Gate.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"The gate's {first['loc'][-1]}: {first['msg'].removeprefix('Value error, ')}.") from error
    change = GateChange(gate=gate, by=project.user, at=now())
    project.store.set_note(f"gate:{project.store.run_id(run_id)}", change.model_dump_json())


def reset_gate(project: Project, run_id: str) -> None:
    project.store.set_note(f"gate:{project.store.run_id(run_id)}", "")


def accept_failure(project: Project, run_id: str | None, target: str, reason: str) -> Decision:
    """Accept one failed trial, or every failed trial of a case, in this run only. The verdict stays a failure."""
    if not reason.strip():
        raise InputError("An accepted failure needs a reason.")
    run, rows = trials_meant(project, run_id, target)
    failed = [row for row in rows if row.status == "fail"]
    if not failed:
        advice = "An unclear verdict is settled with `doceval overrule`, and an error with `doceval resume`."
        raise InputError(f"{target} did not fail in run {run.id} ({rows[0].status}). {advice}")
    for row in failed:
        entry = AuditEntry(action="accept", trial=row.id, case=row.case, note=reason.strip(), by=project.user, at=now())
        project.store.add_audit(run.id, entry)
    return apply_gate(project, run.id)


def trials_meant(project: Project, run_id: str | None, target: str) -> tuple[Run, list[TrialRow]]:
    """The trial with this id, or the trials of the case with it: in the given run, or else the newest that has any."""
    runs = [project.store.run(run_id)] if run_id else project.store.runs()
    for run in runs:
        if rows := [row for row in project.store.rows(run.id) if target in (row.id, row.case)]:
            return run, rows
    where = f"Run {runs[0].id} has no" if run_id else "No run has a"
    raise InputError(f"{where} trial or case {target!r}. `doceval trials RUN` lists them.")
