"""The Runs pane: the history, and the selected run as it goes."""

from collections.abc import Callable
from typing import ClassVar, Literal

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from doceval_tui.analysis.usage import usage_of
from doceval_tui.errors import InputError
from doceval_tui.printable import counted
from doceval_tui.store.models import Run, TrialRow
from doceval_tui.tui.dialogs import run_forms
from doceval_tui.tui.dialogs.agent import AgentForm
from doceval_tui.tui.dialogs.base import Confirm, Reader
from doceval_tui.tui.dialogs.comparing import CompareDialog
from doceval_tui.tui.dialogs.reviewing import ReviewDialog
from doceval_tui.tui.ink import cell, status_text
from doceval_tui.tui.panes.base import Pane, has_words
from doceval_tui.tui.panes.failures import NO_RUN, FailuresPane
from doceval_tui.tui.state import OpenRun
from doceval_tui.tui.views import runs as views
from doceval_tui.tui.views.piles import case_name
from doceval_tui.tui.widgets.table import Column, Table
from doceval_tui.tui.widgets.text import TextView
from doceval_tui.workspace.comparisons import compare_runs, suite_trend
from doceval_tui.workspace.control import stop_run
from doceval_tui.workspace.gates import apply_gate
from doceval_tui.workspace.hints import hints_for
from doceval_tui.workspace.proofs import prove_run
from doceval_tui.workspace.reviews import review_sample
from doceval_tui.workspace.verdicts import regrade


