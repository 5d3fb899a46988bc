"""The rows of a sheet. Only filled cells are held, as an export may have thousands of empty columns."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from otter_platform.api import TooLarge
from otter_plugins.importers import limits

# A header is looked for in this many filled rows.
TOP = 30
ASIDES_LEFT_OUT = "Links and notes outside the cards' rows were left out"


class Aside(NamedTuple):
    """A link or a note on a cell of a workbook."""

    column: int
    kind: str  # goes before the column's name: "Note on"
    text: str


class Row(NamedTuple):
    number: int
    cells: dict[int, str]
    asides: Sequence[Aside] = ()

    @property
    def place(self) -> str:
        return f"row {self.number}"


def filled(cells: Iterable[str]) -> dict[int, str]:
    return {index: cell for index, cell in enumerate(cells) if cell and not cell.isspace()}


def within_limits(rows: Iterable[Row]) -> list[Row]:
    kept, cells = [], 0
    for row in rows:
        if row.cells:
            kept.append(row)
            cells += len(row.cells)
            if max(row.cells) >= limits.COLUMNS:
                raise too_wide(row.number)
            if len(kept) > limits.ROWS + 1:
                raise TooLarge(f"The file has more than {limits.ROWS:,} rows. Split it into several boards.")
            if cells > limits.FILLED_CELLS:
                raise TooLarge(f"The file has more than {limits.FILLED_CELLS:,} filled cells. Export fewer columns.")
    return kept


def too_wide(number: int) -> TooLarge:
    return TooLarge(f"Row {number} has more than {limits.COLUMNS:,} columns. Export fewer columns.")
