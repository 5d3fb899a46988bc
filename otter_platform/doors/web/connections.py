"""Connecting an assistant."""

from flask import Blueprint, Response

from otter_platform.doors.web.pages import page, reading

routes = Blueprint("connections", __name__)


@routes.get("/connections")
def connections() -> Response:
    with reading() as ctx:
        return page(
            "connections.html",
            ctx.caller,
            connections=ctx.call("list_connections"),
            boards=ctx.call("my_boards"),
            mcp_url=ctx.url("/mcp"),
        )
