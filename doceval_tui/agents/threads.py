"""Runs a user's code apart from the run's event loop, so that a timeout holds even when that code blocks.

The threads are daemons, and not an executor's, which would hold up the exit if the code hung.
"""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")


async def in_thread(function: Callable[[], T]) -> T:
    outcome: Future[T] = Future()

    def work() -> None:
        if not outcome.set_running_or_notify_cancel():
            return
        try:
            outcome.set_result(function())
        except StopIteration as error:  # an asyncio future cannot carry this one
            outcome.set_exception(RuntimeError(repr(error)).with_traceback(error.__traceback__))
        except (Exception, SystemExit) as error:  # noqa: BLE001 - handed to the task that waits
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(outcome)


class SideLoop:
    """One event loop for all of an agent's calls, since its clients and locks belong to the loop that used them."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._closed = self._loop.create_future()
        threading.Thread(target=self._serve, daemon=True).start()

    async def run(self, work: Coroutine[Any, Any, T]) -> T:
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._loop))

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closed.set_result, None)

    def _serve(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.get_loop().run_until_complete(self._closed)
