"""Where cards stood at an earlier moment. The first change since then says what it replaced."""

from datetime import datetime, timedelta

from sqlalchemy import CTE, ColumnElement, FromClause, case, false, func, literal, select

from otter_platform.api import Context, history_rows
from otter_plugins.insights.period import Sql, once
from otter_plugins.insights.scope import CARDS
from otter_plugins.insights.stays import list_left, of_kind, usual_lists
from otter_plugins.insights.targets import Target


def standing_at(ctx: Context, moment: datetime) -> CTE:
    """The board's cards that existed by then: id, list_id, done, archived, started_at and completed_at."""
    cards, lists, history = CARDS.c, ctx.call("list_lists"), history_rows(ctx, everything=True)
    kind, (waiting, working) = history.c.type, usual_lists(lists)
    move = _first_since(history, moment, kind == "card.moved", list_left(history, lists))
    shelving = _first_since(history, moment, kind.in_(("card.archived", "card.restored")), kind == "card.restored")
    before, after = (each["completed_at"].as_string().is_not(None) for each in history.c["before", "after"])
    finishing = _first_since(history, moment, before | after, before)

    # An imported card has times, but often no moves. It is placed as in the cumulative flow.
    has_moved = (
        move.c.card_id.is_not(None)
        | ((cards.list_kind == "done") & (cards.completed_at >= moment))
        | ((cards.list_kind == "started") & (cards.started_at >= moment))
    )
    guess = case((has_moved & (cards.started_at < moment), working), (has_moved, waiting))
    list_id = func.coalesce(move.c.was, guess, cards.list_id)
    is_untimed = cards.done & ~cards.cancelled & cards.completed_at.is_(None) & move.c.card_id.is_(None)
    was_finished = case((cards.completed_at < moment, True), else_=func.coalesce(finishing.c.was, is_untimed, false()))
    # A card that was reopened since has its old time only as text in history, so it counts as only just finished.
    just_before = literal(moment - timedelta(seconds=1), cards.completed_at.type)
    rows = select(
        cards.id,
        list_id.label("list_id"),
        (was_finished | list_id.in_(of_kind(lists, "cancelled"))).label("done"),
        func.coalesce(shelving.c.was, cards.archived).label("archived"),
        case((cards.started_at < moment, cards.started_at)).label("started_at"),
        case((cards.completed_at < moment, cards.completed_at), (finishing.c.was, just_before)).label("completed_at"),
    ).select_from(CARDS)
    for changes in (move, shelving, finishing):
        rows = rows.outerjoin(changes, changes.c.card_id == cards.id)
    return once(rows.where(cards.board_id == ctx.board.id, cards.created_at < moment))


def belonged_to(ctx: Context, target: Target, moment: datetime, belongs: ColumnElement[bool]) -> ColumnElement[bool]:
    """Whether a card had that parent, or was in that cycle. `belongs` is whether it does today."""
    history = history_rows(ctx, everything=True)
    before, after = (each[f"{target.field}_id"].as_string() for each in history.c["before", "after"])
    is_change = (history.c.type == "card.edited") & (before.is_not(None) | after.is_not(None))
    change = _first_since(history, moment, is_change, before).c
    changed = select(change.card_id)
    return (belongs & CARDS.c.id.not_in(changed)) | CARDS.c.id.in_(changed.where(change.was == target.id))


def _first_since(history: FromClause, moment: datetime, which: ColumnElement[bool], was: Sql) -> CTE:
    """Of each card's first such entry since then: card_id and was."""
    entry = history.c
    place = func.row_number().over(partition_by=entry.card_id, order_by=(entry.at, entry.seq))
    entries = select(entry.card_id, was.label("was"), place.label("place"))
    found = entries.where(entry.at >= moment, entry.card_id.is_not(None), which).subquery().c
    return once(select(found.card_id, found.was).where(found.place == 1))
