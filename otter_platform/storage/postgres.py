"""Using PostgreSQL with few round trips, and with statements that stay prepared.

The driver is in autocommit mode and transactions begin here, so that BEGIN also shows whether the connection lives.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

READ = "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY"
WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"
_LARGE = 3_000  # characters in a parameter: more ids than a board's first page has


def set_up(connection: Any, _record: object) -> None:
    """Handle SQLAlchemy's `connect` event: turn on autocommit, and turn off prepared statements behind a pooler.

    A pooler such as PgBouncer gives each transaction a different session, where our prepared statements are missing. It
    is detected by the process id that it reports, which differs from the server's.
    """
    connection.autocommit = True
    if connection.execute("SELECT pg_backend_pid()").fetchone()[0] != connection.info.backend_pid:
        connection.prepare_threshold = None


def begin(conn: Connection, command: str) -> bool:
    """False if the connection has died in the pool."""
    try:
        conn.connection.cursor().execute(command)
    except conn.dialect.loaded_dbapi.OperationalError:
        return False
    return True


@contextmanager
def keeping_statements(conn: Connection) -> Iterator[None]:
    """Ends a read by committing it, because after a rollback psycopg forgets the statements that it has prepared."""
    transaction = conn.begin()
    try:
        yield
    finally:
        if transaction.is_active and not conn.invalidated:
            with suppress(DBAPIError):
                transaction.commit()


def plan_large_afresh(cursor: Any, statement: str, parameters: Any, _context: object) -> bool:
    """Handle SQLAlchemy's `do_execute` event: run a statement that has a large parameter without preparing it.

    A plan that was cached for a few ids can take minutes for a thousand.
    """
    values = parameters.values() if isinstance(parameters, dict) else ()
    # A named cursor is never prepared.
    if not any(isinstance(each, str) and len(each) > _LARGE for each in values) or hasattr(cursor, "name"):
        return False
    cursor.execute(statement, parameters, prepare=False)
    return True


@contextmanager
def surviving_errors(conn: Connection) -> Iterator[None]:
    """Wrap reads in a savepoint, because one failed statement would otherwise abort the whole transaction."""
    conn.exec_driver_sql("SAVEPOINT reads")
    try:
        yield
        conn.exec_driver_sql("RELEASE reads")  # this fails too if the block has caught its own statement's error
    except BaseException:
        if not conn.invalidated:
            conn.exec_driver_sql("ROLLBACK TO reads")
            conn.exec_driver_sql("RELEASE reads")
        raise
