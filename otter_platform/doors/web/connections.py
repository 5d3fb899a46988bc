"""Connecting an assistant."""

from flask import Blueprint, Response

from otter_platform.accounts import oauth
from otter_platform.doors.web.pages import current_platform, page, reading

routes = Blueprint("connections", __name__)


@routes.get("/connections")
def connections() -> Response:
    settings = current_platform().settings
    with reading() as ctx:
        return page(
            "connections.html",
            ctx.caller,
            connections=ctx.call("list_connections"),
            boards=ctx.call("my_boards"),
            mcp_url=ctx.url("/mcp"),
            base_url=settings.base_url,
            has_oauth=oauth.is_available(settings),
            is_hosted=settings.is_public and oauth.is_available(settings),
        )
