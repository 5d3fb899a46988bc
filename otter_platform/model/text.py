"""Comparing people's text the way they expect, and quoting it in messages."""

import re
import unicodedata
from collections.abc import Iterable

from otter_platform.model import limits

# Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other scripts' marks make different letters.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]")
_BARRED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
_LONGEST_KEY = 600  # PostgreSQL cannot index more than about 2,700 bytes


def name_key(name: str) -> str:
    """What two names share when they differ only in case or spacing."""
    return unicodedata.normalize("NFC", " ".join(name.casefold().split()))[:_LONGEST_KEY]


def fold(text: str) -> str:
    """Text as search sees it: with no case, accents or width."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold()))
    return unicodedata.normalize("NFC", " ".join(bare.translate(_BARRED).split()))


def shorten(text: str, length: int = 80) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def quoted(text: object) -> str:
    """Never cuts the name of a list or a label, which the reader may want to send back."""
    return f'"{shorten(str(text), limits.NAME)}"'


def listed(items: Iterable[str], most: int = 20) -> str:
    names = list(items)
    rest = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest
