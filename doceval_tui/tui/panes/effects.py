"""The Effects pane: which wording breaks the agent, in sentences and charts."""

import time
from itertools import combinations
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from doceval_tui.analysis.effects import Effects, analyse_effects
from doceval_tui.analysis.findings import findings, remarks
from doceval_tui.printable import one_line
from doceval_tui.tui.panes.base import Pane, has_words
from doceval_tui.tui.panes.failures import NO_RUN, FailuresPane
from doceval_tui.tui.state import OpenRun
from doceval_tui.tui.views import effects as charts
from doceval_tui.tui.views.effects import Chart
from doceval_tui.tui.views.piles import filter_for
from doceval_tui.tui.views.text import lines
from doceval_tui.tui.widgets.switcher import Switcher
from doceval_tui.tui.widgets.table import Table
from doceval_tui.tui.widgets.text import TextView

VIEWS = ("Forest plot", "Interactions", "Heat map", "Drift", "Accuracy")
CELLS_A_FACTOR = 42
REST = 4
"""While a run grows, the next fit waits so many times as long as the last took."""


class EffectsPane(Pane):
    HELP = (
        "What each level of wording did in the selected run. In the forest plot, a mark left of 1 lowers the odds of a "
        "right answer and the line is its 95% interval; ■ is an effect that holds after correcting for many tests. "
        "Points are percentage points of accuracy. Enter on any mark or cell opens the failures behind it. In a grid, "
        "h and l move sideways."
    )
    KEYLESS: ClassVar[dict[str, str]] = {"designs": "Compare experimental designs"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("v", "view", "View", tooltip="Forest plot, interactions, heat map, drift or accuracy"),
        Binding("f", "turn(1)", "Next factors", tooltip="Show the next factors in a grid"),
        Binding("F", "turn(-1)", "Show the factors before", show=False),
        Binding("y", "copy", "Copy", tooltip="Copy the findings"),
    ]

    def compose_panels(self) -> ComposeResult:
        self._run: OpenRun | None = None
        self._baselines: list[str] = []
        self._effects: Effects | None = None
        self._chart = Chart("")
        self._page = 0
        self._fitting: object = None
        self._fit_seconds = 0.0
        self.findings, self.switcher = TextView(id="findings", title="Findings"), Switcher(VIEWS, id="views")
        self.chart = Table[object](id="chart").add_class("main")
        self.caption = Static(id="caption", markup=False)
        yield from (self.findings, self.switcher, self.chart, self.caption)

    def sync(self) -> None:
        run, baselines = self.state.open_run, [run.id for run in self.state.runs if run.baseline]
        if run is None:
            self._run = self._effects = None
            self.findings.show(Text())
            self._show(Chart("", empty=NO_RUN))
        elif (run is not self._run or baselines != self._baselines) and not self._is_fitting(run):
            self._fitting = run.reading

            def fit() -> tuple[Effects, list[str]]:
                setup, began = run.run.setup, time.perf_counter()
                effects = analyse_effects(run.rows, setup.factors)
                self._fit_seconds = time.perf_counter() - began
                return effects, [*findings(effects), *remarks(run.rows, run.suite, setup.not_applied)]

            def show(found: tuple[Effects, list[str]]) -> None:
                effects, sentences = found
                self._run, self._baselines, self._effects = run, baselines, effects
                self.findings.set_title(f"Findings · {run.run.suite_name} · {run.run.counts.describe()}")
                self.findings.show(lines(*(f"• {sentence}" for sentence in sentences)), keep_place=True)
                self._draw()
                if self.display:
                    self.sync()  # the run may have grown or ended meanwhile

            growing = self._run is not None and self._run.reading is run.reading and run is not self._run
            doing, rest = ("", REST * self._fit_seconds) if growing else ("Fitting", 0)
            self.shell.jobs.start(doing, fit, show, group="effects", after=rest)

    def refilter(self) -> None:
        self._show(self._chart)

    def action_view(self) -> None:
        self.switcher.action_step(1)

    def action_turn(self, step: int) -> None:
        self._page += step
        self._draw()

    def action_copy(self) -> None:
        self.shell.copy(self.findings.plain, "the findings")

    def action_designs(self) -> None:
        from doceval_tui.tui.dialogs.designs import designs_form

        self.app.push_screen(designs_form(self.shell))

    @on(Switcher.Switched)
    def _view_chosen(self) -> None:
        self._page = 0
        self._draw()

    def _is_fitting(self, run: OpenRun) -> bool:
        return self._fitting is run.reading and self.shell.jobs.is_working("effects")

    def _draw(self) -> None:
        run, effects, view, room = self._run, self._effects, self.switcher.value, self.app.size.width - 22
        if run is None or effects is None:
            return

        def chart() -> Chart:
            factors = list(run.run.setup.factors)
            if view == "Accuracy":
                return charts.accuracy(run)
            if view == "Forest plot" or not factors:
                return charts.forest(effects)
            if view == "Drift":
                return charts.drift(self.project, run)
            if view == "Heat map":
                fit = max(room // CELLS_A_FACTOR, 1)
                pages = [factors[start : start + fit] for start in range(0, len(factors), fit)]
                return charts.heat_map(run, pages[self._page % len(pages)])
            pairs = _telling_pairs(effects, factors)
            return charts.interaction(run, *pairs[self._page % len(pairs)]) if pairs else Chart("", empty=ONE_FACTOR)

        self.shell.jobs.start("" if run.run.state == "running" else "Drawing", chart, self._show, group="chart")

    def _show(self, chart: Chart) -> None:
        table, wanted = self.chart, self.filter_text
        same = chart.title == self._chart.title
        self._chart, table.columns = chart, chart.columns
        table.column = (table.column if same and table.column else 1) if chart.is_grid else None
        rows = [row for row in chart.rows if has_words(wanted, filter_for(chart.fields(row, 1)))]
        table.set_title(f"{chart.title} · {len(rows):,} match" if wanted else chart.title)
        table.show(rows, empty="Nothing matches." if chart.rows else chart.empty, cursor=table.cursor if same else 0)

    @on(Table.Moved)
    def _mark_moved(self) -> None:
        row = self.chart.current
        self.caption.update(
            "" if row is None else one_line(self._chart.caption(row, self.chart.column or 0)), layout=False
        )

    @on(Table.Chosen)
    def _open_failures(self) -> None:
        fields = self._chart.fields(self.chart.current, self.chart.column or 0)
        self.screen.query_one(FailuresPane).show_only(filter_for(fields))


ONE_FACTOR = "An interaction takes two factors, and this run varied one."


def _telling_pairs(effects: Effects, factors: list[str]) -> list[tuple[str, str]]:
    """The interactions that were found, then the pairs of the factors that matter most."""
    ranked = list(dict.fromkeys([*(name for effect in effects.significant for name in effect.levels), *factors]))
    found = [set(effect.levels) for effect in effects.significant]
    return sorted(combinations(ranked, 2), key=lambda pair: set(pair) not in found)
