"""The planning page: the unplanned cards beside the open cycles, and the results of the closed ones."""

from collections.abc import Mapping
from datetime import timedelta
from functools import partial
from typing import Any

from otter_platform.api import Context, join_queries, name_key, quote_term
from otter_plugins.cycles.closing import next_name
from otter_plugins.cycles.model import cycles_of, plugin
from otter_plugins.cycles.progress import cycle_view, cycle_views

PAGE = 30
MOST_CARDS = 990  # in a column
OPEN_SHOWN = 4
CLOSED_SHOWN = 24


@plugin.panel("board_layout", "planning.html", title="Cycles", icon="cycle")
def planning(ctx: Context, query: Mapping[str, str]) -> dict[str, Any]:
    cycles, today = cycles_of(ctx.db, ctx.board), ctx.board.today
    still_open = [each for each in cycles if not each.closed_at]
    shown = still_open[: min(_count(query, "cycles", OPEN_SHOWN), 100)]

    def column(key: str, terms: str) -> dict[str, Any]:
        limit, sort = _count(query, key, PAGE), query.get("sort") or "priority"
        found = ctx.call("find_cards", q=join_queries(terms, query["q"]), sort=sort, limit=limit)
        return {
            "key": key,
            **found,
            "longer": {key: limit + PAGE} if "cursor" in found and limit < MOST_CARDS else None,
        }

    last = max((each for each in cycles if each.ends), key=lambda each: each.ends or today, default=None)
    starts = max(today, last.ends + timedelta(days=1)) if last and last.ends else today
    name = next_name(cycles[-1].name if cycles else "Cycle 0", {name_key(each.name) for each in cycles})
    return {
        "backlog": column("unplanned", "is:unplanned"),
        "open": [(cycle_view(ctx, each), column(each.id, f"cycle:{each.id}")) for each in shown],
        "unshown": len(still_open) - len(shown),
        "closed": cycle_views(ctx, [each for each in reversed(cycles) if each.closed_at][:CLOSED_SHOWN]),
        "new": {"name": name, "starts": starts, "ends": starts + timedelta(days=13), "repeats": True},
        "was_in": partial(quote_term, "was_in"),
        "fill_from": join_queries("is:ready -kind:triage", query["q"]),
    }


def _count(query: Mapping[str, str], name: str, usual: int) -> int:
    text = query.get(name, "")
    return max(usual, min(int(text), MOST_CARDS)) if text.isdecimal() and len(text) < 6 else usual
