"""Rows from an Excel workbook."""

import zipfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, time
from io import BytesIO
from itertools import islice
from typing import Any

from otter_platform.api import BadInput, NeedsChoice, OtterError, TooLarge
from otter_plugins.importers.report import Report
from otter_plugins.importers.tables.header import likeness
from otter_plugins.importers.tables.monday import are_updates, is_monday
from otter_plugins.importers.tables.rows import ASIDES_LEFT_OUT, TOP, Aside, Row, filled, within_limits
from otter_plugins.importers.words import name_key, quoted

_EXCEL_ROWS = 1_048_576
_MOST_CELLS = 30_000_000  # with the empty ones, which cost time though they take no room in the file


def read_rows(content: bytes, wanted: str | None, report: Report) -> tuple[list[Row], list[Row]]:
    """The rows of the sheet with the cards, and those of a sheet of monday.com's updates."""
    from openpyxl import load_workbook  # slow to import

    try:
        book = load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)
        try:
            tops = {each: top for each in book.worksheets if (top := _top(each))}
            updates = next((each for each, top in list(tops.items())[1:] if are_updates(top)), None)
            sheet = _choose({each: top for each, top in tops.items() if each is not updates}, wanted, report)
            rows = _with_asides(within_limits(_rows(sheet)), content, sheet, report)
            return rows, within_limits(_rows(updates)) if updates and is_monday(rows) else _unread(updates, report)
        finally:
            book.close()
    except OtterError:
        raise
    except Exception as error:  # a damaged workbook fails in any way that zip, XML or openpyxl can
        raise BadInput("The workbook is damaged or cut short. Open it and save it again as xlsx or CSV.") from error


def _top(sheet: Any) -> list[Row]:
    return list(islice((row for row in _rows(sheet) if row.cells), TOP))


def _unread(sheet: Any, report: Report) -> list[Row]:
    if sheet:
        report.add("A sheet of updates was left out", quoted(sheet.title))
    return []


def _choose(tops: dict[Any, list[Row]], wanted: str | None, report: Report) -> Any:
    if not tops:
        raise BadInput("The workbook is empty.")
    scores = {sheet: max(likeness(row.cells.values()) for row in top) for sheet, top in tops.items()}
    names = {sheet.title: sheet.title for sheet in tops}
    if wanted:
        fitting = [sheet for sheet in tops if name_key(sheet.title) == name_key(wanted)]
        problem = f"The workbook has no filled sheet named {quoted(wanted)}"
    else:
        shown = [sheet for sheet in tops if sheet.sheet_state == "visible"] or list(tops)
        enough = min(2, max(scores[sheet] for sheet in shown))
        fitting = [sheet for sheet in shown if scores[sheet] >= enough]
        problem = "Several sheets of the workbook could hold the cards"
    if len(fitting) != 1:
        raise NeedsChoice(f"{problem}.", option="sheet", choices=names)
    chosen = fitting[0]
    for name in names:
        if name != chosen.title:
            report.add(f"Only the sheet {quoted(chosen.title)} was read. The option sheet picks another", quoted(name))
            report.chose("sheet", "Sheet", names, chosen.title)
    return chosen


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # programs often state them wrongly
    cells = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells += len(values)
        if number > _EXCEL_ROWS or cells > _MOST_CELLS:
            raise TooLarge(f"The sheet {quoted(sheet.title)} spans too many cells. Save it as CSV.")
        yield Row(number, filled("" if value is None else _text(value) for value in values))


def _with_asides(rows: list[Row], content: bytes, sheet: Any, report: Report) -> list[Row]:
    from openpyxl.utils import coordinate_to_tuple

    from otter_plugins.importers.tables.asides import asides_of

    cells = {row.number: row.cells for row in rows}
    found = defaultdict(list)
    with zipfile.ZipFile(BytesIO(content)) as archive:
        for cell, kind, text in asides_of(archive, sheet.title, report):
            number, column = coordinate_to_tuple(cell)
            if number not in cells:
                report.add(ASIDES_LEFT_OUT, f"row {number}")
            # Excel makes a link of any address that is typed.
            elif text.removeprefix("mailto:").rstrip("/") not in cells[number].get(column - 1, ""):
                found[number].append(Aside(column - 1, kind, text))
    return [row._replace(asides=found.get(row.number, ())) for row in rows]


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ", "seconds")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() and abs(value) < 1e18 else f"{value:.15g}"
    return str(value).replace("_x000D_", "\r").replace("\r\n", "\n")
