"""Reading a page of the timeline."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Annotated, Any, NotRequired, cast

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.api import VIEWER, BadInput, Card, Context, Day, join_queries, listed_cards
from otter_plugins.timeline.model import plugin

MOST_WEEKS = 53
Listed = dict[str, Any]


class Conflict(TypedDict):
    card: int
    waits_for: int
    text: str


class Timeline(TypedDict):
    first_day: date
    last_day: date
    cards: list[Listed]
    total: int
    warnings: list[Conflict]
    critical_path: list[int]
    note: NotRequired[str]
    cursor: NotRequired[str]
    more: NotRequired[str]


@plugin.operation("GET /api/boards/{board}/timeline", role=VIEWER, listed=False)
def show_timeline(
    ctx: Context,
    q: Annotated[str, Field(description="only the cards that find_cards finds with this")] = "",
    first_day: Annotated[Day | None, Field(description="YYYY-MM-DD; by default Monday of last week")] = None,
    weeks: Annotated[int, Field(ge=1, le=MOST_WEEKS)] = 6,
    path_to: Annotated[Card | None, Field(description="by default the waiting card that is due last")] = None,
    sort: Annotated[str, Field(max_length=110, description="as for find_cards")] = "due",
    limit: Annotated[int, Field(ge=1, le=200)] = 50,
    cursor: Annotated[str, Field(description="from the previous page")] = "",
) -> Timeline:
    """The schedule as a Gantt chart has it: the cards that run in these weeks, and the open ones with no dates. It
    warns of each that is due before a card it waits for, and gives the numbers of the cards on the critical path."""
    first = first_day or ctx.board.today - timedelta(days=ctx.board.today.weekday() + 7)
    if not 2 < first.year < 9997:
        raise BadInput("first_day: is too near the end of the calendar.", field="first_day")
    last = first + timedelta(weeks=weeks, days=-1)
    running = f"(due:>={first} OR start_date:>={first}) (due:<={last} OR start_date:<={last})"
    shown = join_queries(f"({running}) OR (due:none start_date:none is:open)", q)
    found = ctx.call("find_cards", q=shown, sort=sort, limit=limit, cursor=cursor)
    timeline = {key: found[key] for key in ("cards", "total", "note", "cursor", "more") if key in found}
    timeline |= {"first_day": first, "last_day": last, "warnings": _conflicts(ctx, found["cards"])}
    return cast(Timeline, timeline | {"critical_path": _critical_path(ctx, q, path_to)})


def _conflicts(ctx: Context, cards: Sequence[Listed]) -> list[Conflict]:
    """A blocker counts even when it is on another page, or outside the filter or the weeks."""
    waiting = {card["id"]: card for card in cards if card.get("blocked_by") and "due_date" in card}
    conflicts = []
    for link in ctx.call("list_blockers", cards=list(waiting)) if "blockers" in ctx.board.plugins else ():
        card, blocker, due = waiting[link["card"]], link["blocker_number"], link["blocker_due_date"]
        if link["open"] and due and card["due_date"] < due:
            text = f"#{card['number']} is due on {card['due_date']}, before its blocker #{blocker} on {due}."
            conflicts.append(Conflict(card=card["number"], waits_for=blocker, text=text))
    return conflicts


def _critical_path(ctx: Context, q: str, target: Card | None) -> list[int]:
    """The numbers of those of its cards that are on this board."""
    if "blockers" not in ctx.board.plugins:
        return []
    if target:
        ends = [target.id]
    else:
        last = ctx.call("find_cards", q=join_queries("is:blocked", q), sort="-due", limit=1)
        ends = [each["id"] for each in last["cards"]]
    path = [each["id"] for end in ends for each in ctx.call("critical_path", card=end)["path"]]
    return [each["number"] for each in listed_cards(ctx, path)]
