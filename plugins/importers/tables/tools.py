"""The CSV exports of Linear, Asana, Trello, Kanboard and Otter Boards itself."""

import csv
import re
from datetime import date, timedelta

from otter_plugins.importers import colors, priorities
from otter_plugins.importers.draft import Card, Person
from otter_plugins.importers.people import person
from otter_plugins.importers.tables.header import Column, Record
from otter_plugins.importers.tables.spreadsheet import Spreadsheet, names
from otter_plugins.importers.words import key, keys, loose_key, name_key, whole_number


class Linear(Spreadsheet):
    name = "Linear"
    signs = (keys("id"), keys("title"), keys("team"), keys("cycle number,cycle name,canceled,parent issue"))
    columns = names(
        skip="uuid,project id,project milestone id,time in status (minutes)",
        done="canceled",
        cycle="cycle number,cycle name,cycle start,cycle end",
        extra="creator,triaged,sla status",
    )
    board_names = keys("team")
    lists_are_statuses = True
    one_assignee = True

    def prepare(self) -> None:
        self._cycle = [self.table.find(keys(f"cycle {each}")) for each in ("name", "number", "start", "end")]
        self._canceled, team = self.table.find(keys("canceled")), self.table.find(keys("team"))
        self._team = (
            team if len(set(map(loose_key, self.table.values(team)))) > 1 else None
        )  # each team numbers its own cycles

    def cell(self, text: str) -> str:
        """Linear guards against formulas with an apostrophe, which also hits Markdown's lists and quotations."""
        return text[1:] if re.match("'[-+=@>]", text) else text

    def extra(self, column: Column, text: str) -> str:
        moment = self.dates.moment(text, column.name) if re.search(r":\d\d( GMT|\.\d+Z)", text[:100]) else None
        return f"{moment:%Y-%m-%d %H:%M} UTC" if moment else text

    def cycle(self, column: Column, text: str) -> str:
        """Its four columns are read together, in `complete`."""
        return "" if column in self._cycle else super().cycle(column, text)

    def complete(self, card: Card, record: Record) -> None:
        name, number, starts, ends = (
            record.first(each) if each and each.field == "cycle" else "" for each in self._cycle
        )
        if name or number:
            name = f"{record.first(self._team)} {name or f'Cycle {whole_number(number)}'}"
            card.cycles.append(cycle := self.board.cycle(name))
            # A cycle runs from midnight to midnight in the team's time zone, which the file does not name.
            first, last = (self.dates.as_written(each, record.place) for each in (starts, ends))
            if first and last:
                cycle.starts, cycle.ends = (first + timedelta(hours=12)).date(), (last - timedelta(hours=12)).date()
        if card.home and card.done and record.first(self._canceled):
            card.home.kind = "cancelled"


class Asana(Spreadsheet):
    name = "Asana"
    signs = (keys("task id"), keys("name"), keys("section/column,parent task,assignee email"))
    board_names = keys("projects")
    one_assignee = True
    _OWN = keys(
        "task id,created at,completed at,last modified,name,section/column,section,column,assignee,assignee email,"
        "start date,due date,tags,notes,parent task,blocked by (dependencies),blocking (dependencies)"
    )

    def prepare(self) -> None:
        self._completed, self._parent = self.table.find(keys("completed at")), self.table.find(keys("parent task"))
        self._by_title: dict[str, Card] = {}

    def guess(self, column: Column) -> tuple[str, int]:
        """Any other column is a custom field, even one called Status."""
        found = super().guess(column)
        if key(column.name) in self._OWN or found[0] in ("priority", "estimate", "cycle", "extra"):
            return found
        return "field", 0

    def complete(self, card: Card, record: Record) -> None:
        if self._completed and self._completed.field == "done":
            card.done = bool(card.done)
        # A subtask has no section, and comes after its parent, whose title other tasks may have too.
        if self._parent and (parent := self._by_title.get(name_key(record.first(self._parent)))):
            card.home = card.home or parent.home
            card.parent = parent if self._parent.field == "parent" else card.parent
        self._by_title[name_key(card.title)] = card

    def arrange(self) -> None:
        """The rows are in the order of the sections."""


