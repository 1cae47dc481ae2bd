"""Tests of two set-ups on the same prompts."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from doceval_tui.stats.significance import critical_t, errors_to_detect, two_sided_p


class Pair(NamedTuple):
    """One prompt's passes and calls under each set-up."""

    passed_before: int
    calls_before: int
    passed_after: int
    calls_after: int

    @property
    def difference(self) -> float:
        return self.passed_after / self.calls_after - self.passed_before / self.calls_before

    @property
    def varies(self) -> bool:
        return 0 < self.passed_before + self.passed_after < self.calls_before + self.calls_after


@dataclass(frozen=True, slots=True)
class OverallTest:
    """In percentage points. The interval and the detectable change need questions that differ in how they moved."""

    questions: int
    points: float
    p_value: float
    low: float | None = None
    high: float | None = None
    detectable_points: float | None = None


def overall_test(questions: Sequence[Sequence[Pair]]) -> OverallTest:
    """A t test on each question's change in accuracy."""
    differences = [statistics.fmean(pair.difference for pair in pairs) for pairs in questions]
    mean, freedom = statistics.fmean(differences), len(differences) - 1
    # However alike the changes, so many questions can all fall the same way by chance.
    least_p = min(1.0, 2 * 0.5 ** sum(difference != 0 for difference in differences))
    error = float(np.std(differences, ddof=1)) / math.sqrt(len(differences)) if freedom else 0.0
    if error < 1e-12:
        return OverallTest(len(differences), 100 * mean, least_p if mean else 1.0)
    margin = critical_t(freedom) * error
    return OverallTest(
        questions=len(differences),
        points=100 * mean,
        p_value=max(float(two_sided_p(mean / error, freedom)), least_p),
        low=100 * max(mean - margin, -1),
        high=100 * min(mean + margin, 1),
        detectable_points=100 * errors_to_detect(1, freedom) * error,
    )


def exact_test(pairs: Sequence[Pair]) -> float:
    """The two-sided p-value for one question, given how often each of its prompts passed in all.

    With one call a prompt on each side this is McNemar's exact test, and with one prompt it is Fisher's.
    """
    varying = [pair for pair in pairs if pair.varies]
    chances = np.ones(1)
    for pair in varying:
        chances = np.convolve(chances, _passes_after(pair))
    seen = sum(pair.passed_after for pair in varying)
    return min(1.0, 2 * float(min(chances[: seen + 1].sum(), chances[seen:].sum())))


def chance_of_clean_flip(calls_before: int, calls_after: int) -> float:
    """The most often that an unchanged agent can pass every call before and miss every call after."""
    calls = calls_before + calls_after
    return float((calls_before / calls) ** calls_before * (calls_after / calls) ** calls_after)


def _passes_after(pair: Pair) -> list[float]:
    """The hypergeometric chance of each number of passes falling to the second set-up."""
    passes, calls = pair.passed_before + pair.passed_after, pair.calls_before + pair.calls_after
    ways = math.comb(calls, pair.calls_after)
    counts = range(pair.calls_after + 1)
    return [math.comb(passes, k) * math.comb(calls - passes, pair.calls_after - k) / ways for k in counts]
