"""A board as a table."""

from typing import Any

from flask import Blueprint, Response

from otter_platform.doors.web.pages import board_page, reading
from otter_platform.doors.web.panels import render_slot
from otter_platform.doors.web.results import results
from otter_platform.operations.context import Context

routes = Blueprint("table", __name__)


@routes.get("/boards/<board_id>/table")
def table(board_id: str) -> Response:
    with reading(board_id) as ctx:
        return table_page(ctx)


def table_page(ctx: Context, at: str | None = None, **values: Any) -> Response:
    """`at` is the table's address, when it lies under an open card."""
    found = results(ctx, sort="list", at=at)
    values |= {"path": found.path, "typed": found.typed, "query": found.query, "problem": found.problem}
    panels = render_slot(ctx, "board_toolbar", ctx.board)
    return board_page("table.html", ctx, found=found, toolbar_panels=panels, **values)
