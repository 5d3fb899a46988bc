"""Rows from CSV text, whatever separates its cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from otter_platform.api import BadInput, TooLarge
from otter_plugins.importers.options import SEPARATORS
from otter_plugins.importers.report import Report
from otter_plugins.importers.tables.header import likeness
from otter_plugins.importers.tables.rows import TOP, Row, filled, too_wide, within_limits

_HINT = re.compile(r'"?sep=([^\n" ])"?[,;\t]*\n', re.IGNORECASE)
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_SAMPLE = 300_000
_MOST_LINES = 5_000_000
_EXCEL_COLUMNS = 16_384  # Excel may write a separator for each, though they are empty


def read_rows(text: str, chosen: str | None, report: Report) -> list[Row]:
    if text.count("\n") > _MOST_LINES:
        raise TooLarge(f"The file has more than {_MOST_LINES:,} lines. Split it into several boards.")
    if "\0" in text:
        text = text.replace("\0", "")
        report.add("NUL characters cannot be stored, and were removed")
    # The module has one limit for the whole process, which is below a long description.
    csv.field_size_limit(max(csv.field_size_limit(), len(text) + 1))
    if hint := _HINT.match(text):
        text, separator = text[hint.end() :], hint[1]
    elif chosen:
        separator = SEPARATORS[chosen]
    else:
        separator = max(SEPARATORS.values(), key=lambda each: _fitness(text[:_SAMPLE], each))
    try:
        return within_limits(_well_formed(text, separator))
    except csv.Error:
        return within_limits(_typed_by_hand(text, separator, report))


def _fitness(sample: str, separator: str) -> tuple[int, float, int]:
    """The right separator gives a header with known names, and rows of one width."""
    reader = csv.reader(sample.split("\n"), delimiter=separator, skipinitialspace=True)
    rows = list(islice(filter(any, reader), TOP))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, count = widths.most_common(1)[0] if widths else (1, 0)
    known = [(likeness(row), len(row)) for row in rows]
    score, header_width = max(known, default=(0, 0))
    if score and header_width == 1 and count * 2 <= len(rows):
        return score, 1, 0  # a single column, and no cell is split
    return score, count / max(len(rows), 1), width


def _well_formed(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(_lines(text, separator), delimiter=separator, skipinitialspace=True, strict=True)
    for number, cells in enumerate(reader, 1):
        yield Row(number, filled(cells))


def _lines(text: str, separator: str) -> Iterator[str]:
    for number, found in enumerate(_LINE.finditer(text), 1):
        line = found[0]
        if len(line) > _EXCEL_COLUMNS and re.sub('"[^"]*"?', "", line).count(separator) > 20 * _EXCEL_COLUMNS:
            raise too_wide(number)
        yield line


def _typed_by_hand(text: str, separator: str, report: Report) -> Iterator[Row]:
    """For quotes that break the rules, as in `"Big" plan`. The csv module would drop them, or swallow whole rows."""
    mark = re.escape(separator)
    pattern = re.compile(rf' *+(?:"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}|\n|\Z)')
    cells: list[str] = []
    number = 1
    for found in pattern.finditer(text):
        inside, bare, end = found.groups()
        if bare and bare.startswith('"'):
            if text.find('"', found.start(2) + 1) < 0:
                raise BadInput(
                    f"A quotation mark opens a cell in row {number} and is never closed. The file may be cut short: "
                    "export it again, or remove the mark."
                )
            report.add("Quotation marks that do not enclose a whole cell were kept as text", f"row {number}")
        cells.append(bare if inside is None else inside.replace('""', '"'))
        if len(cells) > _EXCEL_COLUMNS:
            raise too_wide(number)
        if end != separator:
            yield Row(number, filled(cells))
            cells, number = [], number + 1
