"""The core's static files under a name for what they now hold, so that a browser need never ask for them twice.

The stylesheets are served as one, and so are the modules that every page loads. They are answered from memory.
"""

import gzip
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Scope

from otter_platform.doors.web.joining import beside, joined

PREFIX = "/static/v/"
_STATIC = Path(__file__).parent / "static"
_PATHS = sorted(path for path in _STATIC.rglob("*") if path.is_file())
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FIRST_STYLES = ("css/theme.css", "css/controls.css", "css/layout.css")


@dataclass
class _File:
    content: bytes

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.content)


def versioned(name: str) -> str:
    """The same on every machine that has the same files. It follows an edit without a restart."""
    return f"{PREFIX}{_current()[0]}/{name}"


def versioned_file(scope: Scope) -> Response | None:
    asked, _, name = scope["path"].removeprefix(PREFIX).partition("/")
    version, files = _known(asked)
    if not (file := files.get(name)):
        return None
    # During an upgrade, one machine may be asked for another's version.
    keeping = "max-age=31536000, immutable" if asked == version else "no-store"
    headers = {"Cache-Control": keeping, "Vary": "Accept-Encoding", "X-Content-Type-Options": "nosniff"}
    if zips := "gzip" in Headers(scope=scope).get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
    return Response(file.zipped if zips else file.content, headers=headers, media_type=_TYPES.get(Path(name).suffix))


@lru_cache(maxsize=1)
def _known(_version: str) -> tuple[str, dict[str, _File]]:
    """The disk is looked at again only when another version is asked for."""
    return _current()


def _current() -> tuple[str, dict[str, _File]]:
    return _read(tuple(path.stat().st_mtime_ns if path.exists() else 0 for path in _PATHS))


@lru_cache(maxsize=1)
def _read(_changed_at: tuple[int, ...]) -> tuple[str, dict[str, _File]]:
    paths = [path for path in _PATHS if path.exists()]
    # A checkout on Windows may have other line ends.
    files = {path.relative_to(_STATIC).as_posix(): path.read_bytes().replace(b"\r\n", b"\n") for path in paths}
    version = sha256(b"\0".join(files.values())).hexdigest()[:10]
    styles = dict.fromkeys([*_FIRST_STYLES, *(name for name in files if name.endswith(".css"))])
    files["css/all.css"] = b"\n".join(files[name] for name in styles)
    modules = {path.name: files.pop(f"js/{path.name}").decode() for path in paths if path.parent.name == "js"}
    for name in [name for name in files if name.endswith(".js")]:
        files[name] = beside(files[name].decode(), modules, f"{PREFIX}{version}/js/all.js").encode()
    files["js/all.js"] = joined(modules).encode()
    return version, {name: _File(content) for name, content in files.items()}
