"""A burn-up: how some cards' number and the number finished have grown."""

from datetime import date
from typing import NotRequired

from sqlalchemy import func, select
from typing_extensions import TypedDict

from otter_platform.api import VIEWER, Context, history_rows
from otter_plugins.insights.definitions import DEFINITIONS
from otter_plugins.insights.finished import count_by_day
from otter_plugins.insights.flow import MOST_DAYS_SHOWN, Since, Until, period_of, thinned
from otter_plugins.insights.model import plugin
from otter_plugins.insights.period import Period, Sql, later
from otter_plugins.insights.scope import CARDS, Filter, scope_with_finished
from otter_plugins.insights.targets import Target, target_of


class BurnUpDay(TypedDict):
    day: date
    scope: int
    finished: int


class BurnUp(TypedDict):
    name: str | None  # of the parent or the cycle
    due: date | None
    days: list[BurnUpDay]
    definition: str
    note: NotRequired[str]


@plugin.operation("GET /api/boards/{board}/burn-up", role=VIEWER, listed=False)
def burn_up(ctx: Context, q: Filter = "", since: Since = None, until: Until = None) -> BurnUp:
    """Scope and finished cards by day, for a parent (q parent:4), a cycle (q cycle:current) or any other search. A
    parent's or a cycle's begins when that did."""
    chart = whole_burn_up(ctx, q, since, until)
    chart["days"] = thinned(chart["days"], MOST_DAYS_SHOWN)
    return chart


def whole_burn_up(ctx: Context, q: str, since: date | None, until: date | None) -> BurnUp:
    target, cards = target_of(ctx, q), CARDS.c
    scope = scope_with_finished(ctx, target.q if target else q)
    period = _life_of(ctx, target, since, until) if target else period_of(ctx, since, until)
    added: Sql = cards.created_at
    if target:
        history = history_rows(ctx).c
        is_joining = (history.type == "card.edited") & (history.after[f"{target.field}_id"].as_string() == target.id)
        joined = select(func.max(history.at)).where(history.card_id == cards.id, is_joining)
        added = func.coalesce(joined.correlate(CARDS).scalar_subquery(), added)
    # A card that was finished before it was added to them counts in both lines from then.
    finished = func.coalesce(cards.completed_at, added)
    in_scope = period.totals(count_by_day(ctx, period, added, scope.counted))
    done = period.totals(count_by_day(ctx, period, later(finished, added), scope.counted, cards.done))
    chart = BurnUp(
        name=target.name if target else None,
        due=target.due if target else None,
        days=[BurnUpDay(day=day, scope=a, finished=b) for day, a, b in zip(period.days, in_scope, done, strict=True)],
        definition=DEFINITIONS["burn_up"],
    )
    if scope.note:
        chart["note"] = scope.note
    return chart


def _life_of(ctx: Context, target: Target, since: date | None, until: date | None) -> Period:
    usual = period_of(ctx, since, until or target.ended)
    began = usual.day_of(at) if target.card_id and (at := ctx.card(target.card_id).created_at) else target.starts
    return period_of(ctx, since or min(began or usual.first, usual.last), usual.last)
