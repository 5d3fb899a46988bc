"""The cards that were finished in a period: how many, and how long they took."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Float, case, cast, func, select
from typing_extensions import TypedDict

from otter_platform.api import Context
from otter_plugins.insights.period import DAY, Period, Sql, once, seconds
from otter_plugins.insights.scope import CARDS


class Percentiles(TypedDict):
    p50: float | None
    p85: float | None
    cards: int


class Week(TypedDict):
    week: date
    finished: int


class FinishedCard(TypedDict):
    id: str
    number: int
    title: str
    finished_on: date
    lead_time_days: float
    cycle_time_days: float | None


class Finish(NamedTuple):
    """One card. All three times are in seconds."""

    id: str
    number: int
    title: str
    at: float
    lead_time: float
    cycle_time: float | None

    def shown(self, period: Period) -> FinishedCard:
        return FinishedCard(
            id=self.id,
            number=self.number,
            title=self.title,
            finished_on=period.day_of(datetime.fromtimestamp(self.at, UTC)),
            lead_time_days=in_days(self.lead_time),
            cycle_time_days=None if self.cycle_time is None else in_days(self.cycle_time),
        )


def finishes(ctx: Context, period: Period, which: ColumnElement[bool]) -> list[Finish]:
    """Oldest first. An imported file may say that a card ended before it began, and that counts as no time."""
    cards = CARDS.c
    times = (cast(seconds(each), Float) for each in cards["completed_at", "created_at", "started_at"])
    query = select(cards.id, cards.number, cards.title, *times).where(which, period.holds(cards.completed_at))
    return [
        Finish(card_id, number, title, at, max(at - created, 0), None if started is None else max(at - started, 0))
        for card_id, number, title, at, created, started in ctx.conn.execute(
            query.order_by(cards.completed_at, cards.number)
        )
    ]


def percentiles(times: Iterable[float | None]) -> Percentiles:
    """By nearest rank, so each is the time of a real card."""
    known = sorted(each for each in times if each is not None)
    p50, p85 = (in_days(known[-(-len(known) * percent // 100) - 1]) if known else None for percent in (50, 85))
    return Percentiles(p50=p50, p85=p85, cards=len(known))


def count_by_day(ctx: Context, period: Period, moment: Sql, *which: ColumnElement[bool]) -> Counter[int]:
    """How many cards have that moment on each day of the period, by the day's number. Earlier ones are under -1."""
    # Most are before the period, and those need not be converted.
    at = case((moment < period.start, 0), else_=seconds(moment))
    moments = once(select(at.label("at")).where(*which, moment < period.end))
    days = select(period.day_number(moments.c.at).label("day")).subquery()
    rows = ctx.conn.execute(select(days.c.day, func.count()).group_by(days.c.day))
    return Counter({int(day): count for day, count in rows})


def by_week(period: Period, daily: Sequence[int]) -> list[Week]:
    weeks: Counter[date] = Counter()
    for day, count in zip(period.days, daily, strict=True):
        weeks[day - timedelta(days=day.weekday())] += count
    return [Week(week=monday, finished=count) for monday, count in weeks.items()]


def in_days(duration: float) -> float:
    return round(float(duration) / DAY, 2)
