"""Short ways to read a file and look at what came of it."""

from io import BytesIO
from pathlib import Path

from openpyxl import Workbook

from otter_platform.api import ImportFile
from otter_plugins.importers.reading import read

FILES = Path(__file__).parent / "files"


class Read:
    def __init__(self, content, time_zone="UTC", mapping=None, **options):
        content = content.encode() if isinstance(content, str) else content
        self.reading = read(ImportFile(content, "Tasks.csv", time_zone, options, mapping or {}))
        self.document = self.reading.document
        self.cards = {card.title: card for card in self.document.cards}
        self.lists = [each.name for each in self.document.lists]
        self.done_lists = [each.name for each in self.document.lists if each.done]
        self.report = "\n".join(self.reading.warnings)

    def list_of(self, title):
        return next(each.name for each in self.document.lists if each.id == self.cards[title].list_id)

    def assignees(self, title):
        people = {each.id: (each.name, each.email) for each in self.document.people}
        return [people[each] for each in self.cards[title].assignees]

    def rows(self, table, title, *columns):
        rows = [row for row in self._table(table) if row["card_id"] == self.cards[title].id]
        return [tuple(row.get(name) for name in columns) for row in rows]

    def blockers(self):
        titles = {card.id: card.title for card in self.document.cards}
        return sorted((titles[row["card_id"]], titles[row["blocker_id"]]) for row in self._table("blockers_link"))

    def _table(self, name):
        return [row for plugin in self.document.plugins.values() for row in plugin.tables.get(name, [])]


def fixture(name, **options):
    return Read((FILES / name).read_bytes(), **options)


def workbook(**sheets):
    book, saved = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()
