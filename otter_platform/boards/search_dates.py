"""Search terms for days and times: `due:`, `created:`, `updated:`, `started:` and `completed:`."""

import re
from datetime import date, timedelta
from typing import Any

from sqlalchemy import ColumnElement, and_

from otter_platform.model.days import parse_relative_day, start_of

DUE_SOON = timedelta(days=7)
TIMES = {"created": "created_at", "updated": "updated_at", "started": "started_at", "completed": "completed_at"}
_DAY = timedelta(days=1)


def due_condition(due: ColumnElement[Any], value: str, today: date) -> ColumnElement[bool]:
    if value in ("none", "any"):
        return due.is_(None) if value == "none" else due.is_not(None)
    return _within(due, *_span(value, today, week=(today, today + DUE_SOON)))


def time_condition(moment: ColumnElement[Any], value: str, today: date, time_zone: str) -> ColumnElement[bool]:
    """A time is compared by its day in the board's time zone."""
    if value in ("none", "any"):
        return moment.is_(None) if value == "none" else moment.is_not(None)
    start, end = _span(value, today, week=(today - DUE_SOON, today))
    return _within(moment, start and start_of(start, time_zone), end and start_of(end, time_zone))


def one_day_note(key: str, value: str) -> str | None:
    """`created:-7d` is easily meant as "in the last 7 days"."""
    if not re.fullmatch(r"[+-]\d+[dwmy]", value):
        return None
    wider = f"since then, write {key}:>={value}" if value[0] == "-" else f"up to then, write {key}:<={value}"
    return f"{key}:{value} is that one day. For all the days {wider}."


def _span(value: str, today: date, week: tuple[date, date]) -> tuple[date | None, date | None]:
    """The first day that fits, and the first that no longer does. None leaves that end open."""
    sign = next(each for each in ("<=", ">=", "<", ">", "") if value.startswith(each))
    first_text, is_range, last_text = value.removeprefix(sign).partition("..")
    try:
        if value == "week":
            first, last = week
        else:
            first = parse_relative_day(first_text, today)
            last = parse_relative_day(last_text, today) if is_range else first
    except ValueError:
        days = "today, yesterday, tomorrow, week, none, any, or a day such as 2027-03-12, -7d or +2w"
        raise ValueError(f"use {days}. Compare with <, <=, > or >=, or give a range such as -14d..-7d") from None
    if last < first:
        raise ValueError("a range begins with its earlier day")
    after = min(last, date.max - _DAY) + _DAY
    spans = {"": (first, after), "<": (None, first), "<=": (None, after), ">": (after, None), ">=": (first, None)}
    return spans[sign]


def _within(column: ColumnElement[Any], start: date | None, end: date | None) -> ColumnElement[bool]:
    return and_(*([column >= start] if start else []), *([column < end] if end else []))
