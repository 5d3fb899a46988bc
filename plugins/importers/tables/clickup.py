"""The CSV export of a ClickUp workspace."""

import json
import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from otter_plugins.importers import priorities
from otter_plugins.importers.draft import Attachment, Comment, Person
from otter_plugins.importers.json_formats.values import items, part, text, word
from otter_plugins.importers.numbers import Numbers
from otter_plugins.importers.people import people, person
from otter_plugins.importers.tables.header import Column, Record
from otter_plugins.importers.tables.spreadsheet import Spreadsheet, names
from otter_plugins.importers.words import key, keys

_NOTHING = {"null", "[]", "{}", "NaN", "NaN d NaN h"}
_DAY_AND_MONTH = re.compile(r"(\d\d?)[/.](\d\d?)[/.]\d{4}")
_HOUR = 3_600_000


class ClickUp(Spreadsheet):
    name = "ClickUp"
    signs = (keys("task id"), keys("task name"), keys("task content,date created text,space name,due date text"))
    columns = names(
        list="status",
        description="task content",
        estimate="time estimated",
        checklist="checklists",
        field="list name,folder name,space name",
        extra="time spent text",
        used="date created text,due date text,start date text,time estimated text",
        skip="assigned comments,time spent,rolled up time,rolled up time text",
    )
    board_names = keys("space name")
    scale = priorities.scale("urgent", "high", "medium", "low", first=1)
    lists_are_statuses = True

    def prepare(self) -> None:
        """Each date is there twice: in milliseconds, and as text in the time zone of whoever exported it."""
        self._texts = {
            each: self.table.find(keys(f"{each.name} text"))
            for each in self.table.columns.values()
            if key(each.name) in ("duedate", "startdate", "datecreated")
        }

    def cell(self, text: str) -> str:
        return "" if text.strip() in _NOTHING else text

    def markdown(self, text: str) -> str:
        return text.replace("\\n", "\n").strip()

    def items(self, text: str) -> list[str]:
        return [item.strip() for item in text.removeprefix("[").removesuffix("]").split(",") if item.strip()]

    def people(self, column: Column, text: str) -> list[Person]:
        return people(text.removeprefix("[").removesuffix("]"))

    def other_dates(self) -> Iterator[str]:
        for cell in self.table.values(self.table.find(keys("comments"))):
            yield from (word(part(each).get("date")) for each in items(_json(cell)))

    def day(self, column: Column, text: str, record: Record) -> date | None:
        """The day that the text shows. The milliseconds tell which of its numbers is the month."""
        near = self.dates.day(text, record.place, instant=True)
        shown = _DAY_AND_MONTH.match(record.first(self._texts.get(column)))
        if not near or not shown:
            return near
        days = (near + timedelta(days=offset) for offset in (0, -1, 1))
        return next((day for day in days if {day.day, day.month} == set(map(int, shown.groups()))), near)

    def estimate(self, column: Column, text: str, numbers: Numbers) -> float | None:
        found = numbers.read(text)
        if found and key(column.name) == "timeestimated":
            self.report.add("Estimates in milliseconds became hours")
            return round(found / _HOUR, 2)
        return found

    def checklist(self, text: str) -> list[tuple[str, bool]]:
        checklists = part(_json(text))
        if not checklists or not all(
            isinstance(step, str) for each in checklists.values() for step in items(each) or [""]
        ):
            return super().checklist(text)
        self.report.add("The file does not say which checklist items are ticked, so none is")
        several = len(checklists) > 1
        return [(f"{name}: " * several + step, False) for name, steps in checklists.items() for step in items(steps)]

    def comments(self, cell: str, place: str) -> list[Comment]:
        found = []
        for each in map(part, reversed(items(_json(cell)))):  # the file has the newest first
            author = person(word(each.get("by"))) if word(each.get("by")) else None
            at = self.dates.moment(word(each.get("date")), place)
            if word(each.get("date")) and not at:
                self.report.add("Comments whose time could not be read have the card's", place)
            found.append(Comment(text(each.get("text")).strip(), author, at))
        return found or super().comments(cell, place)

    def attachments(self, text: str, place: str) -> list[Attachment]:
        found = [Attachment(word(each.get("title")), word(each.get("url"))) for each in map(part, items(_json(text)))]
        return found or super().attachments(text, place)


def _json(cell: str) -> Any:
    try:
        return json.loads(cell, strict=False)
    except (ValueError, RecursionError):
        return None
