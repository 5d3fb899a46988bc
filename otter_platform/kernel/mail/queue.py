"""Queueing mail in the transaction that causes it, within limits."""

import logging
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING

from sqlalchemy import ColumnElement, Connection, func, insert, select

from otter_platform.kernel import clock
from otter_platform.kernel.context import Context
from otter_platform.kernel.ids import new_id
from otter_platform.kernel.mail.message import Mail
from otter_platform.kernel.people import find_person, is_deactivated, is_placeholder
from otter_platform.kernel.plugins.hooks import Hook
from otter_platform.storage.schema.accounts import outbox

if TYPE_CHECKING:
    from otter_platform.kernel.platform import Platform

log = logging.getLogger(__name__)

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@dataclass(frozen=True)
class Kind:
    """Each kind has limits of its own, so that a flood of one cannot keep a password link from arriving."""

    name: str
    period: timedelta  # what the limits count over, and how long a mail is worth sending
    from_one_cause: int
    to_one_address: int


FROM_PLUGIN = Kind("plugin", HOUR * 12, from_one_cause=2_000, to_one_address=200)
INVITATION = Kind("invitation", DAY, from_one_cause=50, to_one_address=10)
ADMINS_INVITATION = Kind("admin", DAY, from_one_cause=1_000, to_one_address=10)
VERIFICATION = Kind("verification", DAY, from_one_cause=5, to_one_address=5)
PASSWORD_LINK = Kind("password", HOUR, from_one_cause=20, to_one_address=3)


def mail_is_set_up(ctx: Context) -> bool:
    """Whether this server can send mail."""
    return deliverer(ctx.txn.platform) is not None


def send_mail(ctx: Context, mail: Mail) -> bool:
    """Queue it in this write's transaction, and say whether it was.

    It is not if mail is not set up, if the address is of someone deactivated or not verified, or past the limits.
    Mail to a member of this call's board is dropped if they leave before it has gone.
    """
    if not mail_is_set_up(ctx):
        return False
    person = find_person(ctx.conn, mail.to)
    if person and not person.verified:
        return False  # whoever typed that address may not be the one who reads it
    is_member = ctx.board_id and any(member.email == mail.to for member in ctx.members())
    # Periodic work is nobody's doing, so each board has an allowance.
    cause = ctx.person.id or ctx.board_id or ""
    return queue(ctx.txn.platform, ctx.conn, mail, FROM_PLUGIN, cause, ctx.board_id if is_member else None)


def queue(
    platform: "Platform", conn: Connection, mail: Mail, kind: Kind, cause: str, needs_seat_on: str | None = None
) -> bool:
    if deliverer(platform) is None or is_placeholder(mail.to) or is_deactivated(conn, mail.to):
        return False
    now = clock.now()

    def count(which: ColumnElement[bool]) -> int:
        recent = (outbox.c.kind == kind.name) & (outbox.c.created_at > now - kind.period)
        return conn.execute(select(func.count()).where(which, recent)).scalar_one()

    if (
        count(outbox.c.caused_by == cause) >= kind.from_one_cause
        or count(outbox.c.recipient == mail.to) >= kind.to_one_address
    ):
        log.warning("Mail to %s is not sent: the limit for %s mail is reached.", mail.to, kind.name)
        return False
    about = {"id": new_id("m"), "kind": kind.name, "caused_by": cause, "needs_seat_on": needs_seat_on}
    content = {"recipient": mail.to, "subject": mail.subject, "body": mail.text.replace("\0", "")}
    timing = {"attempts": 0, "send_at": now, "created_at": now, "expires_at": now + kind.period}
    conn.execute(insert(outbox), about | content | timing)
    return True


def deliverer(platform: "Platform") -> Hook | None:
    """The `otter_send_mail` of the first plugin that is ready to."""
    plugins = platform.plugins
    for hook in plugins.server_hooks("otter_send_mail"):
        checks = [each for each in plugins.server_hooks("otter_can_send_mail") if each.plugin == hook.plugin]
        try:
            if all(check(settings=plugins.entries[hook.plugin].server_settings) for check in checks):
                return hook
        except Exception:
            log.exception("The plugin %s failed in otter_can_send_mail", hook.plugin)
    return None
