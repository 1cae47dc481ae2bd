"""A report as a page for people: its sections, in the order that they are read."""

from doceval_tui.reports.blocks import Page
from doceval_tui.reports.model import Report
from doceval_tui.reports.sections import failures, grades, record, results

SECTIONS = (
    results.decision,
    results.counts,
    failures.wrong_paths,
    failures.blocking,
    failures.controls,
    failures.depth,
    results.effects,
    record.graph,
    record.cost,
    record.proof,
    record.actions,
    record.sign_off,
    record.setup,
    grades.grades,
)


def page_of(report: Report) -> Page:
    run = report.data.run
    subtitle = f"Run {run.id} of {run.setup.agent.label}, started {run.started}"
    return Page(f"Release report: {run.suite_name}", subtitle, [section(report) for section in SECTIONS])
