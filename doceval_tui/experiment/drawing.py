"""Draws one case's prompts: balanced over the levels, and none twice."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence

from doceval_tui.cases.case import Case
from doceval_tui.experiment.calls import PlannedCall
from doceval_tui.experiment.factors import Factor
from doceval_tui.experiment.wording import Choice, Phrasing, Wordings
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
        everything = [[each for level in offered.values() for each in level] for offered in self._wordings.offered]
        self._capacity = math.prod(map(len, everything))
        self._spare = self._combinations(everything)
        self._by_levels: dict[tuple[str, ...], Iterator[Choice]] = {}
        self._occurrences: Counter[tuple[str, ...]] = Counter()

    @property
    def room(self) -> int:
        """How many more distinct prompts there are."""
        return self._capacity - len(self.drawn)

    def draw(self, count: int, taken: set[tuple[str, ...]]) -> list[Prompt]:
        """Up to `count` prompts that are not in `taken`, which gains them."""
        start = len(self.drawn)
        for row in self._rows(count):
            levels, missed = self._applicable(row)
            if levels not in self._by_levels:
                phrasings = [offered[level] for offered, level in zip(self._wordings.offered, levels, strict=True)]
                self._by_levels[levels] = self._combinations(phrasings)
            if not (self._take(self._by_levels[levels], taken) or self._take(self._spare, taken)):
                if not self.drawn:  # another case says the very same, perhaps with other tools
                    self.drawn.append((self.case.turns, self._baselines))
                self._capacity = len(self.drawn)
                break
            self.not_applied[self.drawn[-1][0]] = missed
        return self.drawn[start:]

    def call(self, prompt: Prompt, stage: int) -> PlannedCall:
        turns, levels = prompt
        key = tuple(f"{factor}={level}" for factor, level in levels.items())
        self._occurrences[key] += 1
        return PlannedCall(stable_hash(self.case.id, *key, self._occurrences[key]), self.case.id, levels, turns, stage)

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

    def _take(self, choices: Iterator[Choice], taken: set[tuple[str, ...]]) -> bool:
        for choice in choices:
            turns = self._wordings.turns(choice)
            if turns not in taken:
                taken.add(turns)
                self.drawn.append((turns, self._baselines | self._wordings.levels(choice)))
                return True
        return False

    def _combinations(self, phrasings: list[list[Phrasing]]) -> Iterator[Choice]:
        total = math.prod(map(len, phrasings))
        start = self._rng.randrange(total)
        for step in range(total):
            number, choice = (start + step * STRIDE) % total, []
            for options in phrasings:
                number, index = divmod(number, len(options))
                choice.append(options[index])
            yield choice
