"""Sobol points. Importing SciPy's takes longer than planning ten thousand calls; the tests hold these against them."""

import numpy as np

from doceval_tui.stats.arrays import Floats, Integers

BITS = 30
# From the second dimension on, Joe and Kuo's primitive polynomial and first direction numbers.
DIRECTIONS = (
    (3, (1,)),
    (7, (1, 3)),
    (11, (1, 3, 1)),
    (13, (1, 1, 1)),
    (19, (1, 1, 3, 3)),
    (25, (1, 3, 5, 13)),
    (37, (1, 1, 5, 5, 17)),
    (41, (1, 1, 5, 5, 5)),
    (47, (1, 1, 7, 11, 19)),
    (55, (1, 1, 5, 1, 1)),
    (59, (1, 1, 1, 3, 11)),
    (61, (1, 3, 5, 5, 31)),
    (67, (1, 3, 3, 9, 7, 49)),
    (91, (1, 1, 1, 15, 21, 21)),
    (97, (1, 3, 1, 13, 27, 49)),
    (103, (1, 1, 1, 15, 7, 5)),
    (109, (1, 3, 1, 15, 13, 25)),
    (115, (1, 1, 5, 5, 19, 61)),
    (131, (1, 3, 7, 11, 23, 15, 103)),
    (137, (1, 3, 7, 13, 13, 15, 69)),
    (143, (1, 1, 3, 13, 7, 35, 63)),
    (145, (1, 3, 5, 9, 1, 25, 53)),
    (157, (1, 3, 1, 13, 9, 35, 107)),
)


def sobol_integers(dimensions: int, count: int) -> Integers:
    """The first points of the sequence, times 2 ** BITS. Past the table, the dimensions begin again."""
    table = np.array([[1 << (BITS - 1 - bit) for bit in range(BITS)], *(_directions(*row) for row in DIRECTIONS)])
    directions = table[np.arange(dimensions) % len(table)]
    gray = np.arange(count) ^ (np.arange(count) >> 1)
    points = np.zeros((count, dimensions), dtype=np.int64)
    for bit in range(count.bit_length()):
        points ^= np.outer(gray >> bit & 1, directions[:, bit])
    return points


def sobol_points(dimensions: int, count: int, seed: int) -> Floats:
    """In the unit cube, under a random digital shift. A dimension that repeats another is shuffled."""
    rng = np.random.default_rng(seed)
    points = sobol_integers(dimensions, count) ^ rng.integers(1 << BITS, size=dimensions)
    points[:, len(DIRECTIONS) + 1 :] = rng.permuted(points[:, len(DIRECTIONS) + 1 :], axis=0)
    return np.asarray(points / (1 << BITS))


def _directions(polynomial: int, first: tuple[int, ...]) -> list[int]:
    degree, numbers = len(first), list(first)
    while len(numbers) < BITS:
        following = numbers[-degree]
        for back in range(1, degree + 1):
            following ^= (polynomial >> (degree - back) & 1) * (numbers[-back] << back)
        numbers.append(following)
    return [number << (BITS - 1 - bit) for bit, number in enumerate(numbers)]
