"""The pages for the server's admins."""

from flask import Blueprint, Response

from otter_platform.doors.web.pages import page, reading

routes = Blueprint("admin", __name__)


@routes.get("/admin/people")
def people() -> Response:
    with reading() as ctx:
        return page("people.html", ctx.caller, people=ctx.call("list_people"))


@routes.get("/admin/plugins")
def plugins() -> Response:
    with reading() as ctx:
        return page("server_plugins.html", ctx.caller, plugins=ctx.call("server_plugins"))
