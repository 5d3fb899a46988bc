"""Using PostgreSQL with few round trips, and with statements that stay prepared.

A call is mostly round trips, and one through SQLAlchemy costs several times one that goes straight to libpq.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

READ = b"BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY"
WRITE = b"BEGIN ISOLATION LEVEL READ COMMITTED"
_LARGE = 3_000  # characters in a parameter: more ids than a board's first page has
# libpq's PGRES_COMMAND_OK and PQTRANS_INTRANS. A server on SQLite does not import psycopg.
_COMMAND_OK, _IN_TRANSACTION = 1, 2


def begin(conn: Connection, command: bytes) -> bool:
    """False if the connection has died in the pool. So this is the pool's ping too, and psycopg sends no BEGIN."""
    conn.info["only_reads"] = command == READ
    return _sent(conn, command)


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


@contextmanager
def surviving_errors(conn: Connection) -> Iterator[None]:
    """Around reads. One failed statement would otherwise spoil the transaction."""
    _send(conn, b"SAVEPOINT reads")
    try:
        yield
        # A read can leave its savepoints standing. If the block has caught its statement's error, releasing fails.
        if not conn.info["only_reads"] or _libpq(conn).transaction_status != _IN_TRANSACTION:
            _send(conn, b"RELEASE reads")
    except BaseException:
        if not conn.invalidated:
            _send(conn, b"ROLLBACK TO reads; RELEASE reads")
        raise


def plan_large_afresh(cursor: Any, statement: str, parameters: Any, _context: object) -> bool:
    """For the event do_execute. The plan that was kept for a few ids can take minutes for a thousand."""
    values = parameters.values() if isinstance(parameters, dict) else ()
    # A named cursor is never prepared.
    if not any(isinstance(each, str) and len(each) > _LARGE for each in values) or hasattr(cursor, "name"):
        return False
    cursor.execute(statement, parameters, prepare=False)
    return True


def _send(conn: Connection, command: bytes) -> None:
    if not _sent(conn, command):
        conn.exec_driver_sql(command.decode())  # fails again, as an error of SQLAlchemy's


def _sent(conn: Connection, command: bytes) -> bool:
    from psycopg import OperationalError

    try:
        return bool(_libpq(conn).exec_(command).status == _COMMAND_OK)
    except OperationalError:
        return False


def _libpq(conn: Connection) -> Any:
    driver: Any = conn.connection.driver_connection
    return driver.pgconn
