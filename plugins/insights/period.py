"""Days in a board's time zone, in Python and in SQL. In SQL a moment is a number of seconds since 1970."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import CTE, BigInteger, ColumnElement, CompoundSelect, Select, case, cast, extract, type_coerce

DAY = 86_400
EARLIEST = date(1971, 1, 1)

Sql = ColumnElement[Any]


def seconds(moment: Sql) -> Sql:
    return type_coerce(extract("epoch", moment), BigInteger)


def once(query: Select[*tuple[Any, ...]] | CompoundSelect[*tuple[Any, ...]]) -> CTE:
    """Its rows as a table. In a plain subquery, the database works out a column again wherever it is used."""
    return query.cte().prefix_with("MATERIALIZED")


def earlier(one: Sql, other: Sql | int) -> Sql:
    return case((one < other, one), else_=other)


def later(one: Sql, other: Sql | int) -> Sql:
    return case((one > other, one), else_=other)


@dataclass(frozen=True)
class Period:
    """Whole days, the first and the last included."""

    first: date
    last: date
    time_zone: str

    def __len__(self) -> int:
        return (self.last - self.first).days + 1

    @cached_property
    def days(self) -> list[date]:
        return [self.first + timedelta(days=number) for number in range(len(self))]

    @property
    def start(self) -> datetime:
        return self._start_of(self.first)

    @property
    def end(self) -> datetime:
        """The first moment after it."""
        return self._start_of(self.last + timedelta(days=1))

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.time_zone)).date()

    def holds(self, moment: Sql) -> ColumnElement[bool]:
        return (moment >= self.start) & (moment < self.end)

    def day_number(self, at: Sql) -> Sql:
        """Which of its days holds that second, counted from 0. It is -1 before the period, and its length after."""
        start, end = int(self.start.timestamp()), int(self.end.timestamp())
        changes = [(at >= noon, origin) for noon, origin in reversed(self._clock_changes)]
        elapsed = at - (case(*changes, else_=start) if changes else start)
        # PostgreSQL gives fractions of a second, and would round them in a cast.
        return case((at < start, -1), (at >= end, len(self)), else_=cast(elapsed - elapsed % DAY, BigInteger) // DAY)

    def totals(self, changes: Mapping[int, int]) -> list[int]:
        """Each day's running total, from changes by day number."""
        return list(accumulate(changes.get(number, 0) for number in range(-1, len(self))))[1:]

    @cached_property
    def _clock_changes(self) -> list[tuple[int, int]]:
        """For each day that is not 24 hours long: its middle, and the second from which later days can be counted."""
        starts = [int(self._start_of(day).timestamp()) for day in self.days] + [int(self.end.timestamp())]
        return [
            ((start + end) // 2, end - number * DAY)
            for number, (start, end) in enumerate(pairwise(starts), 1)
            if end - start != DAY
        ]

    def _start_of(self, day: date) -> datetime:
        return datetime.combine(day, time(), ZoneInfo(self.time_zone)).astimezone(UTC)
