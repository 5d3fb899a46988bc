"""Days as people write them in a search: by date, by name, or counted from today."""

import re
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from otter_platform.model.argument_types import parse_day
from otter_platform.model.calendar_time import WEEKDAYS
from otter_platform.model.text import quoted

_NAMED = {"yesterday": -1, "today": 0, "tomorrow": 1}
_UNITS = {"d": relativedelta(days=1), "w": relativedelta(weeks=1), "m": relativedelta(months=1)}
_UNITS["y"] = relativedelta(years=1)


def parse_relative_day(text: str, today: date) -> date:
    """Read `2027-03-12`, `today`, `yesterday`, `tomorrow`, or an offset such as `-7d` or `+2w`. Raises ValueError."""
    word = text.lower()
    if word in _NAMED:
        return today + timedelta(days=_NAMED[word])
    if offset := re.fullmatch(r"([+-]\d{1,4})([dwmy])", word, re.ASCII):
        return today + _UNITS[offset[2]] * int(offset[1])
    if re.fullmatch(r"\d{4}-\d\d-\d\d", word, re.ASCII):
        return parse_day(word)
    raise ValueError(f"{quoted(text)} is not a day. Write 2027-03-12, today, yesterday, -7d or +2w")


def start_of(day: date, time_zone: str) -> datetime:
    """When the day begins there, in UTC."""
    inside = min(max(day, date(1, 1, 2)), date(9999, 12, 30))  # the calendar's two ends have no UTC time in some zones
    return datetime.combine(inside, time(), ZoneInfo(time_zone)).astimezone(UTC)


def parse_since(text: str, today: date, time_zone: str) -> datetime:
    """The start of a period, in UTC: a time, a day as `parse_relative_day` takes it, or the latest such weekday.

    Raises ValueError.
    """
    text = text.strip()
    if text.lower() in WEEKDAYS:
        return start_of(today - timedelta(days=(today.weekday() - WEEKDAYS.index(text.lower())) % 7), time_zone)
    try:
        if not text[:1].isdigit():
            return start_of(parse_relative_day(text, today), time_zone)
        # In a URL that was not escaped, the + of an offset arrives as a space.
        moment = datetime.fromisoformat(re.sub(r"(T\S+) (\d\d:?\d\d)$", r"\1+\2", text))
        return (moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(time_zone))).astimezone(UTC)
    except (ValueError, OverflowError):
        forms = "2027-03-12, 2027-03-12T09:00:00Z, yesterday, monday or -3d"
        raise ValueError(f"{quoted(text)} is not a time. Write {forms}") from None
