"""Where claims appear: on cards, in search, and in the card's sidebar."""

import math
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, FromClause, bindparam, exists, select

from otter_platform.api import Badge, Card, Context, Facts, among
from otter_plugins.claims.model import Claim, plugin

_CLAIMS = Claim.__table__.c
_HOLDING = select(*_CLAIMS["card_id", "holder", "until", "by_agent"]).where(
    among(_CLAIMS.card_id), _CLAIMS.until > bindparam("now")
)


@plugin.hook(only_for=[Claim.card_id])
def otter_card_facts(ctx: Context, card_ids: Sequence[str], full: bool) -> dict[str, Facts]:
    shows_agents = "agents" in ctx.board.plugins  # with a badge that says more
    return {
        card_id: Facts(
            {"claimed_by": holder} | ({"claimed_until": until} if full else {}),
            [] if by_agent and shows_agents else [Badge("Claimed", "warning")],
        )
        for card_id, holder, until, by_agent in ctx.conn.execute(_HOLDING, {"ids": card_ids, "now": ctx.now})
    }


@plugin.search_term("is:claimed")
def is_claimed(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """Taken by an assistant."""
    return exists().where(Claim.card_id == cards.c.id, Claim.until > ctx.now)


@plugin.hook
def otter_not_ready(ctx: Context, cards: FromClause) -> ColumnElement[bool]:
    return is_claimed(ctx, cards, "")


@plugin.panel("card_sidebar", "panel.html", title="Claimed")
def panel(ctx: Context, card: Card) -> dict[str, Any] | None:
    claim = ctx.db.get(Claim, card.id)
    if claim is None or claim.until <= ctx.now or (claim.by_agent and "agents" in ctx.board.plugins):
        return None
    minutes = None if claim.is_kept(ctx.now) else math.ceil((claim.until - ctx.now).total_seconds() / 60)
    return {"holder": claim.holder, "minutes": minutes, "is_mine": claim.person_id == ctx.person.id}
