"""Deleting the rows that hold files, a few at a time. A cascade would take them all in one statement."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, LargeBinary, MetaData, Table, delete, func, or_, select

from otter_platform.storage.among import refers_to
from otter_platform.storage.schema.history import departed_rows

BYTES_AT_ONCE = 4 * 2**20
_ROWS_AT_ONCE = 500
_DEPARTED_AT_ONCE = 2  # each can hold a few megabytes of a file


def delete_some_bulky_rows(conn: Connection, models: Iterable[MetaData], doomed: Mapping[str, Any]) -> bool:
    """Of those that would cascade from the doomed rows, children first. Gives whether there were any.

    `doomed` has ids, as a list or a query, by the name of their table.
    """
    for metadata in filter(_can_go_early, models):
        for table, belongs in reversed(_cascading(metadata, doomed).items()):
            if _lengths(table) and _delete_some(conn, table, belongs):
                return True
    return False


def delete_some_departed_rows(conn: Connection, *which: ColumnElement[bool]) -> bool:
    """Of the copies that are kept when a card leaves a board. Gives whether there were any."""
    columns = departed_rows.primary_key.columns
    keys = conn.execute(select(*columns).where(*which).limit(_DEPARTED_AT_ONCE)).mappings().all()
    for key in keys:
        conn.execute(delete(departed_rows).filter_by(**key))
    return bool(keys)


@cache
def _can_go_early(metadata: MetaData) -> bool:
    """A key that has no ON DELETE refuses to lose its parent, unless both go in one statement."""
    tables = metadata.tables.values()
    rules = {(key.ondelete or "").upper() for table in tables for key in table.foreign_key_constraints}
    return any(map(_lengths, tables)) and rules <= {"CASCADE", "SET NULL"}


def _lengths(table: Table) -> list[ColumnElement[int]]:
    """Both databases know these without reading the bytes."""
    return [func.coalesce(func.length(each), 0) for each in table.c if isinstance(each.type, LargeBinary)]


def _cascading(metadata: MetaData, doomed: Mapping[str, Any]) -> dict[Table, ColumnElement[bool]]:
    """Parents first, each with a condition for its rows."""
    found: dict[Table, ColumnElement[bool]] = {}
    for table in metadata.sorted_tables:
        conditions: list[ColumnElement[bool]] = []
        for key in table.foreign_key_constraints:
            if (key.ondelete or "").upper() != "CASCADE":
                continue
            if key.referred_table.name in doomed:
                conditions.append(key.elements[0].parent.in_(doomed[key.referred_table.name]))
            elif key.referred_table in found:
                conditions.append(refers_to(key, found[key.referred_table]))
        if conditions:
            found[table] = or_(*conditions)
    return found


def _delete_some(conn: Connection, table: Table, belongs: ColumnElement[bool]) -> bool:
    keys, total = list(table.primary_key), 0
    some = select(*keys, *_lengths(table)).where(belongs).order_by(*keys).limit(_ROWS_AT_ONCE)
    rows = conn.execute(some).all()
    for row in rows:
        conn.execute(delete(table).where(*(key == row[at] for at, key in enumerate(keys))))
        if (total := total + sum(row[len(keys) :])) >= BYTES_AT_ONCE:
            break
    return bool(rows)
