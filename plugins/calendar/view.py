"""The board's Calendar tab. Every day on it is worked out here, so a browser's time zone cannot shift one."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from otter_platform.api import Context
from otter_plugins.calendar.feed_operations import list_calendar_feeds
from otter_plugins.calendar.model import CalendarSettings, plugin
from otter_plugins.calendar.operations import CARDS, by_day, first_day

ON_A_DAY = 6
UNDATED = 40
_WEEKDAYS = {"Monday": 0, "Saturday": 5, "Sunday": 6}


@plugin.panel("board_view", "month.html", title="Calendar")
def month(ctx: Context, query: Mapping[str, str]) -> dict[str, Any]:
    first = first_day(ctx, query.get("month", ""))
    weeks = Calendar(_WEEKDAYS[ctx.settings(CalendarSettings).week_starts_on])
    days = list(weeks.itermonthdates(first.year, first.month))
    due = by_day(ctx, CARDS.c.due_date.between(days[0], days[-1]), ON_A_DAY)
    due += by_day(ctx, CARDS.c.due_date.is_(None) & ~CARDS.c.done, UNDATED)
    return {
        "first": first,
        "previous": (first - timedelta(days=1)).isoformat()[:7],
        "next": (first + timedelta(days=31)).isoformat()[:7],
        "days": days,
        "feeds": list_calendar_feeds(ctx),
        "board_titles": {board.id: board.title for board in ctx.boards()},
        "due": {each["date"]: each for each in due},
        "names": {member.email: member.name for member in ctx.members()},
    }
