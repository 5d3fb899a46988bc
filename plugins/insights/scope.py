"""Which cards a question is about."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field
from sqlalchemy import ColumnElement, FromClause, select, union

from otter_platform.api import Context, among, card_rows, card_search, replace_in_search

CARDS = card_rows()
# Nobody will finish these. A card that was archived after it was finished still counts.
DROPPED = CARDS.c.cancelled | (CARDS.c.archived & ~CARDS.c.done)
# An open card has no time of completion anyway. Saying so lets the database skip the finished cards by an index.
IS_OPEN = CARDS.c.completed_at.is_(None) & ~CARDS.c.done & ~CARDS.c.archived
IN_PROGRESS = IS_OPEN & (CARDS.c.list_kind == "started")

Filter = Annotated[str, Field(max_length=1_000, description="a search, as in find_cards")]


@dataclass(frozen=True)
class Scope:
    """`fits` is a condition on CARDS. It takes in archived cards."""

    fits: ColumnElement[bool]
    note: str = ""  # why a term of the search can find nothing
    is_whole_board: bool = False

    @property
    def counted(self) -> ColumnElement[bool]:
        return self.fits & ~DROPPED


def scope_of(ctx: Context, q: str = "", standing: FromClause | None = None) -> Scope:
    """The search runs once, because many figures may be counted from it. `standing` is as in `card_search`."""
    if not q.strip():
        return Scope(CARDS.c.board_id == ctx.board.id, is_whole_board=True)
    found = card_search(ctx, q, archived=True, standing=standing)
    return Scope(among(CARDS.c.id, values=ctx.conn.scalars(found.ids).all()), found.note)


def scope_with_finished(ctx: Context, q: str, standing: FromClause | None = None) -> Scope:
    """Also the done cards that would fit if they were open: `label:bug is:open` has a past among the finished bugs."""
    if (mirrored := replace_in_search(q, "is", {"open": "done", "done": "open"})) == q:
        return scope_of(ctx, q, standing)
    found, alike = (card_search(ctx, each, archived=True, standing=standing) for each in (q, mirrored))
    cards = (CARDS if standing is None else standing).c
    ids = union(found.ids, select(cards.id).where(cards.done, cards.id.in_(alike.ids)))
    return Scope(among(CARDS.c.id, values=ctx.conn.scalars(ids).all()), found.note)
