"""From bytes to text, however the file was saved."""

import codecs
import re
import unicodedata

from otter_platform.api import BadInput, NeedsChoice
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import quoted

# UTF-32's marks begin with UTF-16's, so they come first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\x1f\x8b": "compressed with gzip",
    b"SQLite format 3": "an SQLite database",
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or one with a password",
}
# The accented letters of each language, by code page. A few words are too little for statistical detection, so a Latin
# code page is judged by whether the decoded letters all belong to one language.
_ALPHABETS = {
    "windows-1252": "äöüßé àâæçéèêëîïôœùûü áéíñóúü áàâãçéêíóôõú àèéìòù åäöé æøåé áðéíóúýþæö éëïöü õäöüšž àçèéíïòóú",
    "windows-1250": "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű ăâîşţ čćđšž",
    "windows-1254": "çğıİöşüâî",
    "windows-1257": "ąčęėįšųūž āčēģīķļņšūž",
    "mac-roman": "äöüßé àâçéèêëîïôùû áéíñóúü",
}
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "gb18030", "cp949", "cp950"]
_PUNCTUATION = set("€£¥¢§©®™°±×÷·•…–—‘’“”„«»¿¡ºªµ½¼¾²\xa0\xad")
_FENCED = re.compile(r"\s*```\w*\n(.*)\n```\s*", re.DOTALL)
_SAMPLE = 20_000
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
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
    "mac-roman": "Western European (Mac)",
}


def decode(content: bytes, encoding: str | None, report: Report) -> str:
    """The text, with "\\n" for line ends."""
    for start, kind in _NOT_TEXT.items():
        if content.startswith(start):
            raise BadInput(f"The file is {kind}. Import a JSON, CSV or xlsx file.")
    if encoding:
        report.chose("encoding", "Encoding", {encoding: encoding} | _USUAL, encoding)
    encoding = encoding or _unicode_form(content)
    text = _decode_as(content, encoding) if encoding else _decode_unmarked(content, report)
    if len(re.findall("[\0-\x08\x0e-\x1a]", text[:2000])) > max(10, len(text[:2000]) // 20):
        raise BadInput("The file is not text. Import a JSON, CSV or xlsx file.")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    fenced = _FENCED.fullmatch(text) if text[:100].lstrip().startswith("```") else None
    return fenced[1] if fenced else text


def _unicode_form(content: bytes) -> str | None:
    for mark, name in _MARKS.items():
        if content.startswith(mark):
            return name
    start = content[:400]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 6 and min(even, odd) <= max(even, odd) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_as(content: bytes, encoding: str) -> str:
    try:
        # These are Python's ways to escape text. Files are not saved in them, and some take quadratic time.
        if re.search("escape|punycode|idna|undefined", codecs.lookup(encoding).name):
            raise LookupError(encoding)
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        cause = f"The file is not {encoding} text at byte {error.start + 1:,}. It is damaged, or in another encoding."
        raise NeedsChoice(cause, option="encoding", choices=_USUAL) from None
    except (LookupError, ValueError):
        raise BadInput(f"encoding: {quoted(encoding)} is not an encoding, such as utf-8 or windows-1252.") from None


def _decode_unmarked(content: bytes, report: Report) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError:
        text = content.decode(errors="surrogateescape")
    start = re.sub("[\0-\x7f]+", "", text)[:_SAMPLE]
    stray = len(re.findall("[\udc80-\udcff]", start))
    if stray * 4 <= len(start):
        report.add("The file is UTF-8 with some bytes that are not. Those were read as windows-1252")
        return text.translate({0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)})
    encoding = _code_page(content)
    report.add(f"The file is not UTF-8, and was read as {encoding}. If letters look wrong, choose another encoding")
    report.chose("encoding", "Encoding", {encoding: encoding} | _USUAL, encoding)
    return _decode_as(content, encoding)


def _code_page(content: bytes) -> str:
    start = max(len(content) - len(content.lstrip(bytes(range(128)))) - 50, 0)
    cells = re.split(rb"[\r\n,;\t]+", content[start : start + 1_000_000])
    sample = b" ".join(cell for cell in cells if not cell.isascii())
    if len(sample) > _SAMPLE:  # cut between words, as a character may take two bytes
        sample = sample[:_SAMPLE].rpartition(b" ")[0] or sample[:_SAMPLE]
    high = re.findall(rb"[\x80-\xff]+", sample)
    # In Latin scripts accented letters stand among plain ones. In the others, whole words are made of high bytes.
    words = re.findall(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{3,}+(?![A-Za-z])", sample)
    latin = sum(map(len, words)) * 3 <= sum(map(len, high)) <= 2.5 * len(high)
    fits = {name: _fit(sample, name) for name in _ALPHABETS}
    best = max(fits, key=lambda name: fits[name])
    if latin and fits[best] >= 0.7:
        return "windows-1252" if fits["windows-1252"] >= fits[best] - 0.1 else best

    from charset_normalizer import from_bytes  # slow to import, and seldom needed

    if guess := from_bytes(sample, cp_isolation=_OTHER_SCRIPTS + (["cp1252"] if latin else [])).best():
        return re.sub("^cp(?=125)", "windows-", guess.encoding)
    if latin and fits["windows-1252"] >= 0:
        return "windows-1252"
    raise NeedsChoice("The file is not UTF-8, and its encoding cannot be told.", option="encoding", choices=_USUAL)


def _fit(sample: bytes, encoding: str) -> float:
    """The share of the non-ASCII characters that one language of this code page explains."""
    try:
        letters = [each for each in unicodedata.normalize("NFC", sample.decode(encoding)) if not each.isascii()]
    except UnicodeDecodeError:
        return -1
    known = (_PUNCTUATION | set(alphabet + alphabet.upper()) for alphabet in _ALPHABETS[encoding].split())
    return max(sum(letter in each for letter in letters) for each in known) / max(len(letters), 1)
