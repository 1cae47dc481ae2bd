"""Keeps calls from travelling in a bunch.

Calls that start together come back together, and the agent idles while their replies are graded one by one.
"""

import asyncio
import time

SLACK = 0.6
"""The gap is this share of the mean time between replies, so it never sets the pace."""
LONGEST_GAP = 0.003
SHORTEST_SLEEP = 0.0005


class Spacing:
    def __init__(self, concurrency: int) -> None:
        self._concurrency = concurrency
        self._latency: float | None = None
        self._next = 0.0

    def record(self, latency: float | None) -> None:
        if latency is not None:
            self._latency = latency if self._latency is None else 0.95 * self._latency + 0.05 * latency

    async def wait_turn(self) -> None:
        gap = LONGEST_GAP if self._latency is None else min(SLACK * self._latency / self._concurrency, LONGEST_GAP)
        now = time.monotonic()
        turn = max(now, self._next)
        self._next = turn + gap
        # Even with no wait it yields, since an agent that never waits would keep the loop to itself.
        await asyncio.sleep(turn - now if turn - now > SHORTEST_SLEEP else 0)
