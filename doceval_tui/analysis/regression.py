"""Whether a change of results is a regression, or could be an agent that varies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from doceval_tui.printable import counted
from doceval_tui.stats.paired import OverallTest, Pair, chance_of_clean_flip, exact_test, overall_test
from doceval_tui.stats.significance import ALPHA

MOST_CHANCE_OF_CLEAN_FLIP = 1 / 16
"""Two calls on each side reach this, as do six on one side and one on the other."""

Outcome = Literal["regression", "unconfirmed", "improvement", "not_shown", "incomparable"]


@dataclass(frozen=True, slots=True)
class Judgement:
    outcome: Outcome
    """`unconfirmed`: something got worse, and chance could explain it. `not_shown`: nothing got worse."""
    reason: str
    overall: OverallTest | None = None
    broken: tuple[str, ...] = ()
    """Cases that are worse beyond chance, each by its own test."""
    mended: tuple[str, ...] = ()

    @property
    def regression(self) -> bool:
        return self.outcome == "regression"

    @property
    def sentences(self) -> list[str]:
        heading = "no regression seen" if self.outcome == "not_shown" else self.outcome
        sentences = [f"{heading.capitalize()}. {self.reason}"]
        if self.outcome == "unconfirmed":
            sentences.append("Repeat both runs to tell, or use --strict if this agent never varies.")
        if self.overall and (self.overall.points or self.overall.low is not None):
            sentences.append(_describe_test(self.overall))
        for title, cases in (("Worse", self.broken), ("Better", self.mended)):
            if cases:
                sentences.append(f"{title} beyond chance: {', '.join(cases)}.")
        return sentences


def judge(questions: Mapping[str, Sequence[Pair]], worse: Sequence[str], *, strict: bool = False) -> Judgement:
    """`worse` has the cases in which a check lost passes. With `strict` the agent is taken not to vary."""
    overall = overall_test(list(questions.values()))
    broken, mended = _moved_beyond_chance(questions)
    moved = overall.p_value < ALPHA
    outcome: Outcome = "regression"
    if moved and overall.points < 0:
        reason = f"Accuracy fell by {-overall.points:.1f} points, more than chance explains."
    elif broken:
        reason = f"{counted(len(broken), 'case')} got worse by more than chance explains."
    elif strict and worse:
        reason = f"A check that passed no longer does in {counted(len(worse), 'case')}, and the comparison is strict."
    elif broken := _clean_flips(questions):
        reason = f"{counted(len(broken), 'case')} went from always passing to never, and no repeat varied."
    elif moved:
        outcome, reason = "improvement", f"Accuracy rose by {overall.points:.1f} points, more than chance explains."
    elif worse:
        outcome = "unconfirmed"
        reason = f"{counted(len(worse), 'case')} got worse, as could happen by chance with an agent that varies."
    else:
        outcome, reason = "not_shown", "No check got worse."
    return Judgement(outcome, reason, overall, broken, mended)


def _describe_test(test: OverallTest) -> str:
    interval = "" if test.low is None else f"95%: {test.low:+.1f} to {test.high:+.1f}; "
    moved = f"{test.points:+.1f} points ({interval}p = {test.p_value:.2g})"
    sentence = f"Over {counted(test.questions, 'case')}, accuracy moved {moved}."
    if test.p_value < ALPHA or test.detectable_points is None or test.detectable_points >= 100:
        return sentence
    return f"{sentence} This comparison would have caught {test.detectable_points:.1f} points."


def _moved_beyond_chance(questions: Mapping[str, Sequence[Pair]]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    tested = {case: pairs for case, pairs in questions.items() if any(pair.varies for pair in pairs)}
    gains = {
        case: sum(pair.difference for pair in pairs)
        for case, pairs in sorted(tested.items())
        if exact_test(pairs) * len(tested) < ALPHA
    }
    return tuple(case for case in gains if gains[case] < 0), tuple(case for case in gains if gains[case] > 0)


def _clean_flips(questions: Mapping[str, Sequence[Pair]]) -> tuple[str, ...]:
    """Where no repeat of any prompt varied, enough repeats make a single flip count."""
    pairs = [(case, pair) for case, own in questions.items() for pair in own]
    if any(0 < p.passed_before < p.calls_before or 0 < p.passed_after < p.calls_after for _, p in pairs):
        return ()
    flipped = {
        case
        for case, pair in pairs
        if pair.difference < 0
        and chance_of_clean_flip(pair.calls_before, pair.calls_after) <= MOST_CHANCE_OF_CLEAN_FLIP
    }
    return tuple(sorted(flipped))
