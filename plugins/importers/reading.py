"""Telling a file's format from its content, and reading it."""

import re
from dataclasses import dataclass

from otter_platform.api import BadInput, ImportColumn, ImportFile, Reading, TooLarge
from otter_plugins.importers import limits, obsidian, own_fields, plausibility, priorities, stages
from otter_plugins.importers.archives import Archive
from otter_plugins.importers.dates import Dates
from otter_plugins.importers.decoding import decode
from otter_plugins.importers.draft import Board
from otter_plugins.importers.fitting import fit
from otter_plugins.importers.json_formats import values as json_values
from otter_plugins.importers.json_formats import vikunja
from otter_plugins.importers.json_formats.beads import Beads
from otter_plugins.importers.json_formats.github import GitHub
from otter_plugins.importers.json_formats.reader import JsonReader
from otter_plugins.importers.json_formats.taskwarrior import Taskwarrior
from otter_plugins.importers.json_formats.trello import Trello
from otter_plugins.importers.json_formats.wekan import Wekan
from otter_plugins.importers.options import Options, options_of
from otter_plugins.importers.report import Report
from otter_plugins.importers.tables import delimited, monday, objects, workbook
from otter_plugins.importers.tables.azure import AzureDevOps
from otter_plugins.importers.tables.cards import CardMaker
from otter_plugins.importers.tables.clickup import ClickUp
from otter_plugins.importers.tables.fields import FIELDS, USED
from otter_plugins.importers.tables.header import Table, table_of
from otter_plugins.importers.tables.jira import Jira
from otter_plugins.importers.tables.mapping import map_columns
from otter_plugins.importers.tables.rows import Row
from otter_plugins.importers.tables.spreadsheet import Spreadsheet
from otter_plugins.importers.tables.ticktick import TickTick
from otter_plugins.importers.tables.todoist import Todoist
from otter_plugins.importers.tables.tools import Asana, Kanboard, Linear, Otter, TrelloTable
from otter_plugins.importers.words import name_key, one_line, quoted, storable
from otter_plugins.importers.writing import document_of

_TOOLS = (Otter, Jira, Linear, Asana, TrelloTable, ClickUp, Todoist, TickTick, AzureDevOps, Kanboard, Spreadsheet)
_JSON_READERS: tuple[type[JsonReader], ...] = (Wekan, Trello, vikunja.Vikunja, Taskwarrior, Beads, GitHub)
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|rss|table)", re.IGNORECASE)


@dataclass(frozen=True)
class _Found:
    format: str
    board: Board
    table: Table | None = None


def read(file: ImportFile) -> Reading | None:
    """None for XML, and for JSON with no objects that could be cards."""
    if len(file.data) > limits.FILE_BYTES:
        raise TooLarge(f"The file is larger than {limits.FILE_BYTES >> 20} MB. Split it into several boards.")
    options, report = options_of(file), Report()
    dates = Dates(options, report)
    found = _Formats(dates, options, report).read(file.data)
    if found is None:
        return None
    board, table = found.board, found.table
    if options.mapping and not table:
        raise BadInput(f"This file is {found.format}, which has no columns to map.")
    plausibility.check(board, found.format)
    board.title = one_line(board.title or re.sub(r"\.\w{1,5}$", "", file.name)) or "Imported board"
    stages.settle_kinds(board, options, report)
    priorities.settle(board, options, report)
    own_fields.settle(board, dates, options, report)
    offered = {name_key(name) for name in report.choices}
    for known, (name, _) in options.corrections.items():
        if known not in offered:
            raise BadInput(
                f"The option {quoted(name)} names no list, priority or field of the file.", option=storable(name)
            )
    fit(board, report)
    columns = [each for each in table.columns.values() if each.field != USED] if table else []
    return Reading(
        document_of(board, file.time_zone, report),
        found.format,
        report.lines(),
        [ImportColumn(each.name, each.field, each.example) for each in columns if each.example],
        FIELDS if table else {},
        list(report.choices.values()),
    )


@dataclass(frozen=True)
class _Formats:
    dates: Dates
    options: Options
    report: Report

    def read(self, data: bytes) -> _Found | None:
        if data.startswith(b"PK\x03\x04"):
            return self._archive(data)
        content = decode(data, self.options.encoding, self.report)
        if _MARKUP.match(content):
            return None
        if obsidian.claims(content):
            return _Found(obsidian.NAME, obsidian.read(content, self.dates, self.report))
        if json_values.looks_like_json(content):
            return self._json(content)
        return self._rows(delimited.read_rows(content, self.options.separator, self.report), [], "CSV")

    def _archive(self, data: bytes) -> _Found:
        archive = Archive(data)
        if any(name.startswith("xl/") and name.endswith(".xml") for name in archive.names):
            return self._rows(*workbook.read_rows(data, self.options.sheet, self.report), "xlsx")
        if vikunja.DATA in archive.names:
            values = json_values.parse(decode(archive.read(vikunja.DATA), self.options.encoding, self.report))
            if vikunja.Vikunja.claims(values):
                reader = vikunja.Vikunja(values, self.dates, self.options, self.report)
                reader.archive = archive
                return _Found(f"{reader.name} zip", reader.read())
        raise BadInput("The file is a zip archive, but no xlsx workbook or export of Vikunja. Import a file from it.")

    def _json(self, content: str) -> _Found | None:
        values = json_values.parse(content)
        if values == [[]]:
            raise BadInput("The file has no cards: it is an empty list.")
        if reader := next((each for each in _JSON_READERS if each.claims(values)), None):
            return _Found(f"{reader.name} JSON", reader(values, self.dates, self.options, self.report).read())
        table = objects.table_of(values, self.options, self.report)
        return self._table(Spreadsheet(table, self.dates, self.options, self.report), "JSON") if table else None

    def _rows(self, rows: list[Row], updates: list[Row], container: str) -> _Found:
        if monday.is_monday(rows) and not self.options.header_row:
            board = monday.Monday(monday.table_of(rows, self.report), self.dates, self.options, self.report)
            board.take_updates(updates)
            return self._table(board, container)
        table = table_of(rows, self.options, self.report)
        tool = next(each for each in _TOOLS if all(map(table.find, each.signs)))
        return self._table(tool(table, self.dates, self.options, self.report), container)

    def _table(self, tool: Spreadsheet, container: str) -> _Found:
        map_columns(tool.table, tool, self.options)
        name = container if type(tool) is Spreadsheet else f"{tool.name} {container}"
        return _Found(name, CardMaker(tool).make_board(), tool.table)
