"""Whether mail is getting out."""

from sqlalchemy import func, select
from typing_extensions import TypedDict

from otter_platform.accounts.mail import mail_is_set_up
from otter_platform.host.core import core
from otter_platform.model.roles import ADMIN
from otter_platform.operations.context import Context
from otter_platform.storage.schema.accounts import outbox


class MailStatus(TypedDict):
    set_up: bool
    waiting: int
    failure: str | None


@core.operation("GET /api/mail", role=ADMIN, in_person=True)
def mail_status(ctx: Context) -> MailStatus:
    """Whether the server sends mail, how many are waiting, and why the newest one that was tried failed, if it did."""
    waiting = ctx.conn.execute(select(func.count()).where(outbox.c.send_at.is_not(None))).scalar_one()
    newest = select(outbox.c.failure).where(outbox.c.attempts > 0).order_by(outbox.c.created_at.desc()).limit(1)
    return MailStatus(set_up=mail_is_set_up(ctx), waiting=waiting, failure=ctx.conn.scalar(newest))
