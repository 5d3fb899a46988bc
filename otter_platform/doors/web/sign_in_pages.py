"""Signing in and out, the first account, and invitations. With no caller yet, these forms are plain POSTs."""

from flask import Blueprint, Response, request

from otter_platform.accounts import sign_in as accounts
from otter_platform.accounts.addresses import count_connections
from otter_platform.boards.invitations import open_invitation
from otter_platform.doors.requests import current_visit
from otter_platform.doors.web.pages import address, current_caller, current_platform, redirect_to
from otter_platform.doors.web.sign_in_forms import (
    CORRECTABLE,
    form_page,
    next_path,
    sign_in_page,
    signed_in,
    without_cookie,
)
from otter_platform.model.errors import NotFound, NotSignedIn, OtterError
from otter_platform.model.records import Caller
from otter_platform.storage.people import find_person

routes = Blueprint("sign_in", __name__)


@routes.get("/sign-in")
def sign_in_form() -> Response:
    return redirect_to(next_path()) if _caller_if_any() else without_cookie(sign_in_page(next_path()))


@routes.post("/sign-in")
def sign_in() -> Response:
    typed = _typed()
    try:
        token = accounts.sign_in(current_platform(), typed["email"], typed["password"], current_visit().client)
    except CORRECTABLE as error:
        return sign_in_page(next_path(), error)
    return signed_in(token, next_path())


@routes.post("/sign-out")
def sign_out() -> Response:
    if token := current_visit().credentials.cookie:
        accounts.sign_out(current_platform(), token)
    return without_cookie(redirect_to("/sign-in"))


@routes.get("/welcome/<token>")
def welcome_form(token: str, error: OtterError | None = None) -> Response:
    with current_platform().database.read() as conn:
        link = accounts.open_account_link(conn, token)
        person = find_person(conn, link.email) if link.email else None
        is_reset = bool(person and person.verified)
        connections = count_connections(conn, link.email) if person else 0
        was_unverified = bool(person) and not is_reset and accounts.has_password(conn, link.email)
    if link.email and not current_platform().settings.passwords:
        return redirect_to("/sign-in")
    about = {"is_reset": is_reset, "was_unverified": was_unverified, "connections": connections}
    return form_page("welcome.html", None, error, email=link.email, **about)


@routes.post("/welcome/<token>")
def welcome(token: str) -> Response:
    closing = "close_connections" in request.form
    try:
        cookie = accounts.use_account_link(current_platform(), token, **_typed(), closing_connections=closing)
    except CORRECTABLE as error:
        return welcome_form(token, error)
    except NotFound as error:
        return _sent_twice(error)
    return signed_in(cookie, "/")


@routes.get("/join/<token>")
def join_form(token: str, error: OtterError | None = None) -> Response:
    with current_platform().database.read() as conn:
        invitation = open_invitation(conn, token)
    return form_page("join.html", _caller_if_any(), error, invitation=invitation, token=token)


@routes.post("/join/<token>")
def join(token: str) -> Response:
    try:
        cookie, board_id = accounts.join(current_platform(), token, **_typed())
    except CORRECTABLE as error:
        return join_form(token, error)
    except NotFound as error:
        return _sent_twice(error)
    return signed_in(cookie, f"/boards/{board_id}")


def ask_to_sign_in() -> Response:
    """For a browser with no cookie or a stale one. It comes back here afterwards."""
    if request.path == "/" and not current_visit().credentials.cookie:
        return sign_in_page(next_path())
    return without_cookie(redirect_to(address("/sign-in", next=request.full_path.removesuffix("?"))))


def could_sign_in() -> bool:
    """Whether signing in could help. It cannot if the request was refused for a bad token or proxy header."""
    credentials = current_visit().credentials
    return credentials.bearer_token is None and credentials.proxy_claim is None


def _sent_twice(link_is_spent: NotFound) -> Response:
    """If this very form has just spent the link, and its answer was lost, what it holds now signs the person in."""
    typed = _typed()
    try:
        token = accounts.sign_in(current_platform(), typed["email"], typed["password"], current_visit().client)
    except CORRECTABLE:
        raise link_is_spent from None
    return signed_in(token, next_path())


def _caller_if_any() -> Caller | None:
    try:
        return current_caller()
    except NotSignedIn:
        if could_sign_in():
            return None
        raise


def _typed() -> dict[str, str]:
    return {name: request.form.get(name, "") for name in ("email", "name", "password")}
