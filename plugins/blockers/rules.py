"""A blocked card cannot become done, and a card that leaves the board leaves its links behind."""

from sqlalchemy import select

from otter_platform.api import Context, Event
from otter_plugins.blockers.model import LINKS, BlockerSettings, plugin
from otter_plugins.blockers.operations import remove_blocker


@plugin.hook(events=["card.moved", "card.ticked", "list.marked"])
def otter_check_change(ctx: Context, event: Event) -> str | None:
    if event.before["done"] or not event.after["done"] or not ctx.settings(BlockerSettings).enforce:
        return None
    if event.card_id:
        finished = LINKS.c.card_id == event.card_id
    else:
        # A ticked card was done already, and an archived one is not on the board to be finished.
        finished = (LINKS.c.card_list_id == event.after["list_id"]) & ~LINKS.c.card_ticked & ~LINKS.c.card_archived
    held_up = select(LINKS).where(finished, LINKS.c.blocker_open)
    links = ctx.db.execute(held_up.order_by(LINKS.c.card_number, LINKS.c.blocker_number).limit(10)).all()
    if not links:
        return None
    first = links[0]
    names = ", ".join(
        f'#{each.blocker_number} "{each.blocker_title}"' for each in links if each.card_id == first.card_id
    )
    return (
        f"#{first.card_number} cannot be done while it is blocked by {names}. Finish that first, or remove the blocker."
    )


@plugin.hook(events=["card.left"])
def otter_on_event(ctx: Context, event: Event) -> None:
    either_way = (LINKS.c.card_id == event.card_id) | (LINKS.c.blocker_id == event.card_id)
    for link in ctx.db.execute(select(LINKS).where(either_way)).all():
        ctx.call(remove_blocker, card=link.card_id, blocked_by=link.blocker_id)
