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


@routes.get("/admin/people")
def people() -> Response:
    with reading() as ctx:
        return page("people.html", ctx.caller, people=ctx.call("list_people"))


@routes.get("/admin/plugins")
def plugins() -> Response:
    with reading() as ctx:
        return page("server_plugins.html", ctx.caller, plugins=ctx.call("server_plugins"))
