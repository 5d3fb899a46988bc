"""OAuth clients, and open registration (RFC 7591). Being registered gives a client nothing: only consent does."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from hmac import compare_digest
from typing import Annotated, Any
from urllib.parse import urlsplit

from authlib.oauth2.rfc6749 import ClientMixin
from authlib.oauth2.rfc7591 import InvalidClientMetadataError, InvalidRedirectURIError
from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import delete, func, insert, select

from otter_platform.accounts.oauth import AUTH_METHODS, GRANT_TYPES, READ, WRITE, redirects, scope_of
from otter_platform.model import clock, limits
from otter_platform.model.errors import TooOften
from otter_platform.model.ids import new_id, new_token, token_hash
from otter_platform.storage.database import Database
from otter_platform.storage.schema.access import oauth_clients as clients

METADATA_BYTES = 16_000
# Limits on registrations that nobody has consented to: how long they are kept, how many one network address may make
# in an hour, and how many there may be in all.
UNUSED_KEPT, UNUSED_PER_HOUR, UNUSED_IN_ALL = timedelta(days=1), 30, 2_000


@dataclass(frozen=True)
class Client(ClientMixin):
    id: str
    name: str
    redirect_uris: list[str]
    secret_hash: str | None
    created_at: datetime

    @property
    def publisher(self) -> str | None:
        """The host of the client's metadata document. None for a registered client, whose identity nothing confirms."""
        return urlsplit(self.id).hostname

    def get_client_id(self) -> str:
        return self.id

    def get_default_redirect_uri(self) -> Any:
        return self.redirect_uris[0] if len(self.redirect_uris) == 1 else None

    def get_allowed_scope(self, scope: Any) -> str:
        """Scopes that mean nothing here, such as offline_access, are passed over."""
        asked = (scope or "").split()
        return scope_of(read_only=READ in asked and WRITE not in asked)

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return any(redirects.matches(redirect_uri, each) for each in self.redirect_uris)

    def check_client_secret(self, client_secret: str) -> bool:
        return compare_digest(token_hash(client_secret), self.secret_hash or "")

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return (method == "none") == (self.secret_hash is None)

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return grant_type in GRANT_TYPES


class Metadata(BaseModel):
    """What is used of a client's description of itself, whether it was posted or fetched."""

    client_id: str | None = None
    client_name: str | None = None
    redirect_uris: Annotated[list[str], Field(min_length=1, max_length=10)]
    grant_types: list[str] | None = None
    token_endpoint_auth_method: str | None = None
    token_endpoint_auth_methods_supported: list[str] | None = None

    @property
    def name(self) -> str:
        """The client's name, without invisible characters that could reorder the words on the consent page."""
        visible = "".join(each if each.isprintable() else " " for each in self.client_name or "")
        return " ".join(visible.split())[: limits.NAME] or "Assistant"


def read_metadata(text: bytes) -> Metadata:
    if len(text) > METADATA_BYTES:
        raise InvalidClientMetadataError(f"The metadata is over {METADATA_BYTES} bytes.")
    try:
        metadata = Metadata.model_validate_json(text)
    except ValidationError as error:
        problem = error.errors()[0]
        cause = f"{problem['loc'][0]}: {problem['msg']}." if problem["loc"] else "The metadata must be a JSON object."
        raise InvalidClientMetadataError(cause) from None
    if not all(map(redirects.is_allowed, metadata.redirect_uris)):
        raise InvalidRedirectURIError(
            "Each redirect URI must be https, http on loopback, or an app's own scheme, with no user name or fragment."
        )
    if "authorization_code" not in (metadata.grant_types or GRANT_TYPES):
        raise InvalidClientMetadataError("grant_types must include authorization_code.")
    return metadata


def find_client(database: Database, client_id: str) -> Client | None:
    columns = clients.c["id", "name", "redirect_uris", "secret_hash", "created_at"]
    with database.read() as conn:
        row = conn.execute(select(*columns).where(clients.c.id == client_id)).first()
    return Client(*row) if row else None


def register(database: Database, text: bytes, address: str) -> dict[str, Any]:
    metadata, now, source = read_metadata(text), clock.now(), token_hash(address)
    method = metadata.token_endpoint_auth_method or "client_secret_basic"
    if method not in AUTH_METHODS:
        raise InvalidClientMetadataError(f"token_endpoint_auth_method must be one of {', '.join(AUTH_METHODS)}.")
    secret = None if method == "none" else new_token()
    row = {"id": new_id("client"), "name": metadata.name, "redirect_uris": metadata.redirect_uris}
    marks = {"secret_hash": secret and token_hash(secret), "registered_from": source}
    recent = select(func.count()).where(
        clients.c.registered_from == source, clients.c.created_at > now - timedelta(hours=1)
    )
    unused = clients.c.registered_from.is_not(None)
    # At the limit, delete the oldest unused registrations. Refusing new ones would let a flood block all clients.
    oldest = select(clients.c.id).where(unused).order_by(clients.c.created_at.desc()).offset(UNUSED_IN_ALL - 1)
    with database.write() as conn:
        if conn.execute(recent).scalar_one() >= UNUSED_PER_HOUR:
            raise TooOften("Too many clients were registered from this address. Try in an hour.", retry_after=3_600)
        conn.execute(delete(clients).where(unused, clients.c.id.in_(oldest)))
        conn.execute(insert(clients), {**row, **marks, "created_at": now, "expires_at": now + UNUSED_KEPT})
    return {
        "client_id": row["id"],
        "client_id_issued_at": int(now.timestamp()),
        **({"client_secret": secret, "client_secret_expires_at": 0} if secret else {}),
        "client_name": metadata.name,
        "redirect_uris": metadata.redirect_uris,
        "token_endpoint_auth_method": method,
        "grant_types": GRANT_TYPES,
        "response_types": ["code"],
    }
