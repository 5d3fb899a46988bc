"""Talking to the provider. Nothing is cached: sign-ins are rare, and a changed key or an outage then shows at once."""

import logging
import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.httpx_client import OAuth2Client

from otter_platform.api import Unavailable
from otter_plugins.oidc.settings import OidcSettings, is_protected

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5
# Waiting takes one of the threads that serve the boards, so a provider that hangs must not get them all.
_at_once = threading.BoundedSemaphore(6)


@contextmanager
def connected(settings: OidcSettings, callback_url: str) -> Iterator[tuple[OAuth2Client, dict[str, Any]]]:
    """A client and the provider's metadata. Whatever goes wrong between here and there becomes Unavailable."""
    if not _at_once.acquire(timeout=0.5):
        raise Unavailable("Too many sign-ins are waiting for the provider. Try again in a moment.")
    try:
        with _client(settings, callback_url) as client:
            yield client, _discover(client, settings)
    except httpx2.TransportError as error:
        raise _failure("cannot be reached. Try again in a moment", error) from None
    except httpx2.HTTPStatusError as error:
        raise _failure(f"answered with the status {error.response.status_code}. Try again later", error) from None
    except AuthlibBaseError as error:
        advice = "An admin must check the client's id and secret" if error.error == "invalid_client" else "Try again"
        raise _failure(f"refused the sign-in ({error.error}). {advice}", error) from None
    except (ValueError, KeyError) as error:
        raise _failure("gave an answer that cannot be read. The server's log has the cause", error) from None
    finally:
        _at_once.release()


def get_json(client: OAuth2Client, url: str, *, with_token: bool = False) -> dict[str, Any]:
    answer = client.request("GET", url, withhold_token=not with_token).raise_for_status().json()
    if not isinstance(answer, dict):
        raise ValueError(f"{url} gave no JSON object")
    return answer


def _client(settings: OidcSettings, callback_url: str) -> OAuth2Client:
    return OAuth2Client(
        settings.client_id,
        settings.client_secret.get_secret_value() if settings.client_secret else None,
        scope="openid email profile",
        redirect_uri=callback_url,
        code_challenge_method="S256",
        leeway=0,  # the access token is used once, at once, however short its life
        timeout=TIMEOUT_SECONDS,
        verify=ssl.create_default_context(cafile=settings.ca_file),
    )


def _discover(client: OAuth2Client, settings: OidcSettings) -> dict[str, Any]:
    issuer = (settings.issuer or "").rstrip("/")
    metadata = get_json(client, f"{issuer}/.well-known/openid-configuration")
    if str(metadata["issuer"]).rstrip("/") != issuer:
        raise Unavailable(f"The sign-in provider calls itself {metadata['issuer']}. OTTER_OIDC_ISSUER must be that.")
    needed = [metadata[name] for name in ("authorization_endpoint", "token_endpoint", "jwks_uri")]
    if not all(is_protected(str(url)) for url in (*needed, metadata.get("userinfo_endpoint") or issuer)):
        raise Unavailable("The sign-in provider has an endpoint that is not https, so it is not used.")
    offered = metadata.get("token_endpoint_auth_methods_supported") or ["client_secret_basic"]
    if settings.client_secret and "client_secret_basic" not in offered:
        client.token_endpoint_auth_method = "client_secret_post"
    return metadata


def _failure(what: str, error: Exception) -> Unavailable:
    log.warning("The sign-in provider failed: %r", error)
    return Unavailable(f"The sign-in provider {what}.")
