"""The plugin and its table."""

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import Context, ListId, Plugin, Table

HIGHEST = 10_000

plugin = Plugin(
    "wip_limits",
    title="WIP limits",
    description="Limit how many cards a list may hold, so that work is finished before more is started.",
    api=1,
    bare_names=True,
)


class Limit(Table, plugin=plugin):
    list_id: Mapped[ListId] = mapped_column(primary_key=True, index=False)
    cards: Mapped[int]


_LIMIT_OF = select(Limit.cards).where(Limit.list_id == bindparam("list"))


def limit_of(ctx: Context, list_id: str) -> int | None:
    return ctx.conn.scalar(_LIMIT_OF, {"list": list_id})
