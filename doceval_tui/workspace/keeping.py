"""Turn a failed trial into a permanent case."""

from pathlib import Path
from typing import NamedTuple

from doceval_tui.cases.appending import append_case
from doceval_tui.cases.case import Case
from doceval_tui.cases.checks import AnyCheck
from doceval_tui.cases.kinds.output import PythonFunction
from doceval_tui.cases.loading import load_suite, parse_suite
from doceval_tui.cases.saving import suite_text
from doceval_tui.cases.suite import Suite
from doceval_tui.errors import InputError
from doceval_tui.records import stable_hash
from doceval_tui.store.models import Run, Trial
from doceval_tui.workspace.gates import trials_meant
from doceval_tui.workspace.paths import relative_path
from doceval_tui.workspace.project import Project
from doceval_tui.writing import write_atomically

DEFAULT_FILE = "kept.suite.yaml"


class Kept(NamedTuple):
    case: Case
    path: Path
    added: bool
    """False where the file already had this very case."""


def keep_trial(project: Project, run_id: str | None, target: str, path: Path | None = None, name: str = "") -> Kept:
    """`target` is a trial, or a case whose first failed trial is meant. Its prompt is kept word for word."""
    run, rows = trials_meant(project, run_id, target)
    row = next((row for row in rows if row.status in ("fail", "unclear")), None)
    if row is None:
        raise InputError(f"{target} did not fail in run {run.id} ({rows[0].status}). Choose a trial that failed.")
    path = project.root / (path or DEFAULT_FILE)
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{path} is not a suite file. Give a name that ends in .yaml.")
    home = load_suite(path) if path.exists() else Suite(name=path.name.partition(".")[0], cases=())
    case = _case_from(project, run, project.store.trial(run.id, row.id), home, path.parent)
    same = (held for held in home.cases if held.turns == case.turns and held.checks == case.checks)
    if twin := next((held for held in same if home.tools_of(held) == home.tools_of(case)), None):
        return Kept(twin, path, added=False)
    case = case.model_copy(update={"id": name or case.id})
    if case.id in home.by_id:
        raise InputError(f"{path} already has a case {case.id!r}. Name this one with --id.")
    listed = {(path.parent / document).resolve() for document in home.documents}
    needed = [Path(file) for file in run.setup.paths.values() if listed.isdisjoint(_with_parents(Path(file)))]
    documents = tuple(relative_path(file, path.parent) for file in needed)
    if path.exists():
        append_case(path, case, documents)
    else:
        text = suite_text(home.model_copy(update={"cases": (case,), "documents": documents}))
        parse_suite(text, path)  # a file that could not be loaded is not written
        write_atomically(path, text)
    return Kept(case, path, added=True)


def _case_from(project: Project, run: Run, trial: Trial, home: Suite, folder: Path) -> Case:
    """It takes along whatever its own suite gave it and the new one does not."""
    suite = project.store.suite(run.id)
    case = suite.by_id[trial.call.case]
    source = Path(run.setup.suite_path).parent if run.setup.suite_path else project.root
    checks = [_moved(check, source, folder) for check in suite.checks_of(case)]
    system = suite.system_of(case)
    changes: dict[str, object] = {
        "id": f"{case.id}-{stable_hash(*trial.call.turns, length=6)}",
        "turns": trial.call.turns,
        "checks": tuple(check for check in checks if check not in home.checks),
        "tools": tuple(tool for tool in suite.tools_of(case) if tool not in home.tools),
        "system": None if system == home.system else system or "",
        "origin": "written",
        "tags": tuple(dict.fromkeys((*case.tags, "kept"))),
        "note": f"Kept from run {run.id}: {trial.reason}",
        "slots": (),
        "paraphrases": {},
        "link": "",
    }
    return case.model_copy(update=changes)


def _moved(check: AnyCheck, source: Path, folder: Path) -> AnyCheck:
    if not isinstance(check, PythonFunction):
        return check
    module, _, function = check.function.rpartition(":")
    file = source / (module if module.endswith(".py") else f"{module}.py")
    if source.resolve() == folder.resolve() or not file.is_file():
        return check
    return check.model_copy(update={"function": f"{relative_path(file, folder)}:{function}"})


def _with_parents(file: Path) -> list[Path]:
    return [file.resolve(), *file.resolve().parents]
