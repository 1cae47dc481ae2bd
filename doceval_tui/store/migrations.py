"""The store's schema. A released migration is never edited: a change is a new one in `MIGRATIONS`."""

import sqlite3
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database


def first_schema(db: "Database") -> None:
    for statement in (
        # Suites and document texts, each kept once however many runs use it.
        "CREATE TABLE contents (hash TEXT PRIMARY KEY, body TEXT NOT NULL)",
        """CREATE TABLE runs (
            number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, label TEXT NOT NULL,
            state TEXT NOT NULL, requested TEXT NOT NULL DEFAULT '', started TEXT NOT NULL,
            seconds REAL NOT NULL DEFAULT 0, suite_name TEXT NOT NULL, suite_hash TEXT NOT NULL,
            suite TEXT NOT NULL REFERENCES contents, setup TEXT NOT NULL, planned INTEGER NOT NULL,
            baseline INTEGER NOT NULL DEFAULT 0, stop_reason TEXT NOT NULL DEFAULT '',
            decision TEXT NOT NULL DEFAULT '')""",
        """CREATE TABLE documents (
            run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE, id TEXT NOT NULL,
            text TEXT NOT NULL REFERENCES contents, PRIMARY KEY (run, id))""",
        """CREATE TABLE calls (
            number INTEGER PRIMARY KEY, run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
            position INTEGER NOT NULL, id TEXT NOT NULL, case_id TEXT NOT NULL, levels TEXT NOT NULL,
            wording TEXT NOT NULL, stage INTEGER NOT NULL, turns TEXT NOT NULL,
            UNIQUE (run, id), UNIQUE (run, position))""",
        # The columns from `status` to `extracted` follow from the verdicts, and are here so that lists are quick.
        """CREATE TABLE trials (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            call INTEGER NOT NULL UNIQUE REFERENCES calls ON DELETE CASCADE, run TEXT NOT NULL,
            status TEXT NOT NULL, check_name TEXT NOT NULL, diagnosis TEXT NOT NULL, reason TEXT NOT NULL,
            extracted TEXT NOT NULL, model TEXT NOT NULL, input_tokens INTEGER, output_tokens INTEGER, cost REAL,
            latency REAL, cached INTEGER NOT NULL, format_obeyed INTEGER, transcript TEXT NOT NULL)""",
        "CREATE INDEX trials_by_status ON trials (run, status, cost)",
        """CREATE TABLE verdicts (
            number INTEGER PRIMARY KEY, trial INTEGER NOT NULL REFERENCES trials ON DELETE CASCADE,
            body TEXT NOT NULL)""",
        "CREATE INDEX verdicts_by_trial ON verdicts (trial)",
        """CREATE TABLE audit (
            number INTEGER PRIMARY KEY, run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
            body TEXT NOT NULL)""",
        "CREATE TABLE notes (key TEXT PRIMARY KEY, body TEXT NOT NULL)",
    ):
        db.execute(statement)


MIGRATIONS = (first_schema,)


def migrate(connection: sqlite3.Connection) -> None:
    # It loads pandas, which a store that is up to date need not wait for.
    from sqlite_utils import Database, Migrations

    database, migrations = Database(connection, execute_plugins=False), Migrations("doceval")
    for migration in MIGRATIONS:
        migrations()(migration)
    database.enable_wal()
    migrations.apply(database)
