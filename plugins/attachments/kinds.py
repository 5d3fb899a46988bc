"""What a file or a link is, judged by its content. The name and the type that came with it prove nothing."""

import codecs
import re
from collections.abc import Iterable
from itertools import chain
from urllib.parse import urlsplit

TEXT = "text/plain"
_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "image/avif": rb"....ftypavi[fs]",
    "application/pdf": rb"%PDF-",
}


def media_type_of(pieces: Iterable[bytes]) -> str:
    """SVG and HTML count as text, since they can hold scripts."""
    rest = iter(pieces)
    first = next(rest, b"")
    for media_type, signature in _SIGNATURES.items():
        if re.match(signature, first, re.DOTALL):
            return media_type
    try:
        texts = codecs.iterdecode(chain([first], rest), "utf-8")
        return "application/octet-stream" if any("\x00" in text for text in texts) else TEXT
    except UnicodeDecodeError:
        return "application/octet-stream"


def host_of(url: str) -> str | None:
    """None unless it is an http or https address."""
    if not url.lower().startswith(("http://", "https://")) or not url.isprintable():
        return None
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None


def plain_name(name: str) -> str:
    """One line, with nothing invisible, such as the mark that shows "gpj.exe" as "exe.jpg"."""
    return "".join(each for each in " ".join(name.split()) if each.isprintable() or each in "\u200c\u200d")
