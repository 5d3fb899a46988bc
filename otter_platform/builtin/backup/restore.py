"""Loading a backup into an empty database of either kind, in one transaction.

Tables are made by running the migrations up to the backup's own revisions, so a backup of any earlier release fits.
The next start of the server migrates the rest of the way.
"""

import gzip
import json
import sqlite3
import zlib
from base64 import b64decode
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import IO, Any

import psycopg
import sqlalchemy as sa
from alembic import command
from alembic.script import ScriptDirectory
from sqlalchemy.dialects import postgresql

from otter_platform.builtin.backup.dump import EPOCH, FORMAT, VERSION, BackupError
from otter_platform.builtin.backup.table_descriptions import table_from
from otter_platform.storage.database import Database
from otter_platform.storage.migrate import CORE, Revisions
from otter_platform.storage.purge import drop_tables, row_counts
from otter_platform.storage.schema import known_plugins

_DAMAGED = "The backup is cut off or damaged. Nothing was restored."
_FOREIGN_KEYS = """
    SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid) FROM pg_constraint
    WHERE contype = 'f' AND connamespace = current_schema()::regnamespace
"""


def is_backup(file: IO[bytes]) -> bool:
    mark = f'{{"format":"{FORMAT}"'.encode()
    try:
        return gzip.GzipFile(fileobj=file, mode="rb").read(len(mark)) == mark
    except (OSError, EOFError, zlib.error):
        return False


def restore_backup(database: Database, file: IO[bytes], plugins: Iterable[Revisions]) -> dict[str, int]:
    """`plugins` are the migrations that are at hand. Gives the number of rows by table."""
    lines = _Lines(file)
    header = lines.header()
    try:
        with database.migrating() as conn:
            _clear(conn)
            _make_tables(conn, header, plugins)
            tables = sa.MetaData()
            tables.reflect(conn)
            counts = {}
            with _keys_checked_at_the_end(database, conn):
                for described in header["tables"]:
                    table, names = tables.tables[described["name"]], [each["name"] for each in described["columns"]]
                    conn.execute(sa.delete(table))  # a migration may have put rows there
                    load = _insert if database.is_sqlite else _copy
                    load(conn, table, names, lines.rows_of(table.name))
                    counts[table.name] = row_counts(conn, [table.name])[table.name]
                lines.end(counts)
            if not database.is_sqlite:
                _set_sequences(conn, tables)
    except (sa.exc.DBAPIError, psycopg.Error, sqlite3.Error, RuntimeError) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise BackupError(f"The database refused the backup: {cause}. Nothing was restored.") from error
    return counts


class _Lines:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = gzip.GzipFile(fileobj=file, mode="rb")
        self._mark: Any = None

    def header(self) -> dict[str, Any]:
        try:
            header = json.loads(self._file.readline(2**26))
        except (EOFError, zlib.error):
            raise BackupError(_DAMAGED) from None
        except (gzip.BadGzipFile, ValueError):
            header = None
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise BackupError("This is not a file that `otter backup` wrote. For one board's, use `otter import`.")
        if header["version"] > VERSION:
            raise _newer(header)
        self._mark = self._next()
        return header

    def rows_of(self, table: str) -> Iterator[list[Any]]:
        if self._mark != {"table": table}:
            raise BackupError(_DAMAGED)
        while isinstance(line := self._next(), list):
            yield line
        self._mark = line

    def end(self, counts: Mapping[str, int]) -> None:
        # Reading past the end is what makes gzip test its checksum.
        if self._mark != {"end": counts} or self._next() is not None:
            raise BackupError(_DAMAGED)

    def _next(self) -> Any:
        try:
            line = self._file.readline()
            return json.loads(line, object_hook=_bytes_or_mark) if line else None
        except (gzip.BadGzipFile, EOFError, zlib.error, ValueError):
            raise BackupError(_DAMAGED) from None


def _bytes_or_mark(value: dict[str, Any]) -> Any:
    return b64decode(value["base64"]) if isinstance(value.get("base64"), str) else value


