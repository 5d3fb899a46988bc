"""A name for what the static files now hold. With it in their address, a browser need never ask for them twice."""

from functools import lru_cache
from hashlib import sha256
from pathlib import Path

_STATIC = Path(__file__).parent / "static"
_FILES = sorted(path for path in _STATIC.rglob("*") if path.is_file())


def static_version() -> str:
    """The same on every machine that has the same files. It follows an edit without a restart."""
    return _digest(tuple(path.stat().st_mtime_ns if path.exists() else 0 for path in _FILES))


def versioned(name: str) -> str:
    return f"/static/v/{static_version()}/{name}"


@lru_cache(maxsize=1)
def _digest(_changed_at: tuple[int, ...]) -> str:
    return sha256(b"\0".join(path.read_bytes() for path in _FILES if path.exists())).hexdigest()[:10]
