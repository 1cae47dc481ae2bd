"""Runs in a process of their own, so that the app stays quick, and the means to stop any run from outside."""

import subprocess
import sys
from typing import Literal

from doceval_tui.errors import InputError
from doceval_tui.store.models import Run
from doceval_tui.workspace.project import Project


def start_in_background(project: Project, run_id: str, *, retry_errors: bool = False) -> subprocess.Popen[bytes]:
    """Its standard error, with any reason that it could not start, goes to `log_of`."""
    command = [
        sys.executable,
        "-P",
        "-m",
        "doceval_tui",
        "resume",
        run_id,
        "--store",
        str(project.store_path),
        "--json",
    ]
    log = project.store.lock_path(f"{run_id}.log")
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as errors:
        return subprocess.Popen(
            [*command, *(["--retry-errors"] if retry_errors else [])],
            cwd=project.root,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            start_new_session=True,
        )


def log_of(project: Project, run_id: str) -> str:
    return project.store.lock_path(f"{run_id}.log").read_text(errors="replace")


def stop_run(project: Project, run_id: str, state: Literal["paused", "cancelled"]) -> Run:
    """A pause waits for the calls in flight, and a cancel drops them. Either can be resumed."""
    run = project.store.run(run_id)
    if run.state != "running":
        raise InputError(f"Run {run.id} is {run.state}, not running.")
    project.store.update_run(run.id, requested=state)
    return run


def set_cost_limit(project: Project, run_id: str, dollars: float) -> None:
    setup = project.store.run(run_id).setup.model_copy(update={"max_cost": dollars})
    project.store.update_run(run_id, setup=setup.model_dump_json())
