"""A board as it was at the end of a day, which is all that a forecast may know."""

from datetime import date, datetime, timedelta
from functools import cached_property

import numpy as np
from sqlalchemy import CTE, ColumnElement, func, select

from otter_platform.api import BadInput, Context, history_rows, replace_in_search
from otter_plugins.insights.finished import count_by_day
from otter_plugins.insights.period import EARLIEST, Period
from otter_plugins.insights.scope import CARDS, IS_OPEN, Scope, scope_of, scope_with_finished
from otter_plugins.insights.simulation import Counts, Pace, Share
from otter_plugins.insights.standing import belonged_to, standing_at
from otter_plugins.insights.targets import Target, cycles, target_of

DAYS_READ = 3 * 365  # the track record replays forecasts from long ago
SHARE_DAYS = 91
_AS_TODAY = (
    "Cards count in the lists where they stood on that day, and in a parent or a cycle that is the whole search as "
    "they did then. The rest of a search, such as labels, people and days like -7d, goes by today, as does a due date."
)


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

    def asked(self, q: str) -> tuple[Scope, Target | None]:
        """The cards that a search is about, with the finished ones that are like them."""
        if self._standing is None or not q.strip():
            return scope_with_finished(self._ctx, q), target_of(self._ctx, q)
        q = self._with_its_cycle(q)
        scope, target = scope_with_finished(self._ctx, q, self._standing), target_of(self._ctx, q)
        fits = belonged_to(self._ctx, target, self._period.end, scope.fits) if target else scope.fits
        return Scope(fits, f"{scope.note} {_AS_TODAY}".strip()), target

    def remaining(self, scope: Scope) -> int:
        """How many of those cards were open."""
        was_open: ColumnElement[bool] = IS_OPEN & (CARDS.c.created_at < self._period.end)
        if self._standing is not None:
            then = self._standing.c
            was_open = CARDS.c.id.in_(select(then.id).where(~then.done, ~then.archived))
        return self._ctx.conn.execute(select(func.count()).where(scope.fits, was_open)).scalar_one()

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

    def _reopened(self, scope: Scope) -> list[datetime]:
        """For each card that was finished by then and has since been reopened: when it had been finished."""
        if self.as_of >= self._ctx.board.today:
            return []
        # An undo that came later is a reopening too. A reopening that was undone gave the card its old time back.
        history, end = history_rows(self._ctx, everything=True).c, self._period.end
        was_finished_at, is_finished_at = history.before["completed_at"].as_string(), CARDS.c.completed_at
        query = select(history.card_id, was_finished_at).where(history.card_id == CARDS.c.id, scope.fits)
        query = query.where(history.at >= end, was_finished_at.is_not(None))
        rows = self._ctx.conn.execute(query.where(is_finished_at.is_(None) | (is_finished_at >= end)))
        return list({card_id: at for card_id, text in rows if (at := datetime.fromisoformat(text)) < end}.values())

    @cached_property
    def _standing(self) -> CTE | None:
        """None for today, and for a board with no list, which has no card either."""
        is_past = self.as_of < self._ctx.board.today and self._ctx.call("list_lists")
        return standing_at(self._ctx, self._period.end) if is_past else None

    def _with_its_cycle(self, q: str) -> str:
        """`cycle:current` is the cycle that was running then."""
        if "cycles" not in self._ctx.board.plugins or replace_in_search(q, "cycle", {"current": "then"}) == q:
            return q
        for each in reversed(cycles(self._ctx)):
            if each.starts and each.due and each.starts <= self.as_of <= (each.ended or each.due):
                return replace_in_search(q, "cycle", {"current": each.name})
        raise BadInput(f"q: no cycle was running on {self.as_of}. Name one in place of cycle:current.", field="q")
