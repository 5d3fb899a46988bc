"""Where a person answers what their assistants, and plugins, ask."""

from flask import Blueprint, Response

from otter_platform.doors.web.pages import page, reading

routes = Blueprint("approvals", __name__)


@routes.get("/approvals")
def approvals() -> Response:
    with reading() as ctx:
        return page("approvals.html", ctx.caller, approvals=ctx.call("list_approvals"))


@routes.get("/approvals/<approval_id>")
def approval(approval_id: str) -> Response:
    with reading() as ctx:
        shown = ctx.call("show_approval", id=approval_id)
        others = [
            each for each in ctx.call("list_approvals") if each["status"] == "pending" and each["id"] != shown["id"]
        ]
        return page("approval.html", ctx.caller, approval=shown, others=len(others))
