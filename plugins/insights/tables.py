"""Each chart as a table, for screen readers and for spreadsheets."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from otter_platform.api import VIEWER, Context, File
from otter_plugins.insights.burning_up import BurnUp, whole_burn_up
from otter_plugins.insights.flow import Flow, Since, Until, measure, period_of
from otter_plugins.insights.model import plugin
from otter_plugins.insights.scope import Filter, scope_of

Chart = Literal["throughput", "finished_cards", "cumulative_flow", "time_in_lists", "ageing", "load", "burn_up"]
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[Any]]
    card_ids: Sequence[str] = ()  # one for each row, where the rows are cards


@plugin.operation("GET /api/boards/{board}/flow.csv", role=VIEWER, listed=False)
def flow_csv(
    ctx: Context, chart: Chart = "finished_cards", since: Since = None, until: Until = None, q: Filter = ""
) -> File:
    """All the rows behind one chart of flow_metrics, or behind burn_up, as CSV."""
    if chart == "burn_up":
        table = burn_up_table(whole_burn_up(ctx, q, since, until))
    else:
        table = flow_tables(measure(ctx, period_of(ctx, since, until), scope_of(ctx, q), None))[chart]
    out = io.StringIO()
    # Without the byte order mark Excel reads the local code page, and without quotes it may split at a semicolon.
    out.write("\ufeff")
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in (table.header, *table.rows))
    return File.of(f"{chart.replace('_', '-')}.csv", out.getvalue(), "text/csv")


def flow_tables(flow: Flow) -> dict[str, Table]:
    bands = flow["cumulative_flow"]
    return {
        "throughput": _table(flow["throughput"], week="Week of", finished="Finished"),
        "finished_cards": _table(
            flow["finished_cards"],
            number="Number",
            title="Title",
            finished_on="Finished on",
            lead_time_days="Lead time (days)",
            cycle_time_days="Cycle time (days)",
        ),
        "cumulative_flow": Table(
            ["Day", *(each["name"] for each in bands["lists"]), "Finished"],
            list(zip(bands["days"], *(each["cards"] for each in bands["lists"]), bands["finished"], strict=True)),
        ),
        "time_in_lists": _table(flow["time_in_lists"], list="List", cards="Cards", mean_days="Mean days"),
        "ageing": _table(flow["ageing"], number="Number", title="Title", list="List", age_days="Age (days)"),
        "load": _table(flow["load"], name="Person", open="Open", in_progress="In progress", finished="Finished"),
    }


def burn_up_table(chart: BurnUp) -> Table:
    return _table(chart["days"], day="Day", scope="Scope", finished="Finished")


def _table(items: Sequence[Any], **headings: str) -> Table:
    rows = [[item[name] for name in headings] for item in items]
    return Table(list(headings.values()), rows, [item["id"] for item in items if "id" in item])


def _cell(value: Any) -> Any:
    """People's text stays text in a spreadsheet."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
