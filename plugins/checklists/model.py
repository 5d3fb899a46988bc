"""The plugin, its limits and its table."""

from sqlalchemy import PrimaryKeyConstraint, select
from sqlalchemy.engine.default import DefaultExecutionContext
from sqlalchemy.orm import Mapped, mapped_column, validates

from otter_platform.api import CardId, Context, Plugin, RowId, Table, fold

MOST_ITEMS = 200
LONGEST_TEXT = 500

plugin = Plugin(
    "checklists",
    title="Checklists",
    description="Break a card into steps, and tick them off.",
    api=1,
    on_by_default=True,
    bare_names=True,
)


def _folded_text(statement: DefaultExecutionContext) -> str:
    return fold(statement.get_current_parameters()["text"])  # type: ignore[no-untyped-call]


class Item(Table, plugin=plugin):
    # Callers send ids back to restore items. With the card in the key, they cannot clash with another card's.
    __table_args__ = (PrimaryKeyConstraint("card_id", "id"),)

    card_id: Mapped[CardId] = mapped_column(primary_key=True, index=False)
    id: Mapped[RowId]
    position: Mapped[int]
    text: Mapped[str]
    done: Mapped[bool]
    search_text: Mapped[str] = mapped_column(default=_folded_text, server_default="", info={"derived": True})

    @validates("text")
    def _keep_searchable(self, _name: str, text: str) -> str:
        self.search_text = fold(text)
        return text


def items_of(ctx: Context, card_id: str) -> list[Item]:
    return list(ctx.db.scalars(select(Item).where(Item.card_id == card_id).order_by(Item.position)))
