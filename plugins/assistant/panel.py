"""The button that opens the chat, which static/chat.js then draws, and a note in the board's settings."""

from typing import Any
from urllib.parse import urlsplit

from otter_platform.api import Board, Context
from otter_plugins.assistant.model import Chat, plugin
from otter_plugins.assistant.operations import NO_MODEL


@plugin.panel("board_toolbar", "button.html")
def button(ctx: Context, _board: Board) -> dict[str, Any]:
    return {"problem": None if ctx.state(Chat).can_chat else NO_MODEL}


@plugin.panel("settings", "settings.html")
def where_text_goes(ctx: Context, _board: Board) -> dict[str, Any]:
    chat = ctx.state(Chat)
    host = urlsplit(chat.settings.models_url or "").hostname
    return {"problem": None if chat.can_chat else NO_MODEL, "host": host, "model": chat.settings.chat_model}
