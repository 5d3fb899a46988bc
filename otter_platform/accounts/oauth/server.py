"""Authlib's authorization server on our tables, held to OAuth 2.1: S256 from every client, `resource` and `iss`."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from authlib.oauth2 import OAuth2Error
from authlib.oauth2.rfc6749 import (
    AuthorizationCodeGrant,
    AuthorizationServer,
    InvalidRequestError,
    OAuth2Request,
    RefreshTokenGrant,
)
from authlib.oauth2.rfc6749.requests import BasicOAuth2Payload
from authlib.oauth2.rfc7009 import RevocationEndpoint
from authlib.oauth2.rfc7636 import CodeChallenge
from authlib.oauth2.rfc9207 import IssuerParameter
from werkzeug.datastructures import MultiDict

from otter_platform.accounts.oauth import AUTH_METHODS, grants, is_available, resource_of
from otter_platform.accounts.oauth.clients import find_client
from otter_platform.accounts.oauth.grants import Grant
from otter_platform.host.platform import Platform


class Reply(NamedTuple):
    status: int
    body: Any
    headers: dict[str, str]


class InvalidTargetError(OAuth2Error):
    error = "invalid_target"


class Request(OAuth2Request):
    """Its parameters are from one place only: the query when authorizing, and otherwise the body."""

    def __init__(
        self, platform: Platform, method: str, parameters: MultiDict[str, str], authorization: str | None = None
    ) -> None:
        if not is_available(platform.settings):
            raise InvalidRequestError("OAuth needs HTTPS. The operator must set OTTER_BASE_URL to an https address.")
        if any(len(values) > 1 for name, values in parameters.lists() if name != "resource"):
            raise InvalidRequestError("A parameter is given twice.")
        if not all(value.isprintable() for value in parameters.values()):
            raise InvalidRequestError("A parameter holds a control character.")
        # Behind a proxy the request's own address is plain HTTP, which Authlib would refuse.
        super().__init__(method, platform.settings.base_url, headers={"Authorization": authorization or ""})
        self.platform = platform
        self.resources = parameters.getlist("resource")
        self._given = {name: value for name, value in parameters.items() if value}
        self.payload = BasicOAuth2Payload(self._given)

    @property
    def form(self) -> Any:
        return self._given

    def check_resource(self, redirect_uri: str | None = None) -> None:
        ours = resource_of(self.platform.settings)
        spellings = ("", self.platform.settings.base_url, ours, f"{ours}/all", f"{ours}/research")
        if any(each.lower().rstrip("/") not in spellings for each in self.resources):
            raise InvalidTargetError(f"Tokens from here are only for the resource {ours}.", redirect_uri=redirect_uri)


def server_for(platform: Platform) -> Any:
    """Each of its `create_*_response` methods gives a Reply."""
    return _Server(platform)


class _Server(AuthorizationServer):
    def __init__(self, platform: Platform) -> None:
        super().__init__()
        self.platform = platform
        self.register_grant(_CodeGrant, [_S256Always()])
        self.register_grant(_RefreshGrant)
        self.register_endpoint(_Revocation)
        self.register_extension(_Issuer(platform.settings.base_url))
        self.register_token_generator("default", cast(Any, self._exchange))

    def query_client(self, client_id: str) -> Any:
        # The id in a Basic header has passed no check yet.
        return find_client(self.platform.database, client_id) if client_id.isprintable() else None

    def create_oauth2_request(self, request: Any) -> Any:
        return request

    def handle_response(self, status: Any, body: Any, headers: Any) -> Reply:
        return Reply(status, body, dict(headers))

    def save_token(self, token: Any, request: Any) -> None:
        """Do nothing. The tokens were stored in the transaction that used up the code or the refresh token."""

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        """Do nothing, because nothing listens to Authlib's signals."""

    def _exchange(self, *, user: Grant, request: Request, **_rest: Any) -> Mapping[str, Any]:
        request.check_resource()
        return grants.exchange(self.platform, user)


class _CodeGrant(AuthorizationCodeGrant):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS
    request: Request

    def validate_authorization_request(self) -> str:
        redirect_uri: str = super().validate_authorization_request()
        self.request.check_resource(redirect_uri)
        return redirect_uri

    def save_authorization_code(self, code: str, request: Any) -> None:
        challenge = request.form["code_challenge"]
        grants.begin(request.platform, request.user, request.client, code, str(self.redirect_uri), challenge)

    def query_authorization_code(self, code: str, client: Any) -> Any:
        """Find the code's grant, even if the code was used. Reuse ends the grant, but only with the right verifier."""
        grant = grants.by_code(self.request.platform, code)
        if grant is None or not grant.check_client(client):
            return None
        # OAuth 2.1 makes redirect_uri optional here, because the PKCE verifier gives the same protection.
        self.request.form.setdefault("redirect_uri", grant.redirect_uri)
        return grant

    def authenticate_user(self, authorization_code: Any) -> Any:
        return authorization_code

    def delete_authorization_code(self, authorization_code: Any) -> None:
        """Do nothing, because `grants.exchange` has already marked the code as used."""


class _RefreshGrant(RefreshTokenGrant):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS
    request: Request

    def authenticate_refresh_token(self, refresh_token: str) -> Any:
        # The scope is the person's choice. Clients repeat what they first asked for, which may have been more.
        self.request.form.pop("scope", None)
        return grants.by_refresh_token(self.request.platform, refresh_token)

    def authenticate_user(self, refresh_token: Any) -> Any:
        return refresh_token

    def revoke_old_credential(self, refresh_token: Any) -> None:
        """Do nothing, because `grants.exchange` has already marked the refresh token as used."""


class _Revocation(RevocationEndpoint):
    """Either kind of token closes the whole connection."""

    CLIENT_AUTH_METHODS = AUTH_METHODS

    def query_token(self, token_string: str, token_type_hint: Any) -> Any:
        find = grants.by_refresh_token if token_type_hint == "refresh_token" else grants.by_access_token
        return find(self.server.platform, token_string)

    def revoke_token(self, token: Any, request: Any) -> None:
        grants.end(request.platform.database, token)


class _S256Always(CodeChallenge):
    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]  # noqa: RUF012

    def is_code_challenge_required(self, request: Any) -> bool:
        return True


class _Issuer(IssuerParameter):
    def __init__(self, issuer: str) -> None:
        self._issuer = issuer

    def get_issuer(self) -> str:
        return self._issuer
