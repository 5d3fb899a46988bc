"""Handing queued mail to the plugin that delivers it. One worker takes each mail, and it goes at least once."""

import logging
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Row, delete, select, update

from otter_platform.kernel import clock
from otter_platform.kernel.chores import chore
from otter_platform.kernel.errors import BadInput, OtterError
from otter_platform.kernel.mail.message import Mail
from otter_platform.kernel.mail.queue import DAY, deliverer
from otter_platform.kernel.people import is_deactivated
from otter_platform.kernel.plugins.hooks import Hook
from otter_platform.storage.schema import members, people
from otter_platform.storage.schema.accounts import outbox

if TYPE_CHECKING:
    from otter_platform.kernel.platform import Platform

log = logging.getLogger(__name__)

RETRY_SECONDS = (30, 300, 1_800, 7_200, 21_600)
MOST_ATTEMPTS = len(RETRY_SECONDS) + 1
LEASE = timedelta(minutes=10)  # how long the mail of a dead worker waits
# The text may hold a one-time link.
_FINISHED = {"send_at": None, "subject": "", "body": ""}


@chore(seconds=2)
def send_due(platform: "Platform") -> None:
    if hook := deliverer(platform):
        while row := _claim(platform):
            outcome = _attempt(platform, hook, row)
            with platform.database.write() as conn:
                still_ours = (outbox.c.id == row.id) & (outbox.c.attempts == row.attempts)
                conn.execute(update(outbox).where(still_ours).values(outcome))


@chore(seconds=3_600)
def forget_old_mail(platform: "Platform") -> None:
    with platform.database.write() as conn:
        conn.execute(delete(outbox).where(outbox.c.created_at < clock.now() - DAY))


def _claim(platform: "Platform") -> Row[Any] | None:
    now = clock.now()
    due = select(outbox.c.id).where(outbox.c.send_at <= now).order_by(outbox.c.send_at).limit(1)
    with platform.database.read() as conn:
        if conn.scalar(due) is None:
            return None  # the usual case, found without taking SQLite's write lock
    with platform.database.write() as conn:
        taken = update(outbox).where(outbox.c.id == conn.scalar(due.with_for_update(skip_locked=True)))
        return conn.execute(taken.values(send_at=now + LEASE, attempts=outbox.c.attempts + 1).returning(outbox)).first()


def _attempt(platform: "Platform", hook: Hook, row: Row[Any]) -> dict[str, Any]:
    """Gives what to store of the outcome."""
    with platform.database.read() as conn:
        if not _is_wanted(conn, row):
            return _FINISHED
    settings = platform.plugins.entries[hook.plugin].server_settings
    try:
        hook(mail=Mail(row.recipient, row.subject, row.body), settings=settings)
    except Exception as error:
        failure = error.message if isinstance(error, OtterError) else f"The plugin {hook.plugin} failed."
        unexpected = not isinstance(error, OtterError)
        log.warning("Mail to %s failed (attempt %s): %s", row.recipient, row.attempts, failure, exc_info=unexpected)
        if isinstance(error, BadInput) or row.attempts >= MOST_ATTEMPTS:
            return _FINISHED | {"failure": failure}
        return {"send_at": clock.now() + timedelta(seconds=RETRY_SECONDS[row.attempts - 1]), "failure": failure}
    return _FINISHED | {"failure": None}


def _is_wanted(conn: Connection, row: Row[Any]) -> bool:
    if row.attempts > MOST_ATTEMPTS or row.expires_at <= clock.now() or is_deactivated(conn, row.recipient):
        return False
    seat = select(people.c.id).join(members).where(people.c.email == row.recipient)
    return row.needs_seat_on is None or conn.scalar(seat.where(members.c.board_id == row.needs_seat_on)) is not None
