"""Dropping what has expired. Any worker may do it, at any time."""

from datetime import timedelta

from sqlalchemy import delete, exists, select, update

from otter_platform.background.periodic import periodic
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.operations.history import UNDO_KEPT
from otter_platform.storage import schema
from otter_platform.storage.bulky_rows import delete_some_departed_rows
from otter_platform.storage.schema.history import departed_rows, departures
from otter_platform.storage.shrinking import shrink

KEYS_KEPT = timedelta(days=1)
FAILURES_KEPT = timedelta(days=1)
GIVEN_UP_JOBS_KEPT = timedelta(days=30)
_BATCH = 2_000  # on SQLite a long write holds up every board


@periodic(seconds=20)
def give_disk_space_back(platform: Platform) -> None:
    shrink(platform.database)


@periodic(seconds=3_600)
def sweep(platform: Platform) -> None:
    now, database = clock.now(), platform.database
    jobs, keys, failures = schema.jobs, schema.idempotency_keys, schema.sign_in_failures
    with database.write() as conn:
        for table in (schema.sign_ins, schema.account_links, schema.invitations):
            conn.execute(delete(table).where(table.c.expires_at < now))
        conn.execute(delete(keys).where(keys.c.created_at < now - KEYS_KEPT))
        conn.execute(delete(failures).where(failures.c.last_at < now - FAILURES_KEPT))
        conn.execute(delete(jobs).where(jobs.c.run_at.is_(None), jobs.c.created_at < now - GIVEN_UP_JOBS_KEPT))

        conn.execute(delete(departures).where(departures.c.at < now - UNDO_KEPT))
    its_departures = [departures.c[name] == departed_rows.c[name] for name in ("board_id", "card_id")]
    database.write_in_turns(lambda conn: delete_some_departed_rows(conn, ~exists().where(*its_departures)))
    entries = schema.activity.c
    expired = select(entries.serial).where(entries.at < now - UNDO_KEPT, entries.undo.is_not(None)).limit(_BATCH)
    while True:
        with database.read() as conn:
            serials = conn.scalars(expired).all()
        if not serials:
            return
        with database.write() as conn:
            conn.execute(update(schema.activity).where(entries.serial.in_(serials)).values(undo=None))
