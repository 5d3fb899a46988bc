"""The pages that are about no one board."""

from flask import Blueprint, Response

from otter_platform.doors.web.pages import page, reading

routes = Blueprint("home", __name__)


@routes.get("/")
def boards() -> Response:
    with reading() as ctx:
        return page(
            "home.html", ctx.caller, boards=ctx.call("my_boards"), archived=ctx.call("my_boards", archived=True)
        )
