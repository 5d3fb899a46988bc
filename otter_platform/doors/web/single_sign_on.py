"""The trip to another site to sign in, and back. What must last meanwhile is in a cookie, so any worker will do."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import urlsplit

from flask import Blueprint, Response, request
from pydantic import BaseModel

from otter_platform.accounts.single_sign_on import failures_explained, method_named, sign_in_as
from otter_platform.doors.web.pages import address, current_platform, redirect_to
from otter_platform.doors.web.sign_in_forms import cookie_marks, local_path, next_path, sign_in_page, signed_in
from otter_platform.model.errors import BadInput, OtterError
from otter_platform.model.ids import new_token, token_hash
from otter_platform.model.sign_in_methods import SignInAttempt

routes = Blueprint("single_sign_on", __name__)

TRIP_SECONDS = 900
LONGEST_PATH = 2_500  # a cookie holds 4 KB
OPEN_TRIPS = 3  # one for each tab, but not so many that a proxy refuses the headers
_COOKIE = "otter_trip_"


class _Trip(BaseModel):
    method: str
    state: str
    kept: dict[str, str]
    going_to: str


# This is a GET from a link, because after a form the form-action policy would block the redirect to the provider.
@routes.get("/sign-in/<name>")
def begin(name: str) -> Response:
    platform, going_to = current_platform(), next_path()
    method = method_named(platform, name)
    if request.host.lower() != urlsplit(platform.settings.base_url).netloc and "moved" not in request.args:
        # The browser comes back to the base URL, and would not bring a cookie that was set under another name.
        return redirect_to(address(f"{platform.settings.base_url}/sign-in/{name}", next=going_to, moved="1"))
    attempt = SignInAttempt(_callback_url(name), new_token())
    try:
        with failures_explained(method):
            response = redirect_to(method.begin(attempt))
    except OtterError as error:
        return sign_in_page(going_to, error)
    for older in [each for each in request.cookies if each.startswith(_COOKIE)][: 1 - OPEN_TRIPS]:
        response.delete_cookie(older, path="/sign-in", **cookie_marks())
    going_to = going_to if len(going_to) <= LONGEST_PATH else "/"
    trip = _Trip(method=name, state=attempt.state, kept=attempt.kept, going_to=going_to)
    value = urlsafe_b64encode(trip.model_dump_json().encode()).decode()
    response.set_cookie(_cookie_for(trip.state), value, max_age=TRIP_SECONDS, path="/sign-in", **cookie_marks())
    return response


@routes.get("/sign-in/<name>/callback")
def finish(name: str) -> Response:
    platform, state = current_platform(), request.args.get("state", "")
    method = method_named(platform, name)
    trip = _trip_of_this_browser(name, state)
    if trip is None:
        return sign_in_page("/", BadInput("That sign-in took too long, or began in another browser. Try again."))
    going_to = local_path(trip.going_to)
    try:
        with failures_explained(method):
            identity = method.finish(SignInAttempt(_callback_url(name), state, trip.kept), request.args.to_dict())
        response = signed_in(*sign_in_as(platform, identity, going_to))
    except OtterError as error:
        response = sign_in_page("/" if error.status == 404 else going_to, error)
    response.delete_cookie(_cookie_for(state), path="/sign-in", **cookie_marks())
    return response


def _trip_of_this_browser(method: str, state: str) -> _Trip | None:
    try:
        trip = _Trip.model_validate_json(urlsafe_b64decode(request.cookies.get(_cookie_for(state), "")))
    except ValueError:
        return None
    return trip if (trip.method, token_hash(trip.state)) == (method, token_hash(state)) else None


def _callback_url(name: str) -> str:
    return f"{current_platform().settings.base_url}/sign-in/{name}/callback"


def _cookie_for(state: str) -> str:
    return _COOKIE + token_hash(state)[:12]
