"""How quickly the real app paints and answers keys, in a pseudo-terminal. Run it with `python benchmarks/app.py`.

A key's time runs from writing it to the end of the last repaint that it causes.
"""

import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

DOCEVAL = [sys.executable, "-m", "doceval_tui"]
DOCUMENT = str(Path(__file__).parent.parent / "sample_docs" / "expense-policy.md")
TRIALS, FACT_ROWS, FACT_COLUMNS = 100_000, 5000, 10
PAGE_DOWN = "\x1b[6~"
MOVES = ["j"] * 15 + [PAGE_DOWN] * 5 + ["G", "k", "g"]
QUIET = 0.06


class Terminal:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._opened = time.perf_counter()

    def wait_for(self, words: str) -> float:
        """Seconds since the program was started."""
        seen = b""
        while words.encode() not in seen:
            if not select.select([self._descriptor], [], [], 120)[0]:
                raise TimeoutError(f"The app never showed {words!r}.")
            seen = seen[-200:] + os.read(self._descriptor, 1 << 16)
        return time.perf_counter() - self._opened

    def drain(self, quiet: float = QUIET, most: float = 60) -> float:
        """Read until nothing more comes. Gives the time of the last output."""
        last = began = time.perf_counter()
        while last - began < most and select.select([self._descriptor], [], [], quiet)[0]:
            os.read(self._descriptor, 1 << 16)
            last = time.perf_counter()
        return last

    def press(self, key: str) -> None:
        os.write(self._descriptor, key.encode())

    def time_keys(self, name: str, keys: list[str]) -> None:
        """A repaint is at least a row of the screen. The spinner alone is less."""
        times = []
        for key in keys:
            self.drain(most=0.3)
            pressed = painted = time.perf_counter()
            self.press(key)
            while (waited := time.perf_counter() - painted) < (QUIET if painted > pressed else 2):
                ready = select.select([self._descriptor], [], [], max(QUIET - waited, 0.005))[0]
                if ready and len(os.read(self._descriptor, 1 << 16)) > 400:
                    painted = time.perf_counter()
            times.append(1000 * ((painted if painted > pressed else time.perf_counter()) - pressed))
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms, of {len(times)} keys")


@contextmanager
def opened(folder: str, *arguments: str) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 48, 160, 0, 0))
    environment = os.environ | {"TERM": "xterm-256color", "XDG_CONFIG_HOME": folder, "DOCEVAL_STORE": "store.db"}
    terminal = Terminal(ours)
    app = subprocess.Popen(
        [*DOCEVAL, *arguments], cwd=folder, env=environment, stdin=theirs, stdout=theirs, stderr=theirs
    )
    try:
        yield terminal
    finally:
        app.kill()
        app.wait()
        os.close(ours)
        os.close(theirs)


def start_up(folder: str) -> None:
    with opened(folder) as terminal:
        print(f"First paint: {terminal.wait_for('Effects'):.2f} s")
    with opened(folder, "demo") as terminal:
        print(f"The demo's finished run on screen: {terminal.wait_for('Accuracy:'):.1f} s")


def many_facts(folder: str) -> None:
    header = "| Part | " + " | ".join(f"Load {chr(65 + column)} (kg)" for column in range(FACT_COLUMNS)) + " |\n"
    rows = (
        f"| Part {row} | "
        + " | ".join(str(row * 7 + column * column * row % 991) for column in range(FACT_COLUMNS))
        + " |\n"
        for row in range(FACT_ROWS)
    )
    Path(folder, "parts.md").write_text("# Parts\n\n" + header + "|---" * (FACT_COLUMNS + 1) + "|\n" + "".join(rows))
    with opened(folder, "parts.md") as terminal:
        terminal.wait_for(f"of {FACT_ROWS * FACT_COLUMNS:,}")
        terminal.drain(1)
        terminal.time_keys(f"Graph, {FACT_ROWS * FACT_COLUMNS:,} facts", MOVES)


def many_trials(folder: str) -> None:
    command = [*DOCEVAL, "run", DOCUMENT, "--calls", str(TRIALS), "--factors", "full", "--json", "--store", "store.db"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as run, opened(folder, DOCUMENT) as terminal:
        terminal.wait_for(f"/{TRIALS:,}")
        terminal.press("2")
        terminal.drain(most=2)
        terminal.time_keys("Questions, during a run", MOVES)
        terminal.press("4")
        terminal.wait_for("Expected")
        terminal.time_keys("Failures, during a run", MOVES)
        while run.poll() is None:
            terminal.drain(most=1)
    with opened(folder, "open", "--run", "latest") as terminal:
        terminal.wait_for("Accuracy:")
        terminal.press("4")
        terminal.wait_for("Expected")
        terminal.drain(1)
        terminal.time_keys(f"Failures, {TRIALS:,} trials", MOVES)
        for key in "1235":
            terminal.press(key)
            terminal.drain(1)
        terminal.time_keys("Changing pane", list("4123512345"))


if __name__ == "__main__":
    for scene in (start_up, many_facts, many_trials):
        with tempfile.TemporaryDirectory() as scratch:
            scene(scratch)