class RunsPane(Pane):
    HELP = (
        "Every run in the store, those from the command line too. The run under the cursor is the one that Failures "
        "and Effects show. A run goes on in a process of its own while you work in other panes. Mark two or more runs "
        "to compare them; with none marked, the run is compared with its suite's baseline (★)."
    )
    KEYLESS: ClassVar[dict[str, str]] = {
        "resume(True)": "Ask again where no reply came",
        "regrade": "Grade the run again",
        "prove": "Prove that the suite can fail",
        "trend": "Show the suite's runs over time",
        "import": "Import replies into the run",
        "replay": "Replay recorded trajectories",
        "merge": "Merge shards",
    }
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "app.new_run", "New", tooltip="Start a run"),
        Binding("p", "stop('paused')", "Pause", tooltip="Pause the run after its calls in flight"),
        Binding("x", "stop('cancelled')", "Cancel the run at once", show=False),
        Binding("r", "resume", "Resume", tooltip="Resume the run"),
        Binding("m,space", "mark", "Mark", tooltip="Mark the run for comparing"),
        Binding("c", "compare", "Compare", tooltip="Compare the marked runs"),
        Binding("E", "report", "Report", tooltip="Export a report"),
        Binding("a", "add_agent", "Add and test an agent", show=False),
        Binding("b", "baseline", "Make the run its suite's baseline", show=False),
        Binding("d", "decide", "Decide on a release: apply the gate", show=False),
        Binding("s", "review", "Sign off: check a sample of verdicts", show=False),
        Binding("L", "label", "Label the run", show=False),
        Binding("D", "delete", "Delete the run", show=False),
        Binding("y", "copy", "Copy the run's id", show=False),
    ]

    def compose_panels(self) -> ComposeResult:
        self._marked: list[str] = []
        self._run: OpenRun | None = None
        self._notes: list[str] = []

        def flags(run: Run) -> Text:
            return Text.assemble(
                ("●" if run.id in self._marked else " ", "value"), ("★" if run.baseline else "", "warn")
            )

        def count(title: str, status: str) -> Column[Run]:
            return Column(title, lambda run: views.count_text(run.counts.as_json()[status], status), 6, right=True)

        columns = [
            Column[Run]("", flags, 2),
            Column[Run]("Run", lambda run: run.label or run.id),
            Column[Run]("Started", views.started, 12, needs=100),
            Column[Run]("Suite", lambda run: run.suite_name),
            Column[Run]("Agent", lambda run: run.setup.agent.label, needs=100),
            Column[Run]("State", views.state_text, 13),
            *(
                count(title, status)
                for title, status in {"✓": "pass", "✗": "fail", "?": "unclear", "⚠": "error"}.items()
            ),
            Column[Run]("", lambda _: "", 1, needs=100),
            Column[Run]("Gate", lambda run: views.gate_text(run.decision), 9),
        ]
        self.history = Table(columns, id="history", title="Runs").add_class("main")
        self.details = TextView(id="run", title="Run")
        arrived = [
            Column[TrialRow]("", lambda row: status_text(row.status, ""), 1),
            Column[TrialRow]("Case", self._case_of, share=2),
            Column[TrialRow]("Reason", lambda row: cell(row.reason, "muted"), share=2),
        ]
        self.arrivals = Table(arrived, id="arrivals", title="Latest failures")
        yield Container(self.history, self.details, self.arrivals, classes="panels")

    def sync(self) -> None:
        self.refilter()
        run = self.state.open_run
        if run is None:
            self._run = None
            self.details.show(Text())
            self.arrivals.show([])
        elif run is not self._run:
            self._notes = self._notes if self._run and self._run.run.id == run.run.id else []
            self._run = run
            self.set_class(run.run.state == "running", "-live")
            self._describe(run)
            self.shell.jobs.start(
                "", lambda: self._study(run), lambda found: self._describe(run, *found), group="usage"
            )

    def refilter(self) -> None:
        wanted, selected = self.filter_text, self.state.selected
        runs = [
            r for r in self.state.runs if has_words(wanted, r.id, r.label, r.suite_name, r.setup.agent.label, r.state)
        ]
        self.history.set_title(f"Runs · {len(runs):,} match" if wanted else "Runs")
        cursor = next((at for at, run in enumerate(runs) if run.id == selected), 0)
        self.history.show(runs, empty="Nothing matches." if wanted else NO_RUN, cursor=cursor)

    def action_stop(self, state: Literal["paused", "cancelled"]) -> None:
        stop_run(self.project, self._current.id, state)
        self.shell.tell("Pausing after the calls in flight." if state == "paused" else "Cancelling.")

    def action_resume(self, retry_errors: bool = False) -> None:
        run = self._current
        if run.state == "running" or run.id in self.state.started:
            raise InputError(f"Run {run.id} is running.")
        if run.state == "finished" and not run.counts.errors:
            raise InputError(f"Run {run.id} has no call left to make.")
        if run.state == "stopped" and run.setup.max_cost:
            self.app.push_screen(run_forms.cost_form(self.project, run, self.state.start))
        else:
            self.state.start(run.id, retry_errors=retry_errors or run.state == "finished")

    def action_mark(self) -> None:
        run = self._current.id
        self._marked = (
            [other for other in self._marked if other != run] if run in self._marked else [*self._marked, run]
        )
        self.refilter()

    def action_compare(self) -> None:
        chosen = {*self._marked, self._current.id} if len(self._marked) < 2 else set(self._marked)
        runs = [run.id for run in reversed(self.state.runs) if run.id in chosen]
        if len(runs) == 1 and not any(run.baseline and run.id not in runs for run in self.state.runs):
            raise InputError("Mark another run with m first, or make one the baseline with b.")
        self.shell.jobs.start(
            "Comparing",
            lambda: compare_runs(self.project, runs),
            lambda comparison: self.app.push_screen(CompareDialog(runs, comparison)),
        )

    def action_baseline(self) -> None:
        self.project.store.mark_baseline(self._current.id, not self._current.baseline)
        self.state.poll()

    def action_decide(self) -> None:
        self._read("Release gate", lambda run: views.describe_decision(apply_gate(self.project, run)))

    def action_prove(self) -> None:
        self._read("Can the suite fail?", lambda run: views.describe_proof(prove_run(self.project, run)))

    def action_trend(self) -> None:
        self._read("Trend", lambda run: views.describe_trend(suite_trend(self.project, run)))

    def action_regrade(self) -> None:
        run = self._current.id

        def done(changed: int) -> None:
            self.shell.tell(f"{counted(changed, 'verdict')} changed.")
            self.state.reread_run()

        self.shell.jobs.start("Grading again", lambda: len(regrade(self.project, run)), done)

    def action_review(self) -> None:
        if (run := self._run) is None:
            raise InputError(NO_RUN)
        self.shell.jobs.start(
            "Drawing a sample",
            lambda: review_sample(self.project, run.run.id),
            lambda sample: self.app.push_screen(ReviewDialog(run, sample)),
        )

    def action_add_agent(self) -> None:
        self.app.push_screen(AgentForm(self.project, lambda name: self.shell.tell(f"Saved {name}. Press n to run it.")))

    def action_report(self) -> None:
        self.app.push_screen(run_forms.report_form(self.project, self._current, self.shell.tell_written))

    def action_label(self) -> None:
        self.app.push_screen(run_forms.label_form(self.project, self._current, self.state.select))

    def action_import(self) -> None:
        self.app.push_screen(run_forms.import_form(self.project, self._current, self.state.select))

    def action_replay(self) -> None:
        self.app.push_screen(run_forms.replay_form(self.project, self.state.select))

    def action_merge(self) -> None:
        self.app.push_screen(run_forms.merge_form(self.project, self.state.select))

    def action_delete(self) -> None:
        run = self._current

        def delete() -> None:
            self.shell.jobs.start(
                "Deleting", lambda: self.project.store.delete_run(run.id), lambda _: self.state.poll()
            )

        question = f"Delete run {run.id} and its {counted(run.counts.total, 'trial')}? This cannot be undone."
        self.app.push_screen(Confirm("Delete", question, delete))

    def action_copy(self) -> None:
        self.shell.copy(self._current.id, self._current.id)

    @property
    def _current(self) -> Run:
        if self.history.current is None:
            raise InputError(NO_RUN)
        return self.history.current

    def _case_of(self, row: TrialRow) -> str:
        case = self._run.suite.by_id.get(row.case) if self._run else None
        return case_name(case) if case else row.case

    def _read(self, title: str, work: Callable[[str], Text]) -> None:
        run = self._current.id
        self.shell.jobs.start(title, lambda: work(run), lambda text: self.app.push_screen(Reader(title, text)))

    def _study(self, run: OpenRun) -> tuple[list[str], list[TrialRow]]:
        failures = [row for row in reversed(run.rows) if row.status != "pass"]
        if run.run.state == "running":
            return [], failures
        return [*hints_for(self.project, run.run), *usage_of(run.rows).sentences], failures

    def _describe(self, run: OpenRun, notes: list[str] | None = None, failures: list[TrialRow] | None = None) -> None:
        self._notes = self._notes if notes is None else notes
        self.details.set_title(f"Run {run.run.id} {run.run.label}")
        self.details.show(views.describe_run(run, self._notes), keep_place=True)
        if failures is not None:
            self.arrivals.show(failures, empty="No trial has failed.", cursor=self.arrivals.cursor)

    @on(Table.Moved, "#history")
    def _run_moved(self) -> None:
        """A run that was just started may not be listed yet, and stays selected."""
        if (run := self.history.current) and any(listed.id == self.state.selected for listed in self.state.runs):
            self.state.select(run.id)

    @on(Table.Chosen)
    def _open_failures(self, event: Table.Chosen) -> None:
        chosen = event.table.current
        self.screen.query_one(FailuresPane).show_only(chosen.id if isinstance(chosen, TrialRow) else "")
