"""Where sub-cards appear: on their parent, in search, and in the card's panel."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, FromClause, exists

from otter_platform.api import Badge, Card, Context, Facts, field_rows
from otter_plugins.subcards.model import children, plugin
from otter_plugins.subcards.operations import list_subcards
from otter_plugins.subcards.progress import progress_of

_CHILDREN = children()


@plugin.hook(only_for=[field_rows(plugin.name, "parent").c.target])
def otter_card_facts(ctx: Context, card_ids: Sequence[str], full: bool) -> dict[str, Facts]:
    facts = {}
    for card_id, progress in progress_of(ctx, card_ids).items():
        fields, below = {"children": progress.children}, progress.descendants
        if below != progress.children:
            fields["descendants"] = below
        short = f"{below['done']}/{below['total']}"
        badge = Badge(f"{short} sub-cards", "good" if below["done"] == below["total"] else "plain", "subcards", short)
        facts[card_id] = Facts(fields, [badge] if below["total"] else [])
    return facts


@plugin.search_term("children:")
def by_children(ctx: Context, cards: FromClause, value: str) -> ColumnElement[bool]:
    """With sub-cards: any, none, open or done."""
    counted = exists().where(_CHILDREN.c.parent_id == cards.c.id, _CHILDREN.c.counts)
    some_open = counted.where(~_CHILDREN.c.done)
    conditions = {"any": counted, "none": ~counted, "open": some_open, "done": counted & ~some_open}
    if value.lower() not in conditions:
        raise ValueError("use any, none, open or done")
    return conditions[value.lower()]


@plugin.panel("card_body", "panel.html", title="Sub-cards", icon="subcards")
def panel(ctx: Context, card: Card) -> dict[str, Any]:
    found = list_subcards(ctx, card)
    return {**found, "is_empty": not found["cards"]}
