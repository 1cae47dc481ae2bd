"""What each level of wording did to a run's accuracy."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import NamedTuple

import numpy as np

from doceval_tui.analysis.rates import Factors
from doceval_tui.stats.arrays import Flags, Floats, Integers
from doceval_tui.stats.inference import Estimate, Inference, Method, Term, TermResult, infer
from doceval_tui.stats.power import detectable_drop
from doceval_tui.store.models import TrialRow

LARGEST_LOG_ODDS = 14.0
"""An interval is cut off here, at odds of about a million to one, so that it stays finite."""


class Tally(NamedTuple):
    passed: int
    graded: int

    @property
    def share(self) -> float | None:
        return self.passed / self.graded if self.graded else None


@dataclass(frozen=True, slots=True)
class Effect:
    """A figure is None where the run cannot estimate it."""

    levels: dict[str, str]
    """One entry, or two for an interaction."""
    odds_ratio: float | None
    low: float | None
    high: float | None
    significant: bool
    p_value: float | None
    """Corrected for the number of tests. The intervals are plain 95% ones."""
    points: float | None
    """The change in accuracy, in percentage points. For an interaction, beyond that of its two levels alone."""
    points_low: float | None
    points_high: float | None
    with_level: Tally
    without: Tally
    """The same questions at the baseline or, for an interaction, without both levels."""
    detectable_points: float | None
    """The drop that this run would have found four times in five."""

    @property
    def name(self) -> str:
        return " × ".join(f"{factor}={level}" for factor, level in self.levels.items())

    @property
    def harmful(self) -> bool:
        return self.odds_ratio < 1 if self.odds_ratio is not None else (self.points or 0) < 0

    def as_json(self) -> dict[str, object]:
        return asdict(self) | {"with_level": self.with_level._asdict(), "without": self.without._asdict()}


@dataclass(frozen=True, slots=True)
class Effects:
    effects: list[Effect]
    """Every level but the baselines in the order of the factors, then the interactions that were found."""
    method: Method
    """Whose tests decide: `logistic`, `linear` for a small run, or `none` where nothing could be tested."""
    tally: Tally
    questions: int
    informative_questions: int
    """Those that were sometimes right and sometimes not. Only they say anything about wording."""
    searched_interactions: bool

    @property
    def significant(self) -> list[Effect]:
        """The most harmful first."""
        return sorted((effect for effect in self.effects if effect.significant), key=lambda effect: effect.points or 0)


class Calls:
    """A run's graded calls as arrays."""

    def __init__(self, rows: Sequence[TrialRow], factors: Factors) -> None:
        graded = [row for row in rows if row.status != "error"]
        numbers = {case: number for number, case in enumerate(sorted({row.case for row in graded}))}
        self.factors = factors
        self.questions = len(numbers)
        self.passed: Floats = np.array([row.status == "pass" for row in graded], dtype=np.float64)
        self.question: Integers = np.array([numbers[row.case] for row in graded], dtype=np.int64)
        self.first_stage: Flags = np.array([row.stage == 1 for row in graded], dtype=np.bool_)
        self._fitted = _without_idle_repeats(graded)
        self.levels: Integers = np.zeros((len(graded), len(factors)), dtype=np.int64)
        for column, (factor, levels) in enumerate(factors.items()):
            codes = {level: code for code, level in enumerate(levels)}
            self.levels[:, column] = [codes[row.levels.get(factor, levels[0])] for row in graded]

    def infer(self, *, interactions: bool = True) -> Inference:
        question = self.question[self._fitted]
        # A second stage adds precision to a question, and no weight.
        first = np.bincount(question[self.first_stage[self._fitted]], minlength=self.questions)
        weight = (np.maximum(first, 1) / np.bincount(question))[question]
        shape = tuple(map(len, self.factors.values()))
        passed, levels = self.passed[self._fitted], self.levels[self._fitted]
        return infer(passed, question, levels, shape, weight, interactions=interactions)

    def named(self, term: Term) -> dict[str, str]:
        names = list(self.factors)
        return {names[factor]: self.factors[names[factor]][level] for factor, level in term}

    def having(self, term: Term) -> Flags:
        return np.asarray(np.all([self.levels[:, factor] == level for factor, level in term], axis=0))

    def tally(self, chosen: Flags) -> Tally:
        counted = chosen & self.first_stage
        return Tally(int(self.passed[counted].sum()), int(counted.sum()))


def analyse_effects(rows: Sequence[TrialRow], factors: Factors) -> Effects:
    calls = Calls(rows, factors)
    found = calls.infer()
    pairs: list[Term] = [result.term for result in found.results if len(result.term) == 2]
    tests = Counter(len(result.term) for result in found.results if result.p_value is not None)[1]
    return Effects(
        effects=[_effect(result, calls, pairs, tests) for result in found.results],
        method=found.method,
        tally=Tally(int(calls.passed.sum()), len(calls.passed)),
        questions=calls.questions,
        informative_questions=found.informative_questions,
        searched_interactions=found.searched_interactions,
    )


def odds_ratio(log_odds: float) -> float:
    return math.exp(max(-LARGEST_LOG_ODDS, min(log_odds, LARGEST_LOG_ODDS)))


def ratio(value: float) -> str:
    """An odds ratio for people."""
    if value < 0.01:
        return "<0.01"
    return f"{value:.2f}" if value < 10 else f"{value:,.0f}"


def _without_idle_repeats(rows: Sequence[TrialRow]) -> Integers:
    """The rows to fit. Where no repeat of a prompt ever differed, the repeats would only overstate the evidence."""
    first_of: dict[tuple[str, str], int] = {}
    for index, row in enumerate(rows):
        if rows[first_of.setdefault((row.case, row.wording), index)].status != row.status:
            return np.arange(len(rows))
    return np.array(list(first_of.values()), dtype=np.int64)


def _effect(result: TermResult, calls: Calls, pairs: list[Term], tests: int) -> Effect:
    with_level, without = _tallies(result.term, calls, pairs)
    odds, difference = result.log_odds, result.difference
    return Effect(
        levels=calls.named(result.term),
        odds_ratio=odds_ratio(odds.value) if odds else None,
        low=odds_ratio(odds.low) if odds else None,
        high=odds_ratio(odds.high) if odds else None,
        significant=result.significant,
        p_value=result.p_value,
        points=_points(difference.value) if difference else None,
        points_low=_points(difference.low) if difference else None,
        points_high=_points(difference.high) if difference else None,
        with_level=with_level,
        without=without,
        detectable_points=_detectable(difference, with_level, without, tests) if len(result.term) == 1 else None,
    )


def _tallies(term: Term, calls: Calls, pairs: list[Term]) -> tuple[Tally, Tally]:
    """Like against like: only questions that had the level, and for a level alone, not beside its partner in a pair."""
    present = calls.having(term)
    counted = np.isin(calls.question, calls.question[present])
    if len(term) == 2:
        return calls.tally(present), calls.tally(counted & ~present)
    for pair in pairs:
        if term[0] in pair:
            counted &= ~calls.having(tuple(part for part in pair if part != term[0]))
    return calls.tally(counted & present), calls.tally(counted & calls.having(((term[0][0], 0),)))


def _detectable(difference: Estimate | None, with_level: Tally, without: Tally, tests: int) -> float | None:
    if difference is None or not without.share or not with_level.graded or not tests:
        return None
    drop = detectable_drop(difference.error, without.share, with_level.graded, tests, difference.freedom)
    return 100 * drop if drop < without.share else None


def _points(difference: float) -> float:
    return 100 * max(-1.0, min(difference, 1.0))
