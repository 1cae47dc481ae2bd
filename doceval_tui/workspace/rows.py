"""Questions, runs and trials as `--json` prints them and the Python API returns them. A field is never taken away."""

from typing import TYPE_CHECKING

from doceval_tui.cases.case import Case
from doceval_tui.workspace.project import Project

if TYPE_CHECKING:
    from doceval_tui.store.models import Run, Trial


def question_as_json(case: Case) -> dict[str, object]:
    answer = case.answer
    return {
        "id": case.id,
        "category": case.category,
        "text": case.turns[-1],
        "expected": {"kind": answer.kind, "accept": list(answer.accept)} if answer else None,
        "reference": case.reference,
        "facts": [evidence.fact for evidence in case.evidence],
        "wrong": [wrong.text for wrong in answer.wrong] if answer else [],
        "link": case.link,
    }


def run_as_json(project: Project, run: "Run") -> dict[str, object]:
    dollars, unpriced = project.store.spent(run.id)
    return {
        "run": run.id,
        "state": run.state,
        "counts": run.counts.as_json(),
        "planned": run.planned,
        "label": run.label,
        "started": run.started,
        "seconds": round(run.seconds, 3),
        "suite": run.suite_name,
        "suite_hash": run.suite_hash,
        "agent": run.setup.agent.label,
        "seed": run.setup.plan.seed,
        "version": run.setup.version,
        "cost": None if unpriced else dollars,
        "judge_cost": project.store.judging(run.id).cost,
        "cache": run.setup.cache,
        "baseline": run.baseline,
        "decision": run.decision or None,
        "stop_reason": run.stop_reason or None,
    }


def trial_as_json(trial: "Trial") -> dict[str, object]:
    verdict = trial.deciding
    return {
        "id": trial.call.id,
        "case": trial.call.case,
        "levels": trial.call.levels,
        "prompt": trial.call.prompt,
        "reply": trial.transcript.reply,
        "verdict": trial.status,
        "reason": trial.reason,
        "extracted": verdict.extracted if verdict else "",
        "diagnosis": verdict.diagnosis if verdict else "",
        "format_obeyed": trial.format_obeyed,
        "verdicts": [each.model_dump(mode="json") for each in trial.verdicts],
        "transcript": trial.transcript.model_dump(mode="json"),
    }
