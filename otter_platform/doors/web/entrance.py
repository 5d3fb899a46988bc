"""Signing in and out, the first account, and invitations. With no caller yet, these forms are plain POSTs."""

import re
from typing import Any

from flask import Blueprint, Response, request

from otter_platform.accounts import sign_in as accounts
from otter_platform.boards.invitations import open_invitation
from otter_platform.doors.requests import COOKIE, current_visit, error_headers
from otter_platform.doors.web.pages import address, current_caller, current_platform, page, redirect_to
from otter_platform.kernel.errors import BadInput, Conflict, NotSignedIn, OtterError, TooOften
from otter_platform.kernel.records import Caller

routes = Blueprint("entrance", __name__)

# Browsers read //host and /\host as another site, and drop tabs and line breaks before they look.
_LOCAL_PATH = re.compile(r"/(?!/)[!-\[\]-~]*")
_CORRECTABLE = (BadInput, Conflict, NotSignedIn, TooOften)


@routes.get("/sign-in")
def sign_in_form() -> Response:
    return redirect_to(_next_path()) if _caller_if_any() else _without_cookie(_sign_in_page())


@routes.post("/sign-in")
def sign_in() -> Response:
    typed = _typed()
    try:
        token = accounts.sign_in(current_platform(), typed["email"], typed["password"], current_visit().client)
    except _CORRECTABLE as error:
        return _sign_in_page(error)
    return _signed_in(token, _next_path())


@routes.post("/sign-out")
def sign_out() -> Response:
    if token := current_visit().credentials.cookie:
        accounts.sign_out(current_platform(), token)
    return _without_cookie(redirect_to("/sign-in"))


@routes.get("/welcome/<token>")
def welcome_form(token: str, error: OtterError | None = None) -> Response:
    with current_platform().database.read() as conn:
        link = accounts.open_account_link(conn, token)
    return _form("welcome.html", None, error, email=link.email)


@routes.post("/welcome/<token>")
def welcome(token: str) -> Response:
    try:
        return _signed_in(accounts.use_account_link(current_platform(), token, **_typed()), "/")
    except _CORRECTABLE as error:
        return welcome_form(token, error)


@routes.get("/join/<token>")
def join_form(token: str, error: OtterError | None = None) -> Response:
    with current_platform().database.read() as conn:
        invitation = open_invitation(conn, token)
    return _form("join.html", _caller_if_any(), error, invitation=invitation, token=token)


@routes.post("/join/<token>")
def join(token: str) -> Response:
    try:
        cookie, board_id = accounts.join(current_platform(), token, **_typed())
    except _CORRECTABLE as error:
        return join_form(token, error)
    return _signed_in(cookie, f"/boards/{board_id}")


def ask_to_sign_in() -> Response:
    """For a browser with no cookie or a stale one. It comes back here afterwards."""
    if request.path == "/" and not current_visit().credentials.cookie:
        return _sign_in_page()
    return _without_cookie(redirect_to(address("/sign-in", next=request.full_path.removesuffix("?"))))


def could_sign_in() -> bool:
    """A bad token or proxy header is not cured by a password."""
    credentials = current_visit().credentials
    return credentials.bearer_token is None and credentials.proxy_claim is None


def _caller_if_any() -> Caller | None:
    try:
        return current_caller()
    except NotSignedIn:
        if could_sign_in():
            return None
        raise


def _sign_in_page(error: OtterError | None = None) -> Response:
    with current_platform().database.read() as conn:
        is_new = not accounts.has_admin(conn)
    return _form("sign_in.html", None, error, next=_next_path(), is_new=is_new)


def _form(template: str, caller: Caller | None, error: OtterError | None, **values: Any) -> Response:
    typed = {name: request.form.get(name, "") for name in ("email", "name")}
    response = page(template, caller, status=error.status if error else 200, error=error, typed=typed, **values)
    if error:
        response.headers.update(error_headers(error, current_platform().settings))
    return response


def _typed() -> dict[str, str]:
    return {name: request.form.get(name, "") for name in ("email", "name", "password")}


def _next_path() -> str:
    wanted = request.values.get("next", "")
    return wanted if _LOCAL_PATH.fullmatch(wanted) else "/"


def _signed_in(token: str, path: str) -> Response:
    response = redirect_to(path)
    response.set_cookie(COOKIE, token, max_age=accounts.SIGN_IN_LIFETIME, **_cookie_marks())
    return response


def _without_cookie(response: Response) -> Response:
    if current_visit().credentials.cookie:
        response.delete_cookie(COOKIE, **_cookie_marks())
    return response


def _cookie_marks() -> dict[str, Any]:
    return {"httponly": True, "samesite": "Lax", "secure": current_platform().settings.base_url.startswith("https:")}
