"""Connections and transactions that mean the same on SQLite and PostgreSQL."""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Executable,
    Row,
    Table,
    bindparam,
    create_engine,
    event,
    exc,
    func,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite

from otter_platform.settings import Settings
from otter_platform.storage import postgres
from otter_platform.storage.copies import copy_before_migrating
from otter_platform.storage.schema import boards, metadata

WAIT_SECONDS = 20
# Room for every thread that may hold a connection at once: Flask's, MCP's and the background's.
POOL_SIZE = 38
OLDEST_SQLITE = (3, 35)  # for RETURNING
LOG_BYTES_KEPT = 8 * 2**20  # SQLite's log is cut back to this after a large write
MIGRATION_LOCK = 0x6F74746572

_LOCK_BOARD = select(boards.c.id).where(boards.c.id == bindparam("id")).with_for_update(key_share=True)


class DatabaseUnavailableError(Exception):
    """The database is down, full or too busy. The call was not at fault."""


class UnsuitableDatabaseError(Exception):
    """The database can be reached, but cannot serve. The message tells the operator what to change."""


class Database:
    def __init__(self, app: Flask, settings: Settings) -> None:
        self.is_sqlite = settings.database_url is None
        # For reads, and for writes. On PostgreSQL they are the same.
        self.engine, self._writing_engine = _open_engines(app, settings)
        self.engines = {self.engine, self._writing_engine}
        # SQLite's own waiting sleeps and polls. Threads of one process queue here instead, and wake at once.
        self._sqlite_writer = threading.Lock()
        self._has_kept_copy = False

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent snapshot. A write in it is an error."""
        with _outages_named(), self._connect(postgres.READ) as conn:
            if self.is_sqlite:
                conn.connection.cursor().execute("BEGIN")  # it takes no lock, and so cannot fail
            with nullcontext() if self.is_sqlite else postgres.keeping_statements(conn):
                yield conn

    def read_row(self, statement: Executable, values: Mapping[str, Any]) -> Row[*tuple[Any, ...]] | None:
        """The first row of one statement. It needs no transaction, which saves PostgreSQL two round trips."""
        with _outages_named():
            try:
                with _checked_out(self.engine) as conn:
                    return conn.execute(statement, values).first()
            except exc.DBAPIError as error:
                if not error.connection_invalidated:
                    raise
        # The connection had died in the pool, as after a restart of PostgreSQL.
        with self.read() as conn:
            return conn.execute(statement, values).first()

    @contextmanager
    def write(self, *, patience: float = WAIT_SECONDS) -> Iterator[Connection]:
        """A transaction that commits unless the block raises. `patience` is how long to wait for SQLite's one lock."""
        with _outages_named(), self._turn_to_write(patience), self._connect(postgres.WRITE) as conn, conn.begin():
            if self.is_sqlite:
                _set_patience(conn, patience)
                conn.exec_driver_sql("BEGIN IMMEDIATE")
            yield conn

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        """A transaction for changing tables, which one process at a time may hold."""
        with _refusals_named(), _outages_named(), self._turn_to_write(), self._connect(postgres.WRITE) as conn:
            # The settings made here must not follow the connection back into the pool.
            conn.detach()
            with conn.begin():
                if self.is_sqlite:
                    # Altering a table drops and remakes it, which would delete every row that cascades from it.
                    conn.exec_driver_sql("PRAGMA foreign_keys = OFF")
                    conn.exec_driver_sql("PRAGMA busy_timeout = 3600000")
                    conn.exec_driver_sql("BEGIN IMMEDIATE")
                else:
                    conn.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
                yield conn

    def check_writable(self) -> None:
        """Check at start-up that the database can be written.

        Otherwise a later step would fail with an obscure error.
        """
        if self.is_sqlite:
            file = Path(str(self.engine.url.database))
            for path in (file.parent, *file.parent.glob(f"{file.name}*")):
                if path.exists() and not os.access(path, os.W_OK):
                    raise UnsuitableDatabaseError(
                        f"The database is read-only, because this user cannot write to {path}. "
                        "Change its owner or its permissions, or set OTTER_DATA_DIR to another folder."
                    )

    def keep_copy(self, name: str) -> None:
        """Copy an SQLite database before a migration changes it. Only one copy is made for each start."""
        if self.is_sqlite and not self._has_kept_copy:
            try:
                copy_before_migrating(Path(str(self.engine.url.database)), name)
            except (OSError, sqlite3.Error) as error:
                raise DatabaseUnavailableError(f"could not be copied before migrating it ({error})") from error
            self._has_kept_copy = True

    def check_foreign_keys(self, conn: Connection) -> None:
        """Check SQLite's foreign keys, which are off during a migration. PostgreSQL checks its own throughout."""
        if self.is_sqlite and (broken := conn.exec_driver_sql("PRAGMA foreign_key_check").first()):
            raise RuntimeError(f"rows of {broken[0]} point at rows of {broken[2]} that do not exist")

    @property
    def locks_boards(self) -> bool:
        """Whether others can change a board during a write, until that write has locked it."""
        return not self.is_sqlite

    def lock_board(self, conn: Connection, board_id: str) -> None:
        """Hold the board until the transaction ends. A write on SQLite already holds them all."""
        if not self.is_sqlite:
            conn.execute(_LOCK_BOARD, {"id": board_id})

    def lock_name(self, conn: Connection, name: str) -> None:
        """Hold a lock of this name until the transaction ends. Writes on SQLite already take turns."""
        if not self.is_sqlite:
            conn.execute(select(func.pg_advisory_xact_lock(func.hashtext(name))))

    def make_way(self, seconds: float) -> None:
        """Pause between batches of long work on SQLite, so that other writers, which poll for the lock, can get it."""
        if self.is_sqlite:
            time.sleep(min(seconds, 0.2))

    def write_in_turns(self, step: Callable[[Connection], bool]) -> None:
        """Run `step` in one short transaction after another, for as long as it gives True."""
        is_left = True
        while is_left:
            with self.write() as conn:
                began = time.monotonic()
                is_left = step(conn)
            self.make_way(time.monotonic() - began)

    def note_growth(self) -> None:
        """Update PostgreSQL's statistics after loading many rows, so that it drops plans made for small tables."""
        if not self.is_sqlite:
            with self.write() as conn:
                conn.exec_driver_sql("ANALYZE (SKIP_LOCKED)")

    def surviving_errors(self, conn: Connection) -> AbstractContextManager[object]:
        """Wrap reads that may fail, so that the transaction can continue after an error."""
        return nullcontext() if self.is_sqlite else postgres.surviving_errors(conn)

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def close(self) -> None:
        for engine in self.engines:
            engine.dispose()

    def _connect(self, beginning: str) -> Connection:
        """Get a live connection. It retries because after a restart of PostgreSQL every pooled connection is dead."""
        for _ in range(POOL_SIZE + 1):
            conn = _checked_out(self.engine if beginning == postgres.READ else self._writing_engine)
            if self.is_sqlite or postgres.begin(conn, beginning):
                return conn
            conn.invalidate()
            conn.close()
        raise DatabaseUnavailableError("drops every connection")

    @contextmanager
    def _turn_to_write(self, patience: float = WAIT_SECONDS) -> Iterator[None]:
        if not self.is_sqlite:
            yield
            return
        if not self._sqlite_writer.acquire(timeout=patience):
            raise DatabaseUnavailableError("is too busy")
        try:
            yield
        finally:
            self._sqlite_writer.release()


