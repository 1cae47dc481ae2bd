"""Find the smallest wording of a failed trial that still fails."""

import asyncio
from contextlib import aclosing

from doceval_tui.errors import AgentError, InputError
from doceval_tui.running.shrink import BUDGET, REPEATS, Shrinker, Shrunk
from doceval_tui.store.models import RECORDED_AGENT
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.runs import agent_for, grader_for


def shrink_trial(
    project: Project, trial_id: str, run_id: str | None = None, *, budget: int = BUDGET, repeats: int = REPEATS
) -> Shrunk:
    """Asks the run's own agent, past any cache, and stores nothing."""
    if budget < 1 or repeats < 1:
        raise InputError("Shrinking needs a budget and repeats of at least 1.")
    run, trial = project.store.find_trial(trial_id, run_id)
    if run.setup.agent.spec == RECORDED_AGENT:
        raise AgentError(f"The replies of run {run.id} were collected elsewhere, so there is no agent to ask.")
    grader, suite = grader_for(project, run), project.store.suite(run.id)

    async def shrink() -> Shrunk:
        async with aclosing(agent_for(project, run)) as agent:
            return await Shrinker(agent, grader, suite, trial, project.settings.factors).shrink(budget, repeats)

    return asyncio.run(shrink())
