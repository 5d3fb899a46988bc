"""Templates on the pages: under the add box, on a card, and in the board's settings."""

from typing import Any

from otter_platform.api import Board, BoardList, Card, Context
from otter_plugins.templates.model import plugin, templates_of
from otter_plugins.templates.operations import list_templates


@plugin.panel("new_card", "use.html")
def under_add_box(ctx: Context, board_list: BoardList) -> dict[str, Any] | None:
    # It is drawn under each list. The session lasts for one page, so the database is asked once.
    if (key := (plugin.name, ctx.board.id)) not in ctx.db.info:
        ctx.db.info[key] = [each.name for each in templates_of(ctx)]
    return {"names": ctx.db.info[key]} if ctx.db.info[key] else None


@plugin.panel("card_sidebar", "save.html", title="Save as template", icon="plus")
def on_card(ctx: Context, card: Card) -> dict[str, Any]:
    return {"is_empty": True}


@plugin.panel("settings", "settings.html")
def settings(ctx: Context, board: Board) -> dict[str, Any] | None:
    return {"templates": templates} if (templates := list_templates(ctx)) else None
