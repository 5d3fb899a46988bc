"""What a file or a link is, judged by its content. The name and the type that came with it prove nothing."""

import re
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


def media_type_of(content: bytes) -> str:
    """SVG and HTML count as text, since they can hold scripts."""
    for media_type, signature in _SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            return media_type
    try:
        return "application/octet-stream" if "\x00" in content.decode() else TEXT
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