def _newer(header: Mapping[str, Any]) -> BackupError:
    return BackupError(f"A newer release ({header.get('release')}) wrote this backup. Upgrade Otter Boards first.")


def _clear(conn: sa.Connection) -> None:
    """Drop the tables of a server that has no people or boards yet. Raises if the database holds anything else."""
    present = set(sa.inspect(conn).get_table_names())
    ours = {name for name in present if name.startswith(CORE.version_table)}
    if ours:
        ours |= CORE.tables | {name for names in conn.scalars(sa.select(known_plugins.c.tables)) for name in names}
    if present - ours or any(row_counts(conn, ("people", "boards")).values()):
        raise BackupError(
            "The database is not empty, and a restore never overwrites. "
            "Point OTTER_DATA_DIR at a new folder, or OTTER_DATABASE_URL at a new database."
        )
    drop_tables(conn, present)


def _make_tables(conn: sa.Connection, header: Mapping[str, Any], plugins: Iterable[Revisions]) -> None:
    for revisions in (CORE, *plugins):
        wanted = header["revisions"].get(revisions.version_table, ())
        known = {each.revision for each in ScriptDirectory.from_config(revisions.config()).walk_revisions()}
        if known.issuperset(wanted):
            for revision in wanted:
                command.upgrade(revisions.config(conn), revision)
        elif revisions is CORE:
            raise _newer(header)
    tables = sa.MetaData()
    tables.reflect(conn)
    missing = [table_from(each, tables) for each in header["tables"] if each["name"] not in tables.tables]
    tables.create_all(conn, missing)


@contextmanager
def _keys_checked_at_the_end(database: Database, conn: sa.Connection) -> Iterator[None]:
    """Check foreign keys only after the block, so that rows can load in any order. On SQLite they are already off."""
    keys = [] if database.is_sqlite else conn.execute(sa.text(_FOREIGN_KEYS)).all()
    cursor = conn.connection.cursor()
    for table, name, _ in keys:
        cursor.execute(f"ALTER TABLE {table} DROP CONSTRAINT {name}")
    yield
    for table, name, definition in keys:
        cursor.execute(f"ALTER TABLE {table} ADD CONSTRAINT {name} {definition}")
    database.check_foreign_keys(conn)


def _insert(conn: sa.Connection, table: sa.Table, names: list[str], rows: Iterator[list[Any]]) -> None:
    statement = sa.insert(sa.table(table.name, *map(sa.column, names))).compile(conn)
    # The driver takes the rows one by one, where SQLAlchemy would want them all in a list.
    cursor: Any = conn.connection.cursor()
    cursor.executemany(str(statement), rows)


def _copy(conn: sa.Connection, table: sa.Table, names: list[str], rows: Iterator[list[Any]]) -> None:
    quote = conn.dialect.identifier_preparer.quote
    intervals = [place for place, name in enumerate(names) if isinstance(table.c[name].type, postgresql.INTERVAL)]
    conn.exec_driver_sql("SET LOCAL TIME ZONE 'UTC'")
    cursor: Any = conn.connection.cursor()
    with cursor.copy(f"COPY {quote(table.name)} ({', '.join(map(quote, names))}) FROM STDIN") as copy:
        for row in rows:
            for place in intervals:
                row[place] = row[place] and datetime.fromisoformat(row[place]) - EPOCH
            copy.write_row(row)


def _set_sequences(conn: sa.Connection, tables: sa.MetaData) -> None:
    for table in tables.tables.values():
        for column in table.c:
            if isinstance(column.type, sa.Integer):
                quoted = conn.dialect.identifier_preparer.quote(table.name)
                if sequence := conn.scalar(sa.select(sa.func.pg_get_serial_sequence(quoted, column.name))):
                    following = max(conn.scalar(sa.select(sa.func.max(column))) or 0, 0) + 1
                    conn.execute(
                        sa.text("SELECT setval(CAST(:name AS regclass), :n, false)"), {"name": sequence, "n": following}
                    )
