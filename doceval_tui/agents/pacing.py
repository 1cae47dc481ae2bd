"""When the next request may leave: the user's cap, and slowing down under a server's rate limit."""

import asyncio
import math
import time


class Pacer:
    """A rate limit pauses every call and halves the number in flight. Each success wins a little of it back."""

    def __init__(self, requests_per_minute: float | None) -> None:
        self._interval = 60 / requests_per_minute if requests_per_minute else 0.0
        self._next_start = 0.0
        self._paused_until = 0.0
        self._allowed = math.inf
        self._in_flight = 0
        self._queue = asyncio.Lock()
        self._one_left = asyncio.Event()

    async def __aenter__(self) -> None:
        async with self._queue:
            while True:
                wait = max(self._next_start, self._paused_until) - time.monotonic()
                if wait > 0:
                    await asyncio.sleep(wait)
                elif self._in_flight + 1 > self._allowed:
                    self._one_left.clear()
                    await self._one_left.wait()
                else:
                    break
            self._next_start = time.monotonic() + self._interval
            self._in_flight += 1

    async def __aexit__(self, *_: object) -> None:
        self._in_flight -= 1
        self._one_left.set()

    def speed_up(self) -> None:
        self._allowed += 1 / math.sqrt(self._allowed)

    def slow_down(self, pause: float) -> None:
        now = time.monotonic()
        if now >= self._paused_until:  # one burst of refusals is one signal
            self._allowed = max(1.0, min(self._allowed, self._in_flight + 1) / 2)
        self._paused_until = max(self._paused_until, now + pause)
