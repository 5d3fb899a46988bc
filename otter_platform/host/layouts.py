"""The ways in which a board's cards can be laid out."""

from otter_platform.host.platform import platform_of
from otter_platform.operations.context import Context


def layouts(ctx: Context) -> dict[str, str]:
    """The path of each layout of this board, by name: `board`, `table`, and each plugin that is on and has one."""
    home = f"/boards/{ctx.board.id}"
    panels = platform_of(ctx).plugins.panels("board_layout", ctx.board.plugins)
    return {entry.name: f"{home}/views/{entry.name}" for entry, _ in panels} | {"board": home, "table": f"{home}/table"}
