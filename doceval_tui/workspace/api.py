"""The public Python API. Each method gives the rows that its command prints with `--json`."""

from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from doceval_tui.cases.selection import select
from doceval_tui.errors import AgentError, InputError
from doceval_tui.experiment.calls import PlanOptions
from doceval_tui.graph.export import fact_row
from doceval_tui.store.models import RunSetup
from doceval_tui.workspace.agents import resolve_agent
from doceval_tui.workspace.comparisons import compare_runs
from doceval_tui.workspace.effects import run_effects
from doceval_tui.workspace.exams import load_exam
from doceval_tui.workspace.gates import apply_gate
from doceval_tui.workspace.graphs import diagnose_corpus, load_graph
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.reports import build_report, write_report
from doceval_tui.workspace.rows import question_as_json, run_as_json, trial_as_json
from doceval_tui.workspace.runs import execute_run, gate_if_asked, prepare_run

File = str | PathLike[str]
Row = dict[str, Any]


class Workspace:
    """A folder with its settings and its store. Paths are taken from `root`, which is the working folder by default."""

    def __init__(self, root: File | None = None, *, store: File | None = None) -> None:
        self._project = Project(Path(root) if root else None, Path(store) if store else None)

    def facts(self, *documents: File) -> list[Row]:
        return [fact_row(fact) for fact in load_graph(self._project, self._paths(documents)).graph.facts]

    def diagnose(self, *documents: File) -> list[Row]:
        corpus = load_graph(self._project, self._paths(documents))
        return [diagnostic.model_dump(mode="json") for diagnostic in diagnose_corpus(corpus)]

    def questions(self, *sources: File, seed: int = 0, cap: int = 10) -> list[Row]:
        exam = load_exam(self._project, self._paths(sources), seed=seed, cap=cap)
        return [question_as_json(case) for case in exam.suite.cases]

    def run(
        self,
        *sources: File,
        agent: str | Callable[..., Any] = "builtin:reader",
        base_url: str | None = None,
        context: Literal["none", "retrieved", "full"] = "none",
        calls: int | None = None,
        factors: str | None = None,
        repeat: int = 1,
        seed: int = 0,
        cap: int = 10,
        classes: Collection[str] = (),
        tags: Collection[str] = (),
        concurrency: int = 8,
        max_cost: float | None = None,
        label: str = "",
    ) -> Row:
        """Examine an agent on documents or a suite. Raises `DocevalError` if the run had to stop; it can be resumed."""
        if concurrency < 1 or context not in ("none", "retrieved", "full"):
            raise InputError("`concurrency` is at least 1, and `context` is none, retrieved or full.")
        exam = load_exam(self._project, self._paths(sources), seed=seed, cap=cap)
        setup = RunSetup(
            agent=resolve_agent(self._project, agent if isinstance(agent, str) else _spec_of(agent), base_url),
            plan=PlanOptions(calls=calls, factors=factors, seed=seed, repeat=repeat),
            context=context,
            concurrency=concurrency,
            max_cost=max_cost,
        )
        chosen = replace(exam, suite=select(exam.suite, classes, tags))
        return self.resume(prepare_run(self._project, chosen, setup, label).id)

    def resume(self, run: str = "latest", *, retry_errors: bool = False) -> Row:
        project = self._project
        # In a thread of its own, since a notebook's thread has an event loop already.
        with ThreadPoolExecutor(1) as thread:
            try:
                ended = thread.submit(execute_run, project, run, None, retry_errors).result()
            except KeyboardInterrupt:
                project.store.update_run(run, requested="cancelled")
                raise
        if ended.state == "stopped":
            raise AgentError(f"{ended.stop_reason} Run {ended.id} can be resumed.")
        gate_if_asked(project, ended)
        return run_as_json(project, project.store.run(ended.id))

    def runs(self) -> list[Row]:
        return [run_as_json(self._project, run) for run in self._project.store.runs()]

    def trials(self, run: str = "latest") -> list[Row]:
        return [trial_as_json(trial) for trial in self._project.store.trials(run)]

    def effects(self, run: str = "latest") -> list[Row]:
        found = run_effects(self._project, run).effects
        return [effect.as_json() | {"method": found.method} for effect in found.effects]

    def compare(self, *runs: str, shared: bool = False) -> Row:
        return compare_runs(self._project, runs, shared=shared).as_json()

    def gate(self, run: str = "latest") -> Row:
        return apply_gate(self._project, run).as_json()

    def report(self, run: str, path: File) -> None:
        """The ending of `path` chooses the format."""
        write_report(build_report(self._project, run), self._project.root / path)

    def _paths(self, sources: tuple[File, ...]) -> list[Path]:
        if not sources:
            raise InputError("Name at least one document, folder or suite.")
        return [self._project.root / source for source in sources]


def _spec_of(function: Callable[..., Any]) -> str:
    name = getattr(function, "__qualname__", "<object>")
    if "<" in name or hasattr(function, "__self__"):
        raise InputError("A run stores its agent by name, so pass a function that is defined at the top of a module.")
    return f"python:{function.__module__}:{name}"
