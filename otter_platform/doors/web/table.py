"""A board as a table."""

from flask import Blueprint, Response

from otter_platform.doors.web.pages import board_page, reading
from otter_platform.doors.web.panels import render_slot
from otter_platform.doors.web.results import results

routes = Blueprint("table", __name__)


@routes.get("/boards/<board_id>/table")
def table(board_id: str) -> Response:
    with reading(board_id) as ctx:
        found = results(ctx, sort="list")
        filtering = {"typed": found.typed, "query": found.query, "problem": found.problem}
        panels = render_slot(ctx, "board_toolbar", ctx.board)
        return board_page("table.html", ctx, found=found, toolbar_panels=panels, **filtering)
