"""Giving the space of deleted rows back to the disk. This is for SQLite; PostgreSQL's autovacuum reuses its own."""

import logging
import sqlite3
import time
from contextlib import closing

from sqlalchemy import Connection

from otter_platform.storage.database import WAIT_SECONDS, Database

log = logging.getLogger(__name__)

_INCREMENTAL = 2
_SPARE_PAGES = 256  # everyday writes would soon take these again
_PAGES_AT_ONCE = 1_000
_TURN_SECONDS = 0.05  # a page takes longer to free, the more free pages there are


def shrink(database: Database) -> None:
    """A few megabytes in each transaction, so that other writers get their turns."""
    if not database.is_sqlite or _free_pages(database) <= _SPARE_PAGES:
        return
    while pages := min(_free_pages(database), _PAGES_AT_ONCE):
        with database.write() as conn, closing(conn.connection.cursor()) as cursor:
            began = time.monotonic()
            for _ in range(pages):  # the driver runs only the first step of this pragma, which frees one page
                cursor.execute("PRAGMA incremental_vacuum(1)")
                if time.monotonic() - began > _TURN_SECONDS:
                    break
        database.make_way(time.monotonic() - began)
    with closing(_connect(database)) as connection:
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)")  # only this cuts the file short


def make_shrinkable(database: Database) -> None:
    """A file from release 0.1.0 has to be rewritten once. Without the room for that, it serves as it is."""
    if not database.is_sqlite:
        return
    with closing(_connect(database)) as connection:
        if connection.execute("PRAGMA auto_vacuum").fetchone() != (_INCREMENTAL,):
            try:
                connection.executescript("PRAGMA auto_vacuum = INCREMENTAL; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.OperationalError as error:
                log.warning("The database could not be rewritten (%s), so it will not shrink after deletions.", error)
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # or the log keeps the disk full


def _free_pages(database: Database) -> int:
    """Those that can be given back."""
    with database.read() as conn:
        return _pragma(conn, "freelist_count") if _pragma(conn, "auto_vacuum") == _INCREMENTAL else 0


def _pragma(conn: Connection, name: str) -> int:
    return int(conn.exec_driver_sql(f"PRAGMA {name}").scalar_one())


def _connect(database: Database) -> sqlite3.Connection:
    """For what cannot run inside a transaction."""
    return sqlite3.connect(str(database.engine.url.database), timeout=WAIT_SECONDS, isolation_level=None)
