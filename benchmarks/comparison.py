"""How often a varying agent is called a regression against itself, and how often a real one is caught."""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from doceval_tui.analysis.regression import judge
from doceval_tui.stats.paired import Pair
from doceval_tui.stats.simulation import typical_questions

MOST_FALSE_ALARMS = 7.0
Change = Callable[[np.ndarray, np.random.Generator], np.ndarray]


@dataclass(frozen=True)
class Scenario:
    cases: int
    wordings: int = 1
    repeats: tuple[int, int] = (1, 1)
    """Before and after."""
    chances: tuple[float, ...] = ()
    """Of a pass in the first cases, where the rest always pass. Without them, the cases are typical."""
    change: Change = lambda chances, rng: chances


def shifted(chances: np.ndarray, by: float) -> np.ndarray:
    return expit(np.log(chances / (1 - chances)) + by)


def three_broken(chances: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    broken = chances.copy()
    broken[rng.choice(np.flatnonzero(chances > 0.6), 3, replace=False)] = 0
    return broken


UNCHANGED = {
    "74 questions in 27 wordings": Scenario(74, 27),
    "100 questions in 6 wordings": Scenario(100, 6),
    "7 cases, once": Scenario(7),
    "25 cases, once": Scenario(25),
    "200 cases, once": Scenario(200),
    "25 cases at 97%, once": Scenario(25, chances=(0.97,) * 25),
    "25 cases, 5 repeats a side": Scenario(25, repeats=(5, 5)),
    "25 cases, 5 repeats against 1": Scenario(25, repeats=(5, 1)),
    "25 cases, 1 against 5 repeats": Scenario(25, repeats=(1, 5)),
    "worst case of 2 repeats a side": Scenario(25, repeats=(2, 2), chances=(0.5,)),
    "worst case of 6 repeats against 1": Scenario(25, repeats=(6, 1), chances=(6 / 7,)),
}
CHANGED = {
    "a drop of about 4 points in 74 × 27": Scenario(74, 27, change=lambda chances, rng: shifted(chances, -0.25)),
    "3 broken questions in 74 × 27": Scenario(74, 27, change=three_broken),
    "1 broken case of a steady 25, 2 repeats a side": Scenario(
        25, repeats=(2, 2), chances=(1.0,), change=lambda chances, rng: chances * (np.arange(25) > 0)
    ),
}


def is_regression(scenario: Scenario, seed: int) -> bool:
    rng = np.random.default_rng(seed)
    chances = expit(typical_questions(scenario.cases, rng))
    if scenario.chances:
        chances = np.pad(scenario.chances, (0, scenario.cases - len(scenario.chances)), constant_values=1)
    calls_before, calls_after = scenario.repeats
    size = (scenario.cases, scenario.wordings)
    before = rng.binomial(calls_before, chances[:, None], size).tolist()
    after = rng.binomial(calls_after, scenario.change(chances, rng)[:, None], size).tolist()
    questions = {
        str(case): [Pair(old, calls_before, new, calls_after) for old, new in zip(olds, news, strict=True)]
        for case, (olds, news) in enumerate(zip(before, after, strict=True))
    }
    worse = [case for case, pairs in questions.items() if any(pair.difference < 0 for pair in pairs)]
    return judge(questions, worse).regression


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulations", type=int, default=4000)
    simulations = parser.parse_args().simulations
    met = True
    for title, scenarios in (("unchanged", UNCHANGED), ("changed", CHANGED)):
        for name, scenario in scenarios.items():
            percent = 100 * sum(is_regression(scenario, seed) for seed in range(simulations)) / simulations
            missed = scenarios is UNCHANGED and percent > MOST_FALSE_ALARMS
            met &= not missed
            print(f"{title}, {name}: a regression in {percent:.1f}% of {simulations}{'  MISSED' if missed else ''}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
