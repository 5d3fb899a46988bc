"""Where cards stood at an earlier moment. The first change since then says what it replaced."""

from datetime import datetime, timedelta

from sqlalchemy import CTE, ColumnElement, FromClause, case, func, literal, select

from otter_platform.api import Context, history_rows
from otter_plugins.insights.period import Sql, once
from otter_plugins.insights.scope import CARDS
from otter_plugins.insights.stays import MOVES, list_left, of_kind, usual_lists
from otter_plugins.insights.targets import Target


def standing_at(ctx: Context, moment: datetime) -> CTE:
    """The board's cards that existed by then: id, list_id, done, archived, started_at and completed_at."""
    cards, lists, entry = CARDS.c, ctx.call("list_lists"), history_rows(ctx, everything=True).c
    since = select(*entry["card_id", "at", "seq", "type", "before", "after"]).where(entry.at >= moment)
    history = once(since.where(entry.type.in_((*MOVES, "card.ticked", "card.archived", "card.restored"))))
    kind, (waiting, working) = history.c.type, usual_lists(lists)
    move = _first_since(history, moment, kind == "card.moved", list_left(history, lists))
    shelving = _first_since(history, moment, kind.in_(("card.archived", "card.restored")), kind == "card.restored")
    before, after = (each["completed_at"].as_string().is_not(None) for each in history.c["before", "after"])
    finishing = _first_since(history, moment, before | after, before)

    def among(changes: CTE, *which: ColumnElement[bool]) -> ColumnElement[bool]:
        # Not a join, for which SQLite would read all the changes again for each card.
        return cards.id.in_(select(changes.c.card_id).where(*which))

    # An imported card has times, but often no moves. It is placed as in the cumulative flow.
    has_moved = (
        among(move)
        | ((cards.list_kind == "done") & (cards.completed_at >= moment))
        | ((cards.list_kind == "started") & (cards.started_at >= moment))
    )
    left = [(among(move, move.c.was == each["id"]), each["id"]) for each in lists]
    guess = case((cards.started_at < moment, working), else_=waiting)
    list_id = case((has_moved, func.coalesce(case(*left), guess, cards.list_id)), else_=cards.list_id)
    # A card that was reopened since has its old time only as text in history, so it counts as only just finished.
    just_before = literal(moment - timedelta(seconds=1), cards.completed_at.type)
    completed_at = case(
        (cards.completed_at < moment, cards.completed_at), (among(finishing, finishing.c.was), just_before)
    )
    is_untimed = cards.done & ~cards.cancelled & cards.completed_at.is_(None) & ~among(move)
    rows = select(
        cards.id,
        list_id.label("list_id"),
        (completed_at.is_not(None) | is_untimed | list_id.in_(of_kind(lists, "cancelled"))).label("done"),
        (among(shelving, shelving.c.was) | (cards.archived & ~among(shelving))).label("archived"),
        case((cards.started_at < moment, cards.started_at)).label("started_at"),
        completed_at.label("completed_at"),
    )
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
