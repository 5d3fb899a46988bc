"""Finding the header among a sheet's rows, and the rows that are cards."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from otter_platform.api import BadInput, NeedsChoice, TooLarge
from otter_plugins.importers import limits
from otter_plugins.importers.options import Options
from otter_plugins.importers.report import Report
from otter_plugins.importers.tables.fields import usual_field
from otter_plugins.importers.tables.rows import ASIDES_LEFT_OUT, TOP, Row
from otter_plugins.importers.words import key, keys, name_key, one_line, quoted, shorten

_TOTALS = keys("total,totals,grand total,sum,summe,gesamt,totale,totaal,итого,合計,合计")
_MOST_ABOVE = 8  # rows of several cells above a header that are taken for a preamble, however few cards follow
_FIGURE = re.compile(r"[\d\s.,%$€£+-]+")
_UNIT = re.compile(
    r"\([^()]{1,30}\)|\[[^\[\]]{1,30}\]|[%$€£#]|(in )?(h|hrs|hours|min|minutes|days|weeks|pts|points|usd|eur|gbp)"
    r"|[dmyjt]{1,4}([./-][dmyjt]{1,4}){2}|y(es)?/no?",
    re.IGNORECASE,
)


@dataclass(eq=False)
class Column:
    """All the columns of one name. Jira writes one for each of a card's labels."""

    name: str
    field: str = "extra"
    example: str = ""


@dataclass(slots=True, eq=False)
class Record:
    place: str
    cells: dict[Column, list[str]]

    def first(self, column: Column | None) -> str:
        return self.cells[column][0].strip() if column in self.cells else ""


@dataclass
class Table:
    caption: str = ""
    has_rows: bool = True  # false for a table that was made from JSON, whose columns always have names
    columns: dict[str, Column] = field(default_factory=dict)  # by their names, without case
    records: list[Record] = field(default_factory=list)

    def column(self, name: str) -> Column:
        name = shorten(one_line(name.lstrip("\ufeff")), 200)
        if len(self.columns) > limits.COLUMNS:
            raise TooLarge(f"The file's headers name more than {limits.COLUMNS:,} columns. Export fewer columns.")
        return self.columns.setdefault(column_key(name), Column(name))

    def add(self, record: Record) -> None:
        self.records.append(record)
        for column, values in record.cells.items():
            column.example = column.example or shorten(one_line(values[0][:200]), 60)

    def values(self, column: Column | None) -> Iterator[str]:
        if column and column.example:
            yield from (value.strip() for record in self.records for value in record.cells.get(column, ()))

    def find(self, names: frozenset[str]) -> Column | None:
        return next((column for column in self.columns.values() if key(column.name) in names), None)


def column_key(name: str) -> str:
    return name_key(unicodedata.normalize("NFKC", name))


def likeness(cells: Iterable[str]) -> int:
    """How many fields these cells would name, if they were a header."""
    return len({found[0] for cell in cells if (found := usual_field(cell))})


def table_of(rows: list[Row], options: Options, report: Report) -> Table:
    if not rows:
        raise BadInput("The file is empty.")
    at = _header_at(rows, options)
    table = Table()
    above = [row for row in rows[: max(at, 0)] if len(row.cells) > 1]
    if len(above) > max(len(rows) - at, _MOST_ABOVE) and not options.header_row:
        raise NeedsChoice(
            f"The header seems to be in {rows[at].place}, but most of the file is above that. Which row is the header?",
            option="header_row",
            choices={str(row.number): _shown(row) for row in rows[: at + 1]} | {"0": "The file has no header"},
        )
    for row in rows[: max(at, 0)]:
        text = one_line(" ".join(row.cells.values()))
        report.add("Rows above the header are not cards", f"{row.place} {quoted(text)}")
        if len(row.cells) == 1 and not table.caption and not text.startswith("#"):
            table.caption = text
    for record in _records(table, rows[at].cells if at >= 0 else {}, rows[at + 1 :], report):
        table.add(record)
    cards = {record.place for record in table.records}
    for row in rows:
        if row.asides and row.place not in cards:
            report.add(ASIDES_LEFT_OUT, row.place)
    if not table.records:
        raise BadInput(f"The file has no cards: nothing follows the header in {rows[at].place}.")
    return table


