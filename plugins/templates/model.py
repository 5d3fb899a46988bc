"""The plugin and its table."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, select
from sqlalchemy.orm import Mapped, mapped_column, undefer

from otter_platform.api import BoardId, Context, Plugin, RowId, Table

MOST_ON_BOARD = 50

plugin = Plugin(
    "templates",
    title="Card templates",
    description="Save a card with its checklist and sub-cards, and start new cards from it.",
    api=1,
    on_by_default=True,
    bare_names=True,
)
plugin.event("save_template", "a card template is saved")


class Template(Table, plugin=plugin):
    id: Mapped[RowId]
    board_id: Mapped[BoardId]
    name: Mapped[str]
    content: Mapped[dict[str, Any]] = mapped_column(JSON, deferred=True)  # a Content
    removed_at: Mapped[datetime | None]  # also when another took its name, so that undo can bring it back


def templates_of(ctx: Context, *, with_content: bool = False) -> list[Template]:
    ours = select(Template).where(Template.board_id == ctx.board.id, Template.removed_at.is_(None))
    ours = ours.options(undefer(Template.content)) if with_content else ours
    return sorted(ctx.db.scalars(ours), key=lambda each: each.name.casefold())
