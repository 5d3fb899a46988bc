"""Walking from a card to what blocks it, and on to what blocks that."""

from collections import defaultdict, deque
from collections.abc import Container, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

from sqlalchemy import Row, Select, Text, cast, select

from otter_platform.api import Conflict, Context, card_rows, lock_across_boards
from otter_plugins.blockers.model import LINKS, Link


def links_behind(ctx: Context, card_id: str, *, open_only: bool) -> list[Row[Any]]:
    """The links to the card's blockers, to their blockers, and so on, the nearest first, on any board."""
    query = select(LINKS).where(LINKS.c.card_id.in_(_reach(card_id)))
    links = ctx.db.execute(query.order_by(LINKS.c.blocker_number, LINKS.c.blocker_id))
    return reached([link for link in links if link.blocker_open or not open_only], card_id)


def reached(links: Sequence[Row[Any]], card_id: str, boards: Container[str] | None = None) -> list[Row[Any]]:
    """Those of the links that lead from the card, the nearest first. With `boards`, through their cards alone."""
    from_card = defaultdict(list)
    for link in links:
        if boards is None or link.blocker_board_id in boards:
            from_card[link.card_id].append(link)
    found: list[Row[Any]] = []
    waiting = deque([card_id])
    while waiting:
        following = from_card.pop(waiting.popleft(), [])
        found += following
        waiting += [link.blocker_id for link in following]
    return found


def longest_chain(links: Sequence[Row[Any]], card_id: str, weights: Mapping[str, float]) -> list[str]:
    """The ids of the heaviest chain that ends with the card. A card with no weight counts as 1."""
    blockers: dict[str, list[str]] = {card_id: []}
    for link in links:
        blockers.setdefault(link.card_id, []).append(link.blocker_id)
    lengths: dict[str, tuple[float, int]] = {}
    previous: dict[str, str | None] = {}
    try:
        order = list(TopologicalSorter(blockers).static_order())
    except CycleError:  # a card that is got back from another board brings its old links
        raise Conflict("Some of these cards wait for each other in a loop. Remove one of their blockers.") from None
    for each in order:
        best = previous[each] = max(blockers.get(each, ()), key=lengths.__getitem__, default=None)
        weight, count = lengths[best] if best else (0, 0)
        lengths[each] = (weight + weights.get(each, 1), count + 1)
    chain = [card_id]
    while before := previous[chain[-1]]:
        chain.append(before)
    return chain[::-1]


def check_no_loop(ctx: Context, card_id: str, blocker_id: str) -> None:
    """Refuse a link that would close a loop. The message names only this board's cards, since history can keep it."""
    lock_across_boards(ctx)  # a loop can run through boards that this call has not locked
    arrival: dict[str, Row[Any]] = {}
    for link in links_behind(ctx, blocker_id, open_only=False):
        arrival.setdefault(link.blocker_id, link)
    path, end = [], card_id
    while end != blocker_id and end in arrival:
        path.append(arrival[end])
        end = path[-1].card_id
    if not path:
        return
    cards = [(each.blocker_board_id, each.blocker_number, each.blocker_title) for each in path]
    cards = [cards[0], (path[-1].board_id, path[-1].card_number, path[-1].card_title), *reversed(cards)]
    steps: list[str] = []
    for board_id, number, title in cards:
        step = f'#{number} "{title}"' if len(cards) <= 12 else f"#{number}"
        step = step if board_id == ctx.board.id else "another board"
        steps += [step] * (steps[-1:] != [step])
    subject = steps[0].partition(' "')[0] if cards[0][0] == ctx.board.id else "A card"
    raise Conflict(
        f"{subject} would end up waiting for itself: {' → '.join(steps)}. Remove one of those blockers first."
    )


def drop_links_that_left(ctx: Context, card_id: str) -> None:
    """Among the card's direct and indirect blockers, drop links to cards that left the board while the plugin was off.

    A loop through such a card could not be detected now, and would appear when the card came back.
    """
    card, blocker = card_rows(), card_rows()
    query = select(Link).join(card, card.c.id == Link.card_id).join(blocker, blocker.c.id == Link.blocker_id)
    query = query.where(Link.card_id.in_(_reach(card_id)), card.c.board_id != blocker.c.board_id, ~Link.across)
    if stale := ctx.db.scalars(query).all():
        behind = {card_id, *(link.blocker_id for link in links_behind(ctx, card_id, open_only=False))}
        for link in (each for each in stale if each.card_id in behind):
            ctx.db.delete(link)


def _reach(card_id: str) -> Select[str]:
    """The ids of the card and of all its direct and indirect blockers."""
    reach = select(cast(card_id, Text).label("id")).cte(recursive=True)
    reach = reach.union(select(Link.blocker_id).join(reach, Link.card_id == reach.c.id))
    return select(reach.c.id)
