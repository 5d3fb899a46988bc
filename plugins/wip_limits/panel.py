"""The count and the limit, in a list's header."""

from typing import Any

from otter_platform.api import BoardList, Context
from otter_plugins.wip_limits.model import HIGHEST, limit_of, plugin


@plugin.panel("list_header", "header.html")
def header(ctx: Context, board_list: BoardList) -> dict[str, Any]:
    return {"count": board_list.card_count, "limit": limit_of(ctx, board_list.id), "highest": HIGHEST}
