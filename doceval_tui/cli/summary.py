"""A run's result in a few lines, for people."""

from typing import TYPE_CHECKING

from doceval_tui.cli.output import say
from doceval_tui.printable import duration
from doceval_tui.store.models import Run
from doceval_tui.workspace.project import Project

if TYPE_CHECKING:
    from doceval_tui.analysis.gate import Decision


def print_summary(project: Project, run: Run, decision: "Decision | None") -> None:
    say(f"Run {run.id} {run.state}: {run.setup.agent.label} on {run.suite_name}, in {duration(run.seconds)}.")
    say(run.counts.describe())
    if decision:
        from doceval_tui.cli.gates import print_decision

        print_decision(decision)
