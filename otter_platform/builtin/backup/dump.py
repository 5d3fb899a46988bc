"""Writing the whole database to one file, from one snapshot.

The file is gzipped JSON lines: a header that describes the tables, each table's name and then its rows, and an end
mark. It is made from the tables that are there, not from models, so it holds the data of absent plugins too. Values
are written as SQLite stores them, which PostgreSQL can also read.
"""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from importlib.metadata import version
from typing import IO, Any
from uuid import UUID

import sqlalchemy as sa

from otter_platform.builtin.backup.table_descriptions import describe
from otter_platform.storage.database import Database
from otter_platform.storage.migrate import CORE

FORMAT = "otter-backup"
VERSION = 1
EPOCH = datetime(1970, 1, 1)  # SQLAlchemy keeps an interval on SQLite as a moment after this  # noqa: DTZ001


class BackupError(Exception):
    """The message is for the operator."""


def write_backup(database: Database, out: IO[bytes]) -> dict[str, int]:
    """Gives the number of rows by table. Writers are not held up."""
    counts = {}
    with database.read() as conn:
        found = sa.MetaData()
        found.reflect(conn)
        if CORE.version_table not in found.tables:
            raise BackupError("The database is empty. Set OTTER_DATA_DIR or OTTER_DATABASE_URL as the server has it.")
        tables = [found.tables[name] for name in sorted(found.tables)]
        header = {"format": FORMAT, "version": VERSION, "release": version("otter-boards"), "at": datetime.now(UTC)}
        versions = (each for each in tables if each.name.startswith(CORE.version_table))
        header["revisions"] = {each.name: conn.scalars(sa.select(each)).all() for each in versions}
        header["tables"] = [describe(each) for each in tables]
        with gzip.GzipFile(filename="", fileobj=out, mode="wb", compresslevel=3) as packed:
            packed.write(_line(header))
            for table in tables:
                packed.write(_line({"table": table.name}))
                counts[table.name] = 0
                for row in _rows(conn, table):
                    packed.write(_line(row))
                    counts[table.name] += 1
            packed.write(_line({"end": counts}))
    return counts


def _rows(conn: sa.Connection, table: sa.Table) -> Iterator[tuple[Any, ...]]:
    # Untyped, so that values come as the driver has them. JSON stays text, in which null differs from NULL.
    columns = [
        sa.cast(sa.column(each.name), sa.Text) if isinstance(each.type, sa.JSON) else sa.column(each.name)
        for each in table.c
        if each.computed is None
    ]
    holds_files = any(isinstance(each.type, sa.LargeBinary) for each in table.c)
    query = sa.select(*columns).select_from(table).execution_options(yield_per=4 if holds_files else 500)
    with conn.execute(query) as rows:
        yield from map(tuple, rows)


def _line(value: object) -> bytes:
    return _ENCODER.encode(value).encode() + b"\n"


def _plain(value: object) -> object:
    match value:
        case bytes() | memoryview():
            return {"base64": b64encode(value).decode()}
        case datetime():
            moment = value.astimezone(UTC).replace(tzinfo=None) if value.tzinfo else value
            return moment.isoformat(" ", "microseconds")
        case timedelta():
            return _plain(EPOCH + value)
        case time():
            return value.isoformat("microseconds")
        case UUID():
            return value.hex
        case date() | Decimal():
            return str(value)
    raise BackupError(f"A table holds a value of the type {type(value).__name__}, which a backup cannot hold.")


_ENCODER = json.JSONEncoder(default=_plain, separators=(",", ":"), ensure_ascii=False)
