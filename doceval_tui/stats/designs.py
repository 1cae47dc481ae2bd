"""Balanced designs: which level of each factor every row gets.

A design is an integer array with a row for each call and a column for each factor. `shape` gives the number of
levels of each factor.
"""

import itertools
import math
import random
from functools import cache

import numpy as np

from doceval_tui.stats.arrays import Floats, Integers
from doceval_tui.stats.sobol import sobol_points

LARGEST_BLOCK = 243
"""Refining costs the square of the rows, so a larger design is a stack of blocks."""
FEWEST_SOBOL_ROWS = 9
"""Below this the swaps alone decide the design."""
PHI_POWER = 15
POLISH_STEPS = 30
SHAKEN_CELLS = 400_000
"""Divided by the square of the rows, the number of times that the swaps are restarted from a shaken design."""
MOST_SHAKES = 10
"""Four times as many add less than 0.005 to the D-efficiency."""
ARRAY_RESTARTS = 30


def own_rows(shape: tuple[int, ...], rows: int, rng: random.Random) -> list[list[int]]:
    """Balanced rows for one question: the shared design of that size, with its columns, levels and rows shuffled."""
    block = min(math.prod(shape), LARGEST_BLOCK)
    sizes = [block] * (rows // block) + [rows % block]
    return [row for size in sizes if size for row in _shuffled(best_design(shape, size), shape, rng)]


@cache
def best_design(shape: tuple[int, ...], rows: int) -> Integers:
    if rows == math.prod(shape):
        return np.array(list(itertools.product(*map(range, shape))), dtype=np.int64)
    array = orthogonal_array(shape, rows)
    if array is not None:
        return array
    if rows < FEWEST_SOBOL_ROWS:
        return refine(snap_by_rank(np.random.default_rng(0).random((rows, len(shape))), shape), shakes=0)
    return polished_design(shape, rows)


def random_design(shape: tuple[int, ...], rows: int, seed: int = 0) -> Integers:
    return np.random.default_rng(seed).integers(0, shape, (rows, len(shape)))


def sobol_design(shape: tuple[int, ...], rows: int, seed: int = 0) -> Integers:
    return (sobol_points(len(shape), rows, seed) * shape).astype(np.int64)


def polished_design(shape: tuple[int, ...], rows: int, seed: int = 0) -> Integers:
    snapped = snap_by_rank(polish(sobol_points(len(shape), rows, seed)), shape)
    return refine(snapped, shakes=min(MOST_SHAKES, SHAKEN_CELLS // rows**2), seed=seed)


def polish(points: Floats) -> Floats:
    """Push points in the unit cube apart, by projected gradient descent on φ_p."""
    for step in np.geomspace(0.05, 0.005, POLISH_STEPS):
        norms = (points**2).sum(axis=1)
        squared = np.maximum(norms[:, None] + norms - 2 * points @ points.T, 1e-12)
        np.fill_diagonal(squared, np.inf)
        push = (squared.min() / squared) ** (PHI_POWER / 2 + 1)
        descent = points * push.sum(axis=1, keepdims=True) - push @ points
        points = np.clip(points + step * descent / max(np.abs(descent).max(), 1e-12), 0, 1)
    return points


def snap_by_rank(points: Floats, shape: tuple[int, ...]) -> Integers:
    """Rounding would empty the middle levels, since polishing drives points to the walls."""
    ranks = points.argsort(axis=0, kind="stable").argsort(axis=0, kind="stable")
    return np.asarray(ranks * np.array(shape) // len(points))


def refine(design: Integers, shakes: int, seed: int = 0) -> Integers:
    """Swap levels within columns, which keeps them balanced, until rows are as unlike as swaps can make them."""
    rng = np.random.default_rng(seed)
    rows, factors = design.shape
    cost = _agreement_cost(factors)
    best, lowest = _descend(design.copy(), cost)
    for _ in range(shakes):
        shaken = best.copy()
        for column in range(factors):
            pair = rng.integers(rows, size=2)
            shaken[pair, column] = shaken[pair[::-1], column]
        candidate, total = _descend(shaken, cost)
        if total < lowest:
            best, lowest = candidate, total
    return best


def orthogonal_array(shape: tuple[int, ...], rows: int) -> Integers | None:
    """A linear array in which every pair of levels meets equally often, where one of this size exists."""
    levels, factors = shape[0], len(shape)
    digits = round(math.log(rows, levels))
    if set(shape) != {levels} or levels not in (2, 3, 5, 7) or levels**digits != rows:
        return None
    if not digits <= factors <= (rows - 1) // (levels - 1):
        return None
    vectors = np.array(list(itertools.product(range(levels), repeat=digits)), dtype=np.int64)
    directions = np.array([vector for vector in vectors[1:] if vector[vector.nonzero()[0][0]] == 1])
    columns: Integers = vectors @ directions.T % levels
    return columns[:, _least_aliased(columns, factors)]


def _least_aliased(columns: Integers, factors: int) -> Integers:
    # In a linear array, every pair of rows agrees exactly as some row does with the first, which is all zeros.
    agrees = (columns[1:] == 0).astype(np.int64)
    cost = _agreement_cost(factors)
    rng = np.random.default_rng(0)
    found = []
    for _ in range(ARRAY_RESTARTS):
        chosen = rng.permutation(agrees.shape[1])[:factors]
        for place in [*range(factors)] * 2:
            others = np.delete(chosen, place)
            totals = cost[agrees[:, others].sum(axis=1, keepdims=True) + agrees].sum(axis=0)
            totals[others] = np.iinfo(np.int64).max
            chosen[place] = totals.argmin()
        found.append((int(totals.min()), chosen))
    return min(found, key=lambda pair: pair[0])[1]


def _agreement_cost(factors: int) -> Integers:
    """What it costs for two rows to agree on so many factors: aliasing, and a steep price for near twins.

    Whole numbers, so that ties break the same way on every machine.
    """
    costs = [math.comb(a, 2) + 0.1 * math.comb(a, 3) + 3000 / max(factors - a, 0.5) ** 6 for a in range(factors + 1)]
    return np.array([round(1000 * cost) for cost in costs], dtype=np.int64)


def _descend(design: Integers, cost: Integers) -> tuple[Integers, int]:
    agreements = (design[:, None] == design).sum(axis=2)
    step_cost = np.diff(cost)
    improved = True
    while improved:
        improved = False
        for column in design.T:
            agreements -= column[:, None] == column
            improved |= _swap_while_better(column, step_cost[agreements])
            agreements += column[:, None] == column
    return design, int(np.triu(cost[agreements], 1).sum())


def _swap_while_better(column: Integers, pair_cost: Integers) -> bool:
    """Change `column` in place. `pair_cost` is what each pair of rows pays for sharing a level in it."""
    np.fill_diagonal(pair_cost, 0)
    level_cost = pair_cost @ np.eye(column.max() + 1, dtype=np.int64)[column]
    rows = np.arange(len(column))
    swapped = False
    while True:
        move = level_cost[:, column] - level_cost[rows, column][:, None] - pair_cost
        change = np.where(column[:, None] == column, 0, move + move.T)
        first, second = divmod(int(change.argmin()), len(column))
        if change[first, second] >= 0:
            return swapped
        moved = pair_cost[second] - pair_cost[first]
        level_cost[:, column[first]] += moved
        level_cost[:, column[second]] -= moved
        column[[first, second]] = column[[second, first]]
        swapped = True


def _shuffled(design: Integers, shape: tuple[int, ...], rng: random.Random) -> list[list[int]]:
    unused: dict[int, list[list[int]]] = {}
    for levels, column in sorted(zip(shape, design.T.tolist(), strict=True), key=lambda _: rng.random()):
        unused.setdefault(levels, []).append(column)
    columns = []
    for levels in shape:
        labels = sorted(range(levels), key=lambda _: rng.random())
        columns.append([labels[level] for level in unused[levels].pop()])
    return sorted(map(list, zip(*columns, strict=True)), key=lambda _: rng.random())
