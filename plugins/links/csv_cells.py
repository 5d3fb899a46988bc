"""Links in the CSV export, by the other card's number. Those to other boards are left out."""

from collections.abc import Iterator, Sequence

from sqlalchemy import select

from otter_platform.api import Context, among, card_rows
from otter_plugins.links.model import Link, plugin

_HEADINGS = {"related": "Related to", "duplicate_of": "Duplicate of"}


@plugin.hook
def otter_csv_cells(ctx: Context, card_ids: Sequence[str]) -> Iterator[tuple[str, str, int]]:
    other = card_rows()
    query = select(Link.card_id, Link.kind, other.c.number).join(other, other.c.id == Link.other_id)
    query = query.where(among(Link.card_id), other.c.board_id == ctx.board.id).order_by(other.c.number)
    for card_id, kind, number in ctx.conn.execute(query, {"ids": card_ids}):
        yield card_id, _HEADINGS[kind], number
