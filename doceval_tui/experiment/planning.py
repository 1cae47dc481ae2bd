"""From a suite and a budget to the calls of a run."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from doceval_tui.cases.case import Case
from doceval_tui.cases.suite import Suite
from doceval_tui.errors import InputError
from doceval_tui.experiment.calls import Plan, PlannedCall, PlanOptions
from doceval_tui.experiment.drawing import CaseDraw, Prompt
from doceval_tui.experiment.factors import select_factors
from doceval_tui.records import stable_hash
from doceval_tui.settings import FactorSettings

CALLS_PER_QUESTION = 6
"""The default: each level twice, and the fewest with which interactions are looked for."""
FIRST_STAGE_CALLS_PER_QUESTION = 3
"""With fewer, too many questions would look constant by chance."""
MOST_CALLS = 2_000_000

T = TypeVar("T")


def build_plan(suite: Suite, options: PlanOptions, custom: Mapping[str, FactorSettings]) -> Plan:
    """Every call of a run or, with `two_stage`, of its first stage."""
    planner = Planner(suite, options, custom)
    calls = planner.first_stage()
    factors = {factor.name: factor.levels for factor in planner.factors}
    return Plan(factors, calls, dict(sorted(planner.not_applied.items())))


class Planner:
    def __init__(self, suite: Suite, options: PlanOptions, custom: Mapping[str, FactorSettings]) -> None:
        _check(suite, options)
        self._options = options
        any_generated = any(case.origin == "generated" for case in suite.cases)
        default = "quick" if any_generated else "none"
        self.factors = select_factors(default if options.factors is None else options.factors, custom)
        if options.two_stage and not self.factors:
            raise InputError("A two-stage run looks for effects of wording, so it needs factors. Add --factors quick.")
        self.draws = [
            CaseDraw(case, self.factors, options.factors is not None or case.origin == "generated", options.seed)
            for case in _in_order_of_asking(suite.cases, options.seed)
        ]
        self.budget = options.calls or self._prompts_for(CALLS_PER_QUESTION) * options.repeat
        self.not_applied: Counter[str] = Counter()
        self._taken: set[tuple[str, ...]] = set()

    def first_stage(self) -> list[PlannedCall]:
        calls = self.budget
        if self._options.two_stage:
            least = self._prompts_for(FIRST_STAGE_CALLS_PER_QUESTION) * self._options.repeat
            calls = min(calls, max(calls // 3, least))
        return self.spend(calls, self.draws, stage=1)

    def spend(self, calls: int, draws: Sequence[CaseDraw], stage: int) -> list[PlannedCall]:
        """Exactly `calls` calls, going round the cases so that any first part of them is spread too."""
        wanted = math.ceil(calls / self._options.repeat)
        prompts: list[tuple[CaseDraw, Prompt]] = []
        while len(prompts) < wanted and any(draw.room for draw in draws):
            shares = _share(wanted - len(prompts), [draw.room for draw in draws])
            prompts += _interleave(
                [(draw, prompt) for prompt in draw.draw(share, self._taken)]
                for draw, share in zip(draws, shares, strict=True)
            )
        if len(prompts) < wanted:
            again = _share(wanted - len(prompts), [wanted] * len(draws))
            prompts += _interleave(
                [(draw, prompt) for prompt in itertools.islice(itertools.cycle(draw.drawn), share)]
                for draw, share in zip(draws, again, strict=True)
            )
        planned = []
        for draw, prompt in itertools.islice(itertools.cycle(prompts), calls):
            planned.append(draw.call(prompt, stage))
            self.not_applied.update(draw.not_applied.get(prompt[0], ()))
        return planned

    def _prompts_for(self, each: int) -> int:
        return sum(min(each, draw.room) for draw in self.draws)


def _check(suite: Suite, options: PlanOptions) -> None:
    if not suite.cases:
        raise InputError(f"{suite.name} has no cases, so there is nothing to plan.")
    if options.calls is not None and not 1 <= options.calls <= MOST_CALLS:
        raise InputError(f"--calls is {options.calls}. Give a number from 1 to {MOST_CALLS:,}.")
    if not 1 <= options.repeat <= MOST_CALLS // len(suite.cases):
        raise InputError(f"--repeat is {options.repeat}. Give a number from 1 to {MOST_CALLS // len(suite.cases):,}.")


def _in_order_of_asking(cases: Sequence[Case], seed: int) -> list[Case]:
    """Written cases as they stand, then generated ones, whose categories the hash mixes."""
    return sorted(cases, key=lambda case: stable_hash(seed, "order", case.id) if case.origin == "generated" else "")


def _share(total: int, limits: Sequence[int]) -> list[int]:
    """As even as the limits allow. The first get the odd ones."""
    shares = [0] * len(limits)
    while total and (open_places := [index for index, limit in enumerate(limits) if shares[index] < limit]):
        each = max(total // len(open_places), 1)
        for index in open_places:
            given = min(each, limits[index] - shares[index], total)
            shares[index] += given
            total -= given
    return shares


def _interleave(lists: Iterable[list[T]]) -> list[T]:
    placed = [(turn, item) for items in lists for turn, item in enumerate(items)]
    return [item for _, item in sorted(placed, key=lambda pair: pair[0])]
