"""Walking from a card to what blocks it, and on to what blocks that."""

from collections import defaultdict, deque
from typing import Any

from sqlalchemy import Row, select

from otter_platform.api import Context
from otter_plugins.blockers.model import LINKS, Link


def links_behind(ctx: Context, card_id: str, *, open_only: bool) -> list[Row[Any]]:
    """Every link that can be reached from the card, the nearest first."""
    reach = select(Link.blocker_id.label("id")).where(Link.card_id == card_id).cte(recursive=True)
    reach = reach.union(select(Link.blocker_id).join(reach, Link.card_id == reach.c.id))
    query = select(LINKS).where((LINKS.c.card_id == card_id) | LINKS.c.card_id.in_(select(reach.c.id)))
    from_card = defaultdict(list)
    for link in ctx.db.execute(query.order_by(LINKS.c.blocker_number)):
        if link.blocker_open or not open_only:
            from_card[link.card_id].append(link)

    found: list[Row[Any]] = []
    waiting = deque([card_id])
    while waiting:
        links = from_card.pop(waiting.popleft(), [])
        found += links
        waiting += [link.blocker_id for link in links]
    return found


def path_between(ctx: Context, start_id: str, end_id: str) -> list[Row[Any]]:
    """The fewest links by which `start` waits for `end`; none if it does not."""
    arrival: dict[str, Row[Any]] = {}
    for link in links_behind(ctx, start_id, open_only=False):
        arrival.setdefault(link.blocker_id, link)
    path = []
    while end_id != start_id and end_id in arrival:
        path.append(arrival[end_id])
        end_id = path[-1].card_id
    return path[::-1]
