"""Show that a suite can fail, and remember that it was shown."""

from doceval_tui.analysis.proof import Proof, prove
from doceval_tui.errors import InputError
from doceval_tui.store.models import now
from doceval_tui.workspace.exams import LoadedExam, exam_grader
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.runs import grader_for


def prove_run(project: Project, run_id: str) -> Proof:
    run = project.store.run(run_id)
    return _stored(project, prove(project.store.suite(run.id), project.store.trials(run.id), grader_for(project, run)))


def prove_exam(project: Project, exam: LoadedExam) -> Proof:
    """With the newest run of the very same suite, or else with the cases' reference replies."""
    suite = exam.suite
    run = next((run for run in project.store.runs() if run.suite_hash == suite.hash and run.counts.graded), None)
    if run:
        return prove_run(project, run.id)
    if not any(case.reference for case in suite.cases):
        raise InputError(f"{suite.name} has no run and no reference replies to break. Run it once with `doceval run`.")
    return _stored(project, prove(suite, [], exam_grader(project, exam)))


def stored_proof(project: Project, suite_hash: str) -> Proof | None:
    note = project.store.note(f"proof:{suite_hash}")
    return Proof.model_validate_json(note) if note else None


def _stored(project: Project, proof: Proof) -> Proof:
    dated = proof.model_copy(update={"at": now()})
    project.store.set_note(f"proof:{proof.suite_hash}", dated.model_dump_json())
    return dated
