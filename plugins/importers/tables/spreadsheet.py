"""How a spreadsheet's cells are written. Each tool's export is a subclass that says where it differs."""

import re
from collections.abc import Iterable, Mapping
from datetime import date

from otter_plugins.importers import own_fields, stages
from otter_plugins.importers.dates import Dates
from otter_plugins.importers.draft import Attachment, Board, Card, Comment, Person
from otter_plugins.importers.links import Links
from otter_plugins.importers.numbers import Numbers, is_number
from otter_plugins.importers.options import NAME_COMMAS, Options
from otter_plugins.importers.people import could_be_one, holds_several, people, person
from otter_plugins.importers.report import Report
from otter_plugins.importers.tables.fields import field_of, usual_field
from otter_plugins.importers.tables.header import Column, Record, Table
from otter_plugins.importers.words import key, keys, quoted

_SEVERAL = keys("assignees,owners,members,people")
_STATES = keys("open,opened,closed,offen,geschlossen,ouvert,fermé,abierto,cerrado,aberto,fechado,aperto,chiuso")
_ASIDES = ("Link in ", "Note on ")


def names(**fields: str) -> dict[str, str]:
    """A tool's own names for columns, with commas between those of one field."""
    return {name: field for field, listed in fields.items() for name in keys(listed)}


class Spreadsheet:
    name = "Spreadsheet"
    # The tool's files are recognised by having one column from each of these sets.
    signs: tuple[frozenset[str], ...] = ()
    columns: Mapping[str, str] = {}  # from `names`: where this tool's columns go, if not where their names usually do
    board_names: frozenset[str] = frozenset()  # columns that may name the board
    from_several: tuple[str, ...] = ()  # single fields that several columns give, each in other rows
    scale: Mapping[str, str | None] = {}  # what its priorities mean
    lists_are_statuses = False  # so a list whose cards are all done is a done list
    one_assignee: bool | None = None  # whether a cell is always one person; None if the cells must tell
    no_list = "To do"

    def __init__(self, table: Table, dates: Dates, options: Options, report: Report) -> None:
        self.table, self.dates, self.options, self.report = table, dates, options, report
        self.board = Board(title=table.caption, scale=dict(self.scale))
        self.links = Links(report)
        self._last_first: dict[Column, bool] = {}
        self.prepare()

    def prepare(self) -> None:
        """Look at the table, or reshape it, before its columns are mapped."""

    def guess(self, column: Column) -> tuple[str, int]:
        """The column's field, and its rank among the columns that could give that field."""
        name = key(column.name)
        if name in self.columns:
            return self.columns[name], -1
        if name in ("position", "order", "rank") and all(map(is_number, self.table.values(column))):
            return "order", 0
        if self._says_open_or_closed(column):
            return "list", 2000  # only if no other column names the list
        found = usual_field(column.name)
        if found and found[0] == "estimate" and column.example and not any(map(is_number, self.table.values(column))):
            found = None  # sizes, such as S and XL
        return found or (self.unplaced(column), 0)

    def unplaced(self, column: Column) -> str:
        """Where a column goes that no field of a card takes."""
        if self._says_open_or_closed(column):
            return "done"  # beside the column that names the list
        is_aside = column.name.startswith(_ASIDES)
        return "field" if not is_aside and all(map(own_fields.fits, self.table.values(column))) else "extra"

    def _says_open_or_closed(self, column: Column) -> bool:
        values = self.table.values(column)
        return field_of(column.name) == "list" and bool(column.example) and all(key(each) in _STATES for each in values)

    def other_dates(self) -> Iterable[str]:
        """Dates that are only a part of a cell."""
        return ()

    def cell(self, text: str) -> str:
        return text

    def markdown(self, text: str) -> str:
        return text.strip()

    def label(self, column: Column) -> str:
        """The column's name as one of the board's fields, or in a description."""
        return column.name

    def extra(self, column: Column, text: str) -> str:
        """A cell's text, for one of the board's fields or a description."""
        return text

    def parent_in_words(self, text: str, record: Record) -> str:
        """For the description, if the parent is not in the file."""
        return text

    def items(self, text: str) -> list[str]:
        separator = "[;\n]" if ";" in text or "\n" in text else ","
        return [item for item in map(str.strip, re.split(separator, text)) if item]

    def labels(self, text: str) -> list[str]:
        return self.items(text)

    def people(self, column: Column, text: str) -> list[Person]:
        if self.one_assignee:
            return [person(text)]
        if self.one_assignee is False or not could_be_one(text):
            return people(text)
        if column not in self._last_first:
            several = key(column.name) in _SEVERAL or holds_several(self.table.values(column))
            choice = self.options.names or ("several" if several else "one")
            self._last_first[column] = choice == "one"
            self.report.chose("names", "Names with a comma", NAME_COMMAS, choice)
        if not self.options.names:
            meaning = "one person, as Last, First" if self._last_first[column] else "two people"
            self.report.add(
                f"Two names with a comma were read as {meaning}. The option names changes that", quoted(text)
            )
        return people(text, last_first=self._last_first[column])

    def day(self, column: Column, text: str, record: Record) -> date | None:
        return self.dates.day(text, record.place)

    def estimate(self, column: Column, text: str, numbers: Numbers) -> float | None:
        return numbers.read(text)

    def cycle(self, column: Column, text: str) -> str:
        return f"Sprint {text}" if text.isdecimal() else text

    def reasons(self, text: str) -> list[str]:
        return [text]

    def checklist(self, text: str) -> list[tuple[str, bool]]:
        steps = re.split("\n" if "\n" in text else ";", text)
        found = (re.match(r"(?:[-*•] +)?(?:\[([ xX])\] +)?(.*)", step.strip()) for step in steps)
        return [(step[2], step[1] in ("x", "X")) for step in found if step and step[2]]

    def comments(self, text: str, place: str) -> list[Comment]:
        return [Comment(text)]

    def attachments(self, text: str, place: str) -> list[Attachment]:
        """None unless the cell holds only links."""
        links = [link.rstrip(",;") for link in re.sub(r"[,;](?=https?://)", " ", text).split()]
        if not all(re.match("https?://.", link) for link in links):
            return []
        return [Attachment(link.partition("?")[0].rstrip("/").rpartition("/")[2], link) for link in links]

    def complete(self, card: Card, record: Record) -> None:
        """Fill in the parts of a card that depend on several columns together."""

    def arrange(self) -> None:
        """Statuses come in the order of the rows. If all are usual ones, put them in the order of work."""
        lists = self.board.lists
        if self.lists_are_statuses or all(stages.stage(each.name) != stages.UNKNOWN for each in lists):
            lists.sort(key=lambda each: max(stages.stage(each.name), stages.DONE * each.done))