def is_out_of_range(error: Exception) -> bool:
    """Whether a number did not fit its column."""
    cause = getattr(error, "orig", error)
    return "too large to convert to SQLite" in str(cause) or getattr(cause, "sqlstate", None) == "22003"


def _checked_out(engine: Engine) -> Connection:
    try:
        return engine.connect()
    except (exc.DBAPIError, exc.TimeoutError) as error:
        raise DatabaseUnavailableError("cannot be reached") from error


def _open_engines(app: Flask, settings: Settings) -> tuple[Engine, Engine]:
    options: dict[str, Any] = {"pool_size": POOL_SIZE, "max_overflow": 0, "pool_timeout": WAIT_SECONDS}
    # Users' text and token hashes stay out of logged errors.
    options["hide_parameters"] = True
    # The connection that was last used has its statements prepared.
    options["pool_use_lifo"] = True
    url: str | URL
    if settings.database_url:
        url = settings.database_url
        options |= {"pool_size": 10, "max_overflow": POOL_SIZE - 10}
        options["connect_args"] = {"connect_timeout": 5}
    else:
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise UnsuitableDatabaseError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and Otter Boards needs 3.35 or later. "
                "Use a newer Python or system, or set OTTER_DATABASE_URL to use PostgreSQL."
            )
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        url = URL.create("sqlite", database=str((settings.data_dir / "otter.db").resolve()))
        # With no isolation level the driver begins nothing, so that we can choose how a transaction begins.
        options["connect_args"] = {"timeout": WAIT_SECONDS, "isolation_level": None}
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=options)
    extension = SQLAlchemy(app, metadata=metadata)
    with app.app_context():
        engine = extension.engine
    if settings.database_url:
        event.listen(engine, "connect", postgres.set_up, insert=True)
        event.listen(engine, "do_execute", postgres.plan_large_afresh)
        return engine, engine
    # Switching one connection between reading and writing would make SQLite forget its prepared statements each time.
    writing_engine = create_engine(url, **options)
    for each in (engine, writing_engine):
        event.listen(each, "connect", _set_up_sqlite)
    event.listen(engine, "connect", _forbid_writes)
    return engine, writing_engine


