"""The whole store: runs and trials, what people decided about them, and small notes."""

from doceval_tui.store.models import AuditEntry, RunData
from doceval_tui.store.trials import TrialStore


class Store(TrialStore):
    def data(self, name: str) -> RunData:
        run = self.run(name)
        trials = list(self.trials(run.id))
        # A run that is still going may have gained trials between the two reads.
        held = {trial.call.id for trial in trials}
        rows = [row for row in self.rows(run.id) if row.id in held]
        return RunData(run, self.suite(run.id), trials, rows, self.texts(run.id), self.audit(run.id))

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
