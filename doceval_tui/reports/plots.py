"""Charts as inline SVG. Their colours come from the page's style, so they follow dark mode and print."""

import math

from doceval_tui.printable import one_line
from doceval_tui.reports.blocks import Bars, Forest
from doceval_tui.reports.escaping import markup_text

WIDTH, ROW, AXIS = 820, 24, 26
LEFT, RIGHT = 250, 700
STATUSES = ("pass", "fail", "unclear", "error")
TICKS = {1 / 32: "1/32", 1 / 8: "1/8", 1 / 2: "1/2", 1: "1", 2: "2", 8: "8", 32: "32"}
WIDEST_RATIO = 32


def _svg(title: str, rows: int, parts: list[str]) -> str:
    box = f"0 0 {WIDTH} {rows * ROW + AXIS}"
    return f'<svg viewBox="{box}" role="img" aria-label="{markup_text(title)}">{"".join(parts)}</svg>'


def _text(x: float, row: int, text: str, anchor: str = "start") -> str:
    return f'<text x="{x:.1f}" y="{row * ROW + 16}" text-anchor="{anchor}">{markup_text(one_line(text, 40))}</text>'


def _rect(x: float, row: int, width: float, status: str) -> str:
    return f'<rect class="{status}" x="{x:.1f}" y="{row * ROW + 4}" width="{width:.1f}" height="{ROW - 8}"/>'


def bars_svg(bars: Bars) -> str:
    parts, longest = [], max(counts.total for _, counts in bars.rows)
    for row, (label, counts) in enumerate(bars.rows):
        x, unit = float(LEFT), (RIGHT - LEFT) / ((longest if bars.to_scale else counts.total) or 1)
        parts.append(_text(LEFT - 10, row, label, "end"))
        for status, number in zip(STATUSES, counts, strict=True):
            if number:
                parts.append(_rect(x, row, number * unit, status))
                x += number * unit
        parts.append(
            _text(x + 8, row, f"{counts.total:,}" if bars.to_scale else f"{counts.passed:,} of {counts.total:,}")
        )
    for index, status in enumerate(() if bars.to_scale else STATUSES):
        x = LEFT + 95 * index
        parts += [_rect(x, len(bars.rows), ROW - 8, status), _text(x + ROW - 2, len(bars.rows), status)]
    return _svg(bars.title, len(bars.rows), parts)


def _x(ratio: float) -> float:
    """On a log scale. What lies beyond it stops at the edge."""
    position = max(-1, min(math.log(ratio) / math.log(WIDEST_RATIO), 1))
    return (LEFT + RIGHT + position * (RIGHT - LEFT)) / 2


def forest_svg(forest: Forest) -> str:
    parts, rows = [], len(forest.rows)
    for ratio, label in TICKS.items():
        kind, x = "axis" if ratio == 1 else "grid", _x(ratio)
        parts.append(f'<line class="{kind}" x1="{x:.1f}" x2="{x:.1f}" y1="0" y2="{rows * ROW}"/>')
        parts.append(_text(x, rows, label, "middle"))
    for row, (label, value, low, high, significant) in enumerate(forest.rows):
        kind, y = ("fail" if value < 1 else "pass") if significant else "quiet", row * ROW + ROW // 2
        parts += [
            _text(LEFT - 10, row, label, "end"),
            f'<line class="range {kind}" x1="{_x(low):.1f}" x2="{_x(high):.1f}" y1="{y}" y2="{y}"/>',
            f'<circle class="{kind}" cx="{_x(value):.1f}" cy="{y}" r="4.5"/>',
            _text(RIGHT + 10, row, f"{value:.2f}{' significant' if significant else ''}"),
        ]
    return _svg(forest.title, rows, parts)
