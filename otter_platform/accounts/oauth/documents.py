"""Client ID metadata documents: a client's id is an https address, at which it describes itself."""

import threading
from datetime import timedelta
from urllib.parse import urlsplit

from authlib.oauth2 import OAuth2Error

from otter_platform.accounts.oauth import redirects
from otter_platform.accounts.oauth.clients import METADATA_BYTES, UNUSED_KEPT, Metadata, find_client, read_metadata
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.model.errors import BadInput, Unavailable
from otter_platform.operations.outbound import FetchRefused, HttpClient
from otter_platform.storage.schema.access import oauth_clients as clients

SECONDS = 5.0
FRESH_FOR = timedelta(minutes=10)
_WITHDRAWN = (404, 410)
# A fetch occupies a request thread, so only a few may run at once, and further ones are refused instead of queued.
AT_ONCE = 2
_fetches = threading.BoundedSemaphore(AT_ONCE)


def is_address(client_id: str) -> bool:
    return "://" in client_id


def load(platform: Platform, url: str) -> None:
    """Fetch and store the client's document, unless a recent copy is stored. Call it only for a signed-in person."""
    known, now = find_client(platform.database, url), clock.now()
    if known and now - known.created_at < FRESH_FOR:
        return
    try:
        metadata = _checked(url, _fetch(platform, url))
    except Unavailable:
        if known:
            return  # some publishers refuse whole data centres, so the stored copy serves however old it is
        raise
    described = {"name": metadata.name, "redirect_uris": metadata.redirect_uris, "created_at": now}
    described["expires_at"] = now + UNUSED_KEPT
    new = platform.database.insert(clients).values(id=url, **described)
    with platform.database.write() as conn:
        conn.execute(new.on_conflict_do_update(index_elements=["id"], set_=described))


def _fetch(platform: Platform, url: str) -> bytes:
    path = urlsplit(url).path if url.startswith("https:") and redirects.is_allowed(url) else ""
    if not path.strip("/") or {".", ".."} & set(path.split("/")):
        raise BadInput("A client_id that is an address must be https, with a path, and no user name or fragment.")
    if not _fetches.acquire(blocking=False):
        raise Unavailable("The server is busy fetching other clients' descriptions. Reload in a few seconds.")
    try:
        fetched = HttpClient(platform.settings.private_targets, uses_proxy=True).fetch(
            "GET", url, headers={"Accept": "application/json"}, seconds=SECONDS, max_bytes=METADATA_BYTES
        )
    except FetchRefused as error:
        raise BadInput(f"The client's description cannot be fetched: {error.message}") from None
    finally:
        _fetches.release()
    if fetched.status != 200:
        cause = f"The address of the client's description answered with {fetched.status}, not with a document."
        if fetched.status in _WITHDRAWN:
            raise BadInput(cause)
        raise Unavailable(f"{cause} If that lasts, the operator can set OTTER_OAUTH_CLIENT_DOCUMENTS=false.")
    return fetched.body


def _checked(url: str, text: bytes) -> Metadata:
    try:
        metadata = read_metadata(text)
    except OAuth2Error as error:
        raise BadInput(f"The client's description cannot be used. {error.description}") from None
    if metadata.client_id != url:
        raise BadInput("The client's description must hold its own address as client_id.")
    # ChatGPT prefers private_key_jwt, and lists none as well.
    methods = [metadata.token_endpoint_auth_method or "none", *(metadata.token_endpoint_auth_methods_supported or ())]
    if "none" not in methods:
        raise BadInput("The client's description must allow the token_endpoint_auth_method none.")
    return metadata
