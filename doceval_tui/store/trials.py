"""Finished calls, their transcripts and their verdicts."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from sys import intern
from typing import Any

from pydantic import TypeAdapter

from doceval_tui.agents.transcript import Transcript
from doceval_tui.errors import StoreError
from doceval_tui.experiment.calls import PlannedCall
from doceval_tui.grading.verdict import Verdict, deciding, status_of
from doceval_tui.store.models import Run, Trial, TrialRow
from doceval_tui.store.runs import CALL_COLUMNS, PAGE, RunStore, call_from

TRIALS = f"""
    SELECT {CALL_COLUMNS}, transcript, format_obeyed, (
        SELECT json_group_array(json(body)) FROM (SELECT body FROM verdicts WHERE trial = trials.number ORDER BY number)
    ), position
    FROM calls JOIN trials ON call = calls.number WHERE calls.run = ?"""
ROW_COLUMNS = """calls.id, case_id, levels, wording, stage, status, check_name, diagnosis, reason, extracted, model,
    input_tokens, output_tokens, cost, latency, cached, format_obeyed"""


class TrialStore(RunStore):
    def pending(self, run: Run, *, retry_errors: bool = False) -> Iterator[PlannedCall]:
        """The calls of this run's shard that have no trial yet."""
        shard, shards = run.setup.shard or (1, 1)
        sql = (
            f"SELECT {CALL_COLUMNS}, position FROM calls LEFT JOIN trials ON call = calls.number "
            "WHERE calls.run = ? AND position % ? = ? AND (status IS NULL OR status = 'error' AND ?)"
        )
        return map(call_from, self._paged(sql, run.id, shards, shard - 1, retry_errors))

    def add_trials(self, run: str, trials: Iterable[Trial]) -> None:
        """One commit. Each trial replaces an earlier attempt that got no reply, and no other."""
        with self.writing() as connection:
            for trial in trials:
                _insert(connection, run, trial)

    def add_verdicts(self, name: str, trial_id: str, verdicts: Sequence[Verdict]) -> None:
        """Append, and never overwrite. The gate's stored decision no longer holds."""
        run = self.run_id(name)
        with self.writing() as connection:
            history = (*self.trial(run, trial_id).verdicts, *verdicts)
            sql = "SELECT trials.number FROM calls JOIN trials ON call = calls.number WHERE calls.run = ? AND id = ?"
            (trial,) = connection.execute(sql, (run, trial_id)).fetchone()
            _append(connection, trial, verdicts)
            connection.execute(
                "UPDATE trials SET status = ?, check_name = ?, diagnosis = ?, reason = ?, extracted = ? "
                "WHERE number = ?",
                (*_summary(deciding(history), ""), trial),
            )
            connection.execute("UPDATE runs SET decision = '' WHERE id = ?", (run,))

    def trials(self, name: str) -> Iterator[Trial]:
        return map(_trial_from, self._paged(TRIALS, self.run_id(name)))

    def trial(self, name: str, trial_id: str) -> Trial:
        run = self.run_id(name)
        found = self.query(f"{TRIALS} AND calls.id = ?", (run, trial_id))
        if not found:
            raise StoreError(f"Run {run} has no trial {trial_id!r}. `doceval trials {run}` lists them.")
        return _trial_from(found[0])

    def find_trial(self, trial_id: str, name: str | None = None) -> tuple[Run, Trial]:
        """Trial ids repeat from run to run. Without a run, the newest that has this one."""
        found = (
            [(name,)]
            if name
            else self.query(
                "SELECT runs.id FROM runs JOIN calls ON calls.run = runs.id AND calls.id = ? "
                "JOIN trials ON call = calls.number ORDER BY runs.number DESC LIMIT 1",
                (trial_id,),
            )
        )
        if not found:
            raise StoreError(f"No run in {self.path} has a trial {trial_id!r}. `doceval trials RUN` lists them.")
        return self.run(found[0][0]), self.trial(found[0][0], trial_id)

    def rows(self, name: str, limit: int | None = None) -> list[TrialRow]:
        """In the plan's order."""
        sql = f"SELECT {ROW_COLUMNS}, position FROM calls JOIN trials ON call = calls.number WHERE calls.run = ?"
        return _rows_from(islice(self._paged(sql, self.run_id(name)), limit))

    def rows_since(self, run: str, mark: int = 0) -> tuple[list[TrialRow], int]:
        """The rows that arrived after the mark, in that order, and the mark to ask with next."""
        sql = (
            f"SELECT {ROW_COLUMNS}, trials.number FROM trials NOT INDEXED CROSS JOIN calls ON call = calls.number "
            f"WHERE trials.run = ? AND trials.number > ? ORDER BY trials.number LIMIT {PAGE}"
        )
        rows = []
        while page := self.query(sql, (run, mark)):
            rows += _rows_from(page)
            mark = page[-1][-1]
        return rows, mark

    def spent(self, run: str) -> tuple[float, int]:
        """The known cost in US dollars, and how many replies have no known cost."""
        sql = "SELECT total(cost), total(cost IS NULL AND status != 'error') FROM trials WHERE run = ?"
        ((dollars, unpriced),) = self.query(sql, (run,))
        return dollars, int(unpriced)


@cache
def _verdict_list() -> TypeAdapter[tuple[Verdict, ...]]:
    return TypeAdapter(tuple[Verdict, ...])


def _trial_from(row: Sequence[Any]) -> Trial:
    transcript, obeyed, verdicts = row[5:8]
    history = _verdict_list().validate_json(verdicts)
    return Trial(call_from(row), Transcript.model_validate_json(transcript), history, _flag(obeyed))


def _rows_from(found: Iterable[Sequence[Any]]) -> list[TrialRow]:
    """Rows share the strings and levels that they repeat."""
    return [
        TrialRow._make(
            (r[0], intern(r[1]), _levels(r[2]), *r[3:5], *map(intern, r[5:11]), *r[11:15], bool(r[15]), _flag(r[16]))
        )
        for r in found
    ]


@lru_cache(maxsize=4096)
def _levels(stored: str) -> dict[str, str]:
    return {intern(factor): intern(level) for factor, level in json.loads(stored).items()}


def _flag(stored: int | None) -> bool | None:
    return None if stored is None else bool(stored)


def _summary(verdict: Verdict | None, error: str) -> tuple[str, str, str, str, str]:
    if verdict is None:
        return "error", "", "", error, ""
    return status_of(verdict), verdict.check, verdict.diagnosis, verdict.reason, verdict.extracted


def _insert(connection: sqlite3.Connection, run: str, trial: Trial) -> None:
    transcript = trial.transcript
    call, earlier = connection.execute(
        "SELECT calls.number, status FROM calls LEFT JOIN trials ON call = calls.number WHERE calls.run = ? AND id = ?",
        (run, trial.call.id),
    ).fetchone()
    if earlier == "error":
        connection.execute("DELETE FROM trials WHERE call = ?", (call,))
    added = connection.execute(
        "INSERT INTO trials VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(call, run, *_summary(trial.deciding, transcript.error), transcript.model),
            *(transcript.input_tokens, transcript.output_tokens, transcript.cost, transcript.latency),
            *(transcript.cached, trial.format_obeyed, transcript.model_dump_json(exclude_defaults=True)),
        ),
    )
    _append(connection, added.lastrowid, trial.verdicts)


def _append(connection: sqlite3.Connection, trial: int | None, verdicts: Sequence[Verdict]) -> None:
    bodies = ((trial, verdict.model_dump_json(exclude_none=True)) for verdict in verdicts)
    connection.executemany("INSERT INTO verdicts (trial, body) VALUES (?, ?)", bodies)
