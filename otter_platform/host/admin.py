"""What an admin sees of the server's plugins, and dropping the data of one that is gone."""

from sqlalchemy import delete, select, update
from typing_extensions import TypedDict

from otter_platform.host.core import core
from otter_platform.host.platform import platform_of
from otter_platform.host.plugin_host import Entry, State
from otter_platform.model.errors import Conflict, NotFound
from otter_platform.model.roles import ADMIN
from otter_platform.model.text import listed, quoted
from otter_platform.operations.context import Context
from otter_platform.storage.migrate import plugin_version_table
from otter_platform.storage.purge import drop_tables, row_counts
from otter_platform.storage.schema import activity, board_plugins, jobs, known_plugins
from otter_platform.storage.schema.content import card_values


class ServerPlugin(TypedDict):
    name: str
    title: str
    version: str
    state: State
    cause: str
    fix: str
    on_by_default: bool
    rows: dict[str, int]


class Purged(TypedDict):
    name: str
    rows: dict[str, int]


@core.operation("GET /api/plugins", role=ADMIN, in_person=True)
def server_plugins(ctx: Context) -> list[ServerPlugin]:
    """Each plugin of this server: its state, the cause if it is broken, and the rows in its tables."""
    return [
        ServerPlugin(
            name=entry.name,
            title=entry.title,
            version=entry.version,
            state=entry.state,
            cause=entry.cause,
            fix=entry.fix,
            on_by_default=entry.on_by_default,
            rows=row_counts(ctx.conn, entry.tables),
        )
        for entry in _entries(ctx)
    ]


@core.operation("DELETE /api/plugins/{name}", role=ADMIN, in_person=True, irreversible=True)
def purge_plugin(ctx: Context, name: str) -> Purged:
    """Drop for good all that a plugin stored. It must be uninstalled, or left out by OTTER_PLUGINS_OFF. History keeps
    its sentences."""
    entry = purgeable(ctx, name)
    rows = row_counts(ctx.conn, entry.tables)
    drop_tables(ctx.conn, {*entry.tables, plugin_version_table(name)})
    for column in (board_plugins.c.plugin, card_values.c.plugin, jobs.c.handler, known_plugins.c.name):
        ctx.conn.execute(delete(column.table).where(column == name))
    its_entries = activity.c.type.startswith(f"{name}.", autoescape=True)
    ctx.conn.execute(update(activity).where(its_entries).values(before={}, after={}, undo=None))
    return Purged(name=name, rows=rows)


def purgeable(ctx: Context, name: str) -> Entry:
    entries = {entry.name: entry for entry in _entries(ctx)}
    if name not in entries:
        raise NotFound(f"no such plugin: {quoted(name)}. This server knows: {listed(entries) or 'none'}.")
    if entries[name].state in ("ok", "broken"):
        raise Conflict(f"{name} is still installed. Uninstall it, or set OTTER_PLUGINS_OFF={name}, and restart first.")
    return entries[name]


def _entries(ctx: Context) -> list[Entry]:
    # One that was purged after this worker started has no record any more.
    recorded = set(ctx.conn.scalars(select(known_plugins.c.name)))
    entries = platform_of(ctx).plugins.entries.values()
    return sorted((each for each in entries if each.state != "removed" or each.name in recorded), key=lambda e: e.name)
