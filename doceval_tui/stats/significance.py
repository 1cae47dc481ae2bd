"""P-values, and their correction for many tests."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from doceval_tui.stats.arrays import Floats

ALPHA = 0.05
POWER = 0.8


def two_sided_p(statistic: ArrayLike, freedom: ArrayLike) -> Floats:
    return np.asarray(2 * special.stdtr(freedom, -np.abs(statistic)))


def critical_t(freedom: float) -> float:
    """Half the width of a 95% interval, in standard errors."""
    return float(special.stdtrit(freedom, 1 - ALPHA / 2))


def errors_to_detect(tests: int, freedom: float) -> float:
    """How many standard errors large an effect has to be, for one of so many tests to find it four times in five."""
    return float(special.stdtrit(freedom, 1 - ALPHA / 2 / tests) + special.stdtrit(freedom, POWER))


def holm(p_values: Sequence[float]) -> list[float]:
    """As statsmodels has it, whose import would take longer than a whole demo's analysis."""
    adjusted = [1.0] * len(p_values)
    floor = 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = max(floor, p_values[index] * (len(p_values) - rank))
        adjusted[index] = min(floor, 1.0)
    return adjusted
