"""What follows a change: other plugins hear which cards it has freed or blocked, and a card that leaves is untied."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, select

from otter_platform.api import Context, Event, card_rows
from otter_plugins.blockers.model import LINKS, plugin, waits
from otter_plugins.blockers.operations import remove_blocker

_CARDS = card_rows()


@plugin.hookspec
def blockers_changed(ctx: Context, event: Event, freed: Sequence[str], blocked: Sequence[str]) -> None:
    """After a change that has taken the last blocker from open cards, or has left cards waiting. Both are lists of ids,
    and their cards may be on other boards."""


@plugin.hook(
    events=[
        *("card.moved", "card.ticked", "card.archived", "card.restored", "card.left"),
        *("list.marked", "list.archived", "list.restored", "blockers.*"),
    ]
)
def otter_on_event(ctx: Context, event: Event) -> None:
    if event.type == "card.left":
        _untie(ctx, event.card_id or "")
    elif (concerned := _concerned(ctx, event)) is not None:
        states = select(_CARDS.c.id, waits(_CARDS.c.id), ~_CARDS.c.done & ~_CARDS.c.archived)
        cards = ctx.conn.execute(states.where(concerned)).all()
        can_free = not event.type.endswith(("add_blocker", "restored"))
        freed = [card_id for card_id, is_waiting, is_open in cards if can_free and is_open and not is_waiting]
        blocked = [card_id for card_id, is_waiting, _ in cards if is_waiting]
        if freed or blocked:
            ctx.call_hook(blockers_changed, event=event, freed=freed, blocked=blocked)


def _concerned(ctx: Context, event: Event) -> ColumnElement[bool] | None:
    """The cards for which one blocker has just come or gone."""
    if event.type == "blockers.move_blockers":
        return None if not event.after["blocked"] else _CARDS.c.id == event.card_id
    if event.type == "blockers.remove_blocker":
        was_open = select(~_CARDS.c.done & ~_CARDS.c.archived).where(_CARDS.c.id == event.before["blocker_id"])
        return _CARDS.c.id == event.card_id if ctx.conn.scalar(was_open) else None
    if event.type.startswith("blockers."):
        return _CARDS.c.id == event.card_id
    link = LINKS.c
    if event.type.endswith(("archived", "restored")):
        changed = ~link.blocker_done
    elif event.before["done"] != event.after["done"]:
        changed = ~link.blocker_archived & (link.blocker_id.is_not(None) if event.card_id else ~link.blocker_ticked)
    else:
        return None
    blockers = link.blocker_id == event.card_id if event.card_id else link.blocker_list_id == event.after["list_id"]
    return _CARDS.c.id.in_(select(link.card_id).where(blockers, changed))


def _untie(ctx: Context, card_id: str) -> None:
    """From the cards that stay on this board. Its links to other boards go with it."""
    either_way = (LINKS.c.card_id == card_id) | (LINKS.c.blocker_id == card_id)
    for link in ctx.db.execute(select(LINKS).where(either_way)).all():
        if link.board_id == link.blocker_board_id:
            ctx.call(remove_blocker, card=link.card_id, blocked_by=link.blocker_id)
