"""Telling people that a card of theirs can be started, and taking that back when it is blocked again."""

from collections.abc import Sequence

from sqlalchemy import delete, insert, select, union

from otter_platform.api import Context, Event, among, assignee_rows, card_rows
from otter_plugins.notifications.causes import name_of_actor
from otter_plugins.notifications.model import UNBLOCKED, Notification, Watcher, plugin

_CARDS, _FREED = card_rows(), card_rows()
_ASSIGNED = assignee_rows(select(_FREED.c.id).where(among(_FREED.c.id)))
_CONCERNED = union(
    *(
        select(rows.c.card_id, rows.c.person_id, _CARDS.c.board_id)
        .join_from(rows, _CARDS, _CARDS.c.id == rows.c.card_id)
        .where(among(rows.c.card_id), rows.c.person_id.is_not(None))
        for rows in (_ASSIGNED, Watcher.__table__)
    )
)
_FORGET = delete(Notification).where(among(Notification.card_id), Notification.kind == UNBLOCKED)


@plugin.hook(optionalhook=True)
def blockers_changed(ctx: Context, event: Event, freed: Sequence[str], blocked: Sequence[str]) -> None:
    ctx.conn.execute(_FORGET, {"ids": [*freed, *blocked]})
    concerned = ctx.conn.execute(_CONCERNED, {"ids": freed}).all() if freed else []
    if not (concerned := [each for each in concerned if each.person_id != event.person_id]):
        return
    who, rows = name_of_actor(ctx, event), []
    for card_id, person_id, board_id in concerned:
        # The people of another board may not know this one, so they are not told who it was.
        is_here = board_id == event.board_id
        topic = f"{UNBLOCKED}:{board_id}:{event.person_id if is_here else ''}"
        row = {"card_id": card_id, "person_id": person_id, "kind": UNBLOCKED, "topic": topic, "at": event.at}
        rows.append(row | {"who": who if is_here else "Work on another board"})
    ctx.conn.execute(insert(Notification), rows)
