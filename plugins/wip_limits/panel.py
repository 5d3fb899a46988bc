"""The count and the limit in a list's header, and setting the limit in its menu."""

from typing import Any

from otter_platform.api import OWNER, BoardList, Context
from otter_plugins.wip_limits.model import HIGHEST, limit_of, plugin


@plugin.panel("list_header", "header.html")
def header(ctx: Context, board_list: BoardList) -> dict[str, Any] | None:
    limit = limit_of(ctx, board_list.id)
    return {"count": board_list.card_count, "limit": limit} if limit else None


@plugin.panel("list_menu", "menu.html")
def menu(ctx: Context, board_list: BoardList) -> dict[str, Any] | None:
    return {"limit": limit_of(ctx, board_list.id), "highest": HIGHEST} if ctx.board.role is OWNER else None
