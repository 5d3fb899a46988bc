"""The webhooks and their logs, in the board's settings."""

from typing import Any

from sqlalchemy import func, select

from otter_platform.api import OWNER, Board, Context
from otter_plugins.webhooks import log
from otter_plugins.webhooks.model import Pending, plugin, webhooks_of

ATTEMPTS_SHOWN = 10
# The form offers the usual ones. A webhook's other patterns are shown beside them, so that saving loses none.
OFFERED = {
    "card.added": "Card added",
    "card.moved": "Card moved",
    "card.edited": "Card edited",
    "card.ticked": "Card ticked",
    "card.archived": "Card archived",
    "card.restored": "Card restored",
    "list.*": "Lists",
    "member.*": "People",
}


@plugin.panel("settings", "settings.html")
def settings(ctx: Context, board: Board) -> dict[str, Any] | None:
    if board.role is not OWNER:
        return None
    webhooks = webhooks_of(ctx)
    logs = log.latest(ctx, [webhook.id for webhook in webhooks], ATTEMPTS_SHOWN)
    owed = select(Pending.webhook_id, func.count()).where(Pending.webhook_id.in_(logs)).group_by(Pending.webhook_id)
    waiting = dict(ctx.db.execute(owed).all())
    return {"webhooks": webhooks, "logs": logs, "waiting": waiting, "offered": OFFERED}
