"""How good a design is, by its geometry."""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from doceval_tui.stats.arrays import Floats, Integers

MOST_PROBES = 60_000
"""Fill is exact up to this many combinations of levels, which ten factors stay under, and sampled beyond."""


@dataclass(frozen=True, slots=True)
class Quality:
    separation: int
    """The fewest factors in which two rows differ. Higher is better."""
    fill: int
    """The most factors in which any combination of levels differs from its nearest row. Lower is better."""
    imbalance: int
    """The largest gap between the counts of two levels of one factor."""
    pair_coverage: float
    """The share of all pairs of levels that some row has."""
    d_efficiency: float
    """For main effects: 1 for an orthogonal design, 0 where they cannot all be estimated."""


def assess(design: Integers, shape: tuple[int, ...]) -> Quality:
    marks = _one_hot(design, shape)
    agreements = marks @ marks.T
    np.fill_diagonal(agreements, 0)
    counts = [np.bincount(column, minlength=levels) for column, levels in zip(design.T, shape, strict=True)]
    factor_of = np.repeat(np.arange(len(shape)), shape)
    pairs = (marks.T @ marks)[factor_of[:, None] < factor_of]
    return Quality(
        separation=len(shape) - int(agreements.max()),
        fill=_fill(marks, shape),
        imbalance=max(int(np.ptp(count)) for count in counts),
        pair_coverage=float((pairs > 0).mean()) if pairs.size else 1.0,
        d_efficiency=_d_efficiency(design, shape),
    )


def _one_hot(design: Integers, shape: tuple[int, ...]) -> Floats:
    return np.hstack([np.eye(levels)[column] for column, levels in zip(design.T, shape, strict=True)])


def _fill(marks: Floats, shape: tuple[int, ...]) -> int:
    if math.prod(shape) <= MOST_PROBES:
        probes = np.array(list(itertools.product(*map(range, shape))))
    else:
        probes = np.random.default_rng(0).integers(0, shape, (MOST_PROBES, len(shape)))
    nearest = [
        (_one_hot(part, shape) @ marks.T).max(axis=1).min() for part in np.array_split(probes, len(probes) // 4096 + 1)
    ]
    return len(shape) - int(min(nearest))


def _d_efficiency(design: Integers, shape: tuple[int, ...]) -> float:
    columns = [np.ones((len(design), 1))]
    for column, levels in zip(design.T, shape, strict=True):
        contrasts = np.linalg.qr(np.tril(np.ones((levels, levels))))[0][:, 1:] * math.sqrt(levels)
        columns.append(contrasts[column])
    model = np.hstack(columns)
    values = np.linalg.eigvalsh(model.T @ model / len(design))
    return float(np.exp(np.log(values).mean())) if values.min() > 1e-9 else 0.0
