"""Which changes notify whom, and which take a notification back."""

from collections.abc import Collection, Mapping

from sqlalchemy import ColumnElement, delete, insert, select, update

from otter_platform.api import Context, Event, Member, Mentions, among, card_rows, listed_cards
from otter_plugins.notifications.excerpts import excerpt_of
from otter_plugins.notifications.model import ASSIGNED, COMMENTED, MENTIONED, Notification, plugin
from otter_plugins.notifications.watching import watchers_of

_INSERT = insert(Notification)
_UNREAD = Notification.read_at.is_(None)


@plugin.hook(events=["card.added", "card.edited", "member.removed", "comments.*"])
def otter_on_event(ctx: Context, event: Event) -> None:
    if event.type in ("card.added", "card.edited"):
        _assigned(ctx, event)
        _described(ctx, event)
    elif event.type == "comments.move_comments":
        _comments_moved(ctx, event)
    elif event.type.startswith("comments."):
        _commented(ctx, event)
    elif event.type == "member.removed":
        _left(ctx)


def _assigned(ctx: Context, event: Event) -> None:
    card_id = event.card_id or ""
    before, after = (set(each.get("assignees", ())) for each in (event.before, event.after))
    if before - after:
        taken_off = Notification.person_id.in_(_ids(ctx, before - after))
        _forget(ctx, Notification.card_id == card_id, Notification.kind == ASSIGNED, taken_off, _UNREAD)
    notify(ctx, event, ASSIGNED, f"{event.board_id}:{event.person_id}", {card_id: after - before})


def _commented(ctx: Context, event: Event) -> None:
    card_id, comment_id = event.card_id or "", event.after["comment_id"]
    of_comment = (Notification.card_id == card_id) & (Notification.comment_id == comment_id)
    if event.type == "comments.delete_comment":
        _forget(ctx, of_comment)
        return
    excerpt = excerpt_of(ctx.call("show_comment", comment=comment_id)["text"])
    mentioned = set(event.after.get("mentioned", ()))
    about = {"comment_id": comment_id, "excerpt": excerpt}
    if event.type == "comments.add_comment":
        following = {*listed_cards(ctx, [card_id])[0].get("assignees", ()), *event.after["commenters"]}
        following.update(each.email for each in watchers_of(ctx, card_id))
        notify(ctx, event, COMMENTED, card_id, {card_id: following - mentioned}, **about)
    else:
        _forget(ctx, of_comment, Notification.person_id.in_(_ids(ctx, mentioned)))  # the mention takes its place
        ctx.conn.execute(update(Notification).where(of_comment).values(excerpt=excerpt))
    notify(ctx, event, MENTIONED, comment_id, {card_id: mentioned}, **about)


def _described(ctx: Context, event: Event) -> None:
    """Only a mention that this edit has added notifies. One that it has removed is taken back if it is unread."""
    card_id, texts = event.card_id or "", [each.get("description", "") for each in (event.before, event.after)]
    if not any("@" in each for each in texts):
        return
    mentions = Mentions(ctx.members())
    before, after = (set(mentions.emails_in(each)) for each in texts)
    if before - after:
        its = Notification.topic == f"{MENTIONED}:{card_id}"
        _forget(
            ctx, Notification.card_id == card_id, its, Notification.person_id.in_(_ids(ctx, before - after)), _UNREAD
        )
    notify(ctx, event, MENTIONED, card_id, {card_id: after - before})


def _comments_moved(ctx: Context, event: Event) -> None:
    moved = (Notification.card_id == event.after["from_id"]) & among(Notification.comment_id)
    ctx.conn.execute(
        update(Notification).where(moved).values(card_id=event.card_id), {"ids": event.after["comment_ids"]}
    )


def _left(ctx: Context) -> None:
    cards = card_rows()
    here, staying = select(cards.c.id).where(cards.c.board_id == ctx.board.id), [each.id for each in ctx.members()]
    _forget(ctx, Notification.card_id.in_(here), Notification.person_id.not_in(staying))


def notify(
    ctx: Context,
    event: Event,
    kind: str,
    topic: str,
    emails: Mapping[str, Collection[str]],
    own: bool = False,
    /,
    **about: str,
) -> None:
    """`emails` is by card id. Whoever made the change is left out, also when an assistant made it for them, unless
    the assistant is speaking to them: by a mention, or as `own` says."""
    actor = None if event.via and (own or kind == MENTIONED) else event.who
    pairs = [(card_id, email) for card_id, each in emails.items() for email in each if email != actor]
    if not pairs:
        return
    members = {member.email: member for member in ctx.members({event.who, *(email for _, email in pairs)})}
    who = name_of_actor(ctx, event, members.values())
    common = {"kind": kind, "topic": f"{kind}:{topic}", "who": who, "at": event.at, **about}
    if rows := [{"card_id": card, "person_id": members[to].id, **common} for card, to in pairs if to in members]:
        ctx.conn.execute(_INSERT, rows)


def name_of_actor(ctx: Context, event: Event, members: Collection[Member] = ()) -> str:
    name = next((each.name for each in members or ctx.members() if each.email == event.who), "") or event.who
    return f"{name} via {event.via}" if event.via else name


def _ids(ctx: Context, emails: Collection[str]) -> list[str]:
    return [member.id for member in ctx.members(emails)]


def _forget(ctx: Context, *which: ColumnElement[bool]) -> None:
    ctx.conn.execute(delete(Notification).where(*which))
