"""A board's activity, and its assistants' runs."""

from flask import Blueprint, Response, request

from otter_platform.doors.web.pages import board_page, current_platform, reading
from otter_platform.doors.web.panels import render_slot

routes = Blueprint("activity", __name__)

HISTORY_PAGE = 100
_KINDS = {
    "card.added": "New cards",
    "card.moved,card.ticked": "Moves and ticks",
    "card.edited": "Edits",
    "card.archived,card.restored": "Archiving",
    "list,label": "Lists and labels",
    "member,invitation": "People",
    "board,plugin": "Settings",
}


@routes.get("/boards/<board_id>/activity")
def activity(board_id: str) -> Response:
    with reading(board_id) as ctx:
        asked = {name: request.args.get(name, "") for name in ("run", "person", "type", "since")}
        plugins = [each for each in current_platform().plugins.healthy if each.name in ctx.board.plugins]
        # A run is shown whole, since it is undone whole.
        quiet = [] if asked["run"] else [kind for each in plugins if each.plugin for kind in each.plugin.bookkeeping]
        arguments = asked | {"type": asked["type"] or ",".join(f"-{kind}" for kind in quiet)}
        feed = ctx.call("board_activity", **arguments, before=request.args.get("before", ""), limit=HISTORY_PAGE)
        writing = {each.plugin for each in current_platform().registry if each.writes}
        kinds = _KINDS | {each.name: each.title for each in plugins if each.name in writing}
        return board_page("activity.html", ctx, feed=feed, asked=asked, kinds=kinds, has_later="before" in request.args)


@routes.get("/boards/<board_id>/assistants")
def assistants(board_id: str) -> Response:
    with reading(board_id) as ctx:
        found = ctx.call("list_runs", before=request.args.get("before", ""))
        has_later = "before" in request.args
        panels = "" if has_later else render_slot(ctx, "assistants", ctx.board)
        sponsors = {each.email: each.sponsor_id for each in ctx.members() if each.sponsor_id}
        return board_page("assistants.html", ctx, found=found, panels=panels, sponsors=sponsors, has_later=has_later)
