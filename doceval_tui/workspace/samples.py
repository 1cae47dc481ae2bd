"""The sample documents, and the demo run on one of them."""

from pathlib import Path
from typing import TYPE_CHECKING

from doceval_tui.workspace.project import Project

if TYPE_CHECKING:
    from doceval_tui.store.models import Run

DEMO_DOCUMENT = "expense-policy.md"
DEMO_CALLS = 1200


def samples_folder() -> Path:
    """Inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "sample_docs"
    return installed if installed.is_dir() else package.parent / "sample_docs"


def sample_documents() -> list[Path]:
    return sorted(samples_folder().glob("*.md"))


def prepare_demo(project: Project) -> "Run":
    from doceval_tui.experiment.calls import PlanOptions
    from doceval_tui.store.models import RunSetup
    from doceval_tui.workspace.exams import load_exam
    from doceval_tui.workspace.runs import prepare_run

    exam = load_exam(project, [samples_folder() / DEMO_DOCUMENT], seed=0, cap=10)
    return prepare_run(project, exam, RunSetup(plan=PlanOptions(calls=DEMO_CALLS, factors="full")), label="demo")
