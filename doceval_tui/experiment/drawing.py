"""Draws one case's prompts: balanced over the levels, and none twice."""

import math
import random
from collections import Counter
from collections.abc import Sequence

from doceval_tui.cases.case import Case
from doceval_tui.experiment.calls import PlannedCall
from doceval_tui.experiment.factors import Factor
from doceval_tui.experiment.wording import Phrasing, Wordings
from doceval_tui.records import stable_hash

STRIDE = 2_654_435_761
"""A prime above any number of phrasings, so that stepping by it visits every combination once."""

Prompt = tuple[tuple[str, ...], dict[str, str]]
"""The turns, and the levels that they carry."""


class CaseDraw:
    """What is drawn depends only on the seed, the case and the numbers asked for, unless two cases' prompts meet."""

    def __init__(self, case: Case, factors: Sequence[Factor], varied: bool, seed: int) -> None:
        self.case = case
        self.drawn: list[Prompt] = []
        self.not_applied: dict[tuple[str, ...], list[str]] = {}
        """For each prompt's turns, the `factor=level`s of its row that fell back to the baseline."""
        self._baselines = {factor.name: factor.baseline for factor in factors}
        self._wordings = Wordings(case, factors if varied else ())
        self._rng = random.Random(f"{seed} {case.id}")
        self._all = [[each for level in offered.values() for each in level] for offered in self._wordings.offered]
        self._capacity = math.prod(map(len, self._all))
        self._steps: dict[tuple[str, ...] | None, range] = {}
        """The combinations of phrasings still to try: for a set of levels or, under None, for any levels."""
        self._occurrences: Counter[str] = Counter()

    @property
    def room(self) -> int:
        """How many more distinct prompts there are."""
        return self._capacity - len(self.drawn)

    def draw(self, count: int, taken: set[tuple[str, ...]]) -> list[Prompt]:
        """Up to `count` prompts that are not in `taken`, which gains them."""
        start = len(self.drawn)
        for row in self._rows(count):
            levels, missed = self._applicable(row)
            phrasings = [offered[level] for offered, level in zip(self._wordings.offered, levels, strict=True)]
            if not (self._take(levels, phrasings, taken) or self._take(None, self._all, taken)):
                if not self.drawn:  # another case says the very same, perhaps with other tools
                    self.drawn.append((self.case.turns, self._baselines))
                self._capacity = len(self.drawn)
                break
            if missed:
                self.not_applied[self.drawn[-1][0]] = missed
        return self.drawn[start:]

    def call(self, prompt: Prompt, stage: int) -> PlannedCall:
        turns, levels = prompt
        key = ",".join(map("=".join, levels.items()))
        tally = stable_hash(key, length=16)  # a large plan would otherwise keep every key
        self._occurrences[tally] += 1
        return PlannedCall(stable_hash(self.case.id, key, self._occurrences[tally]), self.case.id, levels, turns, stage)

    def _rows(self, count: int) -> list[list[int]]:
        if not self._wordings.factors:
            return [[] for _ in range(count)]
        from doceval_tui.stats.designs import own_rows

        return own_rows(tuple(len(factor.frames) for factor in self._wordings.factors), count, self._rng)

    def _applicable(self, row: list[int]) -> tuple[tuple[str, ...], list[str]]:
        levels, missed = [], []
        for factor, offered, index in zip(self._wordings.factors, self._wordings.offered, row, strict=True):
            level = factor.levels[index]
            if level not in offered:
                missed.append(f"{factor.name}={level}")
                level = factor.baseline
            levels.append(level)
        return tuple(levels), missed

    def _take(self, key: tuple[str, ...] | None, phrasings: list[list[Phrasing]], taken: set[tuple[str, ...]]) -> bool:
        if key not in self._steps:
            total = math.prod(map(len, phrasings))
            start = self._rng.randrange(total)
            self._steps[key] = range(start, start + total * STRIDE, STRIDE)
        while steps := self._steps[key]:
            self._steps[key] = steps[1:]
            choice = _combination(phrasings, steps[0])
            turns = self._wordings.turns(choice)
            if turns not in taken:
                taken.add(turns)
                self.drawn.append((turns, self._wordings.levels(choice) or self._baselines))
                return True
        return False


def _combination(phrasings: list[list[Phrasing]], number: int) -> list[Phrasing]:
    choice = []
    for options in phrasings:
        choice.append(options[number % len(options)])
        number //= len(options)
    return choice
