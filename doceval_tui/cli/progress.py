"""A run's progress bar. It is silent unless standard error is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from doceval_tui.running.runner import Progress


@contextmanager
def progress_bar() -> Iterator[Callable[[Progress], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn(), "{task.description}")
    with bars.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)

        def show(progress: Progress) -> None:
            spent = f"  ${progress.spent:.2f}" if progress.spent else ""
            description = progress.counts.describe() + spent
            bar.update(task, completed=progress.counts.total, total=progress.planned, description=description)

        yield show
