"""Giving one card's comments to another, as when the two are merged."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field
from sqlalchemy import update

from otter_platform.api import MEMBER, BadInput, Call, Card, CardView, Context, among, call, card_view
from otter_plugins.comments.model import Comment, Version, plugin


@plugin.operation("POST /api/cards/{card}/comments/move", role=MEMBER, destructive=True, listed=False, yields=True)
def move_comments(
    ctx: Context,
    card: Card,
    to: Card,
    only: Annotated[list[str] | None, Field(description="ids; by default all")] = None,
) -> CardView:
    """Move a card's comments to another card, with their authors and dates. merge_cards calls this."""
    if to.id == card.id:
        raise BadInput("to: must be another card.", field="to")
    moving = update(Comment).where(Comment.card_id == card.id, *([] if only is None else [among(Comment.id)]))
    if moved := sorted(
        ctx.conn.scalars(moving.values(card_id=to.id).returning(Comment.id), {"ids": only} if only is not None else {})
    ):
        ctx.conn.execute(update(Version).where(among(Version.comment_id)).values(card_id=to.id), {"ids": moved})
        ctx.db.expire_all()
        ctx.record(
            to,
            f"moved {len(moved):,} comment{'s' * (len(moved) > 1)} here from #{card.number}",
            after={"from_id": card.id, "comment_ids": moved},
            touches=[f"comments.from.{card.id}"],
            undo=call(move_comments, card=to, to=card, only=moved),
        )
    return card_view(ctx, to)


@plugin.hook(optionalhook=True)
def links_merging(card: Card, into: Card) -> Iterator[Call]:
    yield call(move_comments, card=card, to=into)
