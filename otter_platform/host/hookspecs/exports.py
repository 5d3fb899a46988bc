"""Hooks for cards that leave as a spreadsheet. A board's JSON export needs none."""

from collections.abc import Iterable, Sequence

from otter_platform.host.hookspecs.markers import hookspec
from otter_platform.operations.context import Context


@hookspec
def otter_csv_cells(ctx: Context, card_ids: Sequence[str]) -> Iterable[tuple[str, str, str | int]] | None:
    """For each page of a CSV export: a card's id, a column's heading and a value, for what is not a card field.

    Several values for one cell are joined with commas. A column appears only if some card has a value in it.
    """
    raise NotImplementedError
