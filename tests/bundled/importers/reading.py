"""Short ways to read a file and look at what came of it."""

from datetime import date
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from otter_platform.api import ImportFile, NeedsChoice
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

    @property
    def kinds(self):
        return {each.name: each.kind for each in self.document.lists}

    def values(self, name):
        """A card field's values by the cards' titles. A parent is given by its title, and a cycle by its name."""
        shown = {card.id: card.title for card in self.document.cards} if name == "parent" else {}
        shown |= {row["id"]: row["name"] for row in self.table("cycles_cycle")} if name == "cycle" else {}
        found = {title: card.field_values[name] for title, card in self.cards.items() if name in card.field_values}
        return {title: shown[value] for title, value in found.items()} if shown else found

    def own(self, title):
        return self.cards[title].field_values.get("fields", {})

    def option(self, name):
        return next(each.value for each in self.reading.options if each.name == name)

    def links(self):
        titles = {card.id: card.title for card in self.document.cards}
        return [(titles[row["card_id"]], row["kind"], titles[row["other_id"]]) for row in self.table("links_link")]

    def list_of(self, title):
        return next(each.name for each in self.document.lists if each.id == self.cards[title].list_id)

    def assignees(self, title):
        people = {each.id: (each.name, each.email) for each in self.document.people}
        return [people[each] for each in self.cards[title].assignees]

    def rows(self, table, title, *columns):
        rows = [row for row in self.table(table) if row["card_id"] == self.cards[title].id]
        return [tuple(row.get(name) for name in columns) for row in rows]

    def blockers(self):
        titles = {card.id: card.title for card in self.document.cards}
        return sorted((titles[row["card_id"]], titles[row["blocker_id"]]) for row in self.table("blockers_link"))

    def table(self, name):
        return [row for plugin in self.document.plugins.values() for row in plugin.tables.get(name, [])]


def fixture(name, **options):
    return Read((FILES / name).read_bytes(), **options)


def zipped(parts):
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def question(content, **options):
    with pytest.raises(NeedsChoice) as asked:
        Read(content, **options)
    return asked.value


def workbook(**sheets):
    book, saved = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def monday():
    header = ["Name", "Subitems", "Person", "Status", "Date", "Budget", "Item ID (auto generated)"]
    return workbook(
        **{
            "regatta": [
                ["Regatta"],
                ["On the water"],
                header,
                ["Lay the buoys", "Find anchors", "Ann, Bo", "Working on it", date(2026, 7, 4), 120, 71],
                ["Subitems", "Name", "Owner", "Due Date", "Status", "Item ID (auto generated)"],
                [None, "Find anchors", "Bo", date(2026, 7, 1), "Done", 72],
                [None, None, None, None, "2026-07-04", 120],
                [],
                ["Ashore"],
                header,
                ["Bake buns", None, None, None, None, None, 73],
            ],
            "regatta-updates": [
                ["Regatta", "Updates"],
                ["Item ID", "Item Name", "User", "Created At", "Update Content"],
                [71, "Lay the buoys", "Ann", "02/June/2026  04:00:18 PM", "Six will do."],
                [99, "Gone", "Ann", "02/June/2026  04:00:18 PM", "Lost."],
            ],
        }
    )
