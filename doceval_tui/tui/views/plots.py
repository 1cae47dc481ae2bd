"""Intervals and shares, drawn in characters."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from rich.text import Text

from doceval_tui.analysis.rates import Rate, percent

WIDEST_RATIO = 32
WIDTH_FOR_COUNTS = 16
TICKS = (1, 1 / 4, 4, 1 / 2, 2, 1 / 16, 16, 1 / 8, 8)


@dataclass(frozen=True)
class RatioAxis:
    """Odds ratios on a log scale. An interval that runs off it ends in an arrow."""

    low: float
    high: float

    @classmethod
    def around(cls, ratios: Iterable[float | None]) -> "RatioAxis":
        known = [ratio for ratio in ratios if ratio is not None]
        return cls(max(min([0.5, *known]) / 1.1, 1 / WIDEST_RATIO), min(max([2, *known]) * 1.1, WIDEST_RATIO))

    def column(self, ratio: float, width: int) -> int:
        share = math.log(min(max(ratio, self.low), self.high) / self.low) / math.log(self.high / self.low)
        return round(share * (width - 1))

    def labels(self, width: int) -> Text:
        cells = [" "] * width
        for tick in (tick for tick in TICKS if self.low <= tick <= self.high):
            label = f"{tick:g}" if tick >= 1 else f"1/{1 / tick:g}"
            start = min(max(self.column(tick, width) - len(label) // 2, 0), width - len(label))
            if not "".join(cells[max(start - 1, 0) : start + len(label) + 1]).strip():
                cells[start : start + len(label)] = label
        return Text("".join(cells))

    def span(self, low: float, high: float, marks: Iterable[tuple[float, str]], style: str, width: int) -> Text:
        first, last = self.column(low, width), self.column(high, width)
        drawn = dict.fromkeys(range(first, last + 1), "─")
        if first <= (one := self.column(1, width)) <= last:
            drawn[one] = "┼"
        drawn |= {0: "◄"} if low < self.low else {}
        drawn |= {width - 1: "►"} if high > self.high else {}
        drawn |= {self.column(ratio, width): mark for ratio, mark in marks}
        blank = [("│", "muted") if at == one else (" ", "") for at in range(width)]
        return Text.assemble(*((drawn[at], style) if at in drawn else blank[at] for at in range(width)))


def share_interval(rate: Rate, width: int) -> Text:
    if rate.share is None or rate.low is None or rate.high is None:
        return Text("nothing graded", "muted")
    low, middle, high = (round(share * (width - 1)) for share in (rate.low, rate.share, rate.high))
    drawn = "─" * (middle - low) + "●" + "─" * (high - middle)
    return Text.assemble(("·" * low, "muted"), (drawn, "value"), ("·" * (width - high - 1), "muted"))


def share_labels(width: int) -> Text:
    return Text("0%" + "50%".center(width - 6) + "100%")


def heat(rate: Rate | None, width: int) -> Text:
    """The figure stands beside its colour, and the count where there is room."""
    if rate is None or rate.share is None:
        return Text("·".center(width), "muted")
    style = "good" if rate.share >= 0.8 else "middling" if rate.share >= 0.5 else "bad"
    figure = percent(rate.share) + (f" of {rate.counts.graded:,}" if width >= WIDTH_FOR_COUNTS else "")
    return Text(figure.center(width), style)
