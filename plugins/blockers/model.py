"""The plugin, its setting, its table, and the one query that everything else reads it through."""

from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import FromClause, case, false, select, true
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import CardId, Plugin, Table, card_rows


class BlockerSettings(BaseModel):
    enforce: bool = Field(default=True, description="A blocked card cannot become done")


plugin = Plugin(
    "blockers",
    title="Blockers",
    description="Say which cards wait for which, and see what is ready to start.",
    api=1,
    on_by_default=True,
    bare_names=True,
    board_settings=BlockerSettings,
)


class Link(Table, plugin=plugin):
    card_id: Mapped[CardId] = mapped_column(primary_key=True, index=False)
    blocker_id: Mapped[CardId] = mapped_column(primary_key=True)


def _links() -> FromClause:
    columns: list[Any] = []
    card, blocker = card_rows(), card_rows()
    for prefix, side in (("card", card), ("blocker", blocker)):
        columns += [side.c[name].label(f"{prefix}_{name}") for name in ("number", "title", "list_id", "ticked")]
        columns.append((~side.c.done & ~side.c.archived).label(f"{prefix}_open"))
        columns.append(side.c.archived.label(f"{prefix}_archived"))
    return (
        select(Link.card_id, Link.blocker_id, card.c.board_id, *columns)
        .join(card, card.c.id == Link.card_id)
        .join(blocker, blocker.c.id == Link.blocker_id)
        # A card that left while the plugin was off still has its links. They must not show the other board's cards.
        # Given a bare equality, a database may join by it, and so pair each card with every other of its board.
        .where(case((card.c.board_id == blocker.c.board_id, true()), else_=false()))
        .subquery()
    )


# Each link with both of its cards: card_number, blocker_title, blocker_open and so on.
LINKS = _links()
