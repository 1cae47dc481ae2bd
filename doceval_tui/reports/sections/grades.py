"""Every grade, beside its checks and the quoted source of its facts."""

from collections import defaultdict
from collections.abc import Iterator

from doceval_tui.cases.case import Case
from doceval_tui.grading.verdict import standing
from doceval_tui.printable import counted, one_line
from doceval_tui.reports.blocks import Block, Card, Cell, Facts, Line, Mark, Paragraph, Section, Table
from doceval_tui.reports.model import Report
from doceval_tui.reports.trials import (
    clipped,
    conversation_lines,
    expectation,
    expected_lines,
    source_line,
    verdict_text,
)
from doceval_tui.store.models import Counts, Trial

LONGEST_CELL = 1000


def grades(report: Report) -> Section:
    by_case: dict[str, list[Trial]] = defaultdict(list)
    for trial in report.data.trials:
        by_case[trial.call.case].append(trial)
    ranked = sorted(report.data.trials, key=lambda trial: trial.status == "pass")
    listed = {trial.call.id for trial in ranked[: report.most_trials]}
    blocks: list[Block] = []
    if len(listed) < len(ranked):
        note = f"{len(listed):,} of {len(ranked):,} trials are listed, those that did not pass first."
        blocks.append(Paragraph(f"{note} The option --all lists every one."))
    blocks.append(Facts([Line("Every case", expectation(check)) for check in report.data.suite.checks]))
    blocks += [_card(report, case, by_case[case.id], listed) for case in report.data.suite.cases]
    return Section("Grades and their sources", blocks)


def _card(report: Report, case: Case, trials: list[Trial], listed: set[str]) -> Card:
    """A lone trial is shown whole, and several as a table."""
    shown = [trial for trial in trials if trial.call.id in listed]
    lone = shown[0] if len(shown) == 1 else None
    lines = [
        *([Line("Note", case.note)] if case.note else []),
        *(conversation_lines(lone) if lone else (Line("User", clipped(turn)) for turn in case.turns)),
        *expected_lines(report.data.suite, case, shared=False),
        *(source_line("Source", evidence, report.data.texts) for evidence in case.evidence),
        *(_verdict_lines(report, lone) if lone else []),
    ]
    rows = [] if lone else [_row(report, trial) for trial in shown]
    counts = Counts.of(trial.status for trial in trials)
    status = "fail" if counts.failed else "pass" if trials and counts.passed == len(trials) else "unclear"
    result = f"{counts.passed:,} of {counted(len(trials), 'trial')} passed" if trials else "not run"
    title = Mark(status, f"{case.id} ({case.category or case.case_class}): {result}")
    return Card(title, [Facts(lines), Table(("Trial", "Wording", "Reply", "Verdict", "Reason"), rows)], case=case.id)


def _verdict_lines(report: Report, trial: Trial) -> Iterator[Line]:
    yield Line("Trial", f"{trial.call.id}, {_wording(report, trial)}")
    yield from (Line("Verdict", verdict_text(verdict), verdict.status) for verdict in standing(trial.verdicts))
    if accepted := report.decision.accepted.get(trial.call.id):
        yield Line("Accepted", accepted, "warn")


def _wording(report: Report, trial: Trial) -> str:
    factors = report.data.run.setup.factors
    varied = [f"{name}={level}" for name, level in trial.call.levels.items() if level != factors[name][0]]
    return ", ".join(varied) or "as written"


def _row(report: Report, trial: Trial) -> list[Cell]:
    verdicts = standing(trial.verdicts)
    telling = [one for one in verdicts if one.status != "pass" or one.source == "person"] or verdicts
    reason = " ".join(map(verdict_text, telling)) or trial.reason
    if accepted := report.decision.accepted.get(trial.call.id):
        reason += f" Accepted: {accepted}"
    reply = one_line(trial.transcript.reply, LONGEST_CELL)
    return [trial.call.id, _wording(report, trial), reply, Mark(trial.status), reason]
