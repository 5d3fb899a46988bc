"""Adding and removing blockers: cards, and reasons in plain words."""

from typing import Annotated

from pydantic import AfterValidator, Field
from sqlalchemy import delete, select

from otter_platform.api import (
    MEMBER,
    AnyCard,
    Card,
    CardView,
    Conflict,
    Context,
    NotFound,
    call,
    card_view,
    name_key,
    visible_boards,
)
from otter_plugins.blockers.chains import check_no_loop, drop_links_that_left
from otter_plugins.blockers.model import LINKS, LONGEST_REASON, MOST_REASONS, Link, Reason, plugin, reasons_of


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("cannot be empty")
    return text


Blocker = Annotated[AnyCard, Field(description="the card that must be done first")]
Words = Annotated[str, Field(max_length=LONGEST_REASON, examples=["Waiting for legal"]), AfterValidator(_not_blank)]


@plugin.operation("POST /api/cards/{card}/blockers", role=MEMBER, creates=True)
def add_blocker(ctx: Context, card: Card, blocked_by: Blocker) -> CardView:
    """Say that a card waits for another, on any board. Search is:blocked, is:ready. For words: add_blocker_reason."""
    if card.id == blocked_by.id:
        raise Conflict(f"#{card.number} cannot be blocked by itself.")
    check_no_loop(ctx, card.id, blocked_by.id)
    link, across = ctx.db.get(Link, (card.id, blocked_by.id)), blocked_by.board_id != card.board_id
    if link is None or (across and not link.across):
        drop_links_that_left(ctx, blocked_by.id)
        ctx.db.merge(Link(card_id=card.id, blocker_id=blocked_by.id, across=across))
        ctx.record(
            card,
            f"marked the card as blocked by {_named(ctx, blocked_by.board_id, blocked_by.number)}",
            after={"blocker_id": blocked_by.id},
            touches=[f"blocker.{blocked_by.id}"],
            undo=call(remove_blocker, card=card, blocked_by=blocked_by),
        )
    return card_view(ctx, card)


@plugin.operation("DELETE /api/cards/{card}/blockers/{blocked_by}", role=MEMBER)
def remove_blocker(ctx: Context, card: Card, blocked_by: AnyCard) -> CardView:
    """Say that a card no longer waits for another."""
    _unlink(ctx, card, blocked_by.id, _named(ctx, blocked_by.board_id, blocked_by.number))
    return card_view(ctx, card)


@plugin.operation("POST /api/cards/{card}/blocker-reasons", role=MEMBER, creates=True, listed=False, yields=True)
def add_blocker_reason(ctx: Context, card: Card, reason: Words) -> CardView:
    """Block a card by something that is no card, in plain words such as "waiting for legal"."""
    reasons = reasons_of(ctx, card.id)
    if name_key(reason) not in map(name_key, reasons):
        if len(reasons) >= MOST_REASONS:
            raise Conflict(f"#{card.number} has {MOST_REASONS} reasons to wait, the most that it can. Remove one.")
        ctx.db.add(Reason(card_id=card.id, text=reason))
        ctx.record(
            card,
            f'marked the card as blocked: "{reason}"',
            after={"reason": reason},
            touches=[f"reason.{name_key(reason)}"],
            undo=call(remove_blocker_reason, card=card, reason=reason),
        )
    return card_view(ctx, card)


@plugin.operation(
    "POST /api/cards/{card}/blocker-reasons/remove", role=MEMBER, destructive=True, listed=False, yields=True
)
def remove_blocker_reason(ctx: Context, card: Card, reason: Words) -> CardView:
    """Say that a card no longer waits for something that was given in plain words."""
    reasons = reasons_of(ctx, card.id)
    if not (text := next((each for each in reasons if name_key(each) == name_key(reason)), None)):
        known = ", ".join(f'"{each}"' for each in reasons) or "none"
        raise NotFound(f"no such reason on #{card.number}. It has: {known}.", field="reason")
    ctx.db.execute(delete(Reason).filter_by(card_id=card.id, text=text))
    ctx.record(
        card,
        f'removed the blocker "{text}"',
        before={"reason": text},
        touches=[f"reason.{name_key(text)}"],
        undo=call(add_blocker_reason, card=card, reason=text),
    )
    return card_view(ctx, card)


@plugin.operation("DELETE /api/cards/{card}/blockers", role=MEMBER, listed=False, yields=True)
def clear_blockers(
    ctx: Context,
    card: Card,
    only_hidden: Annotated[bool, Field(description="only the cards on boards that you cannot see")] = False,
) -> CardView:
    """Remove all of a card's blockers. One on a board that you cannot see can be put back only by someone who can."""
    kept = visible_boards(ctx) if only_hidden else {}
    for link in ctx.db.execute(select(LINKS).where(LINKS.c.card_id == card.id).order_by(LINKS.c.blocker_id)).all():
        if link.blocker_board_id not in kept:
            _unlink(ctx, card, link.blocker_id, _named(ctx, link.blocker_board_id, link.blocker_number))
    for reason in () if only_hidden else reasons_of(ctx, card.id):
        ctx.call(remove_blocker_reason, card=card, reason=reason)
    return card_view(ctx, card)


def _unlink(ctx: Context, card: Card, blocker_id: str, name: str) -> None:
    if ctx.db.scalar(delete(Link).filter_by(card_id=card.id, blocker_id=blocker_id).returning(Link.card_id)):
        ctx.record(
            card,
            f"removed the blocker {name}" if name.startswith("#") else "removed a blocker on another board",
            type="blockers.remove_blocker",
            before={"blocker_id": blocker_id},
            touches=[f"blocker.{blocker_id}"],
            undo=call(add_blocker, card=card, blocked_by=blocker_id),
        )


def _named(ctx: Context, board_id: str, number: int) -> str:
    """For history. A title would stay after its card is erased, and not every reader may see another board."""
    return f"#{number}" if board_id == ctx.board.id else "a card on another board"
