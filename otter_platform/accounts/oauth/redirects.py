"""Where a client may have the browser sent, with a code."""

import re
from urllib.parse import SplitResult, urlsplit

from otter_platform.settings import is_loopback

LONGEST = 1_000
# Printable ASCII without # or \, and a plain host: what is shown to the person must be where the browser goes.
_URI = re.compile(r"[a-z][a-z0-9+.-]*:/[!\"$-\[\]-~]*")
_HOST = re.compile(r"([A-Za-z0-9._-]+|\[[0-9A-Fa-f:]+\])(:\d{1,5})?")
# A browser handles these itself. Any other scheme opens an app, as cursor: does.
_NOT_APPS = frozenset(
    {"about", "blob", "data", "file", "filesystem", "ftp", "intent", "javascript", "vbscript", "ws", "wss"}
)


def is_allowed(uri: str) -> bool:
    if len(uri) > LONGEST or not _URI.fullmatch(uri):
        return False
    try:
        parts = urlsplit(uri)
        if parts.port == 0:
            return False
    except ValueError:
        return False
    if parts.scheme not in ("http", "https"):
        return parts.scheme not in _NOT_APPS
    return bool(_HOST.fullmatch(parts.netloc)) and (parts.scheme == "https" or is_loopback(parts.hostname or ""))


def matches(uri: str, registered: str) -> bool:
    """Compare redirect addresses exactly, except that a program on the person's machine may use any port (RFC 8252)."""
    if uri == registered:
        return True
    if not (is_allowed(uri) and uri.startswith("http:")):
        return False
    return _without_port(uri) == _without_port(registered)


def destination(uri: str) -> str:
    """Who gets the code, in words for the person."""
    parts = urlsplit(uri)
    if parts.scheme not in ("http", "https"):
        return f"the app that opens {parts.scheme}: links"
    return "a program on your computer" if is_loopback(parts.hostname or "") else parts.netloc.lower()


def _without_port(uri: str) -> SplitResult:
    """No path and the path / are the same address, and URL libraries turn one into the other."""
    parts = urlsplit(uri)
    return parts._replace(netloc=parts.hostname or "", path=parts.path or "/")
