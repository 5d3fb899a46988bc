"""Blockers in the CSV export: the numbers of those on the same board, and the reasons in words."""

from collections.abc import Iterator, Sequence

from sqlalchemy import select

from otter_platform.api import Context, among
from otter_plugins.blockers.model import LINKS, Reason, plugin


@plugin.hook
def otter_csv_cells(ctx: Context, card_ids: Sequence[str]) -> Iterator[tuple[str, str, str | int]]:
    links = select(LINKS.c.card_id, LINKS.c.blocker_number).order_by(LINKS.c.blocker_number)
    links = links.where(among(LINKS.c.card_id), LINKS.c.blocker_board_id == ctx.board.id)
    reasons = select(Reason.card_id, Reason.text).where(among(Reason.card_id)).order_by(Reason.text)
    for heading, query in (("Blocked by", links), ("Waiting for", reasons)):
        for card_id, value in ctx.conn.execute(query, {"ids": card_ids}):
            yield card_id, heading, value
