"""Events that a plugin follows on one board only, so that the boards that do not use it pay nothing."""

from collections.abc import Iterable

from otter_platform.model.event_types import check_event_pattern
from otter_platform.operations.context import Context
from otter_platform.storage.schema import board_plugins


def follow_events(ctx: Context, patterns: Iterable[str]) -> None:
    """On this board, also run the plugin's `otter_after_commit` for these events. Each call replaces the last."""
    values = {"follows": [check_event_pattern(each) for each in patterns]}
    new = ctx.txn.database.insert(board_plugins).values(board_id=ctx.board.id, plugin=ctx.plugin, settings={}, **values)
    ctx.conn.execute(new.on_conflict_do_update(index_elements=["board_id", "plugin"], set_=values))
    ctx.txn.reload(ctx.board.id, needs_membership=False)  # a schedule has no member for its caller
