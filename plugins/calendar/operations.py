"""Reading the due dates of a month, or of the coming weeks."""

import calendar
import re
from datetime import date, timedelta
from typing import Annotated, NotRequired

from pydantic import Field
from sqlalchemy import ColumnElement, func, select
from typing_extensions import TypedDict

from otter_platform.api import VIEWER, BadInput, Context, ListedCard, card_rows, card_search, listed_cards
from otter_plugins.calendar.model import CalendarSettings, plugin

CARDS = card_rows()
MOST_WEEKS = 53
_WEEKDAYS = {"Monday": 0, "Saturday": 5, "Sunday": 6}


class Due(TypedDict):
    date: date | None
    total: int
    cards: list[ListedCard]


class Month(TypedDict):
    month: str
    today: date
    days: list[Due]
    note: NotRequired[str]
    more: NotRequired[str]


@plugin.operation("GET /api/boards/{board}/calendar", role=VIEWER, listed=False)
def show_calendar(
    ctx: Context,
    month: Annotated[str, Field(description="YYYY-MM; by default this month")] = "",
    per_day: Annotated[int, Field(ge=1, le=30)] = 10,
    q: Annotated[str, Field(description="only the cards that find_cards finds with this")] = "",
    weeks: Annotated[
        int | None, Field(ge=1, le=MOST_WEEKS, description="this week and on, in place of a month")
    ] = None,
) -> Month:
    """The days of a month, or of the coming weeks, on which cards are due, with those cards."""
    if month and weeks:
        raise BadInput("weeks: give either a month or a number of weeks.", field="weeks")
    first = first_day(ctx, month)
    start, last = first, first.replace(day=calendar.monthrange(first.year, first.month)[1])
    if weeks:
        start, *_, last = days_of_weeks(ctx, ctx.board.today, weeks)
    found = card_search(ctx, q)
    days = by_day(ctx, CARDS.c.due_date.between(start, last) & CARDS.c.id.in_(found.ids), per_day)
    result = Month(month=first.isoformat()[:7], today=ctx.board.today, days=days)
    if found.note:
        result["note"] = found.note
    if any(day["total"] > per_day for day in days):
        result["more"] = f'Each day is cut at {per_day}. find_cards with q "due:" and the day pages through all.'
    return result


def first_day(ctx: Context, month: str) -> date:
    if not month:
        return ctx.board.today.replace(day=1)
    # The weeks around the very first and last years would run off the calendar.
    if not re.fullmatch(r"(?!000[01]|9999)\d{4}-(0[1-9]|1[0-2])", month, re.ASCII):
        raise BadInput("month: must be a month written YYYY-MM, such as 2027-03.", field="month")
    return date.fromisoformat(f"{month}-01")


def first_weekday(ctx: Context) -> int:
    return _WEEKDAYS[ctx.settings(CalendarSettings).week_starts_on]


def days_of_weeks(ctx: Context, day: date, weeks: int) -> list[date]:
    """Of the week that holds the day, and of those after it."""
    start = day - timedelta(days=(day.weekday() - first_weekday(ctx)) % 7)
    return [start + timedelta(days=each) for each in range(7 * weeks)]


def by_day(ctx: Context, which: ColumnElement[bool], most: int) -> list[Due]:
    """Group cards by due date, at most `most` for each day.

    A full day keeps the cards changed last, so that a card just dragged to that day is still shown.
    """
    cards = CARDS.c
    place = func.row_number().over(partition_by=cards.due_date, order_by=(cards.updated_at.desc(), cards.number))
    total = func.count().over(partition_by=cards.due_date)
    ranked = select(cards.id, cards.due_date, cards.done, cards.number, place.label("place"), total.label("total"))
    found = ranked.where(cards.board_id == ctx.board.id, which).subquery()
    query = select(found).where(found.c.place <= most).order_by(*found.c["due_date", "done", "number"])
    rows = ctx.conn.execute(query).all()
    days: dict[date | None, Due] = {}
    for row, card in zip(rows, listed_cards(ctx, [row.id for row in rows]), strict=True):
        days.setdefault(row.due_date, Due(date=row.due_date, total=row.total, cards=[]))["cards"].append(card)
    return list(days.values())
