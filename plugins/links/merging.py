"""Merging a duplicate into the card that survives it."""

from collections.abc import Iterable
from itertools import chain
from typing import Annotated

from pydantic import Field
from sqlalchemy import select

from otter_platform.api import MEMBER, AnyCard, BadInput, Call, Card, CardView, Conflict, Context, call, card_view
from otter_plugins.links.model import Link, between, plugin
from otter_plugins.links.operations import check_room, link_cards

Only = Annotated[list[str] | None, Field(description="ids of the cards at the other end; by default all")]


@plugin.hookspec
def links_merging(ctx: Context, card: Card, into: Card) -> Iterable[Call] | None:
    """When `card` is merged into another: the calls that move what you keep for it. If one is refused, so is the
    merge."""


@plugin.operation("POST /api/cards/{card}/merge", role=MEMBER, destructive=True, listed=False)
def merge_cards(
    ctx: Context, card: Card, into: Annotated[AnyCard, Field(description="the card that survives")]
) -> CardView:
    """Merge a duplicate card into another. Its discussion, files, steps and ties to other cards move to the
    survivor, and it is archived. One undo reverses it all. Gives the survivor."""
    if into.id == card.id:
        raise BadInput(f"into: #{card.number} cannot be merged into itself.", field="into")
    if into.board_id != card.board_id:
        raise BadInput("into: is on another board. Move one of the two first, or only link them.", field="into")
    if into.archived:
        raise Conflict(f"#{into.number} is archived, so it cannot be the card that survives. Restore it first.")
    ctx.call(move_links, card=card, to=into)
    for each in chain.from_iterable(ctx.call_hook(links_merging, card=card, into=into)):
        ctx.call(each.operation, **each.arguments)
    ctx.call(link_cards, card=card, to=into, kind="duplicate_of")
    if not card.archived:
        ctx.call("archive_card", card=card)
    return card_view(ctx, into)


@plugin.operation("POST /api/cards/{card}/links/move", role=MEMBER, destructive=True, listed=False)
def move_links(ctx: Context, card: Card, to: Card, only: Only = None) -> CardView:
    """Give a card's links to another card, except those that it has already. merge_cards calls this."""
    if to.id == card.id:
        raise BadInput("to: must be another card.", field="to")
    moved = []
    for link in ctx.db.scalars(select(Link).where((Link.card_id == card.id) | (Link.other_id == card.id))).all():
        is_start = link.card_id == card.id
        other = link.other_id if is_start else link.card_id
        is_wanted = other != to.id and (only is None or other in only)
        if is_wanted and ctx.db.scalar(select(Link).where(between(to.id, other))) is None:
            link.card_id, link.other_id = (to.id, other) if is_start else (other, to.id)
            moved.append(other)
    if moved:
        check_room(ctx, to.id)
        ctx.record(
            to,
            f"moved links here from #{card.number}",
            after={"from_id": card.id},
            touches=[f"link.{each}" for each in moved],
            undo=call(move_links, card=to, to=card, only=moved),
        )
    return card_view(ctx, to)
