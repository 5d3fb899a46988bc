"""Listing a card's sub-cards."""

from typing import NotRequired

from sqlalchemy import select
from typing_extensions import TypedDict

from otter_platform.api import (
    VIEWER,
    Card,
    Context,
    Limit,
    ListedCard,
    listed_cards,
)
from otter_plugins.subcards.model import children, plugin
from otter_plugins.subcards.progress import Count, Progress, progress_of

_CHILDREN = children()


class Subcards(TypedDict):
    cards: list[ListedCard]
    children: Count
    descendants: Count
    more: NotRequired[str]


@plugin.operation("GET /api/cards/{card}/subcards", role=VIEWER, listed=False)
def list_subcards(ctx: Context, card: Card, limit: Limit = 100) -> Subcards:
    """The sub-cards (children, subtasks) of a card or epic, and its progress. add_card and edit_card take parent."""
    query = select(_CHILDREN.c.id).where(_CHILDREN.c.parent_id == card.id, _CHILDREN.c.done | ~_CHILDREN.c.archived)
    ids = ctx.conn.scalars(query.order_by(_CHILDREN.c.number).limit(limit + 1)).all()
    progress = progress_of(ctx, [card.id]).get(card.id, Progress()) if ids else Progress()
    cards = listed_cards(ctx, ids[:limit])
    result = Subcards(cards=cards, children=progress.children, descendants=progress.descendants)
    if len(ids) > limit:
        result["more"] = f'Cut at {limit}. find_cards with q "parent:#{card.number}" pages through all.'
    return result
