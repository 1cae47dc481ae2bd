"""Settles the checks that were left pending for the judge as the replies arrived."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from doceval_tui.cases.checks import Behaviour, named
from doceval_tui.cases.suite import Suite
from doceval_tui.errors import AgentError
from doceval_tui.grading.behaviour.check import with_origin
from doceval_tui.grading.judge.judging import BATCH, Judge, Matter
from doceval_tui.grading.verdict import Verdict, standing
from doceval_tui.running.budget import Budget
from doceval_tui.store.models import Judging, Trial, now
from doceval_tui.store.store import Store

TRIALS_AT_ONCE = 100
"""Their verdicts are stored before more are paid for."""


def settle_run(store: Store, run_id: str, judge: Judge) -> None:
    suite = store.suite(run_id)
    if not any(isinstance(check, Behaviour) for case in suite.cases for check in suite.checks_of(case)):
        return
    limit = store.run(run_id).setup.max_cost
    budget = Budget(limit, 0.0, 0, beside=store.spent(run_id)[0] + store.judging(run_id).dollars, spender="judge")
    waiting = filter(_pending, store.trials(run_id))
    while trials := list(islice(waiting, TRIALS_AT_ONCE if limit is None else BATCH)):
        if not budget.allows(0):
            raise AgentError(budget.refusal)
        paid = len(judge.costs)
        for trial, verdicts in zip(trials, _judged(suite, trials, judge), strict=True):
            store.add_verdicts(run_id, trial.call.id, verdicts)
        store.add_judging(run_id, Judging.of(judge.costs[paid:]))
        for cost in judge.costs[paid:]:
            budget.record(cost)


def settled(suite: Suite, trial: Trial, judge: Judge) -> Trial:
    """For a trial that is not stored."""
    (verdicts,) = _judged(suite, [trial], judge)
    return replace(trial, verdicts=(*trial.verdicts, *verdicts))


def _pending(trial: Trial) -> list[str]:
    return [verdict.check for verdict in standing(trial.verdicts) if verdict.status == "pending"]


def _judged(suite: Suite, trials: Sequence[Trial], judge: Judge) -> list[list[Verdict]]:
    places, matters = [], []
    for at, trial in enumerate(trials):
        case = suite.by_id[trial.call.case]
        for name, check in named(suite.checks_of(case)).items():
            if isinstance(check, Behaviour) and name in _pending(trial):
                places.append((at, case, name))
                matters.append(Matter(check.description, trial.transcript))
    verdicts: list[list[Verdict]] = [[] for _ in trials]
    for (at, case, name), verdict in zip(places, judge.judge(matters), strict=True):
        verdicts[at].append(with_origin(verdict, case).model_copy(update={"check": name, "at": now()}))
    return verdicts
