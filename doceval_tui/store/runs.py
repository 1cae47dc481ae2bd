"""Runs, with the suite, documents and plan that each was started on."""

import json
import secrets
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import fields
from functools import lru_cache
from typing import Any, Literal, TypedDict, Unpack

from doceval_tui.cases.suite import Suite
from doceval_tui.errors import StoreError
from doceval_tui.experiment.calls import PlannedCall
from doceval_tui.records import stable_hash
from doceval_tui.store.database import StoreFile
from doceval_tui.store.locks import exclusively, is_held
from doceval_tui.store.models import Counts, Run, RunSetup, RunState, now

PAGE = 1000
CALL_COLUMNS = "calls.id, case_id, levels, turns, stage"
Request = Literal["", "paused", "cancelled"]


class RunChanges(TypedDict, total=False):
    label: str
    state: RunState
    requested: Request
    """The state that another process asks a running run to stop in."""
    seconds: float
    planned: int
    stop_reason: str
    decision: str
    setup: str


def call_from(row: Sequence[Any]) -> PlannedCall:
    return PlannedCall(row[0], row[1], json.loads(row[2]), tuple(json.loads(row[3])), row[4])


class RunStore(StoreFile):
    def create_run(
        self, suite: Suite, texts: Mapping[str, str], setup: RunSetup, calls: Sequence[PlannedCall], label: str = ""
    ) -> Run:
        run_id = "r" + secrets.token_hex(4)[:7]
        shard, shards = setup.shard or (1, 1)
        planned = len(range(shard - 1, len(calls), shards))
        with self.writing() as connection:
            body = _keep(connection, suite.model_dump_json(by_alias=True))
            connection.execute(
                "INSERT INTO runs (id, label, state, started, suite_name, suite_hash, suite, setup, planned) "
                "VALUES (?, ?, 'planned', ?, ?, ?, ?, ?, ?)",
                (run_id, label, now(), suite.name, suite.hash, body, setup.model_dump_json(), planned),
            )
            for document, text in texts.items():
                connection.execute(
                    "INSERT INTO documents VALUES (?, ?, ?)", (run_id, document, _keep(connection, text))
                )
            _insert_calls(connection, run_id, calls, first=0)
        return self.run(run_id)

    def add_calls(self, run: str, calls: Sequence[PlannedCall]) -> None:
        with self.writing() as connection:
            (first,) = connection.execute("SELECT count(*) FROM calls WHERE run = ?", (run,)).fetchone()
            _insert_calls(connection, run, calls, first)
            connection.execute("UPDATE runs SET planned = ? WHERE id = ?", (first + len(calls), run))

    def run_id(self, name: str) -> str:
        """The id for an id, a label, the start of an id, `latest` or `baseline`."""
        found = self.query(
            "SELECT id FROM runs WHERE id = ?1 OR label = ?1 AND label != '' OR ?1 = 'latest' "
            "OR ?1 = 'baseline' AND baseline ORDER BY id = ?1 DESC, number DESC LIMIT 1",
            (name,),
        ) or self.query("SELECT id FROM runs WHERE instr(id, ?1) = 1 AND ?1 != ''", (name,))
        if len(found) == 1:
            return str(found[0][0])
        if name == "latest":
            raise StoreError(f"There is no run in {self.path} yet. Start one with `doceval run`.")
        problem = "Several runs start with" if found else "There is no run"
        raise StoreError(f"{problem} {name!r} in {self.path}. `doceval runs` lists them.")

    def run(self, name: str) -> Run:
        return self._runs("id = ?", self.run_id(name))[0]

    def runs(self) -> list[Run]:
        """Newest first."""
        return self._runs("1")

    def baseline_for(self, name: str) -> Run | None:
        return next(iter(self._runs("baseline AND suite_name = ?", self.run(name).suite_name)), None)

    def mark_baseline(self, name: str, marked: bool = True) -> None:
        """A suite has one baseline."""
        run = self.run(name)
        with self.writing() as connection:
            if marked:
                connection.execute("UPDATE runs SET baseline = 0 WHERE suite_name = ?", (run.suite_name,))
            connection.execute("UPDATE runs SET baseline = ? WHERE id = ?", (marked, run.id))

    def update_run(self, name: str, **changes: Unpack[RunChanges]) -> None:
        run, assignments = self.run_id(name), ", ".join(f"{column} = ?" for column in changes)
        with self.writing() as connection:
            connection.execute(f"UPDATE runs SET {assignments} WHERE id = ?", (*changes.values(), run))

    def requested(self, run: str) -> Request:
        request: Request = self.query("SELECT requested FROM runs WHERE id = ?", (run,))[0][0]
        return request

    def owning(self, run: str) -> AbstractContextManager[None]:
        """Held by the one process that may add trials to the run."""
        return exclusively(self.lock_path(run), wait=2)

    def delete_run(self, name: str) -> None:
        run = self.run_id(name)
        with self.owning(run), self.writing() as connection:
            connection.execute("DELETE FROM runs WHERE id = ?", (run,))
            connection.execute(
                "DELETE FROM contents WHERE hash NOT IN (SELECT suite FROM runs UNION SELECT text FROM documents)"
            )
        self.lock_path(run).unlink(missing_ok=True)

    def suite(self, name: str) -> Suite:
        sql = "SELECT body FROM runs JOIN contents ON hash = suite WHERE id = ?"
        return _parsed_suite(self.query(sql, (self.run_id(name),))[0][0])

    def texts(self, name: str) -> dict[str, str]:
        sql = "SELECT id, body FROM documents JOIN contents ON hash = text WHERE run = ?"
        return dict(self.query(sql, (self.run_id(name),)))

    def calls(self, run: str) -> Iterator[PlannedCall]:
        """The whole plan, also for a shard."""
        return map(call_from, self._paged(f"SELECT {CALL_COLUMNS}, position FROM calls WHERE run = ?", run))

    def counts(self, run: str) -> Counts:
        return Counts.of(dict(self.query("SELECT status, count(*) FROM trials WHERE run = ? GROUP BY status", (run,))))

    def _paged(self, sql: str, *parameters: object) -> Iterator[Any]:
        """Rows in the plan's order, which is their last column. No statement stays open between pages."""
        last = -1
        while page := self.query(f"{sql} AND position > ? ORDER BY position LIMIT {PAGE}", (*parameters, last)):
            yield from page
            last = page[-1][-1]

    def _runs(self, condition: str, *parameters: object) -> list[Run]:
        columns = [field.name for field in fields(Run) if field.name != "counts"]
        rows = self.query(f"SELECT {', '.join(columns)} FROM runs WHERE {condition} ORDER BY number DESC", parameters)
        return [self._run_from(dict(zip(columns, row, strict=True))) for row in rows]

    def _run_from(self, row: dict[str, Any]) -> Run:
        row["state"] = self._true_state(row["id"], row["state"])
        row["setup"] = RunSetup.model_validate_json(row["setup"])
        row["baseline"] = bool(row["baseline"])
        return Run(**row, counts=self.counts(row["id"]))

    def _true_state(self, run: str, state: RunState) -> RunState:
        if state != "running" or is_held(self.lock_path(run)):
            return state
        # It may have ended in good order since it was read.
        ((state,),) = self.query("SELECT state FROM runs WHERE id = ?", (run,)) or [("interrupted",)]
        return "interrupted" if state == "running" else state


@lru_cache(maxsize=4)
def _parsed_suite(body: str) -> Suite:
    return Suite.model_validate_json(body)


def _keep(connection: sqlite3.Connection, body: str) -> str:
    key = stable_hash(body, length=32)
    connection.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (key, body))
    return key


def _insert_calls(connection: sqlite3.Connection, run: str, calls: Iterable[PlannedCall], first: int) -> None:
    connection.executemany(
        "INSERT INTO calls (run, position, id, case_id, levels, wording, stage, turns) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (run, at, c.id, c.case, json.dumps(c.levels), stable_hash(*c.turns), c.stage, json.dumps(c.turns))
            for at, c in enumerate(calls, first)
        ),
    )
