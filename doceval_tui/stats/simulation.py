"""Made-up runs with known weaknesses, to see what a design and the analysis find."""

import math
from collections.abc import Mapping

import numpy as np
from scipy import special

from doceval_tui.stats.arrays import Floats, Integers
from doceval_tui.stats.inference import Term, infer
from doceval_tui.stats.power import TYPICAL_LOG_ODDS, TYPICAL_SPREAD

POWER_ODDS_RATIO = 0.5
POWER_EFFECTS = 3


def typical_questions(count: int, rng: np.random.Generator) -> Floats:
    """The log odds of a pass for each."""
    return rng.normal(TYPICAL_LOG_ODDS, TYPICAL_SPREAD, count)


def planted_shift(levels: Integers, odds_ratios: Mapping[Term, float]) -> Floats:
    shift = np.zeros(len(levels))
    for term, ratio in odds_ratios.items():
        shift += math.log(ratio) * np.all([levels[:, factor] == level for factor, level in term], axis=0)
    return shift


def draw_passes(log_odds: Floats, rng: np.random.Generator) -> Floats:
    return np.asarray(rng.random(len(log_odds)) < special.expit(log_odds), dtype=np.float64)


def simulated_power(design: Integers, shape: tuple[int, ...], calls: int, simulations: int, seed: int) -> float:
    """The share of planted effects that are found, when every question gets these very rows."""
    rng = np.random.default_rng(seed)
    questions = max(calls // len(design), 2)
    levels = np.tile(design, (questions, 1))
    question = np.repeat(np.arange(questions), len(design))
    found = []
    for _ in range(simulations):
        weak = rng.permutation(len(shape))[:POWER_EFFECTS]
        planted: dict[Term, float] = {((int(f), int(rng.integers(1, shape[f]))),): POWER_ODDS_RATIO for f in weak}
        passed = draw_passes(typical_questions(questions, rng)[question] + planted_shift(levels, planted), rng)
        results = infer(passed, question, levels, shape, interactions=False).results
        found += [result.significant for result in results if result.term in planted]
    return sum(found) / len(found)
