"""Reads numbers with either decimal mark. What 1,500 means is settled by the file's other numbers."""

import re
import unicodedata
from collections.abc import Iterable

from otter_plugins.importers.options import DECIMAL_MARKS, Options
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import quoted

# With the marks between thousands, and the decimal mark, to be filled in.
_FORM = (
    r"[+-]?(?:(?:[1-9]\d{{0,2}}(?:[{0} ']\d{{3}}){{1,4}}|\d{{1,15}})(?:{1}\d{{0,20}})?|{1}\d{{1,20}})"
    r"(?:[eE][+-]?\d\d?)?"
)
_FORMS = {
    "point": re.compile(_FORM.format(",", r"\."), re.ASCII),
    "comma": re.compile(_FORM.format(".", ","), re.ASCII),
}
_LARGEST = 1e15


class Numbers:
    def __init__(self, texts: Iterable[str], options: Options, report: Report) -> None:
        self._report = report
        shown = {next(iter(found)) for text in set(texts) if len(found := _readings(text)) == 1}
        self._mark = options.decimal_mark or (shown.pop() if len(shown) == 1 else None)

    def read(self, text: str) -> float | None:
        found = _readings(text)
        if len(set(found.values())) < 2:
            return next(iter(found.values()), None)
        mark = self._mark or "point"
        self._report.chose("decimal_mark", "Decimal mark", DECIMAL_MARKS, mark)
        if not self._mark:
            what = "Nothing in the file tells its decimal mark. It was taken to be a point (option decimal_mark) in"
            self._report.add(what, quoted(text))
        return found[mark]


def integer(text: str) -> int | None:
    """A code such as a status, however a spreadsheet has written it."""
    found = set(_readings(text).values())
    return int(value) if len(found) == 1 and (value := found.pop()).is_integer() else None


def is_number(text: str) -> bool:
    return bool(_readings(text))


def _readings(text: str) -> dict[str, float]:
    """The number, by each decimal mark with which it is one."""
    plain = unicodedata.normalize("NFKC", text[:50]).replace("−", "-").replace("’", "'").strip()
    if negative := re.fullmatch(r"\((\d.*)\)|(\d.*)-", plain):  # as accountants write it
        plain = f"-{negative[1] or negative[2]}"
    found = {
        mark: float(re.sub("[, ']", "", plain) if mark == "point" else re.sub("[. ']", "", plain).replace(",", "."))
        for mark, form in _FORMS.items()
        if len(text) < 50 and form.fullmatch(plain)
    }
    return {mark: value for mark, value in found.items() if abs(value) < _LARGEST}
