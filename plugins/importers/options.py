"""What a person may say about a file."""

from collections.abc import Mapping
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from otter_platform.api import BadInput, ImportFile
from otter_plugins.importers.words import quoted

DATE_ORDERS = {"dmy": "Day first (03/04 is 3 April)", "mdy": "Month first (03/04 is March 4)"}
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
# Offered as a choice for title_column, because the import page can only answer the questions that it was asked.
NO_HEADER = "(no header)"
_NAMES = ("date_order", "encoding", "header_row", "language", "separator", "sheet", "title_column")


@dataclass(frozen=True)
class Options:
    zone: ZoneInfo
    mapping: Mapping[str, str]
    date_order: str | None = None
    encoding: str | None = None
    header_row: str | None = None
    language: str | None = None
    separator: str | None = None
    sheet: str | None = None
    title_column: str | None = None


def options_of(file: ImportFile) -> Options:
    given = {name: value for name, value in file.options.items() if value}
    for name, value in given.items():
        choices = {"date_order": DATE_ORDERS, "separator": SEPARATORS}.get(name)
        if name not in _NAMES:
            raise BadInput(f"There is no option {quoted(name)}. The options are {', '.join(_NAMES)}.")
        if choices and value not in choices:
            raise BadInput(f"{name}: {quoted(value)} is not one of {', '.join(choices)}.")
        if name == "header_row" and not (value.isdecimal() and len(value) < 8):
            raise BadInput(f"header_row: {quoted(value)} is not the number of a row, or 0 for no header.")
    if given.get("title_column") == NO_HEADER:
        given["header_row"] = "0"
    return Options(ZoneInfo(file.time_zone), file.mapping, **given)
