"""Queueing mail in the transaction that causes it, within limits."""

import logging
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, Connection, func, insert, select

from otter_platform.accounts.mail import ADMINS_INVITATION, FROM_PLUGIN, INVITATION, PASSWORD_LINK, VERIFICATION
from otter_platform.background.queue import add_job
from otter_platform.host.hooks import Hook
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.model.ids import new_id
from otter_platform.model.mail import Mail
from otter_platform.storage.people import is_deactivated, is_placeholder
from otter_platform.storage.schema.accounts import outbox

log = logging.getLogger(__name__)

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


JOB = "mail.send"
ACCOUNT_JOB = "mail.account"  # someone cannot sign in until this mail arrives


@dataclass(frozen=True)
class Limits:
    period: timedelta  # what the limits count over, and how long a mail is worth sending
    from_one_cause: int
    to_one_address: int


LIMITS = {
    FROM_PLUGIN: Limits(HOUR * 12, from_one_cause=2_000, to_one_address=200),
    INVITATION: Limits(DAY, from_one_cause=50, to_one_address=10),
    ADMINS_INVITATION: Limits(DAY, from_one_cause=1_000, to_one_address=10),
    VERIFICATION: Limits(DAY, from_one_cause=5, to_one_address=5),
    PASSWORD_LINK: Limits(HOUR, from_one_cause=20, to_one_address=3),
}


def queue(platform: Platform, conn: Connection, mail: Mail, kind: str, cause: str, member_of: str | None) -> bool:
    if deliverer(platform) is None or is_placeholder(mail.to) or is_deactivated(conn, mail.to):
        return False
    now, most = clock.now(), LIMITS[kind]

    def count(which: ColumnElement[bool]) -> int:
        recent = (outbox.c.kind == kind) & (outbox.c.created_at > now - most.period)
        return conn.execute(select(func.count()).where(which, recent)).scalar_one()

    if (
        count(outbox.c.caused_by == cause) >= most.from_one_cause
        or count(outbox.c.recipient == mail.to) >= most.to_one_address
    ):
        log.warning("Mail to %s is not sent: the limit for %s mail is reached.", mail.to, kind)
        return False
    mail_id = new_id("m")
    about = {"id": mail_id, "kind": kind, "caused_by": cause, "member_of": member_of}
    content = {"recipient": mail.to, "subject": mail.subject, "body": mail.text.replace("\0", "")}
    timing = {"attempts": 0, "send_at": now, "created_at": now, "expires_at": now + most.period}
    conn.execute(insert(outbox), about | content | timing)
    add_job(conn, ACCOUNT_JOB if kind in (PASSWORD_LINK, VERIFICATION) else JOB, mail_id, member_of)
    return True


def deliverer(platform: Platform) -> Hook | None:
    """The `otter_send_mail` hook of the first plugin that is ready to send mail."""
    plugins = platform.plugins
    for hook in plugins.server_hooks("otter_send_mail"):
        checks = [each for each in plugins.server_hooks("otter_can_send_mail") if each.plugin == hook.plugin]
        try:
            if all(check(settings=plugins.entries[hook.plugin].server_settings) for check in checks):
                return hook
        except Exception:
            log.exception("The plugin %s failed in otter_can_send_mail", hook.plugin)
    return None
