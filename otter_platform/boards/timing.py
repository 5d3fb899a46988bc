"""Keeping cards' times of start and completion in step with where they stand."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, bindparam, func, select, update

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


def retime_list(ctx: Context, board_list: BoardList, kind: ListKind) -> dict[str, datetime | None]:
    """For a list that gets another kind. Its cards count as started, or completed, from when they entered it.

    Gives the cleared times of completion that could not be worked out again, such as imported ones, by card id.
    History keeps them, for when the list is made a done one once more.
    """
    its_cards = update(cards).where(cards.c.list_id == board_list.id)
    if kind == "started":
        waiting = its_cards.where(cards.c.started_at.is_(None), ~cards.c.ticked)
        ctx.conn.execute(waiting.values(started_at=_ENTERED_ITS_LIST))
    elif board_list.kind == "started":
        ctx.conn.execute(its_cards.where(cards.c.started_at == _ENTERED_ITS_LIST).values(started_at=None))
    cleared: dict[str, datetime | None] = {}
    for ticked in (False, True):
        was_delivered, is_delivered = (Standing(each, ticked).is_delivered for each in (board_list.kind, kind))
        these = (cards.c.list_id == board_list.id) & (cards.c.ticked == ticked)
        if was_delivered and not is_delivered:
            own = select(*cards.c["id", "completed_at"]).where(cards.c.completed_at.is_distinct_from(_ENTERED_ITS_LIST))
            cleared.update((card_id, at) for card_id, at in ctx.conn.execute(own.where(these)))
            ctx.conn.execute(update(cards).where(these).values(completed_at=None))
        elif is_delivered and not was_delivered:
            ctx.conn.execute(update(cards).where(these).values(completed_at=_ENTERED_ITS_LIST))
            _restore_completions(ctx, board_list, these)
    return cleared


def _restore_completions(ctx: Context, board_list: BoardList, these: ColumnElement[bool]) -> None:
    """Those that earlier changes of the list's kind cleared, for the cards that have stayed in it since."""
    marked = select(*_ENTRY["at", "before"]).where(_ENTRY.board_id == board_list.board_id, _ENTRY.type == "list.marked")
    marked = marked.where(_ENTRY.before["list_id"].as_string() == board_list.id).order_by(_ENTRY.seq)
    for at, before in ctx.conn.execute(marked).all():
        if not (cleared := before.get("completed")):
            continue
        stayed = ctx.conn.scalars(select(cards.c.id).where(these, ~func.coalesce(at < _ENTERED_ITS_LIST, False)))
        if times := [{"card": each, "completed_at": stored_time(cleared[each])} for each in stayed if each in cleared]:
            ctx.conn.execute(update(cards).where(cards.c.id == bindparam("card")), times)
