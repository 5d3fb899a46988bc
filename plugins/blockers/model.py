"""The plugin, its setting, its tables, and the query that everything else reads links through."""

from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, FromClause, case, exists, false, select, true
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import CardId, Context, Plugin, Table, card_rows

MOST_REASONS = 20
LONGEST_REASON = 200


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
    # It was made between two boards. An export holds only the links within its board.
    across: Mapped[bool] = mapped_column(default=False, server_default=false(), info={"derived": True})


class Reason(Table, plugin=plugin):
    """Something that a card waits for, in plain words."""

    card_id: Mapped[CardId] = mapped_column(primary_key=True, index=False)
    text: Mapped[str] = mapped_column(primary_key=True)


def reasons_of(ctx: Context, card_id: str) -> list[str]:
    return sorted(ctx.db.scalars(select(Reason.text).where(Reason.card_id == card_id)))


def _links() -> FromClause:
    columns: list[Any] = []
    card, blocker = card_rows(), card_rows()
    for prefix, side in (("card", card), ("blocker", blocker)):
        names = ("number", "title", "list_id", "ticked", "done", "archived", "due_date")
        columns += [side.c[name].label(f"{prefix}_{name}") for name in names]
        columns.append((~side.c.done & ~side.c.archived).label(f"{prefix}_open"))
    return (
        select(Link.card_id, Link.blocker_id, card.c.board_id, blocker.c.board_id.label("blocker_board_id"), *columns)
        .join(card, card.c.id == Link.card_id)
        .join(blocker, blocker.c.id == Link.blocker_id)
        # A card that left while the plugin was off still has its links. Nobody meant those to cross boards.
        # Given a bare equality, a database may join by it, and so pair each card with every other of its board.
        .where(case((card.c.board_id == blocker.c.board_id, true()), else_=Link.across))
        .subquery()
    )


# Each link with both of its cards: card_number, blocker_title, blocker_open and so on.
LINKS = _links()
_OTHER_LINKS = _links()


def waits(card_id: ColumnElement[str]) -> ColumnElement[bool]:
    """Whether the card has an open blocker, or a reason to wait."""
    by_card = exists().where(_OTHER_LINKS.c.card_id == card_id, _OTHER_LINKS.c.blocker_open)
    return by_card | exists().where(Reason.card_id == card_id)
