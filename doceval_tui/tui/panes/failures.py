"""The Failures pane: what went wrong, in groups, down to one trial and its source."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import ClassVar, Literal

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from doceval_tui.cases.generation.wording import gist
from doceval_tui.errors import InputError
from doceval_tui.running.shrink import Attempt, Shrunk
from doceval_tui.store.models import Trial, TrialRow
from doceval_tui.tui.dialogs.form import Field, Form, Values
from doceval_tui.tui.dialogs.sides import SideBySide
from doceval_tui.tui.ink import cell, status_text
from doceval_tui.tui.panes.base import Pane
from doceval_tui.tui.state import OpenRun
from doceval_tui.tui.views.cases import levels_line
from doceval_tui.tui.views.piles import GROUPINGS, PASSING_SHOWN, Pile, Sorting, sort_trials
from doceval_tui.tui.views.text import lines, paragraphs, part, shown
from doceval_tui.tui.views.trials import describe_trial, places_of
from doceval_tui.tui.widgets.switcher import Switcher
from doceval_tui.tui.widgets.table import Column, Table
from doceval_tui.tui.widgets.text import SourceView, TextView
from doceval_tui.workspace.gates import accept_failure
from doceval_tui.workspace.keeping import DEFAULT_FILE, keep_trial
from doceval_tui.workspace.shrinking import shrink_trial
from doceval_tui.workspace.verdicts import ask_again, overrule

NO_RUN = "There is no run yet. Press n to start one."


class FailuresPane(Pane):
    HELP = (
        "The trials of the selected run that did not pass, the largest group first. ✗ is a failure, ? a reply that the "
        "grader could not read either way, and ⚠ a call without a reply. Enter reads a trial beside its source.\n\n"
        "The filter takes words, and name=value for any factor and for verdict, category, class, tag, case, check, "
        "diagnosis, section, document and model. verdict=pass or verdict=any brings in the passes."
    )
    FILTER_HINT = "words, clarity=low, category=boundary, verdict=any"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("v", "group", "Group", tooltip="Group by diagnosis, question, section, check or category"),
        Binding("a", "ask_again", "Again", tooltip="Ask the agent again"),
        Binding("s", "shrink", "Shrink", tooltip="Find the smallest wording that still fails"),
        Binding("x", "overrule", "Overrule", tooltip="Overrule the verdict"),
        Binding("c", "keep", "Keep", tooltip="Keep the trial as a permanent case"),
        Binding("A", "accept", "Accept the failure for this release", show=False),
        Binding("e", "edit", "Edit", tooltip="Open the source in $EDITOR"),
        Binding("y", "copy", "Copy the trial", show=False),
    ]

    def compose_panels(self) -> ComposeResult:
        self._sorting: Sorting | None = None
        self._pile = ""
        self.switcher = Switcher(list(GROUPINGS), id="views")
        count = Column[Pile]("", lambda pile: cell(f"{len(pile.rows):,}", "muted"), 6, right=True)
        self.piles = Table([Column[Pile]("Group", lambda pile: pile.name), count], id="groups", title="Groups")
        columns = [
            Column[TrialRow]("", lambda row: status_text(row.status, ""), 1),
            Column[TrialRow]("Question", lambda row: gist(self._open_run.suite.by_id[row.case].turns[-1]), share=3),
            Column[TrialRow]("Reason", lambda row: cell(row.reason, "muted"), share=2, needs=70),
        ]
        self.trials = Table(columns, id="trials", title="Trials").add_class("main")
        self.details, self.source = TextView(id="trial", title="Trial"), SourceView(id="source")
        yield self.switcher
        yield Container(self.piles, self.trials, self.details, self.source, classes="panels")

    def sync(self) -> None:
        drawn = self._sorting.run if self._sorting else None
        if self.state.open_run is None:
            self._sorting = None
            self.piles.show([])
            self.trials.show([], empty=NO_RUN)
        elif self.state.open_run is not drawn and not self.shell.jobs.is_working("failures"):
            self.refilter()

    def show_only(self, wanted: str) -> None:
        self.remove_class("-reading")
        self.piles.move_to(0)
        self.set_filter(wanted)
        self.shell.show_pane("Failures")

    @on(Switcher.Switched)
    def refilter(self) -> None:
        if (run := self.state.open_run) is None:
            return

        def show(sorting: Sorting) -> None:
            self._sorting = sorting
            self.piles.show(sorting.piles, key=lambda pile: pile.name)
            self._pile_moved()
            self.sync()

        sort = partial(sort_trials, run, self.switcher.value, self.filter_text, self._sorting)
        self.shell.jobs.start("", sort, show, group="failures")

    def go_back(self) -> None:
        if self.has_class("-reading"):
            self.remove_class("-reading")
            self.trials.focus()
        else:
            self.piles.focus()

    def action_back(self) -> None:
        self.go_back() if self.has_class("-reading") else super().action_back()

    def action_group(self) -> None:
        self.piles.move_to(0)
        self.switcher.action_step(1)

    def action_ask_again(self) -> None:
        run, trial, project = self._open_run, self._trial, self.project

        def show(again: Trial) -> None:
            sides = {"In the run": describe_trial(run, trial), "Just now": describe_trial(run, again)}
            summary = f"It was a {trial.status}, and is a {again.status} this time. The run keeps its first reply."
            self.app.push_screen(SideBySide("Asked again", summary, sides))

        self.shell.jobs.start("Asking again", lambda: ask_again(project, run.run.id, trial.call.id), show, group="ask")

    def action_shrink(self) -> None:
        run, trial, project = self._open_run.run.id, self._trial.call.id, self.project

        def show(shrunk: Shrunk) -> None:
            sides = {"Smallest that fails": _attempt(shrunk.failing), "Nearest that passes": _attempt(shrunk.passing)}
            self.app.push_screen(SideBySide("Shrunk", shrunk.summary, sides))

        self.shell.jobs.start("Shrinking", lambda: shrink_trial(project, trial, run), show, group="ask")

    def action_overrule(self) -> None:
        def work(run: str, trial: str, values: Values) -> str:
            status: Literal["pass", "fail"] = "pass" if values["Verdict"] == "pass" else "fail"
            overrule(self.project, run, trial, status, values["Why"])
            return f"Recorded as a {status}."

        verdict = Field("Verdict", "fail" if self._trial.status == "pass" else "pass", choices=["pass", "fail"])
        self._decide("Overrule", [Field("Why", hint="goes into the audit trail"), verdict], work)

    def action_accept(self) -> None:
        def work(run: str, trial: str, values: Values) -> str:
            return f"Accepted. The gate now says: {accept_failure(self.project, run, trial, values['Why']).word}."

        self._decide("Accept", [Field("Why", hint="it stays a failure, and no longer blocks")], work)

    def action_keep(self) -> None:
        def work(run: str, trial: str, values: Values) -> str:
            kept = keep_trial(self.project, run, trial, values.path("Suite file", self.project.root), values["Case id"])
            return f"{kept.path.name} {'now has' if kept.added else 'already had'} the case {kept.case.id}."

        self._decide("Keep", [Field("Suite file", DEFAULT_FILE), Field("Case id", hint="made up if left empty")], work)

    def action_edit(self) -> None:
        setup, case = self._open_run.run.setup, self._open_run.suite.by_id[self._trial.call.case]
        if case.evidence and case.evidence[0].document in setup.paths:
            self.shell.edit(Path(setup.paths[case.evidence[0].document]), case.evidence[0].place)
        elif setup.suite_path:
            self.shell.edit(Path(setup.suite_path))
        else:
            raise InputError("This case has no source file.")

    def action_copy(self) -> None:
        trial = self._trial
        turns = [f"Prompt: {turn.user}\nReply: {turn.reply}" for turn in trial.transcript.turns]
        self.shell.copy(
            "\n".join([*turns, f"Verdict: {trial.status}. {trial.reason}"]), "the prompt, reply and verdict"
        )

    def _decide(self, title: str, fields: list[Field], work: Callable[[str, str, Values], str]) -> None:
        run, trial = self._open_run.run.id, self._trial

        def done(message: str) -> None:
            self.shell.tell(message)
            self.state.reread_run()

        about = f"{trial.status}: {trial.reason}"
        form = Form(
            f"{title} trial {trial.call.id}",
            fields,
            lambda v: work(run, trial.call.id, v),
            done,
            button=title,
            about=about,
        )
        self.app.push_screen(form)

    @property
    def _open_run(self) -> OpenRun:
        if self._sorting is None:
            raise InputError(NO_RUN)
        return self._sorting.run

    @property
    def _trial(self) -> Trial:
        if self.trials.current is None:
            raise InputError("Put the cursor on a trial first.")
        return self.project.store.trial(self._open_run.run.id, self.trials.current.id)

    @on(Table.Moved, "#groups")
    def _pile_moved(self) -> None:
        pile, wanted = self.piles.current, self.filter_text
        if pile is None or pile.rows is self.trials.rows:
            return
        self.trials.set_title(f"{pile.name} · {len(pile.rows):,} match" if wanted else pile.name)
        empty = "Nothing matches. Escape clears the filter."
        if not wanted:
            empty = "No trial has failed. To read the passes, press / and type verdict=pass."
        self.trials.show(pile.rows, empty=empty, key=(lambda row: row.id) if pile.name == self._pile else None)
        self._pile = pile.name

    @on(Table.Chosen, "#groups")
    def _pile_chosen(self) -> None:
        self.trials.focus()

    @on(Table.Moved, "#trials")
    def _trial_moved(self) -> None:
        if self.trials.current is None or self._sorting is None:
            self.details.show(Text())
            self.source.show(Text())
            return
        run, trial = self._sorting.run, self._trial
        passed = self._sorting.passed.get(trial.call.case, {}).values()
        others = (other for other in passed if other != trial.call.id)
        passing = [self.project.store.trial(run.run.id, other) for other in islice(others, PASSING_SHOWN)]
        text = describe_trial(run, trial, passing)
        if text.plain != self.details.plain:
            self.details.show(text)
            self.source.show_evidence(places_of(trial, run.suite.by_id[trial.call.case]), run.texts)

    @on(Table.Chosen, "#trials")
    def _read_trial(self) -> None:
        self.add_class("-reading")
        self.details.focus()


def _attempt(attempt: Attempt | None) -> Text:
    if attempt is None:
        return shown("None was found.", "muted")
    verdict = status_text("fail" if attempt.fails else "pass", f"passed {attempt.passed} of {attempt.graded} times")
    prompt = part("Prompt", attempt.prompt, levels_line(attempt.levels, {}))
    return paragraphs(lines(verdict, attempt.reason), prompt, part("Reply", attempt.reply))
