"""From bytes to text, however the file was saved."""

import codecs
import re

import chardet

from otter_platform.api import BadInput, NeedsChoice
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import quoted

_FENCED = re.compile(r"\s*```\w*\n(.*)\n```\s*", re.DOTALL)
_UNICODE = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# What people's programs save files in. Among all that chardet knows, a short file often fits a rarer one as well.
_USUAL = {
    "utf-8": "Unicode (UTF-8)",
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp949": "Korean",
    "macroman": "Western European (Mac)",
}


def decode(content: bytes, chosen: str | None, report: Report) -> str:
    """The text, with "\\n" for line ends."""
    encoding = _checked(chosen) if chosen else _detected(content)
    if chosen or encoding not in ("ascii", "utf-8", *_UNICODE):
        report.chose("encoding", "Encoding", {encoding: encoding} | _USUAL, encoding)
        if not chosen:
            report.add(f"The file is not UTF-8, and was read as {encoding}. If letters look wrong, choose another")
    text = content.decode(encoding, "replace").lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if (at := text.find("\ufffd")) >= 0:
        line = text.count("\n", 0, at) + 1
        report.add(f"Some characters are damaged or not {encoding}, and became \ufffd. The first is in line {line:,}")
        report.chose("encoding", "Encoding", {encoding: encoding} | _USUAL, encoding)
    fenced = _FENCED.fullmatch(text) if text[:100].lstrip().startswith("```") else None
    return fenced[1] if fenced else text


def _detected(content: bytes) -> str:
    found = chardet.detect(content, max_bytes=max(len(content), 1), include_encodings=["ascii", *_UNICODE, *_USUAL])
    if found["encoding"]:
        return found["encoding"].lower()
    wanted = "Import a JSON, CSV or xlsx file"
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput("The file is an old Excel file (.xls), or has a password. Save it as xlsx or CSV.")
    if found["mime_type"] not in (None, "application/octet-stream"):
        raise BadInput(f"The file is not text, but {found['mime_type']}. {wanted}.")
    cause = f"The file does not look like text. {wanted}, or choose this one's encoding."
    raise NeedsChoice(cause, option="encoding", choices=_USUAL)


def _checked(encoding: str) -> str:
    try:
        # These are Python's ways to escape text. Files are not saved in them, and some take quadratic time.
        if re.search("escape|punycode|idna|undefined", codecs.lookup(encoding).name):
            raise LookupError(encoding)
        b" ".decode(encoding, "replace")
    except (LookupError, ValueError):
        raise BadInput(f"encoding: {quoted(encoding)} is not an encoding, such as utf-8 or windows-1252.") from None
    return encoding
