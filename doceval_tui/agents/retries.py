"""Asking again, and knowing when to stop for good."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeVar

from doceval_tui.agents.failures import Fatal, GaveUp, NoReply, NotConnected, Rejected, Throttled, TimedOut, Transient
from doceval_tui.agents.pacing import Pacer

T = TypeVar("T")

FIRST_WAIT = 0.5
LONGEST_WAIT = 20.0
LONGEST_HINT = 120.0
THROTTLE_RETRIES_EACH = 3
"""A rate limit is expected to pass, so it gets this many retries for each one that other faults get."""
LONGEST_THROTTLE = 90.0
"""Longer than the minute over which limits are counted."""
DEAD_AFTER = 8


class Retrier:
    """Shared by all calls to one agent, since whether it is dead shows only across them."""

    def __init__(self, retries: int, pacer: Pacer) -> None:
        self._retries = retries
        self._pacer = pacer
        self._failed_in_a_row = 0
        self._throttled_since: float | None = None
        self.successes = 0

    async def run(self, attempt: Callable[[], Awaitable[T]]) -> T:
        successes_before = self.successes
        tries: Counter[type[Transient]] = Counter()
        while True:
            try:
                return await attempt()
            except Transient as failure:
                tries[type(failure)] += 1
                if tries[type(failure)] > self._retries_for(failure):
                    if isinstance(failure, NotConnected) and self.successes == successes_before:
                        raise Fatal(f"{failure}. Check that the server is running, and its address") from None
                    raise GaveUp(f"{failure} (attempts: {tries.total()})") from None
                wait = self._wait_after(failure, tries[type(failure)])
            await asyncio.sleep(wait)

    def succeeded(self) -> None:
        self.successes += 1
        self._failed_in_a_row = 0
        self._throttled_since = None
        self._pacer.speed_up()

    def failed(self, failure: NoReply, successes_before: int) -> None:
        """Count a conversation that got no reply, and raise `Fatal` where the agent is evidently dead."""
        if isinstance(failure, Rejected) and not self.successes:
            raise Fatal(str(failure))
        if self.successes > successes_before:
            return  # other calls were answered meanwhile
        if isinstance(failure, GaveUp | Rejected) or not self.successes:
            self._failed_in_a_row += 1
        if self._failed_in_a_row >= DEAD_AFTER:
            raise Fatal(f"{DEAD_AFTER} calls in a row got no reply. The last: {failure}")

    def _retries_for(self, failure: Transient) -> int:
        if isinstance(failure, Throttled):
            return self._retries * THROTTLE_RETRIES_EACH
        if isinstance(failure, TimedOut) or (isinstance(failure, NotConnected) and not self.successes):
            return min(self._retries, 1)
        return self._retries

    def _wait_after(self, failure: Transient, tries: int) -> float:
        if failure.wait is not None and failure.wait > LONGEST_HINT:
            raise Fatal(f"The server asks for a wait of {failure.wait:.0f} seconds. Try again after that. {failure}")
        if isinstance(failure, Throttled):
            self._throttled_since = self._throttled_since or time.monotonic()
            if time.monotonic() - self._throttled_since > LONGEST_THROTTLE + (failure.wait or 0):
                raise Fatal(f"The rate limit has not lifted in {LONGEST_THROTTLE:.0f} seconds. {failure}")
            self._pacer.slow_down(FIRST_WAIT if failure.wait is None else failure.wait)
        if failure.wait:
            return failure.wait + random.uniform(0, min(failure.wait, 1) / 4)
        return min(FIRST_WAIT * 2.0 ** min(tries - 1, 10), LONGEST_WAIT) * random.uniform(0.75, 1)
