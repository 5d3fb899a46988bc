"""The OAuth endpoints that programs call. The one that a person sees is in `consent`."""

from authlib.oauth2 import OAuth2Error
from flask import Blueprint, Flask, Response, request

from otter_platform.accounts.oauth import AUTH_METHODS, GRANT_TYPES, READ, WRITE, clients, resource_of
from otter_platform.accounts.oauth.server import Reply, Request, server_for
from otter_platform.doors.oauth import consent
from otter_platform.doors.requests import current_visit, error_headers
from otter_platform.doors.rest.replies import json_response
from otter_platform.doors.web.pages import current_platform
from otter_platform.host.platform import Platform
from otter_platform.model.errors import BadInput
from otter_platform.operations.dispatcher import as_otter_error

routes = Blueprint("oauth", __name__)
# Allowing every origin is safe, because with * a browser lets no site make these calls with cookies.
_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, MCP-Protocol-Version, *",
    "Access-Control-Max-Age": "7200",
    "Cache-Control": "no-store",
}


def install(app: Flask, _platform: Platform) -> None:
    app.register_blueprint(routes)
    app.register_blueprint(consent.routes)


@routes.get("/.well-known/oauth-protected-resource")
@routes.get("/.well-known/oauth-protected-resource/mcp")
@routes.get("/.well-known/oauth-protected-resource/mcp/all", defaults={"suffix": "/all"})
@routes.get("/.well-known/oauth-protected-resource/mcp/", defaults={"suffix": "/"})
@routes.get("/.well-known/oauth-protected-resource/mcp/all/", defaults={"suffix": "/all/"})
@routes.get("/.well-known/oauth-protected-resource/mcp/research", defaults={"suffix": "/research"})
@routes.get("/.well-known/oauth-protected-resource/mcp/research/", defaults={"suffix": "/research/"})
def protected_resource(suffix: str = "") -> Response:
    settings = current_platform().settings
    return json_response(
        {
            "resource": resource_of(settings) + suffix,
            "resource_name": "Otter Boards",
            "authorization_servers": [settings.base_url],
            "scopes_supported": [READ, WRITE],
            "bearer_methods_supported": ["header"],
        }
    )


@routes.get("/.well-known/oauth-authorization-server")
def authorization_server() -> Response:
    issuer = current_platform().settings.base_url
    return json_response(
        {
            "issuer": issuer,
            "authorization_endpoint": f"{issuer}/oauth/authorize",
            "token_endpoint": f"{issuer}/oauth/token",
            "registration_endpoint": f"{issuer}/oauth/register",
            "revocation_endpoint": f"{issuer}/oauth/revoke",
            "scopes_supported": [READ, WRITE],
            "response_types_supported": ["code"],
            "response_modes_supported": ["query"],
            "grant_types_supported": GRANT_TYPES,
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": AUTH_METHODS,
            "revocation_endpoint_auth_methods_supported": AUTH_METHODS,
            "client_id_metadata_document_supported": current_platform().settings.oauth_client_documents,
            "authorization_response_iss_parameter_supported": True,
        }
    )


@routes.post("/oauth/register")
def register() -> Response:
    return json_response(clients.register(current_platform().database, request.get_data(), current_visit().client), 201)


@routes.post("/oauth/token")
def token() -> Response:
    return _sent(server_for(current_platform()).create_token_response(_posted()))


@routes.post("/oauth/revoke")
def revoke() -> Response:
    return _sent(server_for(current_platform()).create_endpoint_response("revocation", _posted()))


@routes.errorhandler(Exception)
def explain(problem: Exception) -> Response:
    """In OAuth's shape, not the API's."""
    if isinstance(problem, OAuth2Error):
        return json_response(dict(problem.get_body()), problem.status_code)
    error = as_otter_error(problem)
    code = {400: "invalid_request", 500: "server_error"}.get(error.status, "temporarily_unavailable")
    body = {"error": code, "error_description": error.message}
    return json_response(body, error.status, error_headers(error, current_platform().settings))


@routes.after_request
def open_to_all_sites(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _posted() -> Request:
    if request.mimetype != "application/x-www-form-urlencoded" or len(request.get_data()) > clients.METADATA_BYTES:
        raise BadInput("Send a short form, as application/x-www-form-urlencoded.")
    return Request(current_platform(), "POST", request.form, request.headers.get("Authorization"))


def _sent(reply: Reply) -> Response:
    if reply.body.get("error") == "invalid_client":
        # A 401 is what makes Claude register again.
        return json_response(reply.body, 401, {"WWW-Authenticate": 'Basic realm="Otter Boards"'})
    return json_response(reply.body, reply.status, reply.headers)
