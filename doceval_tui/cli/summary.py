"""A run's result in a few lines, for people."""

from collections import Counter
from typing import TYPE_CHECKING

from doceval_tui.analysis.consistency import flakiness_of
from doceval_tui.analysis.rates import first_stage, rate_of
from doceval_tui.analysis.usage import usage_of
from doceval_tui.cli.gates import print_decision
from doceval_tui.cli.output import say
from doceval_tui.grading.answers.diagnoses import describe
from doceval_tui.printable import duration
from doceval_tui.store.models import Run
from doceval_tui.workspace.project import Project

if TYPE_CHECKING:
    from doceval_tui.analysis.gate import Decision

MOST_FITTED_UNASKED = 20_000
"""A larger fit would add seconds and a hundred megabytes to the end of every run."""


def print_summary(project: Project, run: Run, decision: "Decision | None") -> None:
    rows = project.store.rows(run.id)
    say(f"Run {run.id} {run.state}: {run.setup.agent.label} on {run.suite_name}, in {duration(run.seconds)}.")
    say(run.counts.describe())
    say(f"Accuracy: {rate_of(first_stage(rows))}.")
    if causes := Counter(describe(row.diagnosis) or row.check for row in rows if row.status == "fail"):
        say("Commonest failures: " + "; ".join(f"{cause} ({count:,})" for cause, count in causes.most_common(3)) + ".")
    if (flakiness := flakiness_of(rows)).repeated:
        say(f"The verdict varied for {len(flakiness.flaky):,} of {flakiness.repeated:,} repeated prompts.")
    for sentence in (*usage_of(rows).sentences, *project.store.judging(run.id).sentences):
        say(sentence)
    if run.setup.factors and run.counts.graded > MOST_FITTED_UNASKED:
        say(f"\n`doceval effects {run.id}` says which wording mattered.")
    elif run.setup.factors and run.counts.graded:
        from doceval_tui.analysis.effects import analyse_effects
        from doceval_tui.analysis.findings import findings

        say("\n" + "\n".join(findings(analyse_effects(rows, run.setup.factors))))
    if decision:
        say()
        print_decision(decision)
    say(f"\nNext: `doceval open --run {run.id}`, or `doceval report {run.id}`.")
