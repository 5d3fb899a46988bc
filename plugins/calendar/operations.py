"""Reading a month of due dates."""

import calendar
import re
from datetime import date
from typing import Annotated, NotRequired

from pydantic import Field
from sqlalchemy import ColumnElement, func, select
from typing_extensions import TypedDict

from otter_platform.api import VIEWER, BadInput, Context, ListedCard, card_rows, listed_cards
from otter_plugins.calendar.model import plugin

CARDS = card_rows()


class Due(TypedDict):
    date: date | None
    total: int
    cards: list[ListedCard]


class Month(TypedDict):
    month: str
    today: date
    days: list[Due]
    more: NotRequired[str]


@plugin.operation("GET /api/boards/{board}/calendar", role=VIEWER, listed=False)
def show_calendar(
    ctx: Context,
    month: Annotated[str, Field(description="YYYY-MM; by default this month")] = "",
    per_day: Annotated[int, Field(ge=1, le=30)] = 10,
) -> Month:
    """The days of a month on which cards are due, with those cards. edit_card changes a due date."""
    first = first_day(ctx, month)
    last = first.replace(day=calendar.monthrange(first.year, first.month)[1])
    days = by_day(ctx, CARDS.c.due_date.between(first, last), per_day)
    result = Month(month=first.isoformat()[:7], today=ctx.board.today, days=days)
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


def by_day(ctx: Context, which: ColumnElement[bool], most: int) -> list[Due]:
    """Group cards by due date, at most `most` for each day.

    A full day keeps the cards changed last, so that a card just dragged to that day is still shown.
    """
    cards = CARDS.c
    place = func.row_number().over(partition_by=cards.due_date, order_by=(cards.updated_at.desc(), cards.number))
    total = func.count().over(partition_by=cards.due_date)
    ranked = select(cards.id, cards.due_date, cards.done, cards.number, place.label("place"), total.label("total"))
    found = ranked.where(cards.board_id == ctx.board.id, ~cards.archived, which).subquery()
    query = select(found).where(found.c.place <= most).order_by(*found.c["due_date", "done", "number"])
    rows = ctx.conn.execute(query).all()
    days: dict[date | None, Due] = {}
    for row, card in zip(rows, listed_cards(ctx, [row.id for row in rows]), strict=True):
        days.setdefault(row.due_date, Due(date=row.due_date, total=row.total, cards=[]))["cards"].append(card)
    return list(days.values())
