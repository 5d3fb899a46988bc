"""Keeping cards' times of start and completion in step with where they stand."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import func, select, update

from otter_platform.model.card_times import Standing, Times, advance
from otter_platform.model.list_kinds import ListKind
from otter_platform.model.records import BoardList, Card
from otter_platform.operations.context import Context
from otter_platform.storage.schema import activity, cards

_ENTRY = activity.c
_ENTERED_ITS_LIST = (
    select(func.max(_ENTRY.at))
    .where(_ENTRY.card_id == cards.c.id, _ENTRY.type.in_(["card.added", "card.moved", "card.arrived"]))
    .where(func.coalesce(_ENTRY.before["list_id"].as_string(), "") != cards.c.list_id)
    .scalar_subquery()
)


@dataclass(frozen=True)
class TimeChanges:
    """The times that a change alters, by column. History keeps both sides, so that undo can restore them."""

    before: dict[str, Any]
    after: dict[str, Any]


def time_changes(ctx: Context, card: Card, kind: ListKind, *, ticked: bool) -> TimeChanges:
    """For a card that comes to stand in a list of this kind, ticked off or not."""
    old, standing = Times(card.started_at, card.completed_at), Standing(kind, ticked)
    new = advance(old, Standing(card.list_kind, card.ticked), standing, ctx.now)
    if ctx.cause.undoes:
        undone = select(_ENTRY.before).where(_ENTRY.serial == ctx.cause.undoes, _ENTRY.card_id == card.id)
        was = ctx.conn.scalar(undone) or {}
        if "started_at" in was and (was["started_at"] or not standing.is_under_way):
            new = new._replace(started_at=stored_time(was["started_at"]))
        if "completed_at" in was and standing.is_delivered:
            new = new._replace(completed_at=stored_time(was["completed_at"]))
    changed = [name for name in Times._fields if getattr(old, name) != getattr(new, name)]
    return TimeChanges({name: getattr(old, name) for name in changed}, {name: getattr(new, name) for name in changed})


def stored_time(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


def retime_list(ctx: Context, board_list: BoardList, kind: ListKind) -> None:
    """For a list that gets another kind. Its cards count as started, or completed, from when they entered it."""
    its_cards = update(cards).where(cards.c.list_id == board_list.id)
    if kind == "started":
        waiting = its_cards.where(cards.c.started_at.is_(None), ~cards.c.ticked)
        ctx.conn.execute(waiting.values(started_at=_ENTERED_ITS_LIST))
    elif board_list.kind == "started":
        ctx.conn.execute(its_cards.where(cards.c.started_at == _ENTERED_ITS_LIST).values(started_at=None))
    for ticked in (False, True):
        is_delivered = Standing(kind, ticked).is_delivered
        if is_delivered != Standing(board_list.kind, ticked).is_delivered:
            completed_at = _ENTERED_ITS_LIST if is_delivered else None
            ctx.conn.execute(its_cards.where(cards.c.ticked == ticked).values(completed_at=completed_at))
