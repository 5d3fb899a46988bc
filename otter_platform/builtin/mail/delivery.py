"""The job that hands one mail to the plugin that delivers it."""

import logging
from typing import Any

from sqlalchemy import Connection, Row, delete, select, update

from otter_platform.background.jobs import Job
from otter_platform.background.periodic import periodic
from otter_platform.builtin.mail.outbox import DAY
from otter_platform.host.hooks import Hook
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.model.errors import BadInput, OtterError
from otter_platform.model.mail import Mail
from otter_platform.storage.people import is_deactivated
from otter_platform.storage.schema import members, people
from otter_platform.storage.schema.accounts import outbox

log = logging.getLogger(__name__)

RETRY_SECONDS = (30, 300, 1_800, 7_200, 21_600)
MOST_ATTEMPTS = len(RETRY_SECONDS) + 1
# A finished mail's text is blanked, because it may hold a one-time link.
_FINISHED: dict[str, Any] = {"send_at": None, "subject": "", "body": ""}


def deliver(platform: Platform, hook: Hook, job: Job, is_last: bool) -> None:
    def note(**outcome: Any) -> None:
        with platform.database.write() as conn:
            conn.execute(update(outbox).where(outbox.c.id == job.subject).values(attempts=job.attempts, **outcome))

    with platform.database.read() as conn:
        row = conn.execute(select(outbox).where(outbox.c.id == job.subject, outbox.c.send_at.is_not(None))).first()
        is_wanted = row is not None and _is_wanted(conn, row)
    if not (row and is_wanted):
        note(**_FINISHED)
        return
    try:
        hook(
            mail=Mail(row.recipient, row.subject, row.body),
            settings=platform.plugins.entries[hook.plugin].server_settings,
        )
    except Exception as error:
        failure = error.message if isinstance(error, OtterError) else f"The plugin {hook.plugin} failed."
        unexpected = not isinstance(error, OtterError)
        log.warning("Mail to %s failed (attempt %s): %s", row.recipient, job.attempts, failure, exc_info=unexpected)
        note(failure=failure, **(_FINISHED if is_last or isinstance(error, BadInput) else {}))
        raise
    note(failure=None, **_FINISHED)


@periodic(seconds=3_600)
def forget_old_mail(platform: Platform) -> None:
    with platform.database.write() as conn:
        conn.execute(delete(outbox).where(outbox.c.created_at < clock.now() - DAY))


def _is_wanted(conn: Connection, row: Row[Any]) -> bool:
    if row.expires_at <= clock.now() or is_deactivated(conn, row.recipient):
        return False
    membership = select(people.c.id).join(members).where(people.c.email == row.recipient)
    return row.member_of is None or conn.scalar(membership.where(members.c.board_id == row.member_of)) is not None
