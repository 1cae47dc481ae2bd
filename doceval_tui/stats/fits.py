"""Regressions of passes on wording, with an intercept for each question.

The intercepts are eliminated by centring within questions, so a fit costs the same for ten questions or ten thousand.
"""

from dataclasses import dataclass

import numpy as np
from scipy import special

from doceval_tui.stats.arrays import Flags, Floats, Integers

MOST_ITERATIONS = 200
TOLERANCE = 1e-5
LONGEST_STEP = 3.0
_SINGULAR = 1e-8


@dataclass(frozen=True, slots=True)
class Sample:
    """Calls, sorted by question."""

    passed: Floats
    question: Integers
    """Numbered from 0, without gaps."""
    terms: Floats
    """A column of 0 and 1 for each term."""
    weight: Floats
    """The same for all calls of a question. Only the linear fit uses it."""

    @property
    def questions(self) -> int:
        return int(self.question[-1]) + 1 if len(self.question) else 0

    def totals(self, values: Floats, rows: Integers | slice = slice(None)) -> Floats:
        """Sums for each question of `values`, which belong to `rows`."""
        question = self.question[rows]
        starts = np.flatnonzero(np.diff(question, prepend=-1))
        totals = np.zeros((self.questions, *values.shape[1:]))
        if len(starts):
            totals[question[starts]] = np.add.reduceat(values, starts)
        return totals

    def centred(self, columns: Floats, weight: Floats) -> Floats:
        means = self.totals(columns * weight[:, None]) / self.totals(weight)[:, None]
        return columns - means[self.question]

    def varies(self, columns: Floats) -> Flags:
        """For each question and column, whether it has both 0 and 1."""
        ones = self.totals(columns)
        return (ones > 0) & (ones < np.bincount(self.question)[:, None])

    def informative(self) -> "Sample":
        """Without the questions that were always right or always wrong."""
        kept = self.varies(self.passed[:, None])[:, 0]
        rows = kept[self.question]
        return Sample(
            self.passed[rows], (np.cumsum(kept) - 1)[self.question[rows]], self.terms[rows], self.weight[rows]
        )


@dataclass(frozen=True, slots=True)
class Fit:
    """One entry for each term."""

    estimate: Floats
    model_error: Floats
    clustered_error: Floats
    identified: Flags
    """False where the calls cannot tell the term from the questions or from other terms."""

    @property
    def error(self) -> Floats:
        return np.maximum(self.model_error, self.clustered_error)


@dataclass(frozen=True, slots=True)
class LogisticFit(Fit):
    """With what a score test of a further term needs."""

    residual: Floats
    weight: Floats
    centred: Floats
    inverse: Floats


def fit_firth(sample: Sample) -> LogisticFit | None:
    """Log odds ratios, finite even for a level that always fails. None if the fit does not converge."""
    calls = np.bincount(sample.question)
    estimate = np.zeros(sample.terms.shape[1])
    log_odds = special.logit((sample.totals(sample.passed) + 0.5) / (calls + 1))[sample.question]
    for _ in range(MOST_ITERATIONS):
        chance = special.expit(log_odds)
        variance = np.maximum(chance * (1 - chance), 1e-12)
        centred, plain_inverse, identified = _information(sample, variance)
        leverage = variance * (1 / sample.totals(variance)[sample.question] + _quadratic(centred, plain_inverse))
        residual = sample.passed - chance + leverage * (0.5 - chance)
        weight = variance * (1 + leverage)
        centred, inverse, _ = _information(sample, weight)
        step = inverse @ (centred.T @ residual)
        change = (sample.totals(residual) / sample.totals(weight))[sample.question] + centred @ step
        size = float(np.abs(change).max())
        if size < TOLERANCE:
            clustered = _clustered_error(sample, centred @ inverse * residual[:, None])
            return LogisticFit(
                estimate, np.sqrt(np.diag(plain_inverse)), clustered, identified, residual, weight, centred, inverse
            )
        shortened = min(1.0, LONGEST_STEP / size)
        estimate += shortened * step
        log_odds += shortened * change
    return None


def fit_linear(sample: Sample) -> Fit:
    """Differences in the share of passes.

    The model error is taken as if the term did nothing, so a few questions that agree by chance are no certainty.
    """
    centred, inverse, identified = _information(sample, sample.weight)
    outcome = sample.centred(sample.passed[:, None], sample.weight)[:, 0]
    influence = centred @ inverse * sample.weight[:, None]
    estimate = outcome @ influence
    residual = outcome - centred @ estimate
    within = len(outcome) - sample.questions
    freedom = within - np.linalg.matrix_rank(inverse, hermitian=True)
    without_term = residual[:, None] + centred * estimate
    model = np.sqrt(((influence * without_term) ** 2).sum(axis=0) * len(outcome) / (freedom + 1))
    clustered = _clustered_error(sample, influence * residual[:, None]) * np.sqrt(within / max(freedom, 1))
    return Fit(estimate, model, clustered, identified & (freedom > 0))


def _information(sample: Sample, weight: Floats) -> tuple[Floats, Floats, Flags]:
    """The centred terms, the pseudo-inverse of their information, and which of them it identifies."""
    centred = sample.centred(sample.terms, weight)
    values, vectors = np.linalg.eigh(centred.T @ (centred * weight[:, None]))
    kept = vectors[:, values > _SINGULAR]
    return centred, kept / values[values > _SINGULAR] @ kept.T, (kept**2).sum(axis=1) > 1 - 1e-6


def _quadratic(rows: Floats, matrix: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->i", rows @ matrix, rows))


def _clustered_error(sample: Sample, influence: Floats) -> Floats:
    correction = sample.questions / max(sample.questions - 1, 1)
    return np.asarray(np.sqrt(correction * (sample.totals(influence) ** 2).sum(axis=0)))
