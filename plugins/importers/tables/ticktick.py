"""TickTick's backup: a CSV file with all of an account's lists."""

import re
from datetime import date, timedelta
from zoneinfo import ZoneInfo

from otter_plugins.importers import priorities
from otter_plugins.importers.draft import Card, List
from otter_plugins.importers.numbers import integer
from otter_plugins.importers.tables.header import Column, Record
from otter_plugins.importers.tables.spreadsheet import Spreadsheet, names
from otter_plugins.importers.words import keys, yes_or_no

_STEP = re.compile(r"^([▫▪])\ufe0f? ?(.*)\n?", re.MULTILINE)
_ABANDONED = -1


class TickTick(Spreadsheet):
    name = "TickTick"
    signs = tuple(map(keys, ("list name", "title", "is check list")))
    columns = names(
        list="list name",
        done="status,completed time",
        order="order",
        extra="reminder",
        field="folder name,column name",
        used="taskid,is check list,timezone,is all day",
        skip="kind,kanban,is floating,column order,view mode,projectkind",
    )
    scale = priorities.scale(None, "low", None, "medium", None, "high")

    def prepare(self) -> None:
        table = self.table
        self._id, self._status, self._zone, self._all_day, self._start, self._due, lists, columns = (
            table.find(keys(each))
            for each in (
                "taskid",
                "status",
                "timezone",
                "is all day",
                "start date",
                "due date",
                "list name",
                "column name",
            )
        )
        self._dropped = List("Won't do", done=True, kind="cancelled")
        self._statuses = {record: integer(record.first(self._status)) for record in table.records}
        for record, status in self._statuses.items():
            if self._status and status in (0, 1, 2, _ABANDONED):  # 1 and 2 are both completed
                record.cells[self._status] = ["yes" if status else "no"]
        table.caption = self.board.title = ""  # the rows above the header hold the backup's date
        if len(set(table.values(lists))) == 1 and any(table.values(columns)):
            self.columns = {**self.columns, **names(list="column name", field="list name")}
            self.board_names = keys("list name")

    def day(self, column: Column, text: str, record: Record) -> date | None:
        """A whole day is its midnight in the task's own time zone. A span of days ends at the midnight after it."""
        moment = self.dates.as_written(text, record.place)
        if not moment or not moment.tzinfo or not yes_or_no(record.first(self._all_day)):
            return super().day(column, text, record)
        try:
            day = moment.astimezone(ZoneInfo(record.first(self._zone))).date()
        except (KeyError, ValueError, OSError):
            return super().day(column, text, record)
        ends_a_span = column is self._due and record.first(self._start) not in ("", text)
        return day - timedelta(days=ends_a_span)

    def complete(self, card: Card, record: Record) -> None:
        self.links.alias(card, record.first(self._id))
        card.checklist += [(step, mark == "▪") for mark, step in _STEP.findall(card.description)]
        card.description = _STEP.sub("", card.description).strip()
        if card.start == card.due:  # a task with one date has it in both columns
            card.start = None
        if self._statuses[record] == _ABANDONED:
            card.keep("List", card.home.name if card.home else "")
            card.home = self._dropped

    def arrange(self) -> None:
        super().arrange()
        if _ABANDONED in self._statuses.values():
            self.board.lists.append(self._dropped)
