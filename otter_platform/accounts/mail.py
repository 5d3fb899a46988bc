"""Queueing mail with the change that causes it. The outbox is a built-in feature, reached through its hooks."""

from sqlalchemy import Connection

from otter_platform.host.platform import Platform, platform_of
from otter_platform.model.mail import Mail
from otter_platform.operations.context import Context
from otter_platform.storage.people import find_person

# Each kind of mail has limits of its own, so that a flood of one cannot keep a password link from arriving.
FROM_PLUGIN, INVITATION, ADMINS_INVITATION = "plugin", "invitation", "admin"
VERIFICATION, PASSWORD_LINK = "verification", "password"


def can_send_mail(platform: Platform) -> bool:
    return bool(platform.features.hook.can_send_mail(platform=platform))


def queue_mail(
    platform: Platform, conn: Connection, mail: Mail, kind: str, cause: str, member_of: str | None = None
) -> bool:
    """Says whether it was queued. With `member_of`, it is dropped if its recipient leaves that board first."""
    queue = platform.features.hook.queue_mail
    return bool(queue(platform=platform, conn=conn, mail=mail, kind=kind, cause=cause, member_of=member_of))


def mail_is_set_up(ctx: Context) -> bool:
    """Whether this server can send mail."""
    return can_send_mail(platform_of(ctx))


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
    # Mail that a plugin sends as itself counts against the board's limit, because no person caused it.
    cause = (not ctx.caller.as_plugin and ctx.person.id) or ctx.board_id or ""
    return queue_mail(platform_of(ctx), ctx.conn, mail, FROM_PLUGIN, cause, ctx.board_id if is_member else None)
