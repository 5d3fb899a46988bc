"""The top bar's counts alone, for a page to keep them current without reading all of itself again."""

from flask import Blueprint, Response, request

from otter_platform.doors.web.pages import page, reading

routes = Blueprint("top_bar", __name__)


@routes.get("/top-bar")
def counts() -> Response:
    with reading() as ctx:
        return page("top_bar_counts.html", ctx.caller, path=request.args.get("at", "/"))
