"""The whole store: runs and trials, what people decided about them, and small notes."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

from doceval_tui.store.models import AuditEntry, Judging, RunData, Trial
from doceval_tui.store.trials import TrialStore


class _ReadOnUse(Sequence[Trial]):
    """Most gates need only the rows, and whole trials take many times their memory."""

    def __init__(self, read: Callable[[], list[Trial]]) -> None:
        self._read = read

    @cached_property
    def _trials(self) -> list[Trial]:
        return self._read()

    def __getitem__(self, index: Any) -> Any:
        return self._trials[index]

    def __iter__(self) -> Iterator[Trial]:
        return iter(self._trials)

    def __len__(self) -> int:
        return len(self._trials)


class Store(TrialStore):
    def data(self, name: str) -> RunData:
        run = self.run(name)
        rows = self.rows(run.id)

        def read_trials() -> list[Trial]:
            # A run that is still going may have gained trials since its rows were read.
            held = {row.id for row in rows}
            return [trial for trial in self.trials(run.id) if trial.call.id in held]

        suite, texts = self.suite(run.id), self.texts(run.id)
        return RunData(run, suite, _ReadOnUse(read_trials), rows, texts, self.audit(run.id), self.judging(run.id))

    def judging(self, run: str) -> Judging:
        return Judging.model_validate_json(self.note(f"judging:{run}") or "{}")

    def add_judging(self, run: str, more: Judging) -> None:
        total = {name: value + getattr(more, name) for name, value in self.judging(run)}
        self.set_note(f"judging:{run}", Judging(**total).model_dump_json())

    def audit(self, name: str) -> list[AuditEntry]:
        found = self.query("SELECT body FROM audit WHERE run = ? ORDER BY number", (self.run_id(name),))
        return [AuditEntry.model_validate_json(body) for (body,) in found]

    def add_audit(self, name: str, entry: AuditEntry) -> None:
        run = self.run_id(name)
        with self.writing() as connection:
            connection.execute("INSERT INTO audit (run, body) VALUES (?, ?)", (run, entry.model_dump_json()))

    def note(self, key: str) -> str | None:
        return next((str(body) for (body,) in self.query("SELECT body FROM notes WHERE key = ?", (key,))), None)

    def set_note(self, key: str, body: str) -> None:
        with self.writing() as connection:
            connection.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (key, body))
