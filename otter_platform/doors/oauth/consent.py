"""The consent page. Nothing about a client is looked up or fetched until a person is signed in."""

from typing import Any

from authlib.oauth2 import OAuth2Error
from flask import Blueprint, Response, request

from otter_platform.accounts.oauth import WRITE, documents
from otter_platform.accounts.oauth.grants import Consent
from otter_platform.accounts.oauth.redirects import destination
from otter_platform.accounts.oauth.server import Request, server_for
from otter_platform.doors.web.pages import current_caller, current_platform, page, reading, redirect_to
from otter_platform.model.errors import BadInput, Forbidden
from otter_platform.model.records import Caller

routes = Blueprint("consent", __name__)


@routes.get("/oauth/authorize")
def ask() -> Response:
    caller, grant = _checked()
    with reading() as ctx:
        boards = ctx.call("my_boards")
    # Without a caller, the page loads no script, and so none of a plugin's.
    response = page(
        "consent.html",
        None,
        person=caller.person,
        client=grant.request.client,
        redirect_uri=grant.redirect_uri,
        destination=destination(grant.redirect_uri),
        may_write=_may_write(grant),
        boards=boards,
    )
    # Drop form-action: browsers apply it to every redirect after a form, and the client's callback may redirect
    # anywhere.
    policy = response.headers["Content-Security-Policy"].split("; ")
    response.headers["Content-Security-Policy"] = "; ".join(each for each in policy if "form-action" not in each)
    return response


@routes.post("/oauth/authorize")
def answer() -> Response:
    """The request is still in the query, and the person's choices are in the form."""
    caller, grant = _checked()
    choices = {name: request.form[name] for name in ("name", "board", "idle_minutes") if request.form.get(name)}
    read_only = request.form.get("access") != "write" or not _may_write(grant)
    consent = Consent(caller, {"name": grant.request.client.name, **choices, "read_only": read_only})
    allowed = request.form.get("decision") == "allow"
    reply = grant.server.create_authorization_response(grant.request, consent if allowed else None, grant)
    return redirect_to(reply.headers["Location"])


@routes.errorhandler(OAuth2Error)
def explain(error: OAuth2Error) -> Response:
    """Show the error with a link back to the client.

    It does not redirect, because anyone can register an address and could then use us to send people there.
    """
    back = None
    if error.redirect_uri:
        location = server_for(current_platform()).handle_error_response(None, error).headers["Location"]
        back = {"href": location, "destination": destination(error.redirect_uri)}
    return page("consent_refused.html", None, status=400, problem=error, back=back)


def _checked() -> tuple[Caller, Any]:
    platform, caller = current_platform(), current_caller()
    if not caller.in_person:
        raise Forbidden("Only a person signed in to the browser can connect an assistant. A token cannot.")
    asked = Request(platform, request.method, request.args)
    client_id = request.args.get("client_id", "")
    if documents.is_address(client_id) and not platform.settings.oauth_client_documents:
        raise BadInput("This server takes only clients that register. Remove it in the assistant, and add it again.")
    # Do not fetch the client's document again on POST: the person is approving the version that they were shown.
    if documents.is_address(client_id) and request.method != "POST":
        documents.load(platform, client_id)
    return caller, server_for(platform).get_consent_grant(asked, end_user=caller)


def _may_write(grant: Any) -> bool:
    return WRITE in grant.request.scope.split()
