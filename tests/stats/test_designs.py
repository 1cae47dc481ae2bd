import random
from collections import Counter

import numpy as np
import pytest

from doceval_tui.stats import designs
from doceval_tui.stats.power import calls_needed, detectable_effect
from doceval_tui.stats.quality import assess

TEN = (3,) * 10


@pytest.mark.parametrize(
    ("rows", "efficiency", "separation", "fill"), [(27, 0.99, 6, 5), (48, 0.975, 4, 5), (243, 0.995, 5, 4)]
)
def test_designs_reach_their_targets(rows, efficiency, separation, fill):
    found = assess(designs.best_design(TEN, rows), TEN)
    assert found.d_efficiency >= efficiency and found.separation >= separation and found.fill <= fill
    assert (found.imbalance, found.pair_coverage) == (0, 1)


def test_quality_goes_red_on_a_bad_design():
    found = assess(np.array([[0, 0], [0, 0], [1, 1], [1, 1]]), (3, 2))
    assert (found.separation, found.fill, found.imbalance, found.d_efficiency) == (0, 1, 2, 0)
    assert found.pair_coverage == pytest.approx(1 / 3)


def test_polishing_moves_the_nearest_points_apart():
    def nearest(points):
        return (np.linalg.norm(points[:, None] - points, axis=2) + 9 * np.eye(len(points))).min()

    points = np.random.default_rng(0).random((30, 5))
    assert nearest(designs.polish(points)) > 1.3 * nearest(points)


@pytest.mark.parametrize("shape", [(3,), (2, 2, 2), (3, 3, 3, 3), (2, 3, 5, 3)])
@pytest.mark.parametrize("rows", [1, 2, 4, 9, 13, 95])
def test_own_rows_are_balanced_for_any_shape_and_size(shape, rows):
    design = designs.own_rows(shape, rows, random.Random(rows))
    assert len(design) == rows
    for column, levels in zip(zip(*design, strict=True), shape, strict=True):
        counts = Counter(column)
        assert {counts[level] for level in range(levels)} <= {rows // levels, -(-rows // levels)}


def test_the_budget_for_an_effect_is_the_least_that_detects_it():
    calls = calls_needed(9, 74, TEN, 10**6)
    assert detectable_effect(calls, 74, TEN).points <= 9 < detectable_effect(calls - 1, 74, TEN).points
    assert detectable_effect(2000, 74, TEN).odds_ratio == pytest.approx(0.57, abs=0.01)
    assert detectable_effect(74, 74, TEN) is None and calls_needed(0.01, 74, TEN, 10**6) is None
