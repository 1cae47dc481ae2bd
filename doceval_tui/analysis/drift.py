"""Whether a level of wording matters more, or less, than it did."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from doceval_tui.analysis.effects import Calls, odds_ratio, ratio
from doceval_tui.analysis.rates import Factors
from doceval_tui.experiment.factors import level_label
from doceval_tui.stats.inference import Estimate
from doceval_tui.stats.significance import ALPHA, errors_to_detect, holm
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
    detectable: float
    """The factor by which the odds ratio would have to change, to be found four times in five."""


def find_drift(before: Sequence[TrialRow], after: Sequence[TrialRow], factors: Factors) -> list[Drift]:
    """Tests the difference in log odds. Two lists of significant effects differ by chance half the time."""
    sides = Calls(before, factors), Calls(after, factors)
    earlier, later = (side.infer(interactions=False).results for side in sides)
    pairs = [
        (one.term, one.log_odds, other.log_odds)
        for one, other in zip(earlier, later, strict=True)
        if one.log_odds and other.log_odds
    ]
    changes = [_difference(one, other) for _, one, other in pairs]
    p_values = holm([change.p_value for change in changes])
    return [
        Drift(
            levels=sides[0].named(term),
            before=odds_ratio(one.value),
            after=odds_ratio(other.value),
            p_value=p_value,
            significant=p_value < ALPHA,
            detectable=odds_ratio(errors_to_detect(len(pairs), change.freedom) * change.error),
        )
        for (term, one, other), change, p_value in zip(pairs, changes, p_values, strict=True)
    ]


def describe_drift(drifts: Sequence[Drift]) -> list[str]:
    sentences = [
        f"The effect of {level_label(*next(iter(drift.levels.items())))} drifted from an odds ratio of "
        f"{ratio(drift.before)} to {ratio(drift.after)}."
        for drift in drifts
        if drift.significant
    ]
    if drifts and not sentences:
        limit = ratio(statistics.median(drift.detectable for drift in drifts))
        return [f"No effect of wording was seen to drift; a typical odds ratio would have had to change {limit}-fold."]
    return sentences


def _difference(before: Estimate, after: Estimate) -> Estimate:
    return Estimate(
        after.value - before.value, math.hypot(before.error, after.error), min(before.freedom, after.freedom)
    )
