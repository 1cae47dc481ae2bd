"""The five charts of a run's effects, each as a table whose marks lead to failures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from rich.text import Text

from doceval_tui.analysis.drift import Drift, find_drift
from doceval_tui.analysis.effects import Effect, Effects, ratio
from doceval_tui.analysis.rates import Grid, Rate, break_down, category_by_level, level_by_level, percent
from doceval_tui.printable import one_line
from doceval_tui.tui.ink import cell
from doceval_tui.tui.state import OpenRun
from doceval_tui.tui.views.plots import RatioAxis, heat, share_interval, share_labels
from doceval_tui.tui.widgets.table import Column
from doceval_tui.workspace.project import Project

NO_FACTORS = "This run did not vary the wording. Press n, and choose factors other than none."


@dataclass(frozen=True)
class Chart:
    title: str
    columns: Sequence[Column[Any]] = ()
    rows: Sequence[Any] = ()
    fields: Callable[[Any, int], dict[str, str]] = field(default=lambda _row, _column: {})
    """The filter for the trials behind a mark."""
    caption: Callable[[Any, int], str] = field(default=lambda _row, _column: "")
    is_grid: bool = False
    empty: str = NO_FACTORS


def _named(levels: dict[str, str]) -> str:
    return " × ".join(f"{factor}={level}" for factor, level in levels.items())


def forest(effects: Effects) -> Chart:
    axis = RatioAxis.around(end for effect in effects.effects for end in (effect.low, effect.high))

    def style(effect: Effect) -> str:
        return ("fail" if effect.harmful else "pass") if effect.significant else "muted"

    def draw(effect: Effect | None, width: int) -> Text:
        if effect is None:
            return axis.labels(width)
        if effect.odds_ratio is None or effect.low is None or effect.high is None:
            return Text("no estimate".center(width), "muted")
        mark = (effect.odds_ratio, "■" if effect.significant else "○")
        return axis.span(effect.low, effect.high, [mark], style(effect), width)

    def caption(effect: Effect, _: int) -> str:
        with_level, without = effect.with_level, effect.without
        against = f"against {without.passed:,} of {without.graded:,}"
        return f"{with_level.passed:,} of {with_level.graded:,} pass, {against}. Odds ratio {_interval(effect)}."

    columns = [
        Column[Effect]("", lambda e: Text(("▼" if e.harmful else "▲") if e.significant else "", style(e)), 1),
        Column[Effect]("Level", lambda e: e.name, min(max((len(e.name) for e in effects.effects), default=5), 34)),
        Column[Effect]("", lambda _: "", draw=draw),
        Column[Effect]("Odds", lambda e: _figure(e.odds_ratio), 5, right=True),
        Column[Effect]("95% interval", _interval, 14, right=True, needs=110),
        Column[Effect]("Points", lambda e: "" if e.points is None else f"{e.points:+z.0f}", 6, right=True),
    ]
    rows = sorted(effects.effects, key=lambda e: (not e.significant, e.odds_ratio is None, e.odds_ratio or 0))
    return Chart("Odds of a right answer: ■ significant, ○ not", columns, rows, lambda e, _: e.levels, caption)


def _figure(odds: float | None) -> str:
    return "–" if odds is None else ratio(odds)


def _interval(effect: Effect) -> str:
    return f"{_figure(effect.low)} to {_figure(effect.high)}"


def _grid(title: str, grid: Grid, row_field: str, column_of: Callable[[str], dict[str, str]]) -> Chart:
    def draw(column: str, row: str | None, width: int) -> Text:
        if row is None:
            return Text(one_line(column.rpartition("=")[2], width).center(width))
        return heat(grid.cells.get((row, column)), width)

    def fields(row: str, position: int) -> dict[str, str]:
        return {row_field: row, **column_of(grid.columns[position - 1])}

    def caption(row: str, position: int) -> str:
        return f"{_named(fields(row, position))}: {grid.cells.get((row, grid.columns[position - 1]), 'no call')}"

    first = Column[str](row_field, lambda row: row, max(map(len, [row_field, *grid.rows])))
    cells = [Column[str](column, lambda _: "", draw=partial(draw, column)) for column in grid.columns]
    return Chart(title, [first, *cells], grid.rows, fields, caption, is_grid=True)


def interaction(run: OpenRun, first: str, second: str) -> Chart:
    grid = level_by_level(run.rows, run.run.setup.factors, first, second)
    return _grid(f"Accuracy by {first} (down) and {second} (across)", grid, first, lambda level: {second: level})


def heat_map(run: OpenRun, factors: Sequence[str]) -> Chart:
    grid = category_by_level(run.rows, run.suite, {name: run.run.setup.factors[name] for name in factors})
    title = f"Accuracy by category and level: {' │ '.join(factors)}"
    return _grid(title, grid, "category", lambda column: dict([column.split("=", 1)]))


def drift(project: Project, run: OpenRun) -> Chart:
    title = "Drift in odds ratios: ○ baseline, ● this run"
    baseline = project.store.baseline_for(run.run.id)
    if baseline is None or baseline.id == run.run.id:
        return Chart(title, empty="Mark another run of this suite as the baseline: press b on it in Runs.")
    shared = {
        name: levels for name, levels in run.run.setup.factors.items() if baseline.setup.factors.get(name) == levels
    }
    drifts = sorted(find_drift(project.store.rows(baseline.id), run.rows, shared), key=lambda each: each.p_value)
    axis = RatioAxis.around(end for each in drifts for end in (each.before, each.after))

    def draw(each: Drift | None, width: int) -> Text:
        if each is None:
            return axis.labels(width)
        style = ("fail" if each.after < each.before else "pass") if each.significant else "muted"
        ends = sorted((each.before, each.after))
        return axis.span(ends[0], ends[1], [(each.before, "○"), (each.after, "●")], style, width)

    def caption(each: Drift, _: int) -> str:
        return f"{_named(each.levels)}: {'a real shift' if each.significant else 'no shift shown'} since {baseline.id}."

    columns = [
        Column[Drift]("", lambda each: Text("!" if each.significant else "", "warn"), 1),
        Column[Drift]("Level", lambda each: _named(each.levels), 34),
        Column[Drift]("", lambda _: "", draw=draw),
        Column[Drift]("Was", lambda each: _figure(each.before), 5, right=True),
        Column[Drift]("Is", lambda each: _figure(each.after), 5, right=True),
    ]
    empty = "The two runs have no level that both can estimate."
    return Chart(title, columns, drifts, lambda each, _: each.levels, caption, empty=empty)


def accuracy(run: OpenRun) -> Chart:
    found = break_down(run.rows, run.suite)
    rows: list[tuple[dict[str, str], Rate]] = [
        ({}, found.overall),
        *(({"category": name}, rate) for name, rate in found.by_category.items()),
        *(({"document": name}, rate) for name, rate in found.by_document.items()),
        *(({"document": document, "section": name}, rate) for (document, name), rate in found.by_section.items()),
    ]

    def draw(row: tuple[dict[str, str], Rate] | None, width: int) -> Text:
        return share_labels(width) if row is None else share_interval(row[1], width)

    columns: list[Column[tuple[dict[str, str], Rate]]] = [
        Column("By", lambda row: cell([*row[0]][-1] if row[0] else "", "muted"), 8),
        Column("Name", lambda row: [*row[0].values()][-1] if row[0] else "all"),
        Column("", lambda _: "", draw=draw),
        Column("Right", lambda row: "" if row[1].share is None else percent(row[1].share), 6, right=True),
        Column("Of", lambda row: f"{row[1].counts.graded:,}", 7, right=True),
    ]
    steady = f"Right under every wording: {found.always_right}." if found.always_right.questions else ""
    return Chart(
        "Accuracy, with 95% intervals", columns, rows, lambda row, _: row[0], lambda row, _: steady or str(row[1])
    )