def _forbid_writes(connection: sqlite3.Connection, _record: object) -> None:
    """Make SQLite refuse writes in a read, as PostgreSQL does, so that a plugin's mistake shows on both databases."""
    connection.execute("PRAGMA query_only = ON")


def _set_patience(conn: Connection, seconds: float) -> None:
    if conn.info.get("patience", WAIT_SECONDS) != seconds:
        conn.connection.cursor().execute(f"PRAGMA busy_timeout = {round(seconds * 1_000)}")
        conn.info["patience"] = seconds


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            if connection.execute("PRAGMA page_count").fetchone() == (0,):
                connection.execute("PRAGMA auto_vacuum = INCREMENTAL")  # only a new file can simply be told so
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # When processes race to make a new file, this is the one statement that does not wait by itself.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    # Keep SQLite's page cache small. It is per connection and any other connection's write clears it, so the operating
    # system's cache does the work.
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON", "cache_size = -1000"):
        connection.execute(f"PRAGMA {pragma}")
    connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES_KEPT}")


@contextmanager
def _outages_named() -> Iterator[None]:
    try:
        yield
    except exc.DBAPIError as error:
        code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None) or ""
        if error.connection_invalidated:
            raise DatabaseUnavailableError("dropped the connection") from error
        if code.startswith(("SQLITE_BUSY", "40P01")):
            raise DatabaseUnavailableError("is too busy") from error
        if code in ("SQLITE_FULL", "53100"):
            raise DatabaseUnavailableError("has no disk space left") from error
        raise


@contextmanager
def _refusals_named() -> Iterator[None]:
    """Turn PostgreSQL's refusal to create or change tables into an error that tells the operator what to do."""
    try:
        yield
    except exc.DBAPIError as error:
        # In order: too few privileges, no schema that the user may create in, and a read-only server.
        if getattr(error.orig, "sqlstate", None) not in ("42501", "3F000", "25006"):
            raise
        raise UnsuitableDatabaseError(
            f"PostgreSQL does not let this user create or change tables ({str(error.orig).splitlines()[0]}). "
            "Make the user the owner of the database, or run `GRANT CREATE ON SCHEMA public TO` that user."
        ) from error
