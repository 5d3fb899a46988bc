"""A board as a table: the columns that its address names, in groups if it asks for those, with totals."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, Response

from otter_platform.boards.field_catalog import card_fields
from otter_platform.boards.grouped_cards import grouped_cards
from otter_platform.doors.web.pages import board_page, reading
from otter_platform.doors.web.panels import render_slot
from otter_platform.doors.web.results import results
from otter_platform.doors.web.view_address import view_address
from otter_platform.model.card_fields import CardField
from otter_platform.operations.context import Context

routes = Blueprint("table", __name__)

Column = str | CardField
CORE_COLUMNS = ("list", "label", "assignee", "due")
ROWS_OF_A_GROUP = 20


@routes.get("/boards/<board_id>/table")
def table(board_id: str) -> Response:
    with reading(board_id) as ctx:
        return table_page(ctx)


def table_page(ctx: Context, at: str | None = None, **values: Any) -> Response:
    """`at` is the table's address, when it lies under an open card."""
    found, here = results(ctx, sort="list", at=at), view_address(ctx)
    columns = _columns(ctx, here.query.get("columns", ""))
    if group_by := here.query.get("group_by"):
        page = int(text) if (text := here.query.get("page", "")).isdecimal() and len(text) < 7 else 1
        part: dict[str, Any] = {"page": page, "only": here.query.get("group"), "limit": ROWS_OF_A_GROUP}
        values["grouped"] = grouped_cards(ctx, found.query, group_by, sort=found.sort, **part)
    values |= {"path": found.path, "typed": found.typed, "query": found.query, "problem": found.problem}
    values |= {"here": here, "chosen": columns, "sums": _sums(ctx, found.query, columns), "described": _described}
    panels = render_slot(ctx, "board_toolbar", ctx.board)
    return board_page("table.html", ctx, found=found, toolbar_panels=panels, **values)


def _columns(ctx: Context, names: str) -> list[Column]:
    """By default the core's, and the fields in use. An unknown name, as of a removed field, is left out."""
    known: dict[str, Column] = {name: name for name in CORE_COLUMNS}
    known |= {each.name: each for each in card_fields(ctx, in_use=not names)}
    return [known[name] for name in dict.fromkeys(names.split(",") if names else known) if name in known]


def _sums(ctx: Context, q: str, columns: Sequence[Column]) -> dict[str, Any]:
    """Over all pages, in the shape of a card's values. Each card is in one list, so the lists' totals add up."""
    totalled = [each for each in columns if isinstance(each, CardField) and each.totalled]
    lists = ctx.call("find_cards", q=q, group_by="list", limit=1)["groups"] if totalled else []
    sums: dict[str, Any] = {}
    for field in totalled:
        amount = field.plain(round(float(sum(field.value_in(each) or 0 for each in lists)), 9))
        sums[field.within or field.name] = (
            sums.get(field.within, {}) | {field.title: amount} if field.within else amount
        )
    return sums


def _described(field: CardField) -> dict[str, Any]:
    """What cells.js needs to offer a field's options."""
    options = reversed(field.options) if field.highest_first else field.options
    offered = [{"name": each.name, "label": each.label or each.name} for each in options if not each.closed]
    return {"title": field.title, "key": field.key, "within": field.within, "kind": field.kind, "options": offered}
