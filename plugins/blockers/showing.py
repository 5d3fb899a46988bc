"""Where blockers appear: on cards, in search, and in the card's panel."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, FromClause, exists, select

from otter_platform.api import Badge, Card, Context, Facts, among
from otter_plugins.blockers.model import LINKS, plugin

_OPEN_BLOCKERS = (
    select(*LINKS.c["card_id", "blocker_number"])
    .where(among(LINKS.c.card_id), LINKS.c.blocker_open, LINKS.c.card_open)
    .order_by(LINKS.c.blocker_number)
)


@plugin.hook
def otter_card_facts(ctx: Context, card_ids: Sequence[str], full: bool) -> dict[str, Facts]:
    numbers = defaultdict(list)
    for card_id, number in ctx.conn.execute(_OPEN_BLOCKERS, {"ids": card_ids}):
        numbers[card_id].append(number)
    facts = dict.fromkeys(card_ids if full else (), Facts({"blocked": False, "blocked_by": []}))
    for card_id, blockers in numbers.items():
        facts[card_id] = Facts({"blocked": True, "blocked_by": blockers}, [Badge("Blocked", "danger")])
    return facts


@plugin.search_term("is:blocked")
def is_blocked(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """Waiting for another card."""
    return exists().where(LINKS.c.card_id == cards.c.id, LINKS.c.blocker_open, LINKS.c.card_open)


@plugin.hook
def otter_not_ready(ctx: Context, cards: FromClause) -> ColumnElement[bool]:
    return is_blocked(ctx, cards, "")


@plugin.panel("card_body", "panel.html", title="Blockers")
def panel(ctx: Context, card: Card) -> dict[str, Any]:
    blockers = select(LINKS).where(LINKS.c.card_id == card.id).order_by(LINKS.c.blocker_number)
    blocks = select(LINKS).where(LINKS.c.blocker_id == card.id).order_by(LINKS.c.card_number)
    return {"blockers": ctx.db.execute(blockers).all(), "blocks": ctx.db.execute(blocks).all()}