def _shown(row: Row) -> str:
    return f"Row {row.number}: {quoted(', '.join(row.cells.values()))}"


def _header_at(rows: list[Row], options: Options) -> int:
    """The header's index, or -1 for none."""
    if options.header_row:
        number = int(options.header_row)
        at = next((index for index, row in enumerate(rows) if row.number == number), -1)
        if at < 0 and number:
            raise BadInput(f"header_row: row {number} is empty, or past the end of the file.")
        return at
    top = rows[:TOP]
    named = {name_key(name) for name in (*options.mapping, options.title_column or "")}
    scores = [likeness(row.cells.values()) + sum(name_key(cell) in named for cell in row.cells.values()) for row in top]
    widest = max(len(row.cells) for row in top)
    wide = next(index for index, row in enumerate(top) if len(row.cells) >= max(widest * 0.6, min(widest, 2)))
    for index, row in enumerate(top):
        # A card's row can contain known column names by chance. So below a row that is at least as wide, a row is not
        # the header if it has only one such name, or if the row above also looks like a header.
        above = [score for score, each in zip(scores, top[:index], strict=False) if len(each.cells) >= len(row.cells)]
        if above and (scores[index] < 2 or max(above) >= min(2, scores[index] - 1)):
            scores[index] = 0
    best = max(range(len(top)), key=lambda index: (scores[index], len(top[index].cells)))
    return best if scores[best] else wide


def _records(table: Table, header: dict[int, str], rows: list[Row], report: Report) -> Iterator[Record]:
    columns = {index: table.column(name) for index, name in header.items()}
    names = {name_key(name) for name in header.values()}
    for row in rows:
        values = list(row.cells.values())
        if _is_header(values, names):
            # Exports that were pasted one below the other may differ in their columns.
            columns = {index: table.column(name) for index, name in row.cells.items()}
            report.add("Rows that repeat the header are not cards", row.place)
        elif not any(value.strip("-=_ ") for value in values):
            report.add("Rows of dashes are not cards", row.place)
        elif row is rows[0] and _is_units(row, header):
            report.add("The row of units is not a card", f"{row.place} {quoted(one_line(' '.join(values)))}")
        elif (
            row is rows[-1]
            and len(values) > 1
            and key(values[0]) in _TOTALS
            and all(map(_FIGURE.fullmatch, values[1:]))
        ):
            report.add("The row of totals is not a card", row.place)
        else:
            cells: dict[Column, list[str]] = {}
            for index, value in row.cells.items():
                if index not in columns:
                    columns[index] = table.column(f"Column {index + 1}")
                    if header:
                        report.add("Columns with no header were named by their place", columns[index].name)
                cells.setdefault(columns[index], []).append(value)
            for index, kind, text in row.asides:
                name = columns[index].name if index in columns else f"Column {index + 1}"
                cells.setdefault(table.column(f"{kind} {name}"), []).append(text)
            yield Record(row.place, cells)


def _is_units(row: Row, header: dict[int, str]) -> bool:
    """As "(days)" under "Estimate". A row that has a title is a card, whatever it says."""
    fields = (usual_field(header.get(index, "")) for index in row.cells)
    if len(row.cells) >= len(header) or any(found and found[0] == "title" for found in fields):
        return False
    return all(_UNIT.fullmatch(value.strip()) for value in row.cells.values())


def _is_header(values: list[str], names: set[str]) -> bool:
    if name_key(values[0][:300].lstrip("\ufeff")) not in names:
        return False
    shared = names.intersection(name_key(value.lstrip("\ufeff")) for value in values)
    return len(shared) >= max(min(len(names), 3), len(names) / 2)
