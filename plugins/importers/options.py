"""What a person may say about a file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from zoneinfo import ZoneInfo

from otter_platform.api import BadInput, ImportFile
from otter_plugins.importers.words import name_key, quoted

DATE_ORDERS = {"dmy": "Day first (03/04 is 3 April)", "mdy": "Month first (03/04 is March 4)"}
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
# Offered as a choice for title_column, because the import page can only answer the questions that it was asked.
NO_HEADER = "(no header)"
DECIMAL_MARKS = {"point": "A point (1.5 and 1,500)", "comma": "A comma (1,5 and 1.500)"}
NAME_COMMAS = {"one": "One person: Last, First", "several": "Several people"}
_CHOICES = {"date_order": DATE_ORDERS, "separator": SEPARATORS, "decimal_mark": DECIMAL_MARKS, "names": NAME_COMMAS}
_NAMES = (*_CHOICES, "encoding", "header_row", "language", "project", "sheet", "title_column")
# Each of these corrects one list, priority or field of the file, as in "kind:Waiting".
_CORRECTIONS = ("kind", "priority", "field")


@dataclass(frozen=True)
class Options:
    zone: ZoneInfo
    mapping: Mapping[str, str]
    corrections: dict[str, tuple[str, str]] = field(default_factory=dict)  # the option and its value, by `name_key`
    date_order: str | None = None
    decimal_mark: str | None = None
    encoding: str | None = None
    header_row: str | None = None
    language: str | None = None
    names: str | None = None
    project: str | None = None
    separator: str | None = None
    sheet: str | None = None
    title_column: str | None = None

    def corrected(self, option: str, choices: Mapping[str, str]) -> str | None:
        """The person's value for an option such as "kind:Waiting"."""
        _, value = self.corrections.get(name_key(option), (option, None))
        if value and value not in choices:
            raise BadInput(f"{quoted(option)}: {quoted(value)} is not one of {', '.join(choices)}.")
        return value


def options_of(file: ImportFile) -> Options:
    given, corrections = {}, {}
    for name, value in file.options.items():
        choices = _CHOICES.get(name)
        if not value:
            continue
        if ":" in name and name.partition(":")[0] in _CORRECTIONS:
            corrections[name_key(name)] = name, value
            continue
        if name not in _NAMES:
            known = ", ".join([*sorted(_NAMES), *(f"{each}:NAME" for each in _CORRECTIONS)])
            raise BadInput(f"There is no option {quoted(name)}. The options are {known}.")
        if choices and value not in choices:
            raise BadInput(f"{name}: {quoted(value)} is not one of {', '.join(choices)}.")
        if name == "header_row" and not (value.isdecimal() and len(value) < 8):
            raise BadInput(f"header_row: {quoted(value)} is not the number of a row, or 0 for no header.")
        given[name] = value
    if given.get("title_column") == NO_HEADER:
        given["header_row"] = "0"
    return Options(ZoneInfo(file.time_zone), file.mapping, corrections, **given)
