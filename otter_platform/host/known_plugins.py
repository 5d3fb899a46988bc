"""What each plugin had at its last good load, kept for when it is broken or gone."""

from sqlalchemy import select

from otter_platform.host.plugin_host import Entry
from otter_platform.model import clock
from otter_platform.storage.database import Database
from otter_platform.storage.schema import known_plugins


def recall(database: Database) -> dict[str, Entry]:
    with database.read() as conn:
        rows = conn.execute(select(known_plugins).order_by(known_plugins.c.first_seen, known_plugins.c.name))
        return {
            row.name: Entry(
                row.name,
                row.title,
                row.version,
                on_by_default=row.on_by_default,
                tables=frozenset(row.tables),
                guards=tuple(row.guards),
            )
            for row in rows
        }


def remember(database: Database, entries: list[Entry]) -> None:
    with database.write() as conn:
        # In one order everywhere, so that workers starting together cannot deadlock.
        for entry in sorted(entries, key=lambda each: each.name):
            values = {
                "title": entry.title,
                "version": entry.version,
                "on_by_default": entry.on_by_default,
                "tables": sorted(entry.tables),
                "guards": list(entry.guards),
            }
            new = database.insert(known_plugins).values(name=entry.name, first_seen=clock.now(), **values)
            conn.execute(new.on_conflict_do_update(index_elements=["name"], set_=values))
