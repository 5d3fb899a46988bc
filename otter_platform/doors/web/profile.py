"""A person's own account, and the way back into it."""

from flask import Blueprint, Response, request

from otter_platform.accounts import recovery
from otter_platform.doors.requests import current_visit
from otter_platform.doors.web.pages import current_caller, current_platform, reading
from otter_platform.doors.web.sign_in_forms import CORRECTABLE, form_page, signed_in
from otter_platform.model.errors import OtterError

routes = Blueprint("profile", __name__)


@routes.get("/profile")
def profile(error: OtterError | None = None) -> Response:
    with reading() as ctx:
        changed = "changed" in request.args
        return form_page("profile.html", ctx.caller, error, profile=ctx.call("show_profile"), changed=changed)


@routes.post("/profile")
def change_password() -> Response:
    caller = current_caller()
    try:
        token = recovery.change_password(
            current_platform(),
            caller,
            current=request.form.get("current", ""),
            new=request.form.get("password", ""),
            client=current_visit().client,
            closing_connections="close_connections" in request.form,
        )
    except CORRECTABLE as error:
        return profile(error)
    return signed_in(token, "/profile?changed=password")


@routes.get("/verify/<token>")
def verify(token: str) -> Response:
    return form_page("verify.html", current_caller(), None, token=token)


@routes.get("/forgot-password")
def forgot_form(error: OtterError | None = None) -> Response:
    recovery.check_can_mail_links(current_platform())
    return form_page("forgot_password.html", None, error, sent=False)


@routes.post("/forgot-password")
def forgot() -> Response:
    try:
        recovery.forgot_password(current_platform(), request.form.get("email", ""), current_visit().client)
    except CORRECTABLE as error:
        return forgot_form(error)
    return form_page("forgot_password.html", None, None, sent=True)
