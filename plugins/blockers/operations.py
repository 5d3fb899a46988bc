"""Adding and removing a blocker, and asking what a card waits for."""

from typing import Annotated, NotRequired

from pydantic import Field
from sqlalchemy import delete, exists, select
from typing_extensions import TypedDict

from otter_platform.api import (
    MEMBER,
    VIEWER,
    BoardList,
    Card,
    CardView,
    Conflict,
    Context,
    Limit,
    ListedCard,
    call,
    card_view,
    listed_cards,
)
from otter_plugins.blockers.chains import drop_links_that_left, links_behind, path_between
from otter_plugins.blockers.model import LINKS, Link, plugin

MOST_SHOWN = 200
Blocker = Annotated[Card, Field(description="the card that must be done first")]

_OTHERS = LINKS.alias()
_STILL_WAITS = exists().where(_OTHERS.c.card_id == LINKS.c.card_id, _OTHERS.c.blocker_open)
_WAIT_IS_OVER = select(*LINKS.c["card_id", "card_number"]).where(LINKS.c.card_open, ~_STILL_WAITS)


class Blocking(TypedDict):
    open_blockers: list[ListedCard]
    chain: list[ListedCard]
    blocks: list[ListedCard]
    more: NotRequired[str]


class Unblocked(TypedDict):
    cards: list[ListedCard]
    more: NotRequired[str]


@plugin.operation("POST /api/cards/{card}/blockers", role=MEMBER, creates=True)
def add_blocker(ctx: Context, card: Card, blocked_by: Blocker) -> CardView:
    """Say that a card waits for another card of its board. find_cards then takes is:blocked and is:ready."""
    if card.id == blocked_by.id:
        raise Conflict(f"#{card.number} cannot be blocked by itself.")
    if loop := path_between(ctx, blocked_by.id, card.id):
        steps = [(card.number, card.title), (blocked_by.number, blocked_by.title)]
        steps += [(link.blocker_number, link.blocker_title) for link in loop]
        path = " → ".join(f'#{number} "{title}"' if len(steps) <= 12 else f"#{number}" for number, title in steps)
        raise Conflict(f"#{card.number} would end up waiting for itself: {path}. Remove one of those blockers first.")
    if ctx.db.get(Link, (card.id, blocked_by.id)) is None:
        drop_links_that_left(ctx, blocked_by.id)
        ctx.db.add(Link(card_id=card.id, blocker_id=blocked_by.id))
        # Name the blocker only by its number, because a title would stay in this entry after the blocker is erased.
        ctx.record(
            card,
            f"marked the card as blocked by #{blocked_by.number}",
            after={"blocker_id": blocked_by.id},
            touches=[f"blocker.{blocked_by.id}"],
            undo=call(remove_blocker, card=card, blocked_by=blocked_by),
        )
    return card_view(ctx, card)


@plugin.operation("DELETE /api/cards/{card}/blockers/{blocked_by}", role=MEMBER)
def remove_blocker(ctx: Context, card: Card, blocked_by: Card) -> CardView:
    """Say that a card no longer waits for another."""
    this_link = delete(Link).where(Link.card_id == card.id, Link.blocker_id == blocked_by.id)
    if ctx.db.scalar(this_link.returning(Link.card_id)):
        ctx.record(
            card,
            f"removed the blocker #{blocked_by.number}",
            before={"blocker_id": blocked_by.id},
            touches=[f"blocker.{blocked_by.id}"],
            undo=call(add_blocker, card=card, blocked_by=blocked_by),
        )
    return card_view(ctx, card)


@plugin.operation("GET /api/cards/{card}/blockers", role=VIEWER)
def what_is_blocking(ctx: Context, card: Card) -> Blocking:
    """The open cards that a card waits for, the chain of cards that those wait for, and the cards that it blocks."""
    links = links_behind(ctx, card.id, open_only=True)
    direct = [link.blocker_id for link in links if link.card_id == card.id]
    seen = {card.id, *direct}
    behind = list(dict.fromkeys(link.blocker_id for link in links if link.blocker_id not in seen))
    waiting = select(LINKS.c.card_id).where(LINKS.c.blocker_id == card.id, LINKS.c.card_open)
    blocked = ctx.db.scalars(waiting.order_by(LINKS.c.card_number)).all()
    groups = (direct, behind, blocked)
    open_blockers, chain, blocks = (listed_cards(ctx, ids[:MOST_SHOWN]) for ids in groups)
    result = Blocking(open_blockers=open_blockers, chain=chain, blocks=blocks)
    if any(len(ids) > MOST_SHOWN for ids in groups):
        result["more"] = f"Each group is cut at {MOST_SHOWN}. Ask about the last card shown to go further."
    return result


@plugin.operation("GET /api/boards/{board}/unblocked", role=VIEWER, listed=False)
def unblocked_cards(
    ctx: Context,
    by: Annotated[Card | None, Field(description="only those that waited for this card")] = None,
    by_list: Annotated[BoardList | None, Field(description="only those freed by this list counting as done")] = None,
    limit: Limit = MOST_SHOWN,
) -> Unblocked:
    """The open cards whose wait is over: they have blockers, and each is done or archived."""
    query = _WAIT_IS_OVER.where(LINKS.c.blocker_id == by.id if by else LINKS.c.board_id == ctx.board.id)
    if by_list:
        query = query.where(LINKS.c.blocker_list_id == by_list.id, ~LINKS.c.blocker_ticked, ~LINKS.c.blocker_archived)
    ids = ctx.db.scalars(query.distinct().order_by(LINKS.c.card_number).limit(limit + 1)).all()
    result = Unblocked(cards=listed_cards(ctx, ids[:limit]))
    if len(ids) > limit:
        result["more"] = f"Cut at {limit}. Raise limit, or give by."
    return result
