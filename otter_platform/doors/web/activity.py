"""A board's activity."""

from flask import Blueprint, Response, request

from otter_platform.doors.web.pages import board_page, reading

routes = Blueprint("activity", __name__)

HISTORY_PAGE = 100


@routes.get("/boards/<board_id>/activity")
def activity(board_id: str) -> Response:
    with reading(board_id) as ctx:
        feed = ctx.call("board_activity", before=request.args.get("before", ""), limit=HISTORY_PAGE)
        return board_page("activity.html", ctx, feed=feed, has_later="before" in request.args)