class TrelloTable(Spreadsheet):
    name = "Trello"
    signs = (keys("card name"), keys("list name"))
    columns = names(
        skip="card id,list id,board id,attachment count,due reminder",
        extra="card url,comment count,vote count,checklist item total count,checklist item completed count",
    )
    board_names = keys("board name")
    one_assignee = False
    _COUNTS = keys("comment count,checklist item total count")

    def extra(self, column: Column, text: str) -> str:
        name, none = key(column.name), whole_number(text) == "0"
        if name in self._COUNTS and not none:
            self.report.add("Trello's CSV only counts comments and checklists. Import its JSON export to get them")
        return "" if none and name.endswith("count") else text

    def labels(self, text: str) -> list[str]:
        """Each is "Name (colour)", where the name may be empty or hold a comma."""
        color = f"(?:{'|'.join(colors.NAMED)})(?:_light|_dark)?|null|undefined|no color|"
        pieces = re.split(rf"\(({color})\)\s*(?:,|$)", text)
        found = [colors.label_of(name.strip(), color) for name, color in zip(pieces[::2], pieces[1::2], strict=False)]
        for name, shade in found:
            self.board.labels.setdefault(name, shade)
        return [name for name, _ in found] + self.items(pieces[-1])

    def day(self, column: Column, text: str, record: Record) -> date | None:
        return self.dates.day(text, record.place, instant=True)

    def complete(self, card: Card, record: Record) -> None:
        card.done = card.done or None  # few people tick a card that they have moved to Done

    def arrange(self) -> None:
        """The rows are in the order of the lists."""


class Kanboard(Spreadsheet):
    name = "Kanboard"
    signs = tuple(map(keys, ("task id", "swimlane", "column", "position", "complexity")))
    columns = names(
        list="column",
        done="status,completion date",
        order="position",
        assignees="assignee name,assignee username",
        skip="color",
        extra="creator,time estimated,time spent",
    )
    board_names = keys("project")
    scale = priorities.scale(None, "low", "medium", "high", "urgent", "urgent")
    one_assignee = True

    def prepare(self) -> None:
        lanes = self.table.find(keys("swimlane"))
        if len(set(self.table.values(lanes))) < 2:
            self.columns = {**self.columns, "swimlane": "skip"}
        unset = {self.table.find(keys(each)) for each in ("complexity", "priority", "time estimated", "time spent")}
        for record in self.table.records:  # it writes 0 for a number that is not set
            record.cells = {
                column: cell
                for column, cell in record.cells.items()
                if column not in unset or whole_number(cell[0].strip()) != "0"
            }
        self._categories = set(self.table.values(self.table.find(keys("category"))))
        self._name, self._username = (self.table.find(keys(f"assignee {each}")) for each in ("name", "username"))

    def labels(self, text: str) -> list[str]:
        return [text] if text in self._categories else self.items(text)

    def complete(self, card: Card, record: Record) -> None:
        if record.first(self._name) and self._name and self._name.field == "assignees":
            username = person(record.first(self._username))
            card.assignees = [Person(each.name, username.email) for each in card.assignees if each != username] or [
                username
            ]
        card.done = card.done or None  # a task in the column Done is often still open


class Otter(Spreadsheet):
    name = "Otter Boards"
    signs = tuple(keys(name) for name in ("number", "title", "list", "assignees", "due date", "done", "archived"))
    columns = names(skip="url")
    _OWN = keys(
        "number,title,list,description,labels,assignees,due date,done,archived,created,url,list kind,started,completed,"
        "priority,estimate,start date,parent,cycle,repeats,blocked by,waiting for,related to,duplicate of"
    )

    def guess(self, column: Column) -> tuple[str, int]:
        """Any other column is one of the board's own fields, even one called Status."""
        if key(column.name) in self._OWN:
            return super().guess(column)
        if column.example and all(person(text).email == text for text in self.table.values(column)):
            self.board.field_kinds[self.label(column)] = "person"
        return "field", 0

    def label(self, column: Column) -> str:
        return self.cell(column.name).removesuffix(" (field)")

    def cell(self, text: str) -> str:
        """Without the apostrophe that keeps a spreadsheet from running it as a formula."""
        return text[1:] if re.match(r"'+(\s*[=+\-@]|[\t\r\n])", text) else text

    def markdown(self, text: str) -> str:
        return text

    def items(self, text: str) -> list[str]:
        rows = csv.reader(text.splitlines(), skipinitialspace=True)
        return [item for row in rows for item in row if item.strip()]

    def people(self, column: Column, text: str) -> list[Person]:
        return [person(each) for each in self.items(text)]

    def cycle(self, column: Column, text: str) -> str:
        return text

    def reasons(self, text: str) -> list[str]:
        return self.items(text)

    def arrange(self) -> None:
        """The rows are in the order of the lists."""
