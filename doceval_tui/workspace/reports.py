"""A run's report, in any format."""

from collections.abc import Callable
from pathlib import Path

from doceval_tui.errors import InputError
from doceval_tui.reports.data import as_csv, as_json
from doceval_tui.reports.html import as_html
from doceval_tui.reports.junit import as_junit
from doceval_tui.reports.markdown import as_markdown
from doceval_tui.reports.model import Report
from doceval_tui.store.models import RunData, now
from doceval_tui.workspace.gates import decision_for, gate_change
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.proofs import stored_proof
from doceval_tui.writing import write_atomically

FORMATS: dict[str, tuple[Callable[[Report], str], tuple[str, ...]]] = {
    "markdown": (as_markdown, (".md", ".markdown")),
    "html": (as_html, (".html", ".htm")),
    "junit": (as_junit, (".xml",)),
    "json": (as_json, (".json",)),
    "csv": (as_csv, (".csv",)),
}
"""Each format's writer, and the endings of its files."""
MOST_TRIALS = 5000


def build_report(project: Project, run_id: str, *, every_trial: bool = False) -> Report:
    """The gate is applied afresh, so the decision takes in all that was overruled or accepted since the run."""
    data = project.store.data(run_id)
    decision, proof = decision_for(project, data), stored_proof(project, data.run.suite_hash)
    return Report(data, decision, _gate_source(project, data), proof, now(), None if every_trial else MOST_TRIALS)


def render_report(report: Report, format_name: str) -> str:
    return FORMATS[format_name][0](report)


def format_of(path: Path) -> str:
    for name, (_, endings) in FORMATS.items():
        if path.suffix.lower() in endings:
            return name
    known = ", ".join(endings[0] for _, endings in FORMATS.values())
    raise InputError(
        f"The name {path} does not say which format is wanted. End it in one of {known}, or pass --format."
    )


def write_report(report: Report, path: Path, format_name: str | None = None) -> None:
    sources = [report.data.run.setup.suite_path, *report.data.run.setup.paths.values()]
    if path.resolve() in {Path(source).resolve() for source in sources if source}:
        raise InputError(f"{path} is what the run examined, and the report would replace it. Choose another name.")
    write_atomically(path, render_report(report, format_name or format_of(path)))


def _gate_source(project: Project, data: RunData) -> str:
    if change := gate_change(project, data.run.id):
        return f"The gate was set for this run by {change.by} on {change.at}, over that of the suite."
    if data.suite.gate:
        return "The gate is the suite's own."
    return "The suite sets no gate, so the default one was applied."
