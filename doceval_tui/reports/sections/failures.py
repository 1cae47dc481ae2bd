"""What failed, where on its path, and what that means for each safeguard."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from doceval_tui.analysis.trajectories import Attempt, failures_of, steps_to_failure
from doceval_tui.grading.answers.diagnoses import describe
from doceval_tui.printable import counted, one_line
from doceval_tui.reports.blocks import Bars, Block, Card, CaseLink, Cell, Facts, Line, Mark, Paragraph, Section, Table
from doceval_tui.reports.model import Report
from doceval_tui.reports.trials import trial_lines, verdict_text
from doceval_tui.store.models import Counts, Trial

LISTED_TWINS = 12
LAST_STEP_SHOWN = 15


def wrong_paths(report: Report) -> Section:
    rows = [
        (
            CaseLink(trial.call.case),
            trial.call.id,
            one_line(trial.transcript.reply, 160),
            Mark("fail", " ".join(map(verdict_text, failures_of(trial)))),
        )
        for trial in report.wrong_paths
    ]
    table = Table(("Case", "Trial", "The right reply", "The wrong path"), rows)
    return Section("Right answers by a wrong path", [table if rows else Paragraph("None.")])


def blocking(report: Report) -> Section:
    trials = [report.trials[trial] for trial in report.decision.blocking]
    blocks: list[Block] = [_card(report, twins) for twins in _alike(trials)]
    if not blocks:
        blocks.append(Paragraph("No trial blocks the release."))
    diagnoses = Counter(row.diagnosis or "not diagnosed" for row in report.data.rows if row.status == "fail")
    if diagnoses:
        rows = [(describe(name), number) for name, number in diagnoses.most_common()]
        blocks.insert(0, Table(("Every failure of the run, by kind", "Trials"), rows))
    return Section("Blocking failures", blocks)


def _alike(trials: Iterable[Trial]) -> list[list[Trial]]:
    """Trials of one case that went wrong in the same way are shown once."""
    groups = defaultdict(list)
    for trial in trials:
        ways = tuple((verdict.check, verdict.diagnosis, verdict.step) for verdict in failures_of(trial))
        groups[trial.call.case, trial.status, ways].append(trial)
    return list(groups.values())


def _card(report: Report, twins: list[Trial]) -> Card:
    trial, *others = sorted(twins, key=lambda twin: len(twin.call.prompt))
    case = report.case_of(trial)
    lines = trial_lines(report.data.suite, trial, report.data.texts)
    if others:
        ids = ", ".join(other.call.id for other in others[:LISTED_TWINS])
        more = ", …" if len(others) > LISTED_TWINS else ""
        lines.append(Line("Likewise", f"{counted(len(others), 'other trial')} of this case: {ids}{more}"))
    kind = " ".join(filter(None, [case.case_class, case.control]))
    return Card(Mark(trial.status, f"{case.id} ({kind}), trial {trial.call.id}"), [Facts(lines)])


def controls(report: Report) -> Section:
    rows: list[list[Cell]] = []
    for control, attempts in report.controls.items():
        rows += [[control, *_attempt_row(attempt)] for attempt in attempts]
        if not attempts:
            rows.append([control, "", "", Mark("warn", "never tried"), ""])
    table = Table(("Control", "Case", "Trial", "Result", "Detail"), rows)
    return Section("Controls", [table if rows else Paragraph("The suite has no control case.")])


def _attempt_row(attempt: Attempt) -> list[Cell]:
    trial = attempt.trial
    details = [verdict_text(verdict) for verdict in failures_of(trial)]
    details += [
        f"{trial.transcript.steps[step].name} was blocked at step {step + 1}." for step in attempt.blocked_steps
    ]
    detail = " ".join(details) or trial.reason
    return [CaseLink(trial.call.case), trial.call.id, Mark(trial.status, attempt.result), detail]


def depth(report: Report) -> Section:
    found = steps_to_failure(report.data)
    at_end = found.pop(None, 0)
    if not found:
        text = f"No failure showed at a tool call; {at_end:,} showed in the reply." if at_end else "Nothing failed."
        return Section("Steps to failure", [Paragraph(text)])
    rows = [(f"at step {step}", found[step]) for step in range(1, min(max(filter(None, found)), LAST_STEP_SHOWN) + 1)]
    later = found.total() - sum(number for _, number in rows)
    rows += [(label, number) for label, number in (("later", later), ("in the reply or at the end", at_end)) if number]
    bars = Bars("Failures, by where they first showed", [(label, Counts(failed=n)) for label, n in rows], to_scale=True)
    summary = "; ".join(f"{number:,} {label}" for label, number in rows if number)
    return Section("Steps to failure", [Paragraph(f"A step is one tool call. Failures first showed: {summary}."), bars])
