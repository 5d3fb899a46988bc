"""The plugin's places in the web board. None waits on a model: the page asks for that once it is shown."""

from typing import Any

import httpx

from otter_platform.api import Board, BoardList, Card, Context
from otter_plugins.ai_extras.declaration import plugin
from otter_plugins.ai_extras.models import Models


@plugin.panel("card_body", "suggest.html")
def suggest(ctx: Context, card: Card) -> dict[str, Any] | None:
    return {"is_empty": True} if ctx.state(Models).can_chat and not card.archived else None


@plugin.panel("card_sidebar", "similar.html")
def similar(ctx: Context, card: Card) -> dict[str, Any]:
    return {}


@plugin.panel("new_card", "duplicates.html")
def duplicates(ctx: Context, board_list: BoardList) -> dict[str, Any]:
    return {}


@plugin.panel("board_toolbar", "summary.html")
def summary(ctx: Context, board: Board) -> dict[str, Any]:
    return {"can_chat": ctx.state(Models).can_chat, "members": ctx.members(), "today": board.today}


@plugin.panel("settings", "destinations.html")
def destinations(ctx: Context, board: Board) -> dict[str, Any]:
    models = ctx.state(Models)
    settings = models.settings
    return {
        # The rest of the URL can be a secret.
        "host": httpx.URL(settings.models_url or "").netloc.decode(),
        "chat_model": models.can_chat and settings.chat_model,
        "embedding_model": models.can_embed and settings.embedding_model,
    }
