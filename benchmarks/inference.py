"""False alarms, coverage and power of the analysis of effects, by seeded simulation."""

import argparse
import math
import random
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from doceval_tui.stats.designs import own_rows
from doceval_tui.stats.inference import Inference, Term, infer
from doceval_tui.stats.power import detectable_effect
from doceval_tui.stats.simulation import draw_passes, planted_shift, typical_questions

SHAPE = (3,) * 10
MAIN: Term = ((0, 2),)
PAIR: Term = ((1, 2), (6, 1))


@dataclass(frozen=True)
class Scenario:
    questions: int = 74
    calls_each: int = 27
    planted: Mapping[Term, float] = field(default_factory=dict)
    slope_spread: float = 0.0
    """Each question reacts to each level in its own way, by nothing on average."""
    copies: int = 1
    """Each prompt is sent so many times, to an agent that answers it the same way each time."""
    easier: float = 0.0
    first_stage: int = 0
    """After so many calls, a question that was always right or always wrong gets no more."""


NULL_SCENARIOS = {
    "ordinary": Scenario(),
    "3 calls a question": Scenario(questions=666, calls_each=3),
    "random slopes": Scenario(slope_spread=0.5),
    "deterministic duplicates": Scenario(copies=3),
    "99% agent": Scenario(easier=4.5),
    "500 calls": Scenario(questions=56, calls_each=9),
    "two stages": Scenario(questions=130, calls_each=15, first_stage=3),
    "60 calls": Scenario(questions=20, calls_each=3),
}


def simulate(scenario: Scenario, seed: int) -> tuple[np.ndarray, ...]:
    rng, shuffler = np.random.default_rng(seed), random.Random(seed)
    distinct = scenario.calls_each // scenario.copies
    stages = [scenario.first_stage, distinct - scenario.first_stage] * scenario.questions
    levels = np.array([row for rows in stages for row in own_rows(SHAPE, rows, shuffler)])
    question = np.repeat(np.arange(scenario.questions), distinct)
    slopes = rng.normal(0, scenario.slope_spread / math.sqrt(2), (scenario.questions, len(SHAPE), 3))
    log_odds = typical_questions(scenario.questions, rng)[question] + scenario.easier
    log_odds += slopes[question[:, None], np.arange(len(SHAPE)), levels].sum(axis=1)
    passed = draw_passes(log_odds + planted_shift(levels, scenario.planted), rng)
    times = np.full((scenario.questions, distinct), scenario.copies)
    if scenario.first_stage:
        constant = np.ptp(passed.reshape(times.shape)[:, : scenario.first_stage], axis=1) == 0
        times[constant, scenario.first_stage :] = 0
    weight = 1 / times.sum(axis=1)[question]
    return tuple(
        np.repeat(values, times.ravel(), axis=0) for values in (passed, question, levels, weight / weight.max())
    )


def analyse(passed: np.ndarray, question: np.ndarray, levels: np.ndarray, weight: np.ndarray) -> Inference:
    return infer(passed, question, levels, SHAPE, weight)


def runs(scenario: Scenario, simulations: int) -> list[Inference]:
    return [analyse(*simulate(scenario, seed)) for seed in range(simulations)]


def named(run: Inference, size: int) -> set[Term]:
    return {result.term for result in run.results if result.significant and len(result.term) == size}


def covers(run: Inference, term: Term, odds_ratio: float) -> bool:
    found = next(result.log_odds for result in run.results if result.term == term)
    return found is not None and found.low <= math.log(odds_ratio) <= found.high


def report(name: str, outcomes: list[bool], low: float = 0, high: float = 100) -> bool:
    percent = 100 * sum(outcomes) / len(outcomes)
    holds = low <= percent <= high
    target = "" if (low, high) == (0, 100) else f" (target {low} to {high})"
    print(f"{name}: {percent:.1f}% of {len(outcomes)}{target}{'' if holds else '  MISSED'}", flush=True)
    return holds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulations", type=int, default=1000)
    simulations = parser.parse_args().simulations
    met = []
    for name, scenario in NULL_SCENARIOS.items():
        null = runs(scenario, simulations)
        met.append(report(f"{name}, false main effect", [bool(named(run, 1)) for run in null], high=7.5))
        report(f"{name}, any false effect", [bool(named(run, 1) | named(run, 2)) for run in null])

    weak = runs(Scenario(planted={MAIN: 0.5}), simulations)
    met.append(report("power, odds ratio 0.5", [MAIN in named(run, 1) for run in weak], low=94))
    met.append(report("coverage of its interval", [covers(run, MAIN, 0.5) for run in weak], low=93, high=98))
    paired = runs(Scenario(planted={PAIR: 0.25}), simulations)
    met.append(report("power, interaction of 0.25 alone named", [named(run, 2) == {PAIR} for run in paired], low=88))
    met.append(report("wrong pair named", [bool(named(run, 2) - {PAIR}) for run in paired], high=3))
    promised = detectable_effect(74 * 27, 74, SHAPE).odds_ratio
    faint = runs(Scenario(planted={MAIN: promised}), simulations)
    report(f"power at the stated detectable odds ratio, {promised:.2f}", [MAIN in named(run, 1) for run in faint])

    large = simulate(Scenario(questions=3704, planted={MAIN: 0.5, PAIR: 0.25}), seed=0)
    start = time.process_time()
    analyse(*large)
    seconds = time.process_time() - start
    print(f"fit and search of {len(large[0]):,} calls: {seconds:.2f} s of CPU (target 2)")
    return 0 if all(met) and seconds <= 2 else 1


if __name__ == "__main__":
    sys.exit(main())
