"""What every HTTP door reads from a request before it does anything else."""

import json
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv6Network
from typing import Any, cast
from urllib.parse import urlsplit

import anyio
from flask import request
from starlette.datastructures import Headers
from starlette.requests import cookie_parser
from starlette.types import Scope

from otter_platform.accounts.identity import Credentials, identify
from otter_platform.host.platform import Platform
from otter_platform.model.errors import Forbidden, OtterError, WrongHost
from otter_platform.model.records import Caller
from otter_platform.operations.dispatcher import as_otter_error
from otter_platform.settings import Settings, as_address, is_loopback

COOKIE = "otter_sign_in"
SCOPE_KEY = "otter.visit"
# These routes accept cross-site POSTs. They ignore cookies, so a forged request carries no credentials.
OPEN_TO_ALL_SITES = ("/oauth/register", "/oauth/token", "/oauth/revoke")
RESEARCH_PATH = "/mcp/research"
MCP_PATHS = ("/mcp", "/mcp/all", RESEARCH_PATH)
_READS = ("GET", "HEAD", "OPTIONS")
_FORWARDING = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-connecting-ip", "true-client-ip")


@dataclass(frozen=True)
class Visit:
    credentials: Credentials
    client: str  # where the request came from, behind any trusted proxy: what limits are counted by

    @property
    def client_for_log(self) -> str | None:
        """The client's IP address for the log, or None if a proxy passed on text that is not one."""
        return self.client if as_address(self.client.removesuffix("/64")) else None


def admit(settings: Settings, scope: Scope, *, public: bool = False) -> Visit:
    """Refuse a request that is not meant for this server, or that another site has made a browser send."""
    # WSGI would read X_Auth as X-Auth, which a proxy that strips only the latter lets through.
    scope["headers"] = [(name, value) for name, value in scope["headers"] if b"_" not in name]
    headers = Headers(scope=scope)
    host = _checked_host(settings, headers)

    peer = scope["client"][0] if scope.get("client") else ""
    trusted = settings.trusts(peer)
    claims = headers.getlist(settings.proxy_header) if settings.proxy_header else []
    forwarded = bool(claims) or any(name.startswith(_FORWARDING) for name in headers)
    credentials = Credentials(
        authorization=headers.get("authorization"),
        # Duplicate proxy headers are joined with a comma, which makes an invalid email, so a header added by the caller
        # signs nobody in.
        proxy_claim=",".join(claims).encode("latin-1").decode(errors="replace") if claims and trusted else None,
        cookie=cookie_parser("; ".join(headers.getlist("cookie"))).get(COOKIE),
        is_local=is_loopback(peer) and is_loopback(host) and not forwarded,
    )
    # Hosted assistants send their own Origin. MCP ignores cookies, so the only ambient credentials are the dev user and
    # the proxy header, and a bearer token overrides both.
    is_lent = credentials.proxy_claim is not None or bool(settings.dev_user and credentials.is_local)
    is_safe_mcp = scope["path"].rstrip("/") in MCP_PATHS and (credentials.bearer_token is not None or not is_lent)
    if public:
        # A plugin's public route has no signed-in caller, so it needs no cross-site check.
        credentials = Credentials()
    elif not (scope["method"] in _READS or scope["path"] in OPEN_TO_ALL_SITES or is_safe_mcp):
        _check_same_site(settings, headers, host)
    last_hop = ",".join(headers.getlist("x-forwarded-for")).rpartition(",")[2].strip()
    return Visit(credentials, _subscriber(last_hop if trusted and last_hop else peer))


def current_visit() -> Visit:
    """Inside a Flask request."""
    return cast(Visit, request.environ["asgi.scope"][SCOPE_KEY])


async def identified(platform: Platform, scope: Scope) -> Caller:
    """The caller, for a door that runs in the event loop."""
    try:
        return await anyio.to_thread.run_sync(identify, platform, scope[SCOPE_KEY].credentials)
    except Exception as error:
        raise as_otter_error(error) from None


def error_headers(error: OtterError, settings: Settings, path: str = "") -> dict[str, str]:
    if error.status == 401:
        # A client checks that the document is about the very address that it called.
        resource = path if path.removesuffix("/") in MCP_PATHS else "/mcp"
        metadata = f"{settings.base_url}/.well-known/oauth-protected-resource{resource}"
        return {"WWW-Authenticate": f'Bearer resource_metadata="{metadata}"'}
    return {"Retry-After": str(error.details.get("retry_after", 5))} if error.status in (429, 503) else {}


def compact_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=64)
def _subscriber(address: str) -> str:
    """One IPv6 subscriber has a whole /64, and some proxies add the port, which is new for every connection."""
    with_port = address.startswith("[") or address.count(":") == 1
    parsed = as_address(address.rpartition(":")[0].strip("[]") if with_port else address)
    if parsed is None:
        return address
    return str(IPv6Network((int(parsed), 64), strict=False) if parsed.version == 6 else parsed)


@lru_cache(maxsize=16)
def _without_port(address: str) -> str:
    try:
        return urlsplit(f"//{address}").hostname or ""
    except ValueError:
        return ""


def _checked_host(settings: Settings, headers: Headers) -> str:
    host = _without_port(headers.get("host", ""))
    # This prevents DNS rebinding. Another site can point its own name at this machine, but an IP address is safe to
    # accept.
    if host not in (settings.host, "localhost") and as_address(host) is None:
        raise WrongHost("This server does not answer to that name. To use it, set OTTER_BASE_URL to that address.")
    return host


def _check_same_site(settings: Settings, headers: Headers, host: str) -> None:
    ours = [settings.base_url]
    # Also accept this host over plain HTTP, which is how the server is reached directly. The public HTTPS name is the
    # exception, because anyone on the network could forge a plain HTTP page under it.
    if not (settings.is_public and settings.base_url.startswith("https:") and host == settings.host):
        ours.append(f"http://{headers['host'].lower()}")
    is_ours = headers.get("origin", settings.base_url).lower() in ours
    if not is_ours or headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        raise Forbidden("Another site cannot make changes here. If this is your own address, set OTTER_BASE_URL to it.")
