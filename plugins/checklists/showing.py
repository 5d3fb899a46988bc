"""Where a checklist appears: in a card's JSON, as a badge, and in the card's panel."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import func, select

from otter_platform.api import Badge, Card, Context, Facts, among
from otter_plugins.checklists.model import LONGEST_TEXT, Item, items_of, plugin

_ON_CARDS = among(Item.card_id)
_ITEMS = select(Item.card_id, Item.id, Item.text, Item.done).where(_ON_CARDS).order_by(Item.position)
_COUNTS = select(Item.card_id, func.count().filter(Item.done), func.count()).where(_ON_CARDS).group_by(Item.card_id)


@plugin.hook(only_for=[Item.card_id], otherwise={"checklist": []})
def otter_card_facts(ctx: Context, card_ids: Sequence[str], full: bool) -> dict[str, Facts]:
    if not full:
        counts = ctx.conn.execute(_COUNTS, {"ids": card_ids})
        badges = {card_id: _badge(done, total) for card_id, done, total in counts}
        return {card_id: Facts({"checklist_done": badge.text}, [badge]) for card_id, badge in badges.items()}

    checklists: dict[str, list[dict[str, Any]]] = {card_id: [] for card_id in card_ids}
    for card_id, item_id, text, done in ctx.conn.execute(_ITEMS, {"ids": card_ids}):
        checklists[card_id].append({"id": item_id, "text": text, "done": done})
    return {
        card_id: Facts({"checklist": items}, [_badge(sum(item["done"] for item in items), len(items))] if items else [])
        for card_id, items in checklists.items()
    }


@plugin.panel("card_body", "panel.html", title="Checklist", icon="checklist")
def panel(ctx: Context, card: Card) -> dict[str, Any]:
    items = items_of(ctx, card.id)
    ticked = sum(item.done for item in items)
    return {"items": items, "ticked": ticked, "longest": LONGEST_TEXT, "is_empty": not items}


def _badge(done: int, total: int) -> Badge:
    count = f"{done}/{total}"
    return Badge(count, "good" if done == total else "plain", icon="checklist", short=count)
