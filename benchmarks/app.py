"""How quickly the real app paints and answers keys, in a pseudo-terminal. Run it with `python benchmarks/app.py`.

A key's time runs from writing it until its result is on the screen and no further frame follows.
"""

import fcntl
import os
import pty
import random
import re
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
MOVES = [*"j" * 20, PAGE_DOWN, PAGE_DOWN, *"k" * 10, "G", *"k" * 7]
FOOTER_WORDS = {"1": "Reject", "2": "Freeze", "3": "Compare", "4": "Overrule", "5": "Next factors"}
NEXT_FRAME = 0.02
"""Textual draws 60 frames a second at most."""
SPINNER_BYTES = 400


class Terminal:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._opened = time.perf_counter()
        self._chance = random.Random(0)

    def wait_for(self, words: str) -> float:
        """Seconds since the program was started."""
        seen = b""
        while not re.search(words.encode(), seen):
            if not (output := self.read_for(120)):
                raise TimeoutError(f"The app never showed {words!r}.")
            seen = seen[-200:] + output
        return time.perf_counter() - self._opened

    def read_for(self, seconds: float) -> bytes:
        """What comes first within this time."""
        ready = select.select([self._descriptor], [], [], max(seconds, 0))[0]
        return os.read(self._descriptor, 1 << 16) if ready else b""

    def idle(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self.read_for(left)

    def press(self, key: str) -> None:
        os.write(self._descriptor, key.encode())

    def time_key(self, key: str, result: str) -> tuple[float, str]:
        """Milliseconds, and the text that matched `result`. Uneven pauses let keys meet the app's polling."""
        self.idle(self._chance.uniform(0.05, 0.3))
        pressed, seen = time.perf_counter(), b""
        self.press(key)
        while not (found := re.search(result.encode(), seen)):
            seen = seen[-200:] + self.read_for(1)
            if time.perf_counter() > pressed + 10:
                raise TimeoutError(f"The key {key!r} never showed {result!r}.")
        painted = time.perf_counter()
        while output := self.read_for(painted + NEXT_FRAME - time.perf_counter()):
            painted = time.perf_counter() if len(output) > SPINNER_BYTES else painted
        return 1000 * (painted - pressed), found[0].decode()

    def time_moves(self, name: str) -> None:
        """A move's result is a new position in a list's lower border."""
        times, position = [], "1"
        for key in MOVES:
            took, shown = self.time_key(key, rf" (?!1 |{position} )[\d,]+ of [\d,]+ \x1b")
            times.append(took)
            position = shown.split()[0]
        report(name, times)


def report(name: str, times: list[float]) -> None:
    median, high = statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{name}: median {median:.0f} ms, 95% within {high:.0f} ms, slowest {max(times):.0f} ms of {len(times)} keys")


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
        terminal.idle(3)
        terminal.time_moves(f"Graph, {FACT_ROWS * FACT_COLUMNS:,} facts")


def many_trials(folder: str) -> None:
    command = [*DOCEVAL, "run", DOCUMENT, "--calls", str(TRIALS), "--factors", "full", "--json", "--store", "store.db"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as run, opened(folder, DOCUMENT) as terminal:
        terminal.wait_for(f"/{TRIALS:,}")
        terminal.press("2")
        terminal.idle(2)
        terminal.time_moves("Questions, during a run")
        terminal.press("4")
        terminal.wait_for("Expected")
        terminal.wait_for(r" [6-9]\d,\d+/100,000")
        terminal.time_moves("Failures, late in that run")
        while run.poll() is None:
            terminal.idle(1)
    with opened(folder, "open", "--run", "latest") as terminal:
        terminal.wait_for("Accuracy:")
        terminal.press("4")
        terminal.wait_for("Expected")
        terminal.idle(3)
        terminal.time_moves(f"Failures, {TRIALS:,} trials")
        for key in "1235":
            terminal.press(key)
            terminal.idle(3)
        report("Changing pane", [terminal.time_key(key, FOOTER_WORDS[key])[0] for key in "12345" * 8])


if __name__ == "__main__":
    for scene in (start_up, many_facts, many_trials):
        with tempfile.TemporaryDirectory() as scratch:
            scene(scratch)
