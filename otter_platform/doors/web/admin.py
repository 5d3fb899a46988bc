"""The pages for the server's admins."""

from flask import Blueprint, Response

from otter_platform.accounts.mail import mail_is_set_up
from otter_platform.doors.web.pages import current_platform, page, reading

routes = Blueprint("admin", __name__)


@routes.get("/admin/people")
def people() -> Response:
    with reading() as ctx:
        return page(
            "people.html",
            ctx.caller,
            people=ctx.call("list_people"),
            ownerless=ctx.call("list_ownerless_boards"),
            sends_mail=mail_is_set_up(ctx),
            passwords=current_platform().settings.passwords,
        )


@routes.get("/admin/plugins")
def plugins() -> Response:
    with reading() as ctx:
        return page("server_plugins.html", ctx.caller, plugins=ctx.call("server_plugins"))
