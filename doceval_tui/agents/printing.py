"""Keeps what a user's code prints out of standard output, which may be carrying JSON Lines."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO


class _Diversion:
    """Counts its users, since calls overlap and `redirect_stdout` has to end in the order that it began."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self._stdout: TextIO = sys.stdout

    @contextmanager
    def __call__(self) -> Iterator[None]:
        with self._lock:
            if not self._users:
                self._stdout, sys.stdout = sys.stdout, sys.stderr
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    sys.stdout = self._stdout


prints_to_stderr = _Diversion()
