"""What is open in the app, kept in step with the files and the store. Panes draw from it."""

import subprocess
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from doceval_tui.errors import DocevalError
from doceval_tui.tui.jobs import Jobs

if TYPE_CHECKING:
    from doceval_tui.cases.suite import Suite
    from doceval_tui.store.models import Run, TrialRow
    from doceval_tui.workspace.exams import LoadedExam
    from doceval_tui.workspace.project import Project


@dataclass(frozen=True, eq=False)
class OpenRun:
    run: "Run"
    suite: "Suite"
    texts: dict[str, str]
    rows: list["TrialRow"]
    mark: int
    spent: float | None
    """None where a reply's price is unknown."""
    reading: object
    """Shared with the earlier states of the run whose rows begin this one's."""


def _spent(rows: list["TrialRow"], before: float | None) -> float | None:
    if before is None or any(row.cost is None and row.status != "error" for row in rows):
        return None
    return before + sum(row.cost or 0 for row in rows)


class State:
    def __init__(
        self, project: "Project", jobs: Jobs, changed: Callable[[], None], report: Callable[[Exception], None]
    ) -> None:
        self.project = project
        self.sources: tuple[Path, ...] = ()
        self.seed = 0
        self.cap = 10
        self.exam: LoadedExam | None = None
        self.runs: list[Run] = []
        self.selected = ""
        self.open_run: OpenRun | None = None
        self.started: dict[str, subprocess.Popen[bytes]] = {}
        """The processes of the runs that this app started, while they live."""
        self._jobs, self._changed, self._report = jobs, changed, report
        self._stamp: list[int] = []
        self._last_fault = ""

    def open(self, sources: tuple[Path, ...], then: Callable[[], None] | None = None) -> None:
        """What was open stays open if these cannot be read."""

        def read() -> tuple[list[int], "LoadedExam"]:
            from doceval_tui.workspace.exams import load_exam

            stamp = self._stamp_of(sources)
            return stamp, load_exam(self.project, sources, seed=self.seed, cap=self.cap)

        def show(result: tuple[list[int], "LoadedExam"]) -> None:
            self.sources, (self._stamp, self.exam) = sources, result
            for problem in self.exam.corpus.problems if self.exam.corpus else ():
                self._report(DocevalError(problem))
            self._changed()
            if then:
                then()

        self._jobs.start(f"Reading {sources[0].name or sources[0]}", read, show, group="exam")

    def reload(self) -> None:
        if self.sources:
            self.open(self.sources)

    def select(self, run_id: str) -> None:
        if run_id != self.selected:
            self.selected = run_id
            self.poll()

    def start(self, run_id: str, *, retry_errors: bool = False) -> None:
        from doceval_tui.workspace.control import start_in_background

        self.started[run_id] = start_in_background(self.project, run_id, retry_errors=retry_errors)
        self.select(run_id)

    def reread_run(self) -> None:
        """For a change of verdicts that may leave the counts as they were."""
        self._jobs.start("Reading the run", lambda: self._look(self.selected, None), self._take, group="poll")

    def poll(self) -> None:
        """Look for new trials, new runs and edited files."""
        if self._jobs.is_working("poll"):
            return
        self._collect_ended()
        held, selected = self.open_run, self.selected
        description = "Reading the run" if selected and not (held and held.run.id == selected) else ""
        self._jobs.start(
            description, lambda: self._look(selected, held), self._take, group="poll", otherwise=self._fault
        )

    def _look(self, wanted: str, held: OpenRun | None) -> tuple[str, list["Run"], OpenRun | None, list[int]]:
        stamp = self._stamp_of(self.sources)
        runs = self.project.store.runs() if self.project.store_path.exists() else []
        run = next((run for run in runs if run.id == wanted), runs[0] if runs else None)
        if run is None:
            return wanted, runs, None, stamp
        return wanted, runs, self._read_run(run, held if held and held.run.id == run.id else None), stamp

    def _read_run(self, run: "Run", held: OpenRun | None) -> OpenRun:
        if held and held.run == run:
            return held
        store = self.project.store
        if held and run.state == held.run.state == "running":
            new, mark = store.rows_since(run.id, held.mark)
            retried = {row.id for row in new} if held.run.counts.errors else set()
            if not (retried and any(row.id in retried for row in held.rows)):
                return replace(held, run=run, rows=held.rows + new, mark=mark, spent=_spent(new, held.spent))
            rows = [row for row in held.rows if row.id not in retried] + new
        else:
            rows, mark = store.rows_since(run.id)
        suite, texts = (held.suite, held.texts) if held else (store.suite(run.id), store.texts(run.id))
        return OpenRun(run, suite, texts, rows, mark, _spent(rows, 0), reading=object())

    def _take(self, found: tuple[str, list["Run"], OpenRun | None, list[int]]) -> None:
        wanted, runs, open_run, stamp = found
        self._last_fault = ""
        if wanted != self.selected:
            return self.poll()
        if self.sources and stamp != self._stamp and not self._jobs.is_working("exam"):
            self._stamp = stamp
            self.reload()
        if runs != self.runs or open_run is not self.open_run:
            self.runs, self.open_run = runs, open_run
            self.selected = open_run.run.id if open_run else ""
            self._changed()
        return None

    def _fault(self, error: Exception) -> None:
        if str(error) != self._last_fault:
            self._last_fault = str(error)
            self._report(error)

    def _collect_ended(self) -> None:
        for run_id, process in list(self.started.items()):
            if process.poll() is not None:
                from doceval_tui.workspace.control import log_of

                del self.started[run_id]
                if said := log_of(self.project, run_id).strip():
                    self._report(DocevalError(said.removeprefix("Error: ")))

    def _stamp_of(self, sources: tuple[Path, ...]) -> list[int]:
        if not sources:
            return []
        from doceval_tui.documents.corpus import find_documents

        watched = [*sources, *sorted(self.project.root.glob("doceval-*"))]
        with suppress(DocevalError):  # a folder that lost its documents is reported when it is read
            watched += find_documents([source for source in sources if source.is_dir()]).values()
        return [path.stat().st_mtime_ns for path in watched if path.is_file()]
