"""Which hooks a card concerns. One statement answers for all that have `only_for`, and the rest need not be called."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Exists,
    Select,
    SQLColumnExpression,
    Table,
    Text,
    bindparam,
    exists,
    literal_column,
    select,
    union_all,
)

from otter_platform.host.hooks import Hook
from otter_platform.host.plugin_host import PluginHost
from otter_platform.model.records import Event
from otter_platform.operations.context import Context
from otter_platform.storage.among import rows_of

# The cards in question: one, which is quicker to ask about, or each of a JSON list.
ONE_ID: ColumnElement[str] = bindparam("card", type_=Text)
EACH_ID: ColumnElement[str] = rows_of("ids").c.value


def concerned_rows(hooks: Sequence[Hook], card_id: ColumnElement[str]) -> list[Select[Any, Any]]:
    """Queries of a card's id, and the place in `hooks` of a hook that it concerns."""
    return [
        select(card_id, literal_column(str(place))).where(
            *(_has_rows(column) if card_id is EACH_ID else ()), exists().where(column == card_id)
        )
        for place, hook in enumerate(hooks)
        for column in hook.only_for
    ]


def hooks_for(plugins: PluginHost, name: str, ctx: Context, event: Event) -> list[Hook]:
    """The hooks that are on, hear this type of event, and have something to do with its card."""
    hooks = plugins.hooks(name, ctx.board, event.type)
    if event.card_id is None or not any(each.only_for for each in hooks):
        return hooks
    if not (known := ctx.txn.concerned) or known[0] is not event:
        every = plugins.narrowed_hooks(event.type)
        rows = ctx.conn.execute(_statement(every), {"card": event.card_id})
        known = ctx.txn.concerned = event, {every[place] for _, place in rows}
    return [each for each in hooks if not each.only_for or each in known[1]]


def _has_rows(column: SQLColumnExpression[str]) -> list[Exists]:
    """This is checked once, and spares a look-up for each card while a plugin's table is empty."""
    sources = select(column).get_final_froms()
    return [exists().select_from(each) for each in sources if isinstance(each, Table)]


@lru_cache(maxsize=64)
def _statement(hooks: tuple[Hook, ...]) -> CompoundSelect[Any, Any]:
    return union_all(*concerned_rows(hooks, ONE_ID))
