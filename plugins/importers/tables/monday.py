"""A board of monday.com as a workbook.

Each group has a row with its name, a header, its items and a row of totals. Subitems follow their item, one column to
the right, under a header of their own. Comments are on a second sheet.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from otter_platform.api import BadInput
from otter_plugins.importers.draft import Card, Comment
from otter_plugins.importers.people import person
from otter_plugins.importers.report import Report
from otter_plugins.importers.tables.fields import USED
from otter_plugins.importers.tables.header import Column, Record, Table
from otter_plugins.importers.tables.rows import TOP, Row
from otter_plugins.importers.tables.spreadsheet import Spreadsheet, names
from otter_plugins.importers.words import key, keys, one_line, quoted, whole_number

_ID = keys("item id (auto generated),item id")
_SUBITEMS = keys("subitems,sub-items")
_SUBITEM = "Subitem"  # a column that is added, which marks them


def is_monday(rows: list[Row]) -> bool:
    """The board's name, a group's name and a header with a column Name, with a mark that only monday.com makes."""
    top = rows[:TOP]
    at = next((index for index, row in enumerate(top) if _name_at(row) is not None), 0)
    if at < 2 or len(top[at - 1].cells) > 1:
        return False
    cells = [cell for row in top[: at + 1] for cell in row.cells.values()]
    if any(key(cell) in _ID | _SUBITEMS for cell in cells) or any("using monday.com" in cell for cell in cells):
        return True
    header = top[at].cells
    has_groups = any(len(above.cells) == 1 and row.cells == header for above, row in pairwise(rows[at + 1 :]))
    return has_groups and key(_first(top[at])) == "name"


def are_updates(top: list[Row]) -> bool:
    return any({"itemid", "updatecontent"} <= set(map(key, row.cells.values())) for row in top[:3])


def _name_at(row: Row) -> int | None:
    """The place of the column Name, if the row could be a header."""
    return next((index for index, cell in row.cells.items() if len(row.cells) > 1 and key(cell) == "name"), None)


def _first(row: Row) -> str:
    return next(iter(row.cells.values()))


def table_of(rows: list[Row], report: Report) -> Table:
    table, group = Table(caption=one_line(_first(rows[0]))), ""
    start, left = next((index, at) for index, row in enumerate(rows) if (at := _name_at(row)) is not None)
    for row in rows[1 : start - 1]:
        report.add("Rows above the first group are not cards", f"{row.place} {quoted(_first(row))}")
    headings = set(map(key, rows[start].cells.values()))

    def is_header(row: Row | None) -> bool:
        return bool(row and _name_at(row) == left and len(headings.intersection(map(key, row.cells.values()))) > 1)

    items: dict[int, Column] = {}
    subitems: dict[int, Column] = {}
    inner = None  # the place of the subitems' names
    for row, following in zip(rows[start - 1 :], [*rows[start:], None], strict=True):
        if len(row.cells) == 1 and is_header(following):
            group = _first(row).strip()
        elif is_header(row):
            items, inner = {index: table.column(name) for index, name in row.cells.items()}, None
        elif key(row.cells.get(left, "")) in _SUBITEMS and (inner := _name_at(row)) is not None:
            subitems = {index: table.column(name) for index, name in row.cells.items()}
        elif left in row.cells:
            inner = None
            table.add(_record(row, items, table, {"Group": group}))
        elif inner in row.cells and _has_its_id(row, subitems):
            table.add(_record(row, subitems, table, {"Group": group, _SUBITEM: "yes"}))
        else:
            report.add("Rows with no name, such as the groups' totals, are not cards", row.place)
    if not table.records:
        raise BadInput("The file has no cards: its groups have no items.")
    return table


def _has_its_id(row: Row, header: dict[int, Column]) -> bool:
    return all(index in row.cells for index, column in header.items() if key(column.name) in _ID)


def _record(row: Row, header: dict[int, Column], table: Table, added: dict[str, str]) -> Record:
    cells: dict[Column, list[str]] = {table.column(name): [value] for name, value in added.items() if value}
    for index, value in row.cells.items():
        cells.setdefault(header.get(index) or table.column(f"Column {index + 1}"), []).append(value)
    for index, kind, text in row.asides:
        name = header[index].name if index in header else f"Column {index + 1}"
        cells.setdefault(table.column(f"{kind} {name}"), []).append(text)
    return Record(row.place, cells)


class Monday(Spreadsheet):
    name = "monday.com"
    columns = dict.fromkeys(_ID | _SUBITEMS | keys(_SUBITEM), USED) | names(
        title="name",
        list="status",
        assignees="person,people,owner",
        due_date="due date,deadline,date,timeline - end",
        start_date="timeline - start",
        attachments="files",
        blocked_by="dependent on,dependency",
    )
    lists_are_statuses = True
    one_assignee = False
    no_list = "No status"

    def prepare(self) -> None:
        self._id, self._subitem = self.table.find(_ID), self.table.find(keys(_SUBITEM))
        self._item: Card | None = None
        self._updates: dict[str, list[dict[str, str]]] = defaultdict(list)
        # Items and subitems have columns of their own, so each kind has its own best column for the due date.
        unused = {key(name) for name in ("due date", "deadline", "date", "timeline - end")}
        for are_subitems in (False, True):
            records = (each for each in self.table.records if bool(each.first(self._subitem)) == are_subitems)
            filled = {key(column.name) for record in records for column in record.cells}
            unused -= set([each for each in ("duedate", "deadline", "timelineend", "date") if each in filled][:1])
        self.columns = {**self.columns, **dict.fromkeys(unused, "field")}
        self.from_several = ("due_date",)
        if not self.table.find(keys("status")):
            self.columns, self.lists_are_statuses = {**self.columns, "group": "list"}, False

    def take_updates(self, rows: list[Row]) -> None:
        header = next((row for row in rows if are_updates([row])), None)
        for row in rows[rows.index(header) + 1 :] if header else ():
            assert header
            update = {key(header.cells.get(index, "")): value.strip() for index, value in row.cells.items()}
            self._updates[whole_number(update.get("itemid", "")) if self._id else update.get("itemname", "")].append(
                update
            )

    def other_dates(self) -> Iterator[str]:
        return (each.get("createdat", "") for updates in self._updates.values() for each in updates)

    def complete(self, card: Card, record: Record) -> None:
        if record.first(self._subitem):
            card.parent = self._item
        else:
            self._item = card
        for each in self._updates.pop(whole_number(record.first(self._id)) if self._id else card.title, ()):
            at = self.dates.moment(each.get("createdat", ""), record.place)
            card.comments.append(
                Comment(each.get("updatecontent", ""), person(each["user"]) if "user" in each else None, at)
            )

    def arrange(self) -> None:
        super().arrange()
        self.board.lists.sort(key=lambda each: each.name != self.no_list)
        for updates in self._updates.values():
            self.report.add(
                "Updates whose item is not in the file were left out", quoted(updates[0].get("itemname", ""))
            )
