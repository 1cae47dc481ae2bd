"""The SQLite file: one connection a thread, brought up to date, with its faults put in plain words."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from doceval_tui.errors import StoreError
from doceval_tui.store.locks import exclusively
from doceval_tui.store.migrations import MIGRATIONS, migrate

BUSY_SECONDS = 60
MIGRATIONS_TABLE = "_sqlite_migrations"


class StoreFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._local = threading.local()

    def lock_path(self, name: str) -> Path:
        return self.path.with_name(f"{self.path.name}-locks") / name

    def query(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Reading never creates the store."""
        if not hasattr(self._local, "connection") and not self.path.exists():
            return []
        with self._explained():
            return self._connection().execute(sql, parameters).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. It takes the write lock at once, so that it waits for other writers and never deadlocks."""
        with self._explained():
            connection = self._connection()
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                yield connection

    def _connection(self) -> sqlite3.Connection:
        if not hasattr(self._local, "connection"):
            self._local.connection = self._open()
        connection: sqlite3.Connection = self._local.connection
        return connection

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
        if self._is_behind(connection):
            with exclusively(self.lock_path("schema"), wait=BUSY_SECONDS):
                migrate(connection)
        # In WAL mode this survives a kill. Only a power cut can take the last commits.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _is_behind(self, connection: sqlite3.Connection) -> bool:
        """Whether migrations are pending. A file that they cannot bring up to date is refused."""
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        sql = f"SELECT name FROM {MIGRATIONS_TABLE} WHERE migration_set = 'doceval'"
        applied = {name for (name,) in connection.execute(sql)} if MIGRATIONS_TABLE in tables else set()
        known = {migration.__name__ for migration in MIGRATIONS}
        if applied - known:
            raise StoreError(f"{self.path} was written by a newer doceval, and is left as it is. Upgrade to open it.")
        if tables - {MIGRATIONS_TABLE} and not applied:
            raise StoreError(f"{self.path} is another program's database. Name a different file with --store.")
        return applied != known

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except (sqlite3.DatabaseError, OSError) as error:
            raise StoreError(
                f"The store {self.path} cannot be used: {error}. What it already holds is kept. "
                "Check the disk's space and permissions, or name another file with --store."
            ) from error
