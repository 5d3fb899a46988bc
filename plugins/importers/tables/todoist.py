"""A Todoist project as CSV. A row is a task, a section, a comment on the task above it, or a setting."""

import json
import re
from collections import defaultdict

from otter_platform.api import BadInput
from otter_plugins.importers import priorities
from otter_plugins.importers.draft import Attachment, Card, Comment, List, Person
from otter_plugins.importers.json_formats.values import part, word
from otter_plugins.importers.people import person
from otter_plugins.importers.repeats import repeat_of
from otter_plugins.importers.tables.header import Column, Record
from otter_plugins.importers.tables.spreadsheet import Spreadsheet, names
from otter_plugins.importers.words import key, keys, loose_key, one_line, quoted, whole_number

_LABEL = re.compile(r"(?<!\S)@([^\s@]+)")
_FILE = re.compile(r"\[\[file ?(\{[^\n]{0,20000}\})\]\]")


class Todoist(Spreadsheet):
    name = "Todoist"
    signs = tuple(map(keys, ("type", "content", "indent", "date_lang,responsible,author")))
    columns = names(
        title="content",
        list="section",
        due_date="date,deadline",
        assignees="responsible",
        extra="author,duration,duration_unit",
        used="type,indent,date_lang,timezone,deadline_lang,is_collapsed",
    )
    from_several = ("due_date",)
    scale = priorities.scale("urgent", "high", "medium", None, first=1)
    no_list = "No section"

    def prepare(self) -> None:
        """Leave only the tasks in the table, each with its section, and a repeat or a start in a column of its own."""
        table, section = self.table, ""
        kind, self._content, self._indent, self._author, when, deadline = (
            table.find(keys(each)) for each in ("type", "content", "indent", "author", "date", "deadline")
        )
        self._notes: dict[Record, list[Record]] = defaultdict(list)
        self._above: list[tuple[int, Card]] = []
        self._sections: list[str] = []
        rows, table.records = table.records, []
        for row in rows:
            match key(row.first(kind)):
                case "section":
                    self._sections.append(section := row.first(self._content) or "Untitled")
                case "note" if table.records:
                    self._notes[table.records[-1]].append(row)
                case "task":
                    row.cells |= {table.column("Section"): [section]} if section else {}
                    if when and repeat_of(row.first(when)):
                        self.report.add(
                            "These dates are repeats, with no next day in the file", quoted(row.first(when))
                        )
                        row.cells[table.column("Repeats")] = row.cells.pop(when)
                    elif when and row.first(when) and row.first(deadline):
                        row.cells[table.column("Start date")] = row.cells.pop(when)
                    table.add(row)
                case "meta":
                    pass
                case _:
                    what = "Rows that are no task, section or comment on a task were left out"
                    self.report.add(what, f"{row.place} {quoted(row.first(self._content))}")
        if not table.records:
            raise BadInput("The file has no cards: none of its rows has the type task.")

    def people(self, column: Column, text: str) -> list[Person]:
        return [_person(text)]

    def label(self, column: Column) -> str:
        return column.name.replace("_", " ").capitalize()

    def extra(self, column: Column, text: str) -> str:
        return _person(text).name if column is self._author else "" if text == "None" else text

    def complete(self, card: Card, record: Record) -> None:
        card.labels += _LABEL.findall(card.title)
        card.title = one_line(_LABEL.sub("", card.title)).removeprefix("* ") or card.title
        indent = whole_number(record.first(self._indent))
        depth = int(indent) if re.fullmatch("[0-9]{1,3}", indent) else 1
        while self._above and self._above[-1][0] >= depth:
            self._above.pop()
        card.parent = self._above[-1][1] if self._above else None
        self._above.append((depth, card))
        for note in self._notes[record]:
            self._add_note(card, note.first(self._content), note.first(self._author))

    def _add_note(self, card: Card, text: str, author: str) -> None:
        who = _person(author) if author else None
        if (found := _FILE.search(text)) and (file := _file(found[1])):
            card.attachments.append(Attachment(word(file.get("file_name")), word(file.get("file_url")), who))
            text = text.replace(found[0], "").strip() or f"Attached {word(file.get('file_name'))}"
        card.comments.append(Comment(text, who))

    def arrange(self) -> None:
        """The rows are in the order of the sections. An empty section is a list too."""
        lists, order = self.board.lists, {name: place for place, name in reversed(list(enumerate(self._sections)))}
        if (self.table.find(keys("section")) or Column("")).field == "list":
            taken = {loose_key(each.name) for each in lists}
            lists += [List(name) for name in order if loose_key(name) not in taken]
            lists.sort(key=lambda each: order.get(each.name, -1))


def _person(text: str) -> Person:
    """A name is followed by the account's number."""
    return person(re.sub(r" \(\d+\)$", "", text))


def _file(text: str) -> dict[str, object]:
    try:
        return part(json.loads(text))
    except (ValueError, RecursionError):
        return {}
