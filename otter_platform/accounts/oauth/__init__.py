"""The OAuth 2.1 authorization server. A grant is a connection whose tokens the client fetches for itself."""

from otter_platform.settings import Settings

# These prefixes tell OAuth tokens from those made on the connections page, which use neither.
ACCESS_PREFIX, REFRESH_PREFIX = "otterat_", "otterrt_"
READ, WRITE = "boards:read", "boards:write"
AUTH_METHODS = ["none", "client_secret_basic", "client_secret_post"]
GRANT_TYPES = ["authorization_code", "refresh_token"]


def resource_of(settings: Settings) -> str:
    """The OAuth resource (the audience) for which every access token is issued."""
    return f"{settings.base_url}/mcp"


def is_available(settings: Settings) -> bool:
    """Whether OAuth can be offered. Codes and tokens must not cross a network unencrypted."""
    return settings.base_url.startswith("https:") or not settings.is_public


def scope_of(*, read_only: bool) -> str:
    return READ if read_only else f"{READ} {WRITE}"
