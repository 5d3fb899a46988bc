"""Which changes notify whom, and which take a notification back."""

from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import ColumnElement, delete, insert, select, update

from otter_platform.api import Context, Event, card_rows, listed_cards
from otter_plugins.notifications.excerpts import excerpt_of
from otter_plugins.notifications.model import ASSIGNED, COMMENTED, MENTIONED, UNBLOCKED, Notification, plugin

MOST_UNBLOCKED = 1_000
_INSERT = insert(Notification)
_UNREAD = Notification.read_at.is_(None)


@plugin.hook(
    events=[
        *("card.added", "card.edited", "card.moved", "card.ticked", "card.archived", "list.marked", "member.removed"),
        *("comments.*", "blockers.remove_blocker"),
    ]
)
def otter_on_event(ctx: Context, event: Event) -> None:
    if event.type in ("card.added", "card.edited"):
        _assigned(ctx, event)
    elif event.type.startswith("comments."):
        _commented(ctx, event)
    elif event.type == "member.removed":
        _left(ctx)
    elif _may_free(event) and "blockers" in ctx.board.plugins:
        freed = {card["id"]: card.get("assignees", ()) for card in _freed(ctx, event)}
        if freed:
            _forget(ctx, Notification.card_id.in_(freed), Notification.kind == UNBLOCKED, _UNREAD)
            notify(ctx, event, UNBLOCKED, f"{event.board_id}:{event.person_id}", freed)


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
        notify(ctx, event, COMMENTED, card_id, {card_id: following - mentioned}, **about)
    else:
        _forget(ctx, of_comment, Notification.person_id.in_(_ids(ctx, mentioned)))  # the mention takes its place
        ctx.conn.execute(update(Notification).where(of_comment).values(excerpt=excerpt))
    notify(ctx, event, MENTIONED, comment_id, {card_id: mentioned}, **about)


def _may_free(event: Event) -> bool:
    if event.type == "blockers.remove_blocker":
        return True
    return not event.before["done"] and (event.after["done"] or event.type == "card.archived")


def _freed(ctx: Context, event: Event) -> list[Any]:
    """The cards whose last open blocker this change has finished, archived or removed."""
    if event.type == "blockers.remove_blocker":
        blocker = ctx.card(event.before["blocker_id"])
        cards = [] if blocker.done or blocker.archived else listed_cards(ctx, [event.card_id or ""])
        return [card for card in cards if not any(map(card.get, ("blocked", "done", "archived")))]
    if event.type == "card.ticked" and ctx.card(event.card_id or "").archived:
        return []
    by = {"by": event.card_id} if event.card_id else {"by_list": event.after["list_id"]}
    return list(ctx.call("unblocked_cards", limit=MOST_UNBLOCKED, **by)["cards"])


def _left(ctx: Context) -> None:
    cards = card_rows()
    here = Notification.card_id.in_(select(cards.c.id).where(cards.c.board_id == ctx.board.id))
    _forget(ctx, here, Notification.person_id.not_in([member.id for member in ctx.members()]))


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
    members = {member.email: member for member in ctx.members()}
    name = (event.who in members and members[event.who].name) or event.who
    who = f"{name} via {event.via}" if event.via else name
    common = {"kind": kind, "topic": f"{kind}:{topic}", "who": who, "at": event.at, **about}
    if rows := [{"card_id": card, "person_id": members[to].id, **common} for card, to in pairs if to in members]:
        ctx.conn.execute(_INSERT, rows)


def _ids(ctx: Context, emails: Collection[str]) -> list[str]:
    return [member.id for member in ctx.members() if member.email in emails]


def _forget(ctx: Context, *which: ColumnElement[bool]) -> None:
    ctx.conn.execute(delete(Notification).where(*which))
