"""Plan a run, carry it out, stop it and take it up again."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import aclosing
from pathlib import Path
from typing import TYPE_CHECKING

from doceval_tui.agents.protocol import Agent
from doceval_tui.agents.registry import open_agent
from doceval_tui.agents.transcript import Transcript
from doceval_tui.documents.model import Document
from doceval_tui.documents.reading import read_document
from doceval_tui.errors import AgentError, DocevalError, DocumentError, InputError
from doceval_tui.experiment.calls import Plan, PlannedCall
from doceval_tui.experiment.planning import build_plan
from doceval_tui.experiment.stages import second_stage
from doceval_tui.grading.trial import Grader
from doceval_tui.running.conversation import graded_trial
from doceval_tui.running.runner import Ending, Progress, Runner
from doceval_tui.running.second_pass import settle_run
from doceval_tui.store.models import RECORDED_AGENT, Run, RunSetup
from doceval_tui.workspace.judges import judge_for
from doceval_tui.workspace.project import Project

if TYPE_CHECKING:
    from doceval_tui.analysis.gate import Decision
    from doceval_tui.workspace.exams import LoadedExam

OnProgress = Callable[[Progress], None]


def plan_run(project: Project, exam: "LoadedExam", setup: RunSetup) -> Plan:
    if setup.shard and setup.plan.two_stage:
        raise InputError("A two-stage run cannot be sharded, since its second stage needs all of the first.")
    return build_plan(exam.suite, setup.plan, project.settings.factors)


def prepare_run(
    project: Project, exam: "LoadedExam", setup: RunSetup, label: str = "", plan: Plan | None = None
) -> Run:
    """Store the plan, and all that is needed to carry it out later. Nothing is sent yet."""
    plan = plan or plan_run(project, exam, setup)
    known = {
        "factors": plan.factors,
        "not_applied": plan.not_applied,
        "paths": {document: str(Path(path).absolute()) for document, path in exam.paths.items()},
        "suite_path": str(exam.suite_path.absolute()) if exam.suite_path else "",
        "diagnostics": exam.diagnostics,
        "corrections": tuple(exam.corpus.corrections) if exam.corpus else (),
    }
    texts = {document.id: document.text for document in exam.documents}
    return project.store.create_run(exam.suite, texts, setup.model_copy(update=known), plan.calls, label)


def execute_run(
    project: Project, run_id: str, on_progress: OnProgress | None = None, retry_errors: bool = False
) -> Run:
    """Make the calls that are still to be made. A run that could not go on comes back `stopped`, with the reason."""
    store = project.store
    run_id = store.run_id(run_id)
    with store.owning(run_id):
        run = store.run(run_id)
        if run.setup.agent.spec == RECORDED_AGENT and run.counts.total < run.planned:
            raise AgentError(f"Run {run.id} waits for replies collected elsewhere. Use `doceval import {run.id} FILE`.")
        store.update_run(run.id, state="running", requested="", stop_reason="", decision="")
        try:
            ending = asyncio.run(_carry_out(project, run, on_progress, retry_errors))
            if ending.state == "finished":
                settle_run(store, run.id, judge_for(project))
        except DocevalError as error:
            ending = Ending("stopped", str(error))
        try:
            store.update_run(run.id, state=ending.state, stop_reason=ending.reason)
        except DocevalError as error:
            raise type(error)(f"{error} Then `doceval resume {run.id}` finishes the run.") from error
    return store.run(run.id)


async def _carry_out(project: Project, run: Run, on_progress: OnProgress | None, retry_errors: bool) -> Ending:
    store = project.store
    if run.setup.agent.spec == RECORDED_AGENT:
        return Ending("finished")
    async with aclosing(agent_for(project, run)) as agent:
        runner = Runner(store, run, agent, grader_for(project, run), on_progress)
        ending = await runner.work_through(store.pending(run, retry_errors=retry_errors))
        if ending.state == "finished" and run.setup.plan.two_stage and _plan_second_stage(project, run):
            ending = await runner.work_through(store.pending(run))
    return ending


def _plan_second_stage(project: Project, run: Run) -> bool:
    store = project.store
    rows = store.rows(run.id)
    if any(row.stage > 1 for row in rows):
        return False
    results = [(row.case, row.status) for row in rows]
    store.add_calls(run.id, second_stage(store.suite(run.id), run.setup.plan, project.settings.factors, results))
    return True


def gate_if_asked(project: Project, run: Run) -> "Decision | None":
    """Apply the gate of a run that has one. A shard waits for its merge, and a stopped run for its resumption."""
    if run.setup.shard or run.state == "stopped" or not (run.setup.gated or project.store.suite(run.id).gate):
        return None
    from doceval_tui.workspace.gates import apply_gate

    return apply_gate(project, run.id)


def record_transcripts(project: Project, run: Run, results: Iterable[tuple[PlannedCall, Transcript]]) -> Run:
    """Grade and store conversations that were held elsewhere."""
    store, grader, cases = project.store, grader_for(project, run), project.store.suite(run.id).by_id
    with store.owning(run.id):
        for call, transcript in results:
            store.add_trials(run.id, [graded_trial(grader, cases[call.case], call, transcript)])
        settle_run(store, run.id, judge_for(project))
        missing = run.planned - store.counts(run.id).total
        reason = f"{missing:,} of its replies have not been imported." if missing else ""
        store.update_run(run.id, state="paused" if missing else "finished", stop_reason=reason, decision="")
    return store.run(run.id)


def grader_for(project: Project, run: Run) -> Grader:
    return Grader(
        project.store.suite(run.id),
        project.store.texts(run.id),
        refusal_phrases=run.setup.agent.refusal_phrases,
        embeddings=project.settings.embeddings,
        root=Path(run.setup.suite_path).parent if run.setup.suite_path else project.root,
    )


def agent_for(project: Project, run: Run) -> Agent:
    setup = run.setup
    shown = setup.context != "none" or setup.agent.kind == "builtin"
    documents = _documents_as_they_were(project, run) if shown else ()
    return open_agent(setup.agent, documents=documents, context=setup.context, root=project.root)


def _documents_as_they_were(project: Project, run: Run) -> tuple[Document, ...]:
    texts = project.store.texts(run.id)
    documents = tuple(read_document(Path(path), document) for document, path in run.setup.paths.items())
    for document in documents:
        if document.text != texts[document.id]:
            raise DocumentError(
                f"{run.setup.paths[document.id]} has changed since run {run.id} began, and its agent reads that file. "
                "Restore it, or start a new run."
            )
    return documents
