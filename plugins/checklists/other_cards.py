"""Items that leave their checklist: for a card of their own, or for the card that theirs is merged into."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from otter_platform.api import MEMBER, Call, Card, CardView, Context, call, card_view
from otter_plugins.checklists.changes import set_items
from otter_plugins.checklists.model import items_of, plugin
from otter_plugins.checklists.naming import find, quoted
from otter_plugins.checklists.operations import Text, remove_checklist_items, restore_checklist_items


@plugin.operation(
    "POST /api/cards/{card}/checklist/promote", role=MEMBER, creates=True, destructive=True, listed=False, yields=True
)
def promote_checklist_item(
    ctx: Context, card: Card, item: Annotated[Text, Field(description="id or text")]
) -> CardView:
    """Turn an item of a card's checklist into a card of its own, which is a sub-card of it. Gives the new card."""
    items = items_of(ctx, card.id)
    found = find(items, item, "item")
    title, _, description = found.text.strip().partition("\n")
    rest = [each for each in items if each is not found]
    set_items(ctx, card, items, rest, f"turned the checklist item {quoted(found.text)} into a card")
    parent = {"parent": card} if "subcards" in ctx.board.plugins else {}
    new = ctx.call("add_card", title=title, description=description, **parent)
    if found.done:
        ctx.call("edit_card", card=new["id"], done=True)
    return card_view(ctx, new["id"])


@plugin.hook(optionalhook=True)
def links_merging(ctx: Context, card: Card, into: Card) -> Iterator[Call]:
    if items := [{"id": each.id, "text": each.text, "done": each.done} for each in items_of(ctx, card.id)]:
        yield call(remove_checklist_items, card=card, items=[each["id"] for each in items])
        # One without a neighbour goes last, and they are placed from the bottom up.
        placed = [each | {"before": below["id"]} for each, below in pairwise(items)]
        yield call(restore_checklist_items, card=into, items=[*placed, items[-1]])
