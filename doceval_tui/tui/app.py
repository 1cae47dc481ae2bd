"""The shell around the five panes: tabs, global keys, the palette and errors."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from textual import on
from textual.app import App, ComposeResult, SystemCommand
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal
from textual.screen import Screen
from textual.widgets import Static

from doceval_tui.errors import DocevalError
from doceval_tui.printable import counted, one_line, printable
from doceval_tui.tui import outside
from doceval_tui.tui.commands import actions_of, help_text
from doceval_tui.tui.dialogs.base import Confirm, Reader
from doceval_tui.tui.dialogs.opening import OpenDialog
from doceval_tui.tui.frames import SteadyScreen, paint_once, tune_for_interaction
from doceval_tui.tui.guard import Guarded
from doceval_tui.tui.jobs import Jobs
from doceval_tui.tui.panes.base import Pane
from doceval_tui.tui.preferences import Preferences
from doceval_tui.tui.state import State
from doceval_tui.tui.widgets.keyline import KeyLine
from doceval_tui.tui.widgets.switcher import Switcher

if TYPE_CHECKING:
    from doceval_tui.workspace.project import Project

PANES = ("Graph", "Questions", "Runs", "Failures", "Effects")
TABS = {name: f"{number} {name}" for number, name in enumerate(PANES, start=1)}
POLL_SECONDS = 0.5
SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"


class DocevalApp(Guarded, App[None]):
    TITLE = "doceval"
    CSS_PATH = "app.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012 - Textual declares it so
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(number), f"pane('{name}')", show=False) for number, name in enumerate(PANES, start=1)),
        Binding("left_square_bracket", "next_pane(-1)", show=False),
        Binding("right_square_bracket", "next_pane(1)", show=False),
        Binding("o", "open", "Open a document, a folder or a suite", show=False),
        Binding("n", "new_run", "Start a run", show=False),
        Binding("plus", "zoom", "Zoom the focused panel", show=False),
        Binding("t", "toggle_theme", "Switch between light and dark", show=False),
        Binding("colon,ctrl+p", "command_palette", "All", tooltip="List every action"),
        Binding("question_mark,f1", "help", "Help"),
        Binding("q,ctrl+q", "quit", "Quit", show=False),
    ]
    KEYLESS: ClassVar[dict[str, str]] = {"change_theme": "Choose a theme"}

    def __init__(self, project: "Project", sources: tuple[Path, ...] = (), run_id: str | None = None) -> None:
        super().__init__()
        self.root = project.root
        self.preferences = Preferences.load()
        self.jobs = Jobs(self, self.report)
        self.state = State(project, self.jobs, self._sync, self.report)
        self.panes: dict[str, Pane] = {}
        self.pane_name = "Effects" if run_id else "Graph"
        self.faults: list[Exception] = []
        """Errors that were no mistake of the user's."""
        self._first_sources, self._first_run = sources, run_id
        self._tabs = Switcher(list(TABS.values()), id="tabs", value=TABS[self.pane_name])
        self._status = Static(id="status", markup=False)
        self._stage = Container(id="panes")
        self._frame = 0

    @property
    def store_exists(self) -> bool:
        return self.state.project.store_path.exists()

    def get_default_screen(self) -> Screen[None]:
        return SteadyScreen(id="_default")

    def compose(self) -> ComposeResult:
        yield Horizontal(self._tabs, self._status, id="top")
        yield self._stage
        yield KeyLine()

    def on_mount(self) -> None:
        if self.preferences.theme in self.available_themes:
            self.theme = self.preferences.theme
        self.theme_changed_signal.subscribe(self, self._theme_changed)
        if not self._first_sources and not self._first_run:
            self.action_open()
        self.set_interval(0.1, self._show_status)
        # The panes import most of the product, so the frame is painted first.
        self.call_after_refresh(self.jobs.start, "Starting", _pane_classes, partial(self.call_later, self._mount_panes))

    async def _mount_panes(self, classes: dict[str, type[Pane]]) -> None:
        panes = {name: pane_class(id=name.lower()) for name, pane_class in classes.items()}
        await self._stage.mount_all(panes.values())
        self.panes = panes
        self.show_pane(self.pane_name)
        if self._first_sources:
            self.open_sources(self._first_sources)
        if self._first_run:
            self.state.selected = self._first_run
            self.jobs.start("", partial(_sources_of, self.state.project, self._first_run), self._open_beside_run)
        self.state.poll()
        self.set_interval(POLL_SECONDS, self.state.poll)

    def _open_beside_run(self, found: tuple[tuple[Path, ...], int]) -> None:
        sources, self.state.seed = found
        if sources:
            self.state.open(sources)

    def open_sources(self, sources: tuple[Path, ...], then: Callable[[], None] | None = None) -> None:
        def opened() -> None:
            self.preferences.remember(sources)
            if then:
                then()
            self.show_pane("Graph" if self.state.exam and self.state.exam.corpus else "Questions")

        self.state.open(sources, opened)

    def show_pane(self, name: str) -> None:
        self.pane_name, self._tabs.value = name, TABS[name]
        self._tabs.refresh()
        if self.panes:
            self._stage.screen.maximized = None
            for other, pane in self.panes.items():
                pane.display = other == name
            self.panes[name].sync()
            self._stage.screen.set_focus(self.panes[name].main_table, scroll_visible=False)

    def report(self, error: Exception) -> None:
        if isinstance(error, DocevalError):
            self.notify(printable(str(error)), severity="warning", markup=False, timeout=10)
            return
        self.faults.append(error)
        message = one_line(f"{type(error).__name__}: {error}")
        self.notify(message, title="A fault in doceval", severity="error", markup=False, timeout=15)

    def tell(self, message: str) -> None:
        self.notify(printable(message), markup=False, timeout=3)

    def tell_written(self, path: Path) -> None:
        self.tell(f"Wrote {path.name} in {path.parent}.")

    def copy(self, text: str, what: str) -> None:
        self.copy_to_clipboard(text)
        outside.copy_on_macos(text)
        self.tell(f"Copied {what}.")

    def edit(self, path: Path, place: str = "") -> None:
        command = outside.editor_command(path, place)
        with nullcontext() if self.is_headless else self.suspend():
            outside.run_editor(command)
        self.state.poll()

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for name in sorted(self.panes, key=lambda name: name != self.pane_name):
            for action in actions_of(self, self.panes[name]):
                where = f"{name}: key {action.key}" if action.key else name
                yield SystemCommand(action.name, where, partial(self._act_in, name, action.action))
        for action in actions_of(self, self):
            yield SystemCommand(
                action.name, action.key and f"Key {action.key}", partial(self.run_action, action.action)
            )

    async def _act_in(self, name: str, action: str) -> None:
        if name != self.pane_name:
            self.show_pane(name)
        await self.run_action(action, self.panes[name])

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        screen = self.screen
        self.jobs.give_way()
        try:
            handled = await super().run_action(*arguments, **options)
        except Exception as error:  # noqa: BLE001 - no action may close the app
            self.report(error)
            return True
        if self.screen is screen:
            await paint_once(self)
        return handled

    def action_pane(self, name: str) -> None:
        self.show_pane(name)

    def action_next_pane(self, step: int) -> None:
        self.show_pane(PANES[(PANES.index(self.pane_name) + step) % len(PANES)])

    def action_open(self) -> None:
        self.push_screen(OpenDialog())

    def action_new_run(self) -> None:
        from doceval_tui.tui.dialogs.launch import LaunchForm

        self.push_screen(LaunchForm(self))

    def action_zoom(self) -> None:
        if self.screen.maximized:
            self.screen.minimize()
        elif self.focused:
            self.screen.maximize(self.focused, container=False)

    def action_toggle_theme(self) -> None:
        self.theme = "textual-light" if self.current_theme.dark else "textual-dark"

    def action_help(self) -> None:
        if self.panes:
            self.push_screen(Reader(f"Help: {self.pane_name}", help_text(self, self.panes[self.pane_name])))

    async def action_quit(self) -> None:
        if not self.state.started:
            return self.exit()
        question = f"Pause {counted(len(self.state.started), 'run')} and quit? Every finished trial is kept."
        self.push_screen(Confirm("Quit", question, self._pause_and_quit))
        return None

    def _pause_and_quit(self) -> None:
        for run_id in self.state.started:
            self.state.project.store.update_run(run_id, requested="paused")
        self.exit()

    @on(Switcher.Switched, "#tabs")
    def _tab_clicked(self) -> None:
        self.show_pane(self._tabs.value.partition(" ")[2])

    def _sync(self) -> None:
        if self.panes:
            self.panes[self.pane_name].sync()

    def _theme_changed(self, _: object) -> None:
        self.preferences.theme = self.theme
        self.preferences.save()

    def _show_status(self) -> None:
        self._frame += 1
        state, spinner = self.state, SPINNER[self._frame % len(SPINNER)]
        running = next((run for run in state.runs if run.state == "running"), None)
        if doing := next((job.description for job in self.jobs.active if job.description), ""):
            status = f"{spinner} {doing}"
        elif running:
            status = f"{spinner} {running.id} {running.counts.total:,}/{running.planned:,}"
        elif state.open_run and self.pane_name in PANES[2:]:
            status = f"run {state.open_run.run.label or state.open_run.run.id}"
        else:
            status = ", ".join(source.name for source in state.sources)
        if one_line(status) != self._status.content:
            self._status.update(one_line(status), layout=False)


def _pane_classes() -> dict[str, type[Pane]]:
    return {name: getattr(import_module(f"doceval_tui.tui.panes.{name.lower()}"), f"{name}Pane") for name in PANES}


def _sources_of(project: "Project", run_id: str) -> tuple[tuple[Path, ...], int]:
    """The files that a run was made from, where they still exist, and its seed."""
    setup = project.store.run(run_id).setup
    paths = map(Path, [setup.suite_path] if setup.suite_path else setup.paths.values())
    return tuple(path for path in paths if path.exists()), setup.plan.seed


def run_app(project: "Project", sources: tuple[Path, ...] = (), run_id: str | None = None) -> None:
    tune_for_interaction()
    DocevalApp(project, sources, run_id).run()
