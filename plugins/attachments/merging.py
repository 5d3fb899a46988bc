"""Giving one card's attachments to another, as when the two are merged."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field
from sqlalchemy import func, select

from otter_platform.api import MEMBER, BadInput, Call, Card, CardView, Conflict, Context, call, card_view
from otter_plugins.attachments.model import MOST_ON_A_CARD, Attachment, plugin

Only = Annotated[list[str] | None, Field(max_length=MOST_ON_A_CARD, description="ids; by default all")]


@plugin.operation("POST /api/cards/{card}/attachments/move", role=MEMBER, destructive=True, listed=False, yields=True)
def move_attachments(ctx: Context, card: Card, to: Card, only: Only = None) -> CardView:
    """Move a card's files and links to another card. merge_cards calls this."""
    if to.id == card.id:
        raise BadInput("to: must be another card.", field="to")
    its = ctx.db.scalars(select(Attachment).filter_by(card_id=card.id).order_by(Attachment.id))
    if moved := [each for each in its if only is None or each.id in only]:
        for each in moved:
            each.card_id = to.id
        if (ctx.db.scalar(select(func.count()).where(Attachment.card_id == to.id)) or 0) > MOST_ON_A_CARD:
            raise Conflict(f"#{to.number} would have more than {MOST_ON_A_CARD} attachments. Remove some first.")
        ctx.record(
            to,
            f"moved {len(moved)} attachment{'s' * (len(moved) > 1)} here from #{card.number}",
            after={"from_id": card.id},
            touches=[f"attachments.from.{card.id}"],
            undo=call(move_attachments, card=to, to=card, only=moved),
        )
    return card_view(ctx, to)


@plugin.hook(optionalhook=True)
def links_merging(card: Card, into: Card) -> Iterator[Call]:
    yield call(move_attachments, card=card, to=into)
