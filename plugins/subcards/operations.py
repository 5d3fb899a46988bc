"""Listing a card's sub-cards, and turning a step of its checklist into one."""

from typing import Annotated, NotRequired

from pydantic import Field
from sqlalchemy import select
from typing_extensions import TypedDict

from otter_platform.api import (
    MEMBER,
    VIEWER,
    BadInput,
    Card,
    CardView,
    Conflict,
    Context,
    Limit,
    ListedCard,
    NotFound,
    card_view,
    listed_cards,
    name_key,
)
from otter_plugins.subcards.model import children, plugin
from otter_plugins.subcards.progress import Count, Progress, progress_of

_CHILDREN = children()


class Subcards(TypedDict):
    cards: list[ListedCard]
    children: Count
    descendants: Count
    more: NotRequired[str]


@plugin.operation("GET /api/cards/{card}/subcards", role=VIEWER, listed=False)
def list_subcards(ctx: Context, card: Card, limit: Limit = 100) -> Subcards:
    """The sub-cards (children, subtasks) of a card or epic, and its progress. add_card and edit_card take parent."""
    query = select(_CHILDREN.c.id).where(_CHILDREN.c.parent_id == card.id, _CHILDREN.c.done | ~_CHILDREN.c.archived)
    ids = ctx.conn.scalars(query.order_by(_CHILDREN.c.number).limit(limit + 1)).all()
    progress = progress_of(ctx, [card.id]).get(card.id, Progress()) if ids else Progress()
    cards = listed_cards(ctx, ids[:limit])
    result = Subcards(cards=cards, children=progress.children, descendants=progress.descendants)
    if len(ids) > limit:
        result["more"] = f'Cut at {limit}. find_cards with q "parent:#{card.number}" pages through all.'
    return result


@plugin.operation("POST /api/cards/{card}/checklist/promote", role=MEMBER, creates=True, listed=False)
def promote_checklist_item(
    ctx: Context, card: Card, item: Annotated[str, Field(max_length=1_000, description="id or text")]
) -> CardView:
    """Turn an item of a card's checklist into a sub-card of it. Gives the new card."""
    if "checklists" not in ctx.board.plugins:
        raise Conflict("Checklists are switched off on this board. An owner can switch them on.")
    items = ctx.call("show_card", card=card).get("checklist", [])
    found = [each for each in items if item == each["id"] or name_key(item) == name_key(each["text"])]
    if not found:
        raise NotFound("item: no such checklist item on this card. Give its id or its exact text.", field="item")
    if len(found) > 1:
        raise BadInput(f"item: several fit. Give an id: {', '.join(each['id'] for each in found)}.", field="item")
    [step] = found
    title, _, description = step["text"].strip().partition("\n")
    ctx.call("remove_checklist_items", card=card, items=[step["id"]])
    new = ctx.call("add_card", title=title, description=description, parent=card.id)
    if step["done"]:
        ctx.call("edit_card", card=new["id"], done=True)
    return card_view(ctx, new["id"])
