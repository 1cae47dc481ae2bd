"""Intervals for a share of passes, where calls to one question are not independent."""

import math
from collections.abc import Collection

from doceval_tui.stats.significance import critical_t

_Z = critical_t(math.inf)


def wilson(share: float, size: float) -> tuple[float, float]:
    centre = share + _Z**2 / (2 * size)
    margin = _Z * math.sqrt(share * (1 - share) / size + _Z**2 / (4 * size**2))
    scale = 1 + _Z**2 / size
    return max(0.0, min(share, (centre - margin) / scale)), min(1.0, max(share, (centre + margin) / scale))


def clustered_interval(questions: Collection[tuple[int, int]]) -> tuple[float, float]:
    """Wilson's 95% interval on the number of independent calls that these (passes, calls) are worth."""
    calls = sum(count for _, count in questions)
    share = sum(passes for passes, _ in questions) / calls
    fewest = calls**2 / sum(count**2 for _, count in questions)  # if a question's calls always agreed
    if len(questions) < 2 or share in (0, 1):
        return wilson(share, fewest)
    spread = sum((passes - share * count) ** 2 for passes, count in questions)
    variance = spread / calls**2 * len(questions) / (len(questions) - 1)
    size = min(share * (1 - share) / variance, calls) if variance else calls
    return wilson(share, max(size * (_Z / critical_t(len(questions) - 1)) ** 2, fewest))
