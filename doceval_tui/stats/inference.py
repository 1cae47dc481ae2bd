"""Which levels, and which pairs of levels, change the chance of a pass."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from doceval_tui.stats.arrays import Floats, Integers
from doceval_tui.stats.fits import Fit, LogisticFit, Sample, fit_firth, fit_linear
from doceval_tui.stats.interactions import strongest_pair
from doceval_tui.stats.significance import ALPHA, critical_t, holm, two_sided_p

FEWEST_CALLS_FOR_LOGISTIC = 1000
FEWEST_EACH_FOR_LOGISTIC = 10
FEWEST_EACH_FOR_INTERACTIONS = 6
MOST_INTERACTIONS = 6

Method = Literal["logistic", "linear", "none"]
Term = tuple[tuple[int, int], ...]
"""One (factor, level), or two for an interaction."""


class Estimate(NamedTuple):
    value: float
    error: float
    freedom: int

    @property
    def low(self) -> float:
        return self.value - critical_t(self.freedom) * self.error

    @property
    def high(self) -> float:
        return self.value + critical_t(self.freedom) * self.error

    @property
    def p_value(self) -> float:
        return float(two_sided_p(self.value / self.error, self.freedom))


@dataclass(frozen=True, slots=True)
class TermResult:
    term: Term
    log_odds: Estimate | None = None
    difference: Estimate | None = None
    """In the share of passes."""
    p_value: float | None = None
    """Corrected for the number of tests."""
    significant: bool = False


@dataclass(frozen=True, slots=True)
class Inference:
    method: Method
    """The fit whose tests decide the main effects."""
    results: list[TermResult]
    informative_questions: int
    searched_interactions: bool = False


def infer(
    passed: Floats,
    question: Integers,
    levels: Integers,
    shape: tuple[int, ...],
    weight: Floats | None = None,
    *,
    interactions: bool = True,
) -> Inference:
    """`levels` has a row for each call, with 0 for a baseline. `weight` evens out questions that got extra calls."""
    terms: list[Term] = [((factor, level),) for factor, count in enumerate(shape) for level in range(1, count)]
    order = np.argsort(question, kind="stable")
    levels = levels[order]
    weights = np.ones(len(passed)) if weight is None else weight[order]
    sample = Sample(passed[order], np.unique(question[order], return_inverse=True)[1], _columns(levels, terms), weights)
    informative = sample.informative()
    if informative.questions < 2 or not terms:
        return Inference("none", [TermResult(term) for term in terms], informative.questions)

    calls_each = len(informative.passed) / informative.questions
    logistic = fit_firth(informative)
    pairs: dict[Term, float] = {}
    searched = interactions and logistic is not None and len(shape) > 1 and calls_each >= FEWEST_EACH_FOR_INTERACTIONS
    if logistic is not None and searched:
        informative, logistic, pairs = _add_interactions(informative, logistic, terms)
        sample = replace(sample, terms=_columns(levels, [*terms, *pairs]))

    freedom = informative.varies(informative.terms).sum(axis=0) - 1
    log_odds, differences = _estimates(logistic, freedom), _estimates(fit_linear(sample), freedom)
    enough = len(passed) >= FEWEST_CALLS_FOR_LOGISTIC and calls_each >= FEWEST_EACH_FOR_LOGISTIC
    method: Method = "logistic" if enough and logistic is not None else "linear"
    deciding = log_odds if method == "logistic" else differences
    tested = {term: found.p_value for term, found in zip(terms, deciding, strict=False) if found}
    corrected = dict(zip(tested, holm(list(tested.values())), strict=True)) | pairs
    results = []
    for term, odds, difference, decider in zip([*terms, *pairs], log_odds, differences, deciding, strict=True):
        # A pair that a later one explains away has a small corrected p-value from the search, and no longer its own.
        significant = decider is not None and max(corrected[term], decider.p_value) < ALPHA
        results.append(TermResult(term, odds, difference, corrected.get(term), significant))
    return Inference(method if tested else "none", results, informative.questions, searched)


def _add_interactions(
    sample: Sample, fit: LogisticFit, mains: list[Term]
) -> tuple[Sample, LogisticFit, dict[Term, float]]:
    """One at a time: added together, the sibling levels of a true pair would be blamed with it."""
    pairs: dict[Term, float] = {}
    while len(pairs) < MOST_INTERACTIONS:
        found = strongest_pair(sample, fit, [factor for ((factor, _),) in mains])
        if found is None or found[2] >= ALPHA:
            break
        first, second, p_value = found
        wider = replace(sample, terms=np.column_stack([sample.terms, sample.terms[:, first] * sample.terms[:, second]]))
        refit = fit_firth(wider)
        if refit is None:
            break
        sample, fit = wider, refit
        pairs[mains[first] + mains[second]] = p_value
    return sample, fit, pairs


def _columns(levels: Integers, terms: list[Term]) -> Floats:
    columns = np.ones((len(levels), len(terms)))
    for index, term in enumerate(terms):
        for factor, level in term:
            columns[:, index] *= levels[:, factor] == level
    return columns


def _estimates(fit: Fit | None, freedom: Integers) -> list[Estimate | None]:
    if fit is None:
        return [None] * len(freedom)
    return [
        Estimate(float(value), float(error), int(degrees)) if identified and degrees > 0 and error > 1e-9 else None
        for value, error, degrees, identified in zip(fit.estimate, fit.error, freedom, fit.identified, strict=True)
    ]
