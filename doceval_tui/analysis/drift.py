"""Whether a level of wording matters more, or less, than it did."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from doceval_tui.analysis.effects import Calls, odds_ratio
from doceval_tui.analysis.rates import Factors
from doceval_tui.stats.inference import Estimate
from doceval_tui.stats.significance import ALPHA, holm
from doceval_tui.store.models import TrialRow


@dataclass(frozen=True, slots=True)
class Drift:
    levels: dict[str, str]
    before: float
    after: float
    """Odds ratios."""
    p_value: float
    """Corrected for the number of levels."""
    significant: bool


def find_drift(before: Sequence[TrialRow], after: Sequence[TrialRow], factors: Factors) -> list[Drift]:
    """Tests the difference in log odds. Two lists of significant effects differ by chance half the time."""
    sides = Calls(before, factors), Calls(after, factors)
    earlier, later = (side.infer(interactions=False).results for side in sides)
    pairs = [
        (one.term, one.log_odds, other.log_odds)
        for one, other in zip(earlier, later, strict=True)
        if one.log_odds and other.log_odds
    ]
    p_values = holm([_difference(one, other).p_value for _, one, other in pairs])
    return [
        Drift(sides[0].named(term), odds_ratio(one.value), odds_ratio(other.value), p_value, p_value < ALPHA)
        for (term, one, other), p_value in zip(pairs, p_values, strict=True)
    ]


def _difference(before: Estimate, after: Estimate) -> Estimate:
    return Estimate(
        after.value - before.value, math.hypot(before.error, after.error), min(before.freedom, after.freedom)
    )
