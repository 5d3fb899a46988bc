"""Reading your inbox, marking it read, and choosing mail. None of it changes a board, so none of it is in history."""

from typing import Annotated, NotRequired

from pydantic import Field
from sqlalchemy import delete, select, update
from typing_extensions import TypedDict

from otter_platform.api import ANYONE, Context, mail_is_set_up
from otter_plugins.notifications.inbox import UNREAD, Entry, current, entries, unread_count
from otter_plugins.notifications.model import MailChoice, Notification, plugin


class Inbox(TypedDict):
    unread: int
    notifications: list[Entry]
    offset: NotRequired[int]
    more: NotRequired[str]


class Unread(TypedDict):
    unread: int


class MailWanted(TypedDict):
    enabled: bool
    note: NotRequired[str]


@plugin.operation("GET /api/me/notifications", role=ANYONE, listed=False)
def my_notifications(
    ctx: Context,
    unread_only: bool = False,
    limit: Annotated[int, Field(ge=1, le=100)] = 30,
    offset: Annotated[int, Field(ge=0, le=100_000)] = 0,
) -> Inbox:
    """Your inbox, the unread first: where you were assigned or mentioned, and which of your cards got a comment,
    can now be started or are due soon."""
    boards = ctx.boards()
    which = [Notification.person_id == ctx.person.id, *([UNREAD] if unread_only else [])]
    found = entries(ctx, boards, *which, limit=limit + 1, offset=offset)
    inbox = Inbox(unread=unread_count(ctx, boards), notifications=found[:limit])
    if len(found) > limit:
        inbox["offset"], inbox["more"] = offset + limit, "There are more: call again with this offset."
    return inbox


@plugin.operation("POST /api/me/notifications/read", role=ANYONE, irreversible=True, listed=False)
def mark_notifications_read(
    ctx: Context,
    ids: Annotated[list[str] | None, Field(max_length=100, description="leave out for all")] = None,
) -> Unread:
    """Mark entries of your inbox as read."""
    boards, mine = ctx.boards(), Notification.person_id == ctx.person.id
    chosen = current(Notification.id).where(mine, UNREAD)
    if ids is not None:
        topics = ctx.db.scalars(select(Notification.topic).where(mine, Notification.id.in_(ids))).all()
        chosen = chosen.where(Notification.topic.in_(topics))
    marking = update(Notification).where(Notification.id.in_(chosen.correlate(None))).values(read_at=ctx.now)
    ctx.conn.execute(marking, {"boards": [board.id for board in boards]})
    return Unread(unread=unread_count(ctx, boards))


@plugin.operation("PUT /api/me/notifications/mail", role=ANYONE, irreversible=True, listed=False)
def set_notification_mail(ctx: Context, enabled: bool) -> MailWanted:
    """Choose whether the notifications that you have not read are also mailed to you."""
    if not enabled:
        ctx.db.execute(delete(MailChoice).where(MailChoice.person_id == ctx.person.id))
    elif ctx.db.get(MailChoice, ctx.person.id) is None:
        ctx.db.add(MailChoice(person_id=ctx.person.id, since=ctx.now))
    wanted = MailWanted(enabled=enabled)
    if enabled and not mail_is_set_up(ctx):
        wanted["note"] = "This server cannot send mail yet. Its operator can set that up."
    elif enabled and not ctx.person.verified:
        wanted["note"] = "No mail is sent until your address is verified."
    return wanted
