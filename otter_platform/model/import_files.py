"""What a reader of another tool's files is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from otter_platform.model.document import Document
from otter_platform.model.errors import BadInput


@dataclass(frozen=True)
class ImportFile:
    data: bytes
    name: str = ""
    time_zone: str = "UTC"  # the new board's, for turning a moment into a due day
    options: Mapping[str, str] = field(default_factory=dict)  # the person's answers, by option
    mapping: Mapping[str, str] = field(default_factory=dict)  # their corrections: a field by a column's name


@dataclass(frozen=True)
class ImportOption:
    """A choice that the reader made, and that the person may change."""

    name: str
    label: str
    choices: Mapping[str, str]  # labels by value
    value: str
    group: str = ""  # a heading, for one of many small choices, such as a kind for each list


@dataclass(frozen=True)
class ImportColumn:
    name: str
    field: str  # the one it went to
    example: str = ""


@dataclass(frozen=True)
class Reading:
    document: Document
    format: str  # as people call it: "Trello JSON"
    warnings: Sequence[str] = ()  # a sentence for each thing that was left out, changed or assumed
    columns: Sequence[ImportColumn] = ()  # where the person may correct the mapping
    fields: Mapping[str, str] = field(default_factory=dict)  # what a column can go to: labels by field
    options: Sequence[ImportOption] = ()


class NeedsChoice(BadInput):
    """The file can be read in several ways. Raise it with `option="date_order", choices={value: label, ...}`.

    The message gives the cause. The import page and `otter import` each add how to answer.
    """

    code = "needs_choice"
