"""Walking from a card to what blocks it, and on to what blocks that."""

from collections import defaultdict, deque
from typing import Any

from sqlalchemy import Row, Select, Text, cast, select

from otter_platform.api import Context, card_rows
from otter_plugins.blockers.model import LINKS, Link


def links_behind(ctx: Context, card_id: str, *, open_only: bool) -> list[Row[Any]]:
    """The links to the card's blockers, to their blockers, and so on, the nearest first."""
    query = select(LINKS).where(LINKS.c.card_id.in_(_reach(card_id)))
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


def drop_links_that_left(ctx: Context, card_id: str) -> None:
    """Among the card's direct and indirect blockers, drop links to cards that left the board while the plugin was off.

    A loop through such a card could not be detected now, and would appear when the card came back.
    """
    card, blocker = card_rows(), card_rows()
    query = select(Link).join(card, card.c.id == Link.card_id).join(blocker, blocker.c.id == Link.blocker_id)
    query = query.where(Link.card_id.in_(_reach(card_id)), card.c.board_id != blocker.c.board_id)
    for link, board_id in ctx.db.execute(query.add_columns(card.c.board_id)).all():
        if board_id == ctx.board.id:
            ctx.db.delete(link)


def _reach(card_id: str) -> Select[str]:
    """The ids of the card and of all its direct and indirect blockers."""
    reach = select(cast(card_id, Text).label("id")).cte(recursive=True)
    reach = reach.union(select(Link.blocker_id).join(reach, Link.card_id == reach.c.id))
    return select(reach.c.id)
