"""The board's calendar. Every day on it is worked out here, so a browser's time zone cannot shift one."""

from calendar import Calendar
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import Any

from otter_platform.api import BadInput, Context, card_search, join_queries
from otter_plugins.calendar.feed_operations import list_calendar_feeds
from otter_plugins.calendar.model import plugin
from otter_plugins.calendar.operations import CARDS, MOST_WEEKS, by_day, days_of_weeks, first_day, first_weekday

ON_A_DAY = 6
UNDATED = 40
USUAL_WEEKS = 5


@plugin.panel("board_layout", "month.html", title="Calendar", icon="day")
def calendar(ctx: Context, query: Mapping[str, str]) -> dict[str, Any]:
    shown = (
        _weeks(ctx, query["weeks"], query.get("day", "")) if "weeks" in query else _month(ctx, query.get("month", ""))
    )
    days, fits = shown["days"], CARDS.c.id.in_(card_search(ctx, query["q"]).ids)
    due = by_day(ctx, fits & CARDS.c.due_date.between(days[0], days[-1]), ON_A_DAY)
    due += by_day(ctx, fits & CARDS.c.due_date.is_(None) & ~CARDS.c.done, UNDATED)
    return shown | {
        "usual_weeks": USUAL_WEEKS,
        "narrowed": partial(join_queries, query["q"]),
        "feeds": list_calendar_feeds(ctx),
        "board_titles": {board.id: board.title for board in ctx.boards()},
        "due": {each["date"]: each for each in due},
    }


def _month(ctx: Context, month: str) -> dict[str, Any]:
    first, today = first_day(ctx, month), ctx.board.today
    return {
        "title": f"{first:%B} {first.year}",
        "first": first,
        "start": today if first == today.replace(day=1) else first,
        "days": list(Calendar(first_weekday(ctx)).itermonthdates(first.year, first.month)),
        "previous": {"month": (first - timedelta(days=1)).isoformat()[:7]},
        "next": {"month": (first + timedelta(days=31)).isoformat()[:7]},
    }


def _weeks(ctx: Context, count: str, day: str) -> dict[str, Any]:
    """From the week that holds `day`, which by default is today."""
    with suppress(ValueError, OverflowError):
        if 1 <= (weeks := int(count)) <= MOST_WEEKS:
            days = days_of_weeks(ctx, date.fromisoformat(day) if day else ctx.board.today, weeks)
            first, last, span = days[0], days[-1], timedelta(weeks=weeks)
            return {
                "title": f"{first.day} {first:%b} to {last.day} {last:%b} {last.year}",
                "weeks": weeks,
                "start": ctx.board.today if ctx.board.today in days else first,
                "days": days,
                "previous": {"day": first - span},
                "next": {"day": first + span},
            }
    raise BadInput(f"The calendar shows 1 to {MOST_WEEKS} weeks, from a day written YYYY-MM-DD.")
