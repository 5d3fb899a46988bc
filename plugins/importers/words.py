"""Comparing and quoting the words that a file holds."""

import re
import unicodedata
from functools import lru_cache

from otter_platform.api import fold

_BETWEEN_WORDS = re.compile(r"[^\w#]+|_")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def key(text: str) -> str:
    """What the spellings of a header or a keyword share: "Due Date", "due_date" and "DueDate" are one."""
    return _key(text) if len(text) <= 200 else text


@lru_cache(maxsize=8192)
def _key(text: str) -> str:
    return _BETWEEN_WORDS.sub("", fold(text))


def keys(names: str) -> frozenset[str]:
    return frozenset(key(name) for name in names.split(","))


def name_key(name: str) -> str:
    """What two names share when a board takes them for the same."""
    return unicodedata.normalize("NFC", one_line(name.casefold()))


def one_line(text: str) -> str:
    return " ".join(text.split())


def storable(text: str) -> str:
    """Without what no database holds: NULs, and halves of surrogate pairs."""
    return _UNSTORABLE.sub(lambda found: "" if found[0] == "\0" else "\ufffd", text)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def quoted(text: str) -> str:
    return f'"{shorten(one_line(storable(text[:200])), 60)}"'


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
