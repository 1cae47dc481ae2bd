"""Long work, off the thread that draws. A job's failure is shown, and never ends the app."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from textual.app import App

Result = TypeVar("Result")
LULL_SECONDS = 0.06


@dataclass(eq=False)
class Job:
    description: str
    group: str
    started: float = field(default_factory=time.monotonic)


class Jobs:
    def __init__(self, app: App[Any], report: Callable[[Exception], None]) -> None:
        self._app = app
        self._report = report
        self.active: list[Job] = []
        self._last_key = 0.0

    def start(
        self,
        description: str,
        work: Callable[[], Result],
        then: Callable[[Result], object] | None = None,
        *,
        group: str = "",
        otherwise: Callable[[Exception], None] | None = None,
        after: float = 0,
    ) -> None:
        """A newer job of the same group makes the result of an older one void, or spares it if it is still waiting."""
        job = Job(description, group)
        self.drop(group)
        self.active.append(job)

        def perform() -> None:
            time.sleep(after)
            if job not in self.active:
                return
            try:
                ending: Callable[[], object] = partial(then or _ignore, work())
            except Exception as error:  # noqa: BLE001 - whatever went wrong is shown on the drawing thread
                ending = partial(otherwise or self._report, error)
            self._app.call_later(self._end, job, ending)

        # A daemon, so that a slow agent cannot hold up quitting.
        threading.Thread(target=perform, daemon=True).start()

    def give_way(self) -> None:
        """A key was pressed. Results of earlier work wait for a lull, so that rows hold still under a moving cursor."""
        self._last_key = time.monotonic()

    def drop(self, group: str) -> None:
        self.active = [job for job in self.active if not group or job.group != group]

    def is_working(self, group: str) -> bool:
        return any(job.group == group for job in self.active)

    def _end(self, job: Job, ending: Callable[[], object]) -> None:
        if self._last_key > max(job.started, time.monotonic() - LULL_SECONDS):
            self._app.set_timer(LULL_SECONDS, partial(self._end, job, ending))
        elif job in self.active:
            self.active.remove(job)
            ending()


def _ignore(_: object) -> None:
    """For a job whose result nobody wants."""
