"""Take levels out of a failed prompt, one at a time, for as long as it still fails."""

import asyncio
import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from doceval_tui.agents.protocol import Agent
from doceval_tui.cases.suite import Suite
from doceval_tui.errors import InputError
from doceval_tui.experiment.factors import factor_named, level_label
from doceval_tui.experiment.wording import Wordings
from doceval_tui.grading.trial import Grader
from doceval_tui.printable import counted
from doceval_tui.running.conversation import conversation_for, graded_trial
from doceval_tui.settings import FactorSettings
from doceval_tui.store.models import Trial

BUDGET = 60
REPEATS = 5


@dataclass(frozen=True, slots=True)
class Attempt:
    """One wording, and how it fared."""

    levels: dict[str, str]
    """Those that are not a baseline."""
    prompt: str
    fails: bool
    passed: int
    graded: int
    reply: str
    reason: str
    """Of a reply that went the way the wording did."""


@dataclass(frozen=True, slots=True)
class Shrunk:
    trial: str
    attempts: list[Attempt]
    """In the order tried, the original wording first."""
    calls: int
    complete: bool
    """False where the budget ran out."""

    @property
    def failing(self) -> Attempt | None:
        return min((each for each in self.attempts if each.fails), key=lambda each: len(each.levels), default=None)

    @property
    def passing(self) -> Attempt | None:
        """The nearest to the failing one."""
        if (failing := self.failing) is None:
            return None
        return min(
            (each for each in self.attempts if not each.fails),
            key=lambda each: (len(each.levels.keys() ^ failing.levels.keys()), -each.passed / each.graded),
            default=None,
        )

    @property
    def summary(self) -> str:
        failing = self.failing
        if not self.attempts:
            return f"The budget of {counted(self.calls, 'call')} ran out before the failure could be tried again."
        if failing is None:
            again = self.attempts[0]
            return f"Asked again, this prompt passed {again.passed} of {again.graded} times: too often to shrink."
        if not failing.levels:
            return "The plain question fails too, so wording is not the cause."
        labels = " and ".join(level_label(factor, level) for factor, level in failing.levels.items())
        if not self.complete:
            return f"It still fails with {labels}. The budget ran out, so fewer levels may be enough."
        rest = "it" if len(failing.levels) == 1 else "any one of them"
        return f"It still fails with only {labels}, and passes without {rest}."

    def as_json(self) -> dict[str, object]:
        found = {"failing": self.failing, "passing": self.passing}
        return {
            "summary": self.summary,
            **{name: each and asdict(each) for name, each in found.items()},
            **asdict(self),
        }


class _OutOfCalls(Exception):
    pass


class Shrinker:
    """The levels that stay keep the very phrasing that they had."""

    def __init__(
        self, agent: Agent, grader: Grader, suite: Suite, trial: Trial, custom: Mapping[str, FactorSettings]
    ) -> None:
        if trial.status in ("pass", "error"):
            outcome = "passed" if trial.status == "pass" else "got no reply"
            raise InputError(f"Trial {trial.call.id} {outcome}, so there is no failure to shrink.")
        self._agent, self._grader, self._suite, self._trial = agent, grader, suite, trial
        self._case = suite.by_id[trial.call.case]
        self._wordings = Wordings(self._case, [factor_named(name, custom) for name in trial.call.levels])
        choice = self._wordings.recover(trial.call.levels, trial.call.prompt)
        if choice is None:
            raise InputError(
                f"The phrasings have changed since trial {trial.call.id} was planned, so its prompt cannot be taken "
                "apart. Restore [factors] in doceval.toml, or shrink a trial of a new run."
            )
        self._choice = choice
        self._attempts: dict[frozenset[str], Attempt] = {}
        self._calls_left = 0

    async def shrink(self, budget: int = BUDGET, repeats: int = REPEATS) -> Shrunk:
        """Each wording is asked up to `repeats` times, and fails if it does so about half as often as the original."""
        self._attempts, self._calls_left = {}, budget
        try:
            await self._search(min(repeats, budget))
        except _OutOfCalls:
            complete = False
        else:
            complete = True
        return Shrunk(self._trial.call.id, list(self._attempts.values()), budget - self._calls_left, complete)

    async def _search(self, repeats: int) -> None:
        levels = self._trial.call.levels
        kept = frozenset(factor.name for factor in self._wordings.factors if levels[factor.name] != factor.baseline)
        again = [await self._ask(kept) for _ in range(repeats)]
        failures = sum(trial.status != "pass" for trial in again)
        needed = max(math.ceil(failures / 2), min(2, repeats))  # one failure in several may be chance
        if not self._record(kept, again, failures >= needed) or await self._fails(frozenset(), repeats, needed):
            return
        previous = None
        while kept != previous:
            previous = kept
            for name in sorted(kept):
                if await self._fails(kept - {name}, repeats, needed):
                    kept -= {name}

    async def _fails(self, kept: frozenset[str], repeats: int, needed: int) -> bool:
        if kept in self._attempts:
            return self._attempts[kept].fails
        trials: list[Trial] = []
        failures = 0
        while failures < needed <= failures + repeats - len(trials):
            trials.append(await self._ask(kept))
            failures += trials[-1].status != "pass"
        return self._record(kept, trials, failures >= needed)

    def _record(self, kept: frozenset[str], trials: list[Trial], fails: bool) -> bool:
        shown = next(trial for trial in trials if (trial.status != "pass") == fails)
        levels = {name: level for name, level in self._trial.call.levels.items() if name in kept}
        passed = sum(trial.status == "pass" for trial in trials)
        self._attempts[kept] = Attempt(
            levels, shown.call.prompt, fails, passed, len(trials), shown.transcript.reply, shown.reason
        )
        return fails

    async def _ask(self, kept: frozenset[str]) -> Trial:
        """A call that gets no reply is spent, and made again."""
        choice = [
            phrasing if factor.name in kept or phrasing.level == factor.baseline else offered[factor.baseline][0]
            for factor, offered, phrasing in zip(
                self._wordings.factors, self._wordings.offered, self._choice, strict=True
            )
        ]
        call = replace(self._trial.call, levels=self._wordings.levels(choice), turns=self._wordings.turns(choice))
        while self._calls_left > 0:
            self._calls_left -= 1
            transcript = await self._agent.converse(conversation_for(self._suite, self._case, call.turns))
            trial = await asyncio.to_thread(graded_trial, self._grader, self._case, call, transcript)
            if trial.deciding and trial.deciding.status == "pending":
                raise InputError(f"The case {self._case.id!r} needs a judge model, and shrinking grades by rule alone.")
            if trial.status != "error":
                return trial
        raise _OutOfCalls
