"""Other people's names as parts of tool names, which must also be names in a script."""

import re
from collections.abc import Iterable
from hashlib import sha256

from otter_platform.api import fold

LONGEST_NAME = 64
_LONGEST_PREFIX = 24


def prefixes(servers: Iterable[str]) -> dict[str, str]:
    cleaned = {name: re.sub(r"^(?=\d)", "s_", _clean(name)) for name in servers}
    return _distinct(cleaned, _LONGEST_PREFIX)


def tool_names(prefix: str, tools: Iterable[str]) -> dict[str, str]:
    return _distinct({name: _clean(name) for name in tools}, LONGEST_NAME - len(f"{prefix}__"))


def _clean(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", fold(name)).strip("_")


def _distinct(cleaned: dict[str, str], longest: int) -> dict[str, str]:
    """A name that is too long, or that collides, ends in a hash of the original, so order makes no difference."""
    wanted = list(cleaned.values())
    given = {
        name: clean
        for name, clean in cleaned.items()
        if 0 < len(clean) <= longest and (clean == name or wanted.count(clean) == 1)
    }
    for name in sorted(set(cleaned) - set(given)):
        stem, digest = cleaned[name][: longest - 7].rstrip("_") or "x", sha256(name.encode(errors="surrogatepass"))
        while (candidate := f"{stem}_{digest.hexdigest()[:6]}") in given.values():
            digest.update(b".")
        given[name] = candidate
    return given
