"""What is posted for an event, in each format."""

import html
import re
from typing import Any

from pydantic_core import to_json
from sqlalchemy import bindparam, select

from otter_platform.api import Context, Event, card_rows
from otter_plugins.webhooks.model import Format

_MENTION = re.compile(r"(?<![^\W_])@(?=\w)|@(?=everyone|here|channel|all\b)", re.IGNORECASE)
_CARDS = card_rows()
_CARD = select(*_CARDS.c["number", "title"]).where(
    _CARDS.c.id == bindparam("card"), _CARDS.c.board_id == bindparam("board")
)


def bodies_for(ctx: Context, event: Event) -> dict[Format, bytes]:
    data = {
        "id": event.id,
        "board": {"id": ctx.board.id, "title": ctx.board.title, "url": ctx.url(f"/boards/{ctx.board.id}")},
        "card": _card(ctx, event),
        "who": event.who,
        "via": event.via,
        "action": event.action,
        "before": event.before,
        "after": event.after,
    }
    return {
        "json": to_json({"type": event.type, "timestamp": event.at, "data": data}),
        "slack": to_json({"text": _slack_text(data)}),
    }


def _card(ctx: Context, event: Event) -> dict[str, Any] | None:
    if event.card_id is None:
        return None
    # Look only on this board, so that a card that has moved does not reveal its title on the other board.
    row = ctx.conn.execute(_CARD, {"card": event.card_id, "board": ctx.board.id}).first()
    if row is None:
        return {"id": event.card_id, "number": None, "title": None, "url": None}
    return {"id": event.card_id, "number": row.number, "title": row.title, "url": ctx.url(f"/cards/{event.card_id}")}


def _slack_text(data: dict[str, Any]) -> str:
    board, card = data["board"], data["card"]
    place = _link(board["url"], board["title"])
    if card and card["url"]:
        place += " / " + _link(card["url"], f"#{card['number']} {card['title']}")
    via = f" (via {data['via']})" if data["via"] else ""
    return f"{place}: " + _escaped(f"{data['who']}{via} {data['action']}")


def _link(url: str, label: str) -> str:
    return f"<{url}|{_escaped(' '.join(label.split()))}>"


def _escaped(text: str) -> str:
    """Slack reads &, < and > as markup: unescaped, a card titled <!channel> would notify everyone.

    Discord and Mattermost take the same messages, and act on a bare @everyone. A zero-width space disarms it.
    """
    return _MENTION.sub("@\u200b", html.escape(text, quote=False))
