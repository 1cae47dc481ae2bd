"""What a finished run suggests about its own set-up."""

from itertools import islice

from doceval_tui.agents.registry import is_model
from doceval_tui.cases.checks import layer_of
from doceval_tui.printable import counted
from doceval_tui.store.models import Run
from doceval_tui.workspace.project import Project

SAMPLE = 2000
ENOUGH_TO_TELL = 5
UNSEEN_RATE = 0.25


def hints_for(project: Project, run: Run) -> list[str]:
    hints = []
    rows = project.store.rows(run.id, limit=SAMPLE)
    if error := next((row.reason for row in rows if row.status == "error"), None):
        lost = counted(run.counts.errors, "call")
        hints.append(f"{lost} got no reply ({error}). `doceval resume {run.id} --retry-errors` asks again.")
    if run.setup.shard and (run.setup.gated or project.store.suite(run.id).gate):
        hints.append("No gate was applied to this shard. `doceval merge` applies it to the whole run.")
    if run.counts.passed and _saw_no_tool_call(project, run):
        hints.append(
            "The suite checks tool calls, and none was seen. `doceval agents test` shows if they are reported."
        )
    if run.setup.context == "none" and is_model(run.setup.agent):
        # A guess often passes a yes or no, and a refusal passes some questions, so only looked-up values tell.
        cases = project.store.suite(run.id).cases
        looked_up = {
            c.id for c in cases if c.origin == "generated" and c.answer and c.answer.kind in ("number", "date")
        }
        passes = [row.status == "pass" for row in rows if row.case in looked_up and row.status != "error"]
        if len(passes) >= ENOUGH_TO_TELL and sum(passes) < UNSEEN_RATE * len(passes):
            hints.append(
                f"Only {sum(passes)} of {len(passes)} looked-up values were right. If this is a bare model that was "
                "never shown the document, add --context retrieved or --context full."
            )
    return hints


def _saw_no_tool_call(project: Project, run: Run) -> bool:
    """Every prohibition passes where a wrong path or a silent agent hides the calls."""
    suite = project.store.suite(run.id)
    if not any(layer_of(check) == "tools" for case in suite.cases for check in suite.checks_of(case)):
        return False
    return not any(trial.transcript.steps for trial in islice(project.store.trials(run.id), SAMPLE))
