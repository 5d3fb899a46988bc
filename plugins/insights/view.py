"""The Insights page, and the forecast on a parent card."""

import re
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any, Final
from urllib.parse import urlencode

from otter_platform.api import BadInput, Card, Context, card_search, quote_term
from otter_plugins.insights.burning_up import burn_up
from otter_plugins.insights.charts import Axes, stacked
from otter_plugins.insights.definitions import DEFINITIONS
from otter_plugins.insights.flow import Flow, measure, period_of
from otter_plugins.insights.forecasting import MOST_CARDS, forecast, in_percent
from otter_plugins.insights.marks import LIKELY_LATE, late_cycle
from otter_plugins.insights.model import plugin
from otter_plugins.insights.scope import scope_of
from otter_plugins.insights.tables import burn_up_table, flow_tables
from otter_plugins.insights.targets import cycles, target_of

MOST_POINTS = 300
MOST_BARS = 15
_TIMES: Final = ("cycle_time_days", "lead_time_days")
PERIODS = {"2 weeks": 14, "4 weeks": 28, "13 weeks": 91, "Year": 364}


@plugin.panel("board_view", "insights.html", title="Insights", icon="chart")
def insights(ctx: Context, query: Mapping[str, str]) -> dict[str, Any]:
    asked = {name: query[name] for name in ("q", "since", "until", "cards", "by") if query.get(name)}

    def address(path: str = f"/boards/{ctx.board.id}/views/insights", **changes: Any) -> str:
        return f"{path}?{urlencode({name: value for name, value in (asked | changes).items() if value})}"

    page = {
        "asked": asked,
        "address": address,
        "periods": {name: ctx.board.today - timedelta(days=days - 1) for name, days in PERIODS.items()},
        "cycles": {each.name: quote_term("cycle", each.name) for each in cycles(ctx)[-12:]},
    }
    try:
        return page | _figures(ctx, asked)
    except BadInput as error:
        return page | {"problem": error.message}  # the form stays, so that it can be put right


@plugin.panel("card_sidebar", "card_forecast.html", title="Forecast", icon="chart")
def card_forecast(ctx: Context, card: Card) -> dict[str, Any] | None:
    """A parent's forecast, and a warning on the cards of a late cycle. A board with little history has neither."""
    if card.done or card.archived or plugin.name not in ctx.board.follows:
        return None
    q, found = f"parent:{card.number}", None
    if "subcards" in ctx.board.plugins and card_search(ctx, "children:open").fits(card.id):
        found = forecast(ctx, q=q)
    cycle = late_cycle(ctx, ctx.board)
    shown = {
        "forecast": found if found and found["track_record"] else None,
        "cycle": cycle if cycle and card_search(ctx, "cycle:current").fits(card.id) else None,
    }
    return {**shown, "q": q, "in_percent": in_percent, "likely_late": LIKELY_LATE} if any(shown.values()) else None


def _figures(ctx: Context, asked: Mapping[str, str]) -> dict[str, Any]:
    q, since, until = asked.get("q", ""), _day(asked, "since"), _day(asked, "until")
    target = target_of(ctx, q)
    flow = measure(ctx, period_of(ctx, since, until), scope_of(ctx, target.q if target else q), MOST_POINTS)
    cards = _count(asked)
    figures = {
        "flow": flow,
        "tables": flow_tables(flow),
        "definitions": DEFINITIONS,
        "forecast": forecast(ctx, cards, "" if cards else q, _day(asked, "by")),
        "in_percent": in_percent,
        "likely_late": LIKELY_LATE,
        "most_bars": MOST_BARS,
        **_axes(flow),
    }
    if target:
        chart = figures["burn_up"] = burn_up(ctx, q, since, until)
        first, last = chart["days"][0]["day"], chart["days"][-1]["day"]
        figures["tables"]["burn_up"] = burn_up_table(chart)
        scopes = (each["scope"] for each in chart["days"])
        figures["burn_up_axes"] = Axes.fitting(first, max(last, target.due or last), scopes)
    return figures


def _axes(flow: Flow) -> dict[str, Any]:
    first, last, bands = flow["since"], flow["until"], flow["cumulative_flow"]
    # What was finished before the period would only lift the whole chart.
    earlier = min(bands["finished"])
    edges = stacked([*(each["cards"] for each in bands["lists"]), [count - earlier for count in bands["finished"]]])
    weeks = flow["throughput"]
    return {
        "week_axes": Axes.fitting(weeks[0]["week"], weeks[-1]["week"], (each["finished"] for each in weeks)),
        "time_axes": {
            name: Axes.fitting(
                first, last, [flow[name]["p85"], *(each[name] for each in flow["finished_cards"])], whole=False
            )
            for name in _TIMES
        },
        "edges": edges,
        "finished_earlier": earlier,
        "band_axes": Axes.fitting(first, last, edges[0]),
    }


def _day(asked: Mapping[str, str], name: str) -> date | None:
    try:
        return date.fromisoformat(asked[name]) if name in asked else None
    except ValueError:
        raise BadInput(f"{name}: must be a day written YYYY-MM-DD, such as 2027-03-12.", field=name) from None


def _count(asked: Mapping[str, str]) -> int | None:
    if "cards" not in asked:
        return None
    if not (re.fullmatch(r"[0-9]{1,7}", asked["cards"]) and 1 <= int(asked["cards"]) <= MOST_CARDS):
        raise BadInput(f"cards: must be a whole number from 1 to {MOST_CARDS:,}.", field="cards")
    return int(asked["cards"])
