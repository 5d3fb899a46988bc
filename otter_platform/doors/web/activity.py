"""A board's activity, and its assistants' runs."""

from flask import Blueprint, Response, request

from otter_platform.doors.web.pages import board_page, reading
from otter_platform.doors.web.panels import render_slot

routes = Blueprint("activity", __name__)

HISTORY_PAGE = 100


@routes.get("/boards/<board_id>/activity")
def activity(board_id: str) -> Response:
    with reading(board_id) as ctx:
        run = request.args.get("run", "")
        feed = ctx.call("board_activity", run=run, before=request.args.get("before", ""), limit=HISTORY_PAGE)
        return board_page("activity.html", ctx, feed=feed, run=run, has_later="before" in request.args)


@routes.get("/boards/<board_id>/assistants")
def assistants(board_id: str) -> Response:
    with reading(board_id) as ctx:
        found = ctx.call("list_runs", before=request.args.get("before", ""))
        has_later = "before" in request.args
        panels = "" if has_later else render_slot(ctx, "assistants", ctx.board)
        sponsors = {each.email: each.sponsor_id for each in ctx.members() if each.sponsor_id}
        return board_page("assistants.html", ctx, found=found, panels=panels, sponsors=sponsors, has_later=has_later)
