"""Score tests of every pair of levels against a fit that lacks it."""

from collections.abc import Sequence

import numpy as np

from doceval_tui.stats.fits import LogisticFit, Sample
from doceval_tui.stats.significance import two_sided_p

_NO_INFORMATION = 1e-6


def strongest_pair(sample: Sample, fit: LogisticFit, factor_of: Sequence[int]) -> tuple[int, int, float] | None:
    """The two columns whose product the fit misses most, and its p-value corrected for all the pairs tried.

    `factor_of` names the factor of each main-effect column. Those columns come first in the sample.
    """
    question_weight = sample.totals(fit.weight)[:, None]
    question_residual = sample.totals(fit.residual)[:, None]
    question_scores = sample.totals(fit.centred * fit.residual[:, None])
    tested: list[tuple[float, int, int]] = []
    for first, factor in enumerate(factor_of):
        partners = np.flatnonzero(np.array(factor_of) > factor)
        rows = np.flatnonzero(sample.terms[:, first])
        products = sample.terms[np.ix_(rows, partners)]
        weighted = products * fit.weight[rows, None]
        sums = sample.totals(weighted, rows)
        overlap = fit.centred[rows].T @ weighted
        explained = fit.inverse @ overlap
        model = (sums - sums**2 / question_weight).sum(axis=0) - (overlap * explained).sum(axis=0)
        scores = sample.totals(products * fit.residual[rows, None], rows)
        scores -= sums / question_weight * question_residual + question_scores @ explained
        freedom = ((sums > 0) & (sums < question_weight - _NO_INFORMATION)).sum(axis=0) - 1
        clustered = ((scores - scores.mean(axis=0)) ** 2).sum(axis=0) * (freedom + 1) / np.maximum(freedom, 1)
        usable = (model > _NO_INFORMATION) & (freedom > 0)
        statistic = scores.sum(axis=0)[usable] / np.sqrt(np.maximum(model, clustered)[usable])
        p_values = two_sided_p(statistic, freedom[usable])
        tested += [(float(p), first, int(second)) for p, second in zip(p_values, partners[usable], strict=True)]
    if not tested:
        return None
    p_value, first, second = min(tested)
    return first, second, min(1.0, p_value * len(tested))
