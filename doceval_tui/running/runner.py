"""Puts a run's pending calls to the agent, and commits each trial as it arrives."""

import asyncio
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from doceval_tui.agents.protocol import Agent
from doceval_tui.agents.transcript import Transcript
from doceval_tui.cases.case import Case
from doceval_tui.errors import DocevalError
from doceval_tui.experiment.calls import PlannedCall
from doceval_tui.grading.trial import Grader
from doceval_tui.running.budget import Budget
from doceval_tui.running.cache import ReplyCache
from doceval_tui.running.conversation import conversation_for, graded_trial
from doceval_tui.running.spacing import Spacing
from doceval_tui.store.models import Counts, Run, RunState, Trial
from doceval_tui.store.store import Store

TICK_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class Progress:
    counts: Counts
    planned: int
    seconds: float
    spent: float


@dataclass(frozen=True, slots=True)
class Ending:
    state: RunState
    reason: str = ""


class Runner:
    def __init__(
        self,
        store: Store,
        run: Run,
        agent: Agent,
        grader: Grader,
        on_progress: Callable[[Progress], None] | None = None,
    ) -> None:
        self._store = store
        self._run = run
        self._suite = store.suite(run.id)
        self._agent = agent
        self._grader = grader
        self._on_progress = on_progress
        self._cache = ReplyCache(store, run) if run.setup.cache else None
        spent, judged = store.spent(run.id)[0], store.judging(run.id).dollars
        self._budget = Budget(run.setup.max_cost, spent, run.counts.graded, beside=judged, spender="agent")
        self._spacing = Spacing(run.setup.concurrency)
        self._began = time.monotonic()
        self._in_flight = 0
        self._landed = asyncio.Event()
        self._landing: list[Trial] = []
        self._ending: Ending | None = None
        self._workers: list[asyncio.Task[None]] = []

    @property
    def seconds(self) -> float:
        return self._run.seconds + time.monotonic() - self._began

    async def work_through(self, calls: Iterator[PlannedCall]) -> Ending:
        self._workers = [asyncio.create_task(self._work(calls)) for _ in range(self._run.setup.concurrency)]
        try:
            while (await asyncio.wait(self._workers, timeout=TICK_SECONDS, return_when=asyncio.FIRST_EXCEPTION))[1]:
                self._raise_faults()
                self._tick()
            self._raise_faults()
        finally:
            for worker in self._workers:
                worker.cancel()
            await asyncio.gather(*self._workers, return_exceptions=True)
        if not self._ending or self._ending.state != "stopped":
            self._store.update_run(self._run.id, seconds=self.seconds)
        self._report()
        return self._ending or Ending("finished")

    async def _work(self, calls: Iterator[PlannedCall]) -> None:
        for call in calls:
            await self._spacing.wait_turn()
            if not await self._may_start():
                return
            self._in_flight += 1
            try:
                await self._examine(call)
            except DocevalError as error:
                self._ending = Ending("stopped", str(error))
                self._drop_calls_in_flight()
            finally:
                self._in_flight -= 1
                self._landed.set()

    async def _may_start(self) -> bool:
        while self._ending is None and not self._budget.allows(self._in_flight):
            if self._in_flight:
                self._landed.clear()
                await self._landed.wait()
            else:
                self._ending = Ending("stopped", self._budget.refusal)
        return self._ending is None

    async def _examine(self, call: PlannedCall) -> None:
        case = self._suite.by_id[call.case]
        transcript = await self._transcript(case, call)
        if self._grader.slow:
            trial = await asyncio.to_thread(graded_trial, self._grader, case, call, transcript)
        else:
            trial = graded_trial(self._grader, case, call, transcript)
        self._spacing.record(0.0 if transcript.cached else transcript.latency)
        if (trial.verdicts or transcript.cost) and not transcript.cached:
            self._budget.record(transcript.cost)
        await self._commit(trial)

    async def _commit(self, trial: Trial) -> None:
        """Trials that land in one turn of the loop share a commit, which costs more than the rows in it."""
        self._landing.append(trial)
        try:
            await asyncio.sleep(0)
        finally:  # also when the run is cancelled
            landed, self._landing = self._landing, []
            if landed:
                self._store.add_trials(self._run.id, landed)

    async def _transcript(self, case: Case, call: PlannedCall) -> Transcript:
        conversation = conversation_for(self._suite, case, call.turns)
        if self._cache and (cached := self._cache.get(call, conversation)):
            return cached
        transcript = await self._agent.converse(conversation)
        if self._cache:
            self._cache.put(call, conversation, transcript)
        return transcript

    def _tick(self) -> None:
        self._store.update_run(self._run.id, seconds=self.seconds)
        if requested := self._store.requested(self._run.id):
            self._ending = self._ending or Ending(requested)
            if requested == "cancelled":
                self._drop_calls_in_flight()
        self._report()

    def _report(self) -> None:
        if self._on_progress:
            run = self._store.run(self._run.id)
            self._on_progress(Progress(run.counts, run.planned, self.seconds, self._budget.spent))

    def _drop_calls_in_flight(self) -> None:
        for worker in self._workers:
            worker.cancel()

    def _raise_faults(self) -> None:
        for worker in self._workers:
            if worker.done() and not worker.cancelled():
                worker.result()
