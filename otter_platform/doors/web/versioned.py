"""Serves the core's static files at an address that changes with their content, so browsers can cache them for good.

The stylesheets are served as one, and so are the modules that every page loads. They are answered from memory.
"""

import gzip
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Scope

from otter_platform.doors.web.joining import beside, joined

PREFIX = "/static/v/"
_STATIC = Path(__file__).parent / "static"
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FIRST_STYLES = ("css/theme.css", "css/controls.css", "css/layout.css")


@dataclass
class _File:
    content: bytes

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.content)


class StaticFiles:
    """The core's `static` folder and the built-in features', as if they were one."""

    def __init__(self, folders: Iterable[Path]) -> None:
        found = ((path, folder) for folder in folders for path in folder.rglob("*") if path.is_file())
        self._paths = dict(sorted((path.relative_to(folder).as_posix(), path) for path, folder in found))
        self._changed_at: tuple[int, ...] = ()
        self._version, self._files = "", dict[str, _File]()

    def address(self) -> str:
        """It is the same on every machine that has the same files, and follows an edit without a restart."""
        changed_at = tuple(path.stat().st_mtime_ns if path.exists() else 0 for path in self._paths.values())
        if changed_at != self._changed_at:
            (self._version, self._files), self._changed_at = self._read(), changed_at
        return f"{PREFIX}{self._version}/"

    def response(self, scope: Scope) -> Response | None:
        asked, _, name = scope["path"].removeprefix(PREFIX).partition("/")
        if asked != self._version:
            self.address()
        if not (file := self._files.get(name)):
            return None
        # During an upgrade, a machine may be asked for a version that it does not have. That reply must not be cached.
        keeping = "max-age=31536000, immutable" if asked == self._version else "no-store"
        headers = {"Cache-Control": keeping, "Vary": "Accept-Encoding", "X-Content-Type-Options": "nosniff"}
        if zips := "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            headers["Content-Encoding"] = "gzip"
        return Response(
            file.zipped if zips else file.content, headers=headers, media_type=_TYPES.get(Path(name).suffix)
        )

    def _read(self) -> tuple[str, dict[str, _File]]:
        # A checkout on Windows may have other line ends.
        files = {name: path.read_bytes().replace(b"\r\n", b"\n") for name, path in self._paths.items() if path.exists()}
        version = sha256(b"\0".join(files.values())).hexdigest()[:10]
        styles = dict.fromkeys([*_FIRST_STYLES, *(name for name in files if name.endswith(".css"))])
        files["css/all.css"] = b"\n".join(files[name] for name in styles)
        on_every_page = [name for name in files if re.fullmatch(r"js/[^/]+", name)]
        modules = {name.removeprefix("js/"): files.pop(name).decode() for name in on_every_page}
        for name in [name for name in files if name.endswith(".js")]:
            files[name] = beside(files[name].decode(), modules, f"{PREFIX}{version}/js/all.js").encode()
        files["js/all.js"] = joined(modules).encode()
        return version, {name: _File(content) for name, content in files.items()}


@cache
def static_files(feature_folders: tuple[Path, ...]) -> StaticFiles:
    return StaticFiles([_STATIC, *(folder / "static" for folder in feature_folders)])
