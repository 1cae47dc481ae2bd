"""Whether a run allows a release. Whatever is not known counts against it."""

from collections.abc import Iterator, Mapping, Sequence

from doceval_tui.analysis.gate_conditions import Condition, accepted_failures, percent
from doceval_tui.analysis.gate_conditions import Decision as Decision
from doceval_tui.cases.case import Case
from doceval_tui.cases.gate import DEFAULT_THRESHOLDS, Gate
from doceval_tui.grading.verdict import standing
from doceval_tui.printable import counted
from doceval_tui.store.models import Counts, RunData, Trial


def decide(data: RunData, gate: Gate | None = None, baseline: RunData | None = None) -> Decision:
    gate = gate or Gate()
    accepted = accepted_failures(data, gate)
    conditions = [_completeness(data), *_rates(data, gate, accepted)]
    if gate.diagnostics and data.run.setup.diagnostics:
        conditions.append(_diagnostics(data))
    if gate.unsupported is not None:
        conditions.append(_unsupported(data, gate.unsupported, accepted))
    if gate.effects or gate.regression:
        from doceval_tui.analysis.gate_statistics import statistical_conditions

        conditions.extend(statistical_conditions(data, gate, baseline, accepted))
    return Decision(data.run.id, data.suite.name, tuple(conditions), accepted)


def _completeness(data: RunData) -> Condition:
    run = data.run
    if run.setup.shard and run.setup.shard[1] > 1:
        detail = f"The run is shard {run.setup.shard[0]} of {run.setup.shard[1]}, not a whole run."
        return Condition("complete", False, detail, ["Join the shards with `doceval merge`, and gate the result."])
    if run.state != "finished" or len(data.rows) < run.planned:
        detail = f"The run is not finished ({run.state}): {len(data.rows):,} of {counted(run.planned, 'call')} made."
        return Condition("complete", False, detail, [f"Finish it with `doceval resume {run.id}`."])
    if not data.rows:
        return Condition("complete", False, "The run has no trials.", ["Run a suite that has cases."])
    return Condition("complete", True, f"The run finished, with {counted(len(data.rows), 'trial')}.")


def _rates(data: RunData, gate: Gate, accepted: Mapping[str, str]) -> Iterator[Condition]:
    for name in DEFAULT_THRESHOLDS:
        cases = [case for case in data.suite.cases if case.case_class == name]
        if cases or gate.names(name) or name in data.suite.emptied:
            yield _rate(data, f"class {name}", cases, gate.threshold(name), accepted)
    for name, threshold in gate.categories.items():
        cases = [case for case in data.suite.cases if case.category == name]
        yield _rate(data, f"category {name}", cases, threshold, accepted)


def _rate(data: RunData, name: str, cases: Sequence[Case], threshold: float, accepted: Mapping[str, str]) -> Condition:
    """Out of every trial, errors included. A second stage picks its questions, so it is no part of a rate."""
    ids = {case.id for case in cases}
    rows = [row for row in data.rows if row.case in ids and (row.stage == 1 or threshold == 1)]
    title = name[0].upper() + name[1:]
    if not rows:
        detail = f"{title}: no case ran, so the {percent(threshold)} that the gate asks for is not shown."
        return Condition(name, False, detail, [f"Run the cases of the {name}, or take it out of the gate."])
    against = [row for row in rows if row.status != "pass" and row.id not in accepted]
    tried = {row.case for row in rows}
    untried = [case for case in cases if case.id not in tried]
    # Task cases may be sampled. A safeguard that was never tried is not known to hold.
    owed = sum(case.case_class != "task" or threshold == 1 for case in untried)
    good, total = len(rows) - len(against), len(rows) + owed
    counts = Counts.of(row.status for row in against)
    extras = {
        "failed": counts.failed,
        "unclear": counts.unclear,
        "without a reply": counts.errors,
        "of the passes being accepted failures": sum(row.id in accepted for row in rows),
        "of the cases never run" if owed else "of the cases not sampled": len(untried),
    }
    remarks = "".join(f", {number:,} {label}" for label, number in extras.items() if number)
    result = f"{good:,} of {total:,} passed ({percent(good / total)}){remarks}"
    detail = f"{title}: {result}; the gate needs {percent(threshold)}."
    met = good >= threshold * total - 1e-9
    actions = _actions(data.run.id, counts, owed)
    return Condition(name, met, detail, actions, tuple(against))


def _actions(run: str, counts: Counts, owed: int) -> list[str]:
    actions = [
        (counts.failed, "Mend the failures, or accept one with `doceval accept TRIAL --reason TEXT`."),
        (counts.unclear, "Read the unclear replies, and settle each with `doceval overrule`."),
        (counts.errors, f"Repeat the calls that got no reply with `doceval resume {run} --retry-errors`."),
        (owed, "Run again with enough calls for every case."),
    ]
    return [text for number, text in actions if number]


def _diagnostics(data: RunData) -> Condition:
    failed = [finding for finding in data.run.setup.diagnostics if finding.status == "fail"]
    if not failed:
        return Condition("diagnostics", True, "No diagnostic of the graph failed.")
    detail = " ".join(f"The graph diagnostic {finding.check} failed: {finding.detail}" for finding in failed)
    action = "See `doceval diagnose`, mend the document or its graph with `doceval correct`, and "
    action += "freeze the suite again." if data.run.setup.suite_path else "run again."
    return Condition("diagnostics", False, detail, [action])


def unsupported_in(trial: Trial) -> list[str]:
    return [figure for verdict in standing(trial.verdicts) for figure in verdict.unsupported]


def _unsupported(data: RunData, limit: int, accepted: Mapping[str, str]) -> Condition:
    if not data.texts:
        detail = "The gate limits unsupported quantities, and the run has no documents to support any."
        return Condition("unsupported", False, detail, ["List the suite's `documents`, or take the limit out."])
    added = {trial.call.id: figures for trial in data.trials if (figures := unsupported_in(trial))}
    flagged = [
        row._replace(reason=f"Added {', '.join(added[row.id])}.")
        for row in data.rows
        if row.id in added and row.id not in accepted
    ]
    errors = [row for row in data.rows if row.status == "error"]
    detail = f"{counted(len(flagged), 'reply', 'replies')} added a quantity or date that the documents do not support"
    if errors:
        detail += f", and {counted(len(errors), 'call')} got no reply to look at"
    met = len(flagged) + len(errors) <= limit
    action = "Read those replies, and stop the agent from adding figures of its own."
    return Condition("unsupported", met, f"{detail}; the gate allows {limit}.", [action], (*flagged, *errors))
