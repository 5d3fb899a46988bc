"""The CSV exports of Linear, Asana, Trello and Otter Boards itself."""

import csv
import re
from datetime import date

from otter_plugins.importers.dates import Dates
from otter_plugins.importers.draft import Board, Card, Person
from otter_plugins.importers.report import Report
from otter_plugins.importers.tables.header import Column, Record, Table
from otter_plugins.importers.tables.spreadsheet import Spreadsheet, person
from otter_plugins.importers.trello import COLORS, label_of
from otter_plugins.importers.words import key, keys, name_key, whole_number


class Linear(Spreadsheet):
    name = "Linear"
    signs = (keys("id"), keys("title"), keys("team"), keys("cycle number,cycle name,canceled,parent issue"))
    skipped = keys("uuid,project id,project milestone id,time in status (minutes)")
    board_names = keys("team")
    lists_are_statuses = True

    def guess(self, column: Column) -> tuple[str, int]:
        return ("done", 0) if key(column.name) == "canceled" else super().guess(column)

    def cell(self, text: str) -> str:
        """Linear guards against formulas with an apostrophe, which also hits Markdown's lists and quotations."""
        return text[1:] if re.match("'[-+=@>]", text) else text

    def extra(self, column: Column, text: str, dates: Dates) -> str:
        moment = dates.moment(text, column.name) if re.search(r":\d\d( GMT|\.\d+Z)", text[:100]) else None
        return f"{moment:%Y-%m-%d %H:%M} UTC" if moment else "" if text == "No priority" else text

    def people(self, text: str) -> list[Person]:
        return [person(text)]


class Asana(Spreadsheet):
    name = "Asana"
    signs = (keys("task id"), keys("name"), keys("section/column,parent task,assignee email"))
    board_names = keys("projects")
    _OWN = keys(
        "task id,created at,completed at,last modified,name,section/column,section,column,assignee,assignee email,"
        "due date,tags,notes,blocked by (dependencies),blocking (dependencies)"
    )

    def __init__(self, table: Table, report: Report) -> None:
        super().__init__(table, report)
        self._completed, self._parent = table.find(keys("completed at")), table.find(keys("parent task"))
        self._by_title: dict[str, Card] = {}

    def guess(self, column: Column) -> tuple[str, int]:
        """Any other column is a custom field, even one called Status."""
        return super().guess(column) if key(column.name) in self._OWN else ("extra", 0)

    def people(self, text: str) -> list[Person]:
        return [person(text)]

    def complete(self, card: Card, record: Record) -> None:
        if self._completed and self._completed.field == "done":
            card.done = bool(card.done)
        # A subtask has no section, and comes after its parent.
        if not card.home and (parent := self._by_title.get(name_key(record.first(self._parent)))):
            card.home = parent.home
        self._by_title[name_key(card.title)] = card

    def arrange(self, board: Board) -> None:
        """The rows are in the order of the sections."""


class TrelloTable(Spreadsheet):
    name = "Trello"
    signs = (keys("card name"), keys("list name"))
    skipped = keys("card id,list id,board id,attachment count,due reminder")
    board_names = keys("board name")
    _COUNTS = keys("comment count,checklist item total count")

    def extra(self, column: Column, text: str, dates: Dates) -> str:
        name, none = key(column.name), whole_number(text) == "0"
        if name in self._COUNTS and not none:
            self.report.add("Trello's CSV only counts comments and checklists. Import its JSON export to get them")
        return "" if none and name.endswith("count") else text

    def labels(self, text: str, board: Board) -> list[str]:
        """Each is "Name (colour)", where the name may be empty or hold a comma."""
        color = f"(?:{'|'.join(COLORS)})(?:_light|_dark)?|null|undefined|no color|"
        pieces = re.split(rf"\(({color})\)\s*(?:,|$)", text)
        found = [label_of(name.strip(), color) for name, color in zip(pieces[::2], pieces[1::2], strict=False)]
        for name, shade in found:
            board.labels.setdefault(name, shade)
        return [name for name, _ in found] + self.items(pieces[-1])

    def due(self, text: str, place: str, dates: Dates) -> date | None:
        return dates.day(text, place, instant=True)

    def complete(self, card: Card, record: Record) -> None:
        card.done = card.done or None  # few people tick a card that they have moved to Done

    def arrange(self, board: Board) -> None:
        """The rows are in the order of the lists."""


class Otter(Spreadsheet):
    name = "Otter Boards"
    signs = tuple(keys(name) for name in ("number", "title", "list", "assignees", "due date", "done", "archived"))
    skipped = keys("url")

    def cell(self, text: str) -> str:
        """Without the apostrophe that keeps a spreadsheet from running it as a formula."""
        return text[1:] if re.match(r"'+(\s*[=+\-@]|[\t\r\n])", text) else text

    def markdown(self, text: str) -> str:
        return text

    def items(self, text: str) -> list[str]:
        rows = csv.reader(text.splitlines(), skipinitialspace=True)
        return [item for row in rows for item in row if item.strip()]

    def arrange(self, board: Board) -> None:
        """The rows are in the order of the lists."""
