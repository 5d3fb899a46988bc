"""Daily totals of the stays of cards that were finished before today, so that a long period need not read their moves.

They serve only questions about the whole board, and only while nothing has happened that could change them.
"""

import json
from datetime import timedelta

from sqlalchemy import ColumnElement, exists, func, select

from otter_platform.api import Context, Work, history_rows
from otter_plugins.insights.model import Totals
from otter_plugins.insights.period import EARLIEST, Period
from otter_plugins.insights.scope import CARDS, Scope, scope_of
from otter_plugins.insights.stays import MOVES, DayTotal, Lists, Stays, count_stays


def add_up_stays(ctx: Context, period: Period, scope: Scope, lists: Lists) -> Stays:
    stays = Stays(period)
    if scope.is_whole_board and (totals := _current(ctx)):
        stays.add((DayTotal(*each) for each in json.loads(totals.days)), totals.first)
        scope = Scope(scope.fits & (CARDS.c.completed_at.is_(None) | ~_covered(_period_of(totals))))
    stays.add(count_stays(ctx, period, scope, lists), period.first)
    return stays


def keep_totals(work: Work) -> None:
    """They are counted again each day, and when they no longer hold."""
    with work.reading() as ctx:
        board, scope = ctx.board, scope_of(ctx)
        yesterday = board.today - timedelta(days=1)
        if (stored := _current(ctx)) and stored.last == yesterday:
            return
        oldest = select(func.min(CARDS.c.created_at), func.min(CARDS.c.completed_at)).where(scope.fits)
        began = (
            Period(yesterday, yesterday, board.time_zone).day_of(at) for at in ctx.conn.execute(oldest).one() if at
        )
        period = Period(max(min([yesterday, *began]), EARLIEST), yesterday, board.time_zone)
        days = count_stays(ctx, period, Scope(scope.fits & _covered(period)), ctx.call("list_lists"))
        totals = Totals(
            board_id=board.id,
            seq=ctx.last_seq(),
            first=period.first,
            last=period.last,
            time_zone=period.time_zone,
            cards=_count(ctx, period),
            days=json.dumps(days, separators=(",", ":")),
        )
    with work.writing() as ctx:
        ctx.db.merge(totals)


def _current(ctx: Context) -> Totals | None:
    """A card that was reopened, erased or imported changes their number. History shows the other changes."""
    totals = ctx.db.get(Totals, ctx.board.id)
    if not totals or totals.time_zone != ctx.board.time_zone:
        return None
    period, entry = _period_of(totals), history_rows(ctx, everything=True).c
    is_moved = entry.type.in_(MOVES) & exists().where(CARDS.c.id == entry.card_id, _covered(period))
    changes = select(entry.seq).where(entry.seq > totals.seq, entry.type.startswith("list.") | is_moved)
    return totals if ctx.conn.scalar(changes.limit(1)) is None and _count(ctx, period) == totals.cards else None


def _period_of(totals: Totals) -> Period:
    return Period(totals.first, totals.last, totals.time_zone)


def _covered(period: Period) -> ColumnElement[bool]:
    return period.holds(CARDS.c.completed_at)


def _count(ctx: Context, period: Period) -> int:
    return ctx.conn.execute(select(func.count()).where(scope_of(ctx).fits, _covered(period))).scalar_one()
