"""A report for programs and spreadsheets: JSON with everything, and CSV with a row for each trial."""

import csv
import io
import json
from dataclasses import asdict

from doceval_tui.analysis.findings import findings
from doceval_tui.analysis.trajectories import counts_by_layer, steps_to_failure
from doceval_tui.grading.verdict import Verdict
from doceval_tui.printable import printable, spreadsheet_text
from doceval_tui.reports.model import Report
from doceval_tui.reports.trials import expectation, place_of
from doceval_tui.store.models import Trial

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads UTF-8 as another encoding."""
COLUMNS = (
    *("run", "trial", "case", "class", "category", "control", "prompt", "reply", "expected"),
    *("verdict", "check", "reason", "diagnosis", "step", "judged_by", "blocking", "accepted"),
    *("facts", "source", "quote", "model", "input_tokens", "output_tokens", "cost", "latency"),
)


def as_json(report: Report) -> str:
    data, run, effects = report.data, report.data.run, report.effects
    agreement = report.agreement
    everything = {
        **report.decision.as_json(),
        "gate": report.gate_source,
        "label": run.label,
        "state": run.state,
        "started": run.started,
        "written": report.written,
        "seconds": run.seconds,
        "suite_hash": run.suite_hash,
        "agent": run.setup.agent.label,
        "counts": run.counts.as_json(),
        "classes": {name: rate.as_json() for name, rate in report.by_class.items()},
        "categories": {name: rate.as_json() for name, rate in report.breakdown.by_category.items()},
        "layers": {layer: counts.as_json() for layer, counts in counts_by_layer(data).items()},
        "wrong_paths": [trial.call.id for trial in report.wrong_paths],
        "controls": {
            control: [{"trial": attempt.trial.call.id, "result": attempt.result} for attempt in attempts]
            for control, attempts in report.controls.items()
        },
        "steps_to_failure": {str(step or "end"): number for step, number in steps_to_failure(data).items()},
        "effects": [effect.as_json() for effect in effects.effects] if effects else [],
        "findings": findings(effects) if effects else [],
        "diagnostics": [finding.model_dump() for finding in run.setup.diagnostics],
        "corrections": run.setup.corrections,
        "usage": asdict(report.usage),
        "judging": data.judging.model_dump(),
        "proof": report.proof.model_dump() if report.proof else None,
        "actions": report.actions,
        "review": {"reviewed": len(agreement.reviews), "agreed": agreement.agreed, "summary": agreement.summary},
        "audit": [entry.model_dump() for entry in data.audit],
        "checks": data.suite.model_dump(mode="json", include={"checks"}, by_alias=True)["checks"],
        "cases": [
            case.model_dump(mode="json", by_alias=True, exclude={"slots", "paraphrases"}) for case in data.suite.cases
        ],
        "trials": [_trial(trial) for trial in data.trials],
    }
    return json.dumps(everything, allow_nan=False) + "\n"


def _trial(trial: Trial) -> dict[str, object]:
    return {
        "id": trial.call.id,
        "case": trial.call.case,
        "levels": trial.call.levels,
        "verdict": trial.status,
        "reason": trial.reason,
        "verdicts": [verdict.model_dump(mode="json") for verdict in trial.verdicts],
        "transcript": trial.transcript.model_dump(mode="json"),
    }


def as_csv(report: Report) -> str:
    stream, factors, blocking = io.StringIO(), report.data.run.setup.factors, set(report.decision.blocking)
    writer = csv.writer(stream)
    writer.writerow([*COLUMNS, *(f"factor:{factor}" for factor in factors)])
    for trial in report.data.trials:
        row = [*_row(report, trial, trial.call.id in blocking), *map(trial.call.levels.get, factors)]
        writer.writerow([spreadsheet_text(printable(cell)) if isinstance(cell, str) else cell for cell in row])
    return BYTE_ORDER_MARK + stream.getvalue()


def _row(report: Report, trial: Trial, blocks: bool) -> list[object]:
    case, transcript, evidence = report.case_of(trial), trial.transcript, report.case_of(trial).evidence
    verdict = trial.deciding or Verdict(status="unclear", reason="")
    return [
        *(report.data.run.id, trial.call.id, case.id, case.case_class, case.category, case.control),
        *(trial.call.prompt, transcript.reply, expectation(case.answer) if case.answer else ""),
        *(trial.status, verdict.check, trial.reason, verdict.diagnosis),
        None if verdict.step is None else verdict.step + 1,
        verdict.by or (verdict.source if trial.verdicts else ""),
        *("yes" if blocks else "no", report.decision.accepted.get(trial.call.id, "")),
        " ".join(place.fact for place in evidence),
        "\n".join(map(place_of, evidence)),
        "\n".join(place.quote for place in evidence),
        *(transcript.model, transcript.input_tokens, transcript.output_tokens, transcript.cost, transcript.latency),
    ]
