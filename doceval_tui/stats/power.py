"""The smallest effect that a budget can detect, and the budget that an effect needs."""

import bisect
import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from doceval_tui.stats.significance import errors_to_detect

TYPICAL_LOG_ODDS = 1.2
TYPICAL_SPREAD = 1.5
"""Before a run, questions are taken to have log odds of this mean and standard deviation: 70% right overall."""

_NODES, _WEIGHTS = np.polynomial.hermite_e.hermegauss(31)
_LOG_ODDS = TYPICAL_LOG_ODDS + TYPICAL_SPREAD * _NODES
_SHARES = _WEIGHTS / _WEIGHTS.sum()
_ACCURACY = float(_SHARES @ special.expit(_LOG_ODDS))
_VARIANCE = float(_SHARES @ (special.expit(_LOG_ODDS) * special.expit(-_LOG_ODDS)))
_LARGEST_SHIFT = 4.0
"""In log odds. Beyond it the normal approximation means nothing."""


@dataclass(frozen=True, slots=True)
class Detectable:
    """The smallest drop in accuracy that would be found four times in five."""

    odds_ratio: float
    points: float


def detectable_effect(calls: int, questions: int, shape: tuple[int, ...]) -> Detectable | None:
    """None where nothing could be found. `shape` has the number of levels of each factor."""
    questions = min(questions, calls)
    # Only differences within a question count, and a question's first call makes none.
    useful = min(calls, 1.5 * (calls - questions))
    if not shape or questions < 2 or useful <= 0:
        return None
    error = math.sqrt(2 * max(shape) / (useful * _VARIANCE))
    shift = errors_to_detect(sum(shape) - len(shape), questions - 1) * error
    if shift > _LARGEST_SHIFT:
        return None
    return Detectable(math.exp(-shift), 100 * (_ACCURACY - float(_SHARES @ special.expit(_LOG_ODDS - shift))))


def calls_needed(points: float, questions: int, shape: tuple[int, ...], most: int) -> int | None:
    """The fewest calls that detect a drop of so many percentage points. None where `most` would not."""

    def enough(calls: int) -> bool:
        found = detectable_effect(calls, questions, shape)
        return found is not None and found.points <= points

    fewest = bisect.bisect_left(range(most + 1), True, lo=1, key=enough)
    return fewest if fewest <= most else None


def detectable_drop(error: float, accuracy: float, calls: int, tests: int, freedom: int) -> float:
    """After a run: the drop in accuracy that would have been found, for a level with this standard error and calls."""
    drop = 0.0
    for _ in range(10):
        # A nearly perfect agent varies more once it starts to fail.
        added_variance = max(drop * (2 * accuracy - 1 - drop), 0) / calls
        drop = errors_to_detect(tests, freedom) * math.sqrt(error**2 + added_variance)
    return drop
