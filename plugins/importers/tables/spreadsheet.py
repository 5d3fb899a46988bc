"""How a spreadsheet's cells are written. Each tool's export is a subclass that says where it differs."""

import re
from collections.abc import Iterable
from datetime import date

from otter_plugins.importers import stages
from otter_plugins.importers.dates import Dates
from otter_plugins.importers.draft import Attachment, Board, Card, Comment, Person
from otter_plugins.importers.report import Report
from otter_plugins.importers.tables.fields import usual_field
from otter_plugins.importers.tables.header import Column, Record, Table
from otter_plugins.importers.words import key, one_line

_NAME_AND_EMAIL = re.compile(r"([^<>]*)<([^<>\s]+@[^<>\s]+)>")


class Spreadsheet:
    name = "Spreadsheet"
    # The tool's files are recognised by having one column from each of these sets.
    signs: tuple[frozenset[str], ...] = ()
    kept: frozenset[str] = frozenset()  # columns whose usual names mean something else in this tool
    skipped: frozenset[str] = frozenset()  # columns that mean nothing outside it
    board_names: frozenset[str] = frozenset()  # columns that may name the board
    lists_are_statuses = False  # so a list whose cards are all done is a done list

    def __init__(self, table: Table, report: Report) -> None:
        self.table = table
        self.report = report

    def guess(self, column: Column) -> tuple[str, int]:
        """The column's field, and its rank among the columns that could give that field."""
        name = key(column.name)
        if name in self.skipped:
            return "skip", 0
        return (name not in self.kept and usual_field(column.name)) or ("extra", 0)

    def other_dates(self) -> Iterable[str]:
        """Dates that are only a part of a cell."""
        return ()

    def cell(self, text: str) -> str:
        return text

    def markdown(self, text: str) -> str:
        return text.strip()

    def label_of_extra(self, column: Column) -> str:
        return column.name

    def extra(self, column: Column, text: str, dates: Dates) -> str:
        return text

    def items(self, text: str) -> list[str]:
        separator = "[;\n]" if ";" in text or "\n" in text else ","
        return [item for item in map(str.strip, re.split(separator, text)) if item]

    def labels(self, text: str, board: Board) -> list[str]:
        return self.items(text)

    def people(self, text: str) -> list[Person]:
        return [person(item) for item in self.items(text)]

    def due(self, text: str, place: str, dates: Dates) -> date | None:
        return dates.day(text, place)

    def comment(self, text: str, place: str, dates: Dates) -> Comment:
        return Comment(text)

    def attachments(self, text: str, place: str, dates: Dates) -> list[Attachment]:
        """None unless the cell holds only links."""
        links = [link.rstrip(",;") for link in re.sub(r"[,;](?=https?://)", " ", text).split()]
        if not all(re.match("https?://.", link) for link in links):
            return []
        return [Attachment(link.partition("?")[0].rstrip("/").rpartition("/")[2], link) for link in links]

    def complete(self, card: Card, record: Record) -> None:
        """Fill in the parts of a card that depend on several columns together."""

    def arrange(self, board: Board) -> None:
        """Statuses come in the order of the rows. If all are usual ones, put them in the order of work."""
        if self.lists_are_statuses or all(stages.stage(each.name) != stages.UNKNOWN for each in board.lists):
            board.lists.sort(key=lambda each: max(stages.stage(each.name), stages.DONE * each.done))


def person(text: str) -> Person:
    if found := _NAME_AND_EMAIL.fullmatch(text):
        return Person(one_line(found[1]).strip('"'), found[2].lower())
    return Person("", text.lower()) if re.fullmatch(r"[^@\s]+@[^@\s]+", text) else Person(one_line(text))
