"""The board's columns: the first cards of each list, or those that a filter finds."""

import re
from collections.abc import Iterable
from typing import Any

from pydantic_core import to_jsonable_python

from otter_platform.boards.field_catalog import fields_on
from otter_platform.boards.first_cards import found_by_list
from otter_platform.doors.web.panels import render_slot
from otter_platform.model import limits
from otter_platform.model.card_fields import CardField
from otter_platform.model.query import join_queries, quote_term
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import lists_of

PAGE = 30
_SHOWN = re.compile(r"(\w+):(\d{1,5})", re.ASCII)


def columns_of(ctx: Context, lists: list[dict[str, Any]], query: str, shown: Iterable[str]) -> list[dict[str, Any]]:
    """`lists` are show_board's. `shown` holds `<list id>:<count>` for those that the reader has made longer."""
    counts = {match[1]: int(match[2]) for each in shown if (match := _SHOWN.fullmatch(each))}
    records = {each.id: each for each in lists_of(ctx.conn, ctx.board.id)}
    found = to_jsonable_python(found_by_list(ctx, query, PAGE)) if query else {}
    columns = []
    for each in lists:
        record = records[each["id"]]
        column = {**each, "panels": render_slot(ctx, "list_header", record), "found": each["total"]}
        column["new_card_panels"] = render_slot(ctx, "new_card", record)
        column["menu_panels"] = render_slot(ctx, "list_menu", record)
        count = max(counts.get(each["id"], 0), PAGE)
        if count > PAGE:
            column |= cards_of(ctx, each["id"], query, count=count)
        elif query:
            column |= found.get(each["id"], {"cards": [], "cursor": "", "found": 0})
        columns.append(column)
    _add_totals(ctx, columns, query)
    return columns


def _add_totals(ctx: Context, columns: list[dict[str, Any]], query: str) -> None:
    """As badges. With a filter, they are of the cards that it finds."""
    fields = [each for each in fields_on(ctx).values() if each.totalled]
    sums = {each["name"]: each for each in columns}
    if query:
        is_used = any(field.name in card for field in fields for each in columns for card in each["cards"])
        groups = ctx.call("find_cards", q=query, group_by="list", limit=1)["groups"] if is_used else ()
        sums = {each["name"]: each for each in groups}
    for column in columns:
        amounts = ((each, sums.get(column["name"], {}).get(each.name)) for each in fields)
        column["totals"] = [_total_badge(field, amount) for field, amount in amounts if amount]


def _total_badge(field: CardField, amount: float) -> dict[str, str]:
    icon = field.icon if field.icon and isinstance(field.icon, str) else "estimate"
    return {"text": f"{field.title}: {amount:,} in all", "short": f"{amount:,}", "icon": icon}


def cards_of(ctx: Context, list_id: str, query: str, *, cursor: str = "", count: int = PAGE) -> dict[str, Any]:
    cards: list[dict[str, Any]] = []
    while True:
        limit = min(count - len(cards), limits.PAGE)
        found = ctx.call("find_cards", q=join_queries(quote_term("list", list_id), query), limit=limit, cursor=cursor)
        cards += found["cards"]
        cursor = found.get("cursor", "")
        if not cursor or len(cards) >= count:
            return {"cards": cards, "cursor": cursor, "found": found["total"]}
