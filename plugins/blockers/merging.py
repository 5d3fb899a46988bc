"""Giving one card's blockers to another, as when the two are merged."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field
from sqlalchemy import delete, select

from otter_platform.api import MEMBER, BadInput, Call, Card, CardView, Conflict, Context, call, card_view, name_key
from otter_plugins.blockers.chains import check_no_loop, drop_links_that_left
from otter_plugins.blockers.model import LINKS, MOST_REASONS, Link, Reason, plugin, reasons_of

Only = Annotated[list[str] | None, Field(description="ids of the cards at the other end, and reasons; by default all")]


@plugin.operation("POST /api/cards/{card}/blockers/move", role=MEMBER, destructive=True, listed=False, yields=True)
def move_blockers(ctx: Context, card: Card, to: Card, only: Only = None) -> CardView:
    """Give a card's blockers, and the cards that it blocks, to another card. merge_cards calls this."""
    if to.id == card.id:
        raise BadInput("to: must be another card.", field="to")
    wanted = None if only is None else set(only)
    moved, is_blocked = [], False
    for link in ctx.db.execute(
        select(LINKS).where((LINKS.c.card_id == card.id) | (LINKS.c.blocker_id == card.id))
    ).all():
        waits = link.card_id == card.id
        other, its_board = (link.blocker_id, link.blocker_board_id) if waits else (link.card_id, link.board_id)
        pair = (to.id, other) if waits else (other, to.id)
        if other != to.id and (wanted is None or other in wanted) and ctx.db.get(Link, pair) is None:
            ctx.db.execute(delete(Link).filter_by(card_id=link.card_id, blocker_id=link.blocker_id))
            check_no_loop(ctx, *pair)
            drop_links_that_left(ctx, pair[1])
            ctx.db.add(Link(card_id=pair[0], blocker_id=pair[1], across=its_board != ctx.board.id))
            moved.append(other)
            is_blocked |= waits and link.blocker_open
    has = set(map(name_key, reasons_of(ctx, to.id)))
    reasons = [each for each in reasons_of(ctx, card.id) if name_key(each) not in has]
    reasons = [each for each in reasons if wanted is None or each in wanted]
    if len(has) + len(reasons) > MOST_REASONS:
        raise Conflict(f"#{to.number} would have more than {MOST_REASONS} reasons to wait. Remove some first.")
    ctx.db.execute(delete(Reason).where(Reason.card_id == card.id, Reason.text.in_(reasons)))
    ctx.db.add_all(Reason(card_id=to.id, text=each) for each in reasons)
    if moved or reasons:
        ctx.record(
            to,
            f"moved blockers here from #{card.number}",
            after={"from_id": card.id, "blocked": is_blocked or bool(reasons)},
            touches=[*(f"blocker.{each}" for each in moved), *(f"reason.{name_key(each)}" for each in reasons)],
            undo=call(move_blockers, card=to, to=card, only=[*moved, *reasons]),
        )
    return card_view(ctx, to)


@plugin.hook(optionalhook=True)
def links_merging(card: Card, into: Card) -> Iterator[Call]:
    yield call(move_blockers, card=card, to=into)
