"""When a card is merged into another, its sub-cards go to the survivor."""

from collections.abc import Iterator

from sqlalchemy import select

from otter_platform.api import Call, Card, Context, call
from otter_plugins.subcards.model import children, plugin

_CHILDREN = children()


@plugin.hook(optionalhook=True)
def links_merging(ctx: Context, card: Card, into: Card) -> Iterator[Call]:
    def parent_of(card_id: str) -> str | None:
        parent: str | None = ctx.conn.scalar(select(_CHILDREN.c.parent_id).where(_CHILDREN.c.id == card_id))
        return parent

    above_survivor = [into.id]
    while (parent := parent_of(above_survivor[-1])) and parent not in above_survivor:
        above_survivor.append(parent)
    its = select(_CHILDREN.c.id).where(_CHILDREN.c.parent_id == card.id).order_by(_CHILDREN.c.number)
    child_ids = ctx.conn.scalars(its).all()
    # The survivor may itself be below the card. That branch takes the card's place, before anything goes under it.
    for child in sorted(child_ids, key=lambda each: each not in above_survivor):
        yield call("edit_card", card=child, parent=parent_of(card.id) if child in above_survivor else into)
