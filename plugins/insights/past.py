"""A board as it was at the end of a day, which is all that a forecast may know."""

from datetime import date, datetime, timedelta
from functools import cached_property

import numpy as np
from sqlalchemy import ColumnElement, Select, false, func, select

from otter_platform.api import Context, history_rows
from otter_plugins.insights.finished import count_by_day
from otter_plugins.insights.period import EARLIEST, Period
from otter_plugins.insights.scope import CARDS, IS_OPEN, Scope, scope_of
from otter_plugins.insights.simulation import Counts, Pace, Share

DAYS_READ = 3 * 365  # the track record replays forecasts from long ago
SHARE_DAYS = 91


class Past:
    def __init__(self, ctx: Context, as_of: date) -> None:
        self._ctx, self.as_of = ctx, as_of
        self._period = Period(max(as_of - timedelta(days=DAYS_READ - 1), EARLIEST), as_of, ctx.board.time_zone)

    @cached_property
    def daily(self) -> Counts:
        """The cards that the whole team finished each day, from the first day on which it finished one."""
        return self._finished(scope_of(self._ctx), self._period)

    @cached_property
    def pace(self) -> Pace:
        return Pace(self.daily)

    def remaining(self, scope: Scope) -> int:
        """How many of those cards were open."""
        cards, end = CARDS.c, self._period.end
        was_open = IS_OPEN | (cards.completed_at >= end) | self._dropped_since()
        query = select(func.count()).where(scope.fits, cards.created_at < end, was_open)
        return self._ctx.conn.execute(query).scalar_one() - len(self._reopened(scope, was_open, cards.created_at < end))

    def share(self, scope: Scope) -> Share:
        """Their part of all that was finished since the first of them was, within the last weeks. If none was: all."""
        recent = Period(max(self.as_of - timedelta(days=SHARE_DAYS - 1), EARLIEST), self.as_of, self._period.time_zone)
        theirs = self._finished(scope, recent)
        if not (part := int(theirs.sum())):
            return Share()
        return Share(part, int(self.daily[-len(theirs) :].sum()), is_counted=True)

    def _finished(self, scope: Scope, period: Period) -> Counts:
        counts = count_by_day(self._ctx, period, CARDS.c.completed_at, scope.fits)
        counts.update(max((period.day_of(at) - period.first).days, -1) for at in self._reopened(scope))
        first = max(min(counts, default=len(period)), 0)
        return np.array([counts[number] for number in range(first, len(period))], dtype=np.int64)

    def _reopened(self, scope: Scope, *which: ColumnElement[bool]) -> list[datetime]:
        """For each card that was finished by then and has since been reopened: when it had been finished."""
        if self.as_of >= self._ctx.board.today:
            return []
        history = history_rows(self._ctx).c
        was_finished_at = history.before["completed_at"].as_string()
        query = select(was_finished_at).where(history.card_id == CARDS.c.id, scope.fits, *which)
        query = query.where(history.at >= self._period.end, was_finished_at.is_not(None))
        return [at for at in map(datetime.fromisoformat, self._ctx.conn.scalars(query)) if at < self._period.end]

    def _dropped_since(self) -> ColumnElement[bool]:
        """Whether a card that is now cancelled, or archived unfinished, was not yet so."""
        if self.as_of >= self._ctx.board.today:
            return false()
        history = history_rows(self._ctx).c
        since: Select[str] = select(history.card_id).where(history.at >= self._period.end)
        archived = since.where(history.type == "card.archived")
        moved_in = since.where(history.type == "card.moved", history.before["kind"].as_string() != "cancelled")
        cards = CARDS.c
        return (cards.cancelled & cards.id.in_(moved_in)) | (~cards.done & cards.id.in_(archived))
