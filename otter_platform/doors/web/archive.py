"""A board's archive."""

from flask import Blueprint, Response

from otter_platform.doors.web.pages import board_page, reading
from otter_platform.doors.web.results import results
from otter_platform.model.text import fold

routes = Blueprint("archive", __name__)


@routes.get("/boards/<board_id>/archive")
def archive(board_id: str) -> Response:
    with reading(board_id) as ctx:
        # Archiving is a change, so what was put away last comes first.
        found = results(ctx, sort="-updated", within="is:archived")
        lists = [each for each in ctx.call("list_lists") if each["archived"]]
        words = fold(found.query).split()
        fitting = [each for each in lists if all(word in fold(each["name"]) for word in words)]
        return board_page("archive.html", ctx, found=found, archived_lists=lists, fitting_lists=fitting)
