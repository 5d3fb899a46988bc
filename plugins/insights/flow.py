"""A period's flow figures, put together."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Annotated, NotRequired, TypeVar

from pydantic import Field
from sqlalchemy import func, select
from typing_extensions import TypedDict

from otter_platform.api import VIEWER, BadInput, Context, Day
from otter_plugins.insights.definitions import DEFINITIONS
from otter_plugins.insights.finished import (
    FinishedCard,
    Percentiles,
    Week,
    by_week,
    count_by_day,
    finishes,
    in_days,
    percentiles,
)
from otter_plugins.insights.model import plugin
from otter_plugins.insights.open_work import AgeingCard, Load, count_in_progress, load_by_person, oldest_in_progress
from otter_plugins.insights.period import EARLIEST, Period
from otter_plugins.insights.scope import CARDS, Filter, Scope, scope_of
from otter_plugins.insights.stays import Lists, Stays
from otter_plugins.insights.totals import add_up_stays

USUAL_DAYS = 91
MOST_DAYS_SHOWN = 120
_LONG_PERIOD = timedelta(days=366)

Since = Annotated[Day | None, Field(description="the first day; by default 13 weeks before the last")]
Until = Annotated[Day | None, Field(description="the last day; by default today")]
Item = TypeVar("Item")


class Band(TypedDict):
    name: str
    cards: list[int]  # one count for each of the days


class CumulativeFlow(TypedDict):
    days: list[date]
    lists: list[Band]
    finished: list[int]


class ListTime(TypedDict):
    list: str
    cards: int
    mean_days: float


class Flow(TypedDict):
    since: date
    until: date
    finished: int
    lead_time_days: Percentiles
    cycle_time_days: Percentiles
    throughput: list[Week]
    cumulative_flow: CumulativeFlow
    time_in_lists: list[ListTime]
    in_progress: int
    ageing: list[AgeingCard]
    load: list[Load]
    finished_cards: list[FinishedCard]
    definitions: dict[str, str]
    note: NotRequired[str]
    more: NotRequired[str]


@plugin.operation("GET /api/boards/{board}/flow", role=VIEWER, listed=False)
def flow_metrics(
    ctx: Context,
    since: Since = None,
    until: Until = None,
    q: Filter = "",
    limit: Annotated[int, Field(ge=1, le=1_000, description="the most cards to name in each part")] = 20,
) -> Flow:
    """Numbers for a retrospective: throughput by week, lead and cycle time, cumulative flow, time in each list, ageing
    work in progress, and load by person."""
    flow = measure(ctx, period_of(ctx, since, until), scope_of(ctx, q), limit)
    if max(flow["finished"], flow["in_progress"]) > limit:
        flow["more"] = (
            f"At most {limit} cards are named: the oldest in progress, and an even sample of those finished. "
            "The figures count all of them, and flow_csv lists all."
        )
    return flow


def period_of(ctx: Context, since: date | None, until: date | None) -> Period:
    """It ends today at the latest. A long one begins no earlier than the board's first card."""
    today = ctx.board.today
    if until and until < EARLIEST:
        raise BadInput(f"until: must be {EARLIEST} or later.", field="until")
    last = min(until or today, today)
    first = max(since or last - timedelta(days=USUAL_DAYS - 1), EARLIEST)
    if first > last:
        raise BadInput(f"since: is after {'today' if last == today else 'until'}, which is {last}.", field="since")
    period = Period(first, last, ctx.board.time_zone)
    if last - first > _LONG_PERIOD:
        oldest = select(func.min(CARDS.c.created_at), func.min(CARDS.c.completed_at))
        moments = filter(None, ctx.conn.execute(oldest.where(CARDS.c.board_id == ctx.board.id)).one())
        began = min((period.day_of(moment) for moment in moments), default=last)
        return Period(max(first, min(began, last - timedelta(days=USUAL_DAYS - 1))), last, period.time_zone)
    return period


def measure(ctx: Context, period: Period, scope: Scope, most_cards: int | None) -> Flow:
    """With `most_cards`, the longer series are thinned out too."""
    cards = CARDS.c
    lists = ctx.call("list_lists")
    finished = finishes(ctx, period, scope.fits)
    daily = count_by_day(ctx, period, cards.completed_at, scope.fits)
    # Nobody knows when these were finished, so they count as finished from the start.
    untimed = count_by_day(ctx, period, cards.created_at, scope.counted, cards.done, cards.completed_at.is_(None))
    stays = add_up_stays(ctx, period, scope, lists)
    flow = Flow(
        since=period.first,
        until=period.last,
        finished=len(finished),
        lead_time_days=percentiles(each.lead_time for each in finished),
        cycle_time_days=percentiles(each.cycle_time for each in finished),
        throughput=by_week(period, [daily[number] for number in range(len(period))]),
        cumulative_flow=_cumulative(period, lists, stays, daily + untimed, most_cards and MOST_DAYS_SHOWN),
        time_in_lists=[
            ListTime(list=each["name"], cards=visits[0], mean_days=in_days(visits[1] / visits[0]))
            for each in lists
            if not each["done"] and (visits := stays.visits.get(each["id"]))
        ],
        in_progress=count_in_progress(ctx, scope),
        ageing=oldest_in_progress(ctx, scope, most_cards),
        load=load_by_person(ctx, period, scope),
        finished_cards=[each.shown(period) for each in thinned(finished, most_cards)],
        definitions={name: text for name, text in DEFINITIONS.items() if name != "burn_up"},
    )
    notes = [scope.note]
    if unknown := untimed.total():
        notes.append(f"Done cards with no time of completion count in no week and have no times: {unknown:,}.")
    if any(notes):
        flow["note"] = " ".join(filter(None, notes))
    return flow


def thinned(items: Sequence[Item], most: int | None) -> list[Item]:
    """An even sample that keeps the last one."""
    if not most or len(items) <= most:
        return list(items)
    return [items[len(items) - 1 - (len(items) - 1) * step // max(most - 1, 1)] for step in reversed(range(most))]


def _cumulative(period: Period, lists: Lists, stays: Stays, finished: Counter[int], most: int | None) -> CumulativeFlow:
    for each in lists:
        if each["kind"] == "done":
            finished.update(stays.changes[each["id"]])  # cards that stood there, and were reopened later
    bands = {each["name"]: period.totals(stays.changes[each["id"]]) for each in lists if not each["done"]}
    return CumulativeFlow(
        days=thinned(period.days, most),
        lists=[Band(name=name, cards=thinned(cards, most)) for name, cards in bands.items() if any(cards)],
        finished=thinned(period.totals(finished), most),
    )
