"""A time that comes round by the calendar, such as every Monday at nine."""

import calendar
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from typing import Self
from zoneinfo import ZoneInfo

from otter_platform.model.errors import PluginError

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


@dataclass(frozen=True)
class CalendarTime:
    at: time
    weekdays: tuple[int, ...] = ()  # 0 is Monday; empty for every day
    day: int | None = None  # of the month; a shorter month uses its last day

    @classmethod
    def parse(cls, at: str, weekday: str | Sequence[str] | None, day: int | None) -> Self:
        if not re.fullmatch(r"([01]\d|2[0-3]):[0-5]\d", at):
            raise PluginError(f"{at!r} is not a time of day", 'Write it like at="09:00"')
        names = [each.lower() for each in ([weekday] if isinstance(weekday, str) else weekday or ())]
        weekdays = tuple(number for number, name in enumerate(WEEKDAYS) if name in names or name[:3] in names)
        if len(weekdays) < len(names):
            raise PluginError(f"{weekday!r} is not a weekday", 'Write it like weekday="mon", or ["mon", "thu"]')
        if day is not None and (weekdays or not 1 <= day <= 31):
            raise PluginError(f"day={day} cannot be scheduled", "Give a day from 1 to 31, or a weekday, but not both")
        return cls(time.fromisoformat(at), weekdays, day)

    def next_after(self, moment: datetime, zone: ZoneInfo) -> datetime:
        """In UTC. A time that a change of the clocks skips comes an hour later, and one that it repeats comes once."""
        days = (moment.astimezone(zone).date() + timedelta(days=ahead) for ahead in count())
        moments = (datetime.combine(each, self.at, zone).astimezone(UTC) for each in days if self._falls_on(each))
        return next(each for each in moments if each > moment)

    def _falls_on(self, day: date) -> bool:
        if self.day:
            return day.day == min(self.day, calendar.monthrange(day.year, day.month)[1])
        return not self.weekdays or day.weekday() in self.weekdays

    def __str__(self) -> str:
        return f"{self.day or ''.join(map(str, self.weekdays))}{'m' if self.day else 'w'}{self.at:%H:%M}"
