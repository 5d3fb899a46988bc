"""Repeats in the CSV export."""

from collections.abc import Iterator, Sequence

from sqlalchemy import select

from otter_platform.api import Context, among
from otter_plugins.recurring.model import Repeat, plugin


@plugin.hook
def otter_csv_cells(ctx: Context, card_ids: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    query = select(Repeat.card_id, Repeat.rule, Repeat.from_done).where(among(Repeat.card_id))
    for card_id, rule, from_done in ctx.conn.execute(query, {"ids": card_ids}):
        yield card_id, "Repeats", rule + ", from the day it is finished" * from_done
