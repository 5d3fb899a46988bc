"""Linking two cards, and taking the link away."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import delete, func, select

from otter_platform.api import (
    MEMBER,
    AnyCard,
    BadInput,
    Call,
    Card,
    CardView,
    Conflict,
    Context,
    call,
    card_view,
    lock_across_boards,
)
from otter_plugins.links.model import MOST_LINKS, Kind, Link, between, plugin

Other = Annotated[AnyCard, Field(description="a card of this board, or the id or key of one on another")]
Reverse = Annotated[bool, Field(description="with duplicate_of: the other card is the duplicate")]


@plugin.operation("POST /api/cards/{card}/links", role=MEMBER, creates=True, listed=False)
def link_cards(ctx: Context, card: Card, to: Other, kind: Kind = "related", reverse: Reverse = False) -> CardView:
    """Link a card to another, on any board, as related or as a duplicate of it. It replaces their earlier link."""
    if to.id == card.id:
        raise BadInput(f"to: #{card.number} cannot be linked to itself.", field="to")
    start, end = (to.id, card.id) if reverse else (card.id, to.id)
    old = _link_between(ctx, card, to)
    if old and old.kind == kind and (kind == "related" or old.card_id == start):
        return card_view(ctx, card)
    undo = _putting_back(card, to, old) if old else call(unlink_cards, card=card, to=to)
    ctx.db.execute(delete(Link).where(between(card.id, to.id)))
    ctx.db.add(Link(card_id=start, other_id=end, kind=kind))
    check_room(ctx, start)
    other = _named(card, to)
    if kind == "related":
        action = f"linked the card to {other}"
    else:
        action = (
            f"marked {other} as a duplicate of the card" if reverse else f"marked the card as a duplicate of {other}"
        )
    ctx.record(card, action, after={"other_id": to.id, "kind": kind}, touches=[f"link.{to.id}"], undo=undo)
    return card_view(ctx, card)


@plugin.operation("DELETE /api/cards/{card}/links/{to}", role=MEMBER, listed=False)
def unlink_cards(ctx: Context, card: Card, to: Other) -> CardView:
    """Remove the link between two cards, whichever it was made from."""
    if old := _link_between(ctx, card, to):
        ctx.db.delete(old)
        ctx.record(
            card,
            f"removed the link to {_named(card, to)}",
            before={"other_id": to.id, "kind": old.kind},
            touches=[f"link.{to.id}"],
            undo=_putting_back(card, to, old),
        )
    return card_view(ctx, card)


def check_room(ctx: Context, card_id: str) -> None:
    if (ctx.db.scalar(select(func.count()).where(Link.card_id == card_id)) or 0) > MOST_LINKS:
        raise Conflict(f"A card can link to {MOST_LINKS} others. Remove some links first.")


def _link_between(ctx: Context, card: Card, other: Card) -> Link | None:
    if other.board_id != card.board_id:
        lock_across_boards(ctx)  # or each end could be given a link of its own at once
    return ctx.db.scalar(select(Link).where(between(card.id, other.id)))


def _putting_back(card: Card, other: Card, link: Link) -> Call:
    return call(link_cards, card=card, to=other, kind=link.kind, reverse=link.card_id != card.id)


def _named(card: Card, other: Card) -> str:
    """For history. A title would stay after its card is erased, and not every reader may see another board."""
    return f"#{other.number}" if other.board_id == card.board_id else "a card on another board"
