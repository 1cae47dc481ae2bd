"""Revisit stored trials: grade them again, overrule one, or put its prompt to the agent once more."""

import asyncio
from contextlib import aclosing
from typing import Literal, NamedTuple

from doceval_tui.errors import AgentError, InputError
from doceval_tui.grading.verdict import WHOLE_TRIAL, Status, Verdict, deciding, status_of
from doceval_tui.running.conversation import conversation_for, graded_trial
from doceval_tui.running.second_pass import settle_run, settled
from doceval_tui.store.models import RECORDED_AGENT, AuditEntry, Trial, now
from doceval_tui.workspace.judges import judge_for
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.runs import agent_for, grader_for


class Regraded(NamedTuple):
    trial: str
    case: str
    before: Status
    after: Status
    reason: str


def regrade(project: Project, run_id: str) -> list[Regraded]:
    """Append the present grader's verdicts where they differ, and give the trials whose status moved."""
    store = project.store
    run = store.run(run_id)
    grader, cases, before = grader_for(project, run), store.suite(run.id).by_id, {}
    for trial in store.trials(run.id):
        by_rule = {old.check: old.model_copy(update={"at": ""}) for old in trial.verdicts if old.source == "rule"}
        verdicts = grader.grade(cases[trial.call.case], trial.transcript)
        fresh = [new.model_copy(update={"at": now()}) for new in verdicts if new != by_rule.get(new.check)]
        if fresh:
            store.add_verdicts(run.id, trial.call.id, fresh)
        before[trial.call.id] = trial.status
    settle_run(store, run.id, judge_for(project))
    moved = (row for row in store.rows(run.id) if row.status != before.get(row.id, row.status))
    return [Regraded(row.id, row.case, before[row.id], row.status, row.reason) for row in moved]


def overrule(project: Project, run_id: str, trial_id: str, status: Literal["pass", "fail"], note: str) -> Trial:
    store = project.store
    trial = store.trial(run_id, trial_id)
    if trial.status == "error":
        raise InputError(f"Trial {trial_id} has no reply to judge. `doceval resume --retry-errors` asks again.")
    if not note.strip():
        raise InputError("An overruled verdict needs a note that says why.")
    graded = status_of(deciding(verdict for verdict in trial.verdicts if verdict.source != "person"))
    verdict = Verdict(status=status, reason=note.strip(), check=WHOLE_TRIAL, source="person", by=project.user, at=now())
    store.add_verdicts(run_id, trial_id, [verdict])
    entry = AuditEntry(
        action="overrule",
        trial=trial_id,
        case=trial.call.case,
        status=status,
        grader_status=graded,
        note=verdict.reason,
        by=verdict.by,
        at=verdict.at,
    )
    store.add_audit(run_id, entry)
    return store.trial(run_id, trial_id)


def ask_again(project: Project, run_id: str, trial_id: str) -> Trial:
    """The run is left as it was: a second try that replaced the first would flatter the agent."""
    run = project.store.run(run_id)
    if run.setup.agent.spec == RECORDED_AGENT:
        raise AgentError(f"The replies of run {run.id} were collected elsewhere, so there is no agent to ask.")
    call, grader = project.store.trial(run.id, trial_id).call, grader_for(project, run)
    suite = project.store.suite(run.id)
    case = suite.by_id[call.case]

    async def ask() -> Trial:
        async with aclosing(agent_for(project, run)) as agent:
            transcript = await agent.converse(conversation_for(suite, case, call.turns))
        return graded_trial(grader, case, call, transcript)

    return settled(suite, asyncio.run(ask()), judge_for(project))
