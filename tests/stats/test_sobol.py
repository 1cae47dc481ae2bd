import numpy as np
from scipy.stats import qmc

from doceval_tui.stats.sobol import BITS, sobol_integers, sobol_points


def test_the_points_are_scipys():
    assert np.array_equal(sobol_integers(24, 1024) / 2**BITS, qmc.Sobol(24, scramble=False).random(1024))


def test_every_dimension_is_even_and_its_own_also_past_the_table():
    points = sobol_points(30, 64, seed=1)

    assert all(sorted((column * 64).astype(int)) == list(range(64)) for column in points.T)
    assert abs(np.corrcoef(points[:, 0], points[:, 24])[0, 1]) < 0.5
