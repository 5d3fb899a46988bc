"""Looking at, and dropping, tables whose models are no longer installed."""

from collections.abc import Iterable

from sqlalchemy import Connection, MetaData, func, inspect, select, table


def row_counts(conn: Connection, names: Iterable[str]) -> dict[str, int]:
    """For those of the tables that exist."""
    present = sorted(set(names) & set(inspect(conn).get_table_names()))
    return {name: conn.execute(select(func.count()).select_from(table(name))).scalar_one() for name in present}


def drop_tables(conn: Connection, names: Iterable[str]) -> None:
    present = set(names) & set(inspect(conn).get_table_names())
    # Reflection also loads the core's tables that these point at, so name the ones to drop.
    found = MetaData()
    found.reflect(conn, only=sorted(present))
    found.drop_all(conn, tables=[found.tables[name] for name in present])
