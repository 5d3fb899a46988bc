"""A board's archive."""

from flask import Blueprint, Response, request

from otter_platform.doors.web.pages import board_page, reading

routes = Blueprint("archive", __name__)


@routes.get("/boards/<board_id>/archive")
def archive(board_id: str) -> Response:
    with reading(board_id) as ctx:
        found = ctx.call("find_cards", q="is:archived", limit=100, cursor=request.args.get("cursor", ""))
        lists = [each for each in ctx.call("list_lists") if each["archived"]]
        return board_page("archive.html", ctx, found=found, archived_lists=lists)
