"""Telling a file's format from its content, and reading it."""

import re

from otter_platform.api import BadInput, ImportColumn, ImportFile, Reading, TooLarge
from otter_plugins.importers import json_values, limits
from otter_plugins.importers.decoding import decode
from otter_plugins.importers.draft import Board
from otter_plugins.importers.fitting import fit
from otter_plugins.importers.github import GitHubReader, issues_in
from otter_plugins.importers.options import Options, options_of
from otter_plugins.importers.report import Report
from otter_plugins.importers.tables import delimited, workbook
from otter_plugins.importers.tables.cards import CardMaker
from otter_plugins.importers.tables.fields import FIELDS
from otter_plugins.importers.tables.header import Table, table_of
from otter_plugins.importers.tables.jira import Jira
from otter_plugins.importers.tables.mapping import map_columns
from otter_plugins.importers.tables.spreadsheet import Spreadsheet
from otter_plugins.importers.tables.tools import Asana, Linear, Otter, TrelloTable
from otter_plugins.importers.trello import TrelloReader, is_trello
from otter_plugins.importers.words import one_line
from otter_plugins.importers.writing import document_of

_TOOLS = (Otter, Jira, Linear, Asana, TrelloTable, Spreadsheet)
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|rss|table)", re.IGNORECASE)


def read(file: ImportFile) -> Reading | None:
    """None for JSON and XML of other kinds, which another plugin may know."""
    if len(file.data) > limits.FILE_BYTES:
        raise TooLarge(f"The file is larger than {limits.FILE_BYTES >> 20} MB. Split it into several boards.")
    options, report, table = options_of(file), Report(), None
    if file.data.startswith(b"PK\x03\x04"):
        table, container = table_of(workbook.read_rows(file.data, options.sheet, report), options, report), "xlsx"
    elif _MARKUP.match(content := decode(file.data, options.encoding, report)):
        return None
    elif not json_values.looks_like_json(content):
        table, container = table_of(delimited.read_rows(content, options.separator, report), options, report), "CSV"
    else:
        container = "JSON"
    found = _read_table(table, options, report) if table else _read_json(content, options, report)
    if found is None:
        return None
    tool, board = found
    board.title = one_line(board.title or re.sub(r"\.\w{1,5}$", "", file.name)) or "Imported board"
    fit(board, report)
    return Reading(
        document_of(board, file.time_zone),
        container if tool == Spreadsheet.name else f"{tool} {container}",
        report.lines(),
        [ImportColumn(each.name, each.field, each.example) for each in table.columns.values() if each.example]
        if table
        else (),
        FIELDS if table else {},
        list(report.choices.values()),
    )


def _read_table(table: Table, options: Options, report: Report) -> tuple[str, Board]:
    tool = next(each for each in _TOOLS if all(map(table.find, each.signs)))(table, report)
    map_columns(table, tool, options)
    return tool.name, CardMaker(table, tool, options, report).make_board()


def _read_json(content: str, options: Options, report: Report) -> tuple[str, Board] | None:
    values = json_values.parse(content)
    if values == [[]]:
        raise BadInput("The file has no cards: it is an empty list.")
    trello = is_trello(values[0])
    entries = values[0]["cards"] if trello else issues_in(values)
    if entries is None:
        return None
    if len(entries) > limits.ROWS:
        raise TooLarge(f"The file has more than {limits.ROWS:,} cards. Split it into several boards.")
    if options.mapping:
        raise BadInput("A JSON file has no columns to map.")
    if not trello:
        return "GitHub issues", GitHubReader(entries, options, report).read()
    if len(values) > 1:
        raise BadInput("The file goes on after the end of the Trello board. Import one board at a time.")
    return "Trello", TrelloReader(values[0], options, report).read()
